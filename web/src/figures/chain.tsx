// Linked lists: a row of cells that keep their places, and the arrows between them.

import type { VNode } from "preact";
import type { Chain, Ring } from "../engine/types";
import { Arrow, spokenNames, withFacts } from "./arrows";
import { At, classes, type Drawing, Label, Plate, type Point, spoken, widthOf } from "./shapes";

const [HEIGHT, LINK, GAP, TOP, MARGIN] = [40, 26, 36, 72, 24];

export function drawChain(chain: Chain): Drawing {
  const { rings, idle, continues } = chain;
  const value = Math.max(HEIGHT, widthOf(["0"]) * chain.label_width + 14);
  const left = (at: number): number => MARGIN + at * (value + LINK + GAP);
  const y = TOP + HEIGHT / 2;
  const present = rings.flatMap((ring, at) => (ring ? [{ ring, at }] : []));
  const arrow = ({ key, next, link }: Ring, at: number): VNode | undefined => {
    const from: Point = [left(at) + value + LINK / 2, y];
    const target = typeof next === "object" ? next.ring : undefined;
    if (next === "beyond" || (target !== undefined && target > at && rings.slice(at + 1, target).every((ring) => !ring))) {
      const to: Point = [target === undefined ? from[0] + GAP : left(target), y];
      return <Arrow key={key} from={from} out={from} back={from} to={to} mark={link} />;
    }
    if (target === undefined) {
      return undefined;
    }
    const to: Point = [left(target) + value / 2, y + HEIGHT / 2];
    const depth = to[1] + Math.min(58, 30 + 8 * Math.abs(target - at));
    return <Arrow key={key} from={from} out={[from[0], depth + 8]} back={[to[0], depth]} to={to} mark={link} />;
  };
  const cells = present.map(({ ring: { key, label, next, link }, at }) => (
    <At key={key} point={[left(at), y]} kind="glides">
      <At point={[value / 2, 0]} kind={classes("cell", label.mark)}>
        <Plate size={[value, HEIGHT]} radius={5} />
        <Label>{label.text || "·"}</Label>
      </At>
      <At point={[value + LINK / 2, 0]} kind={classes("cell", link)}>
        <Plate size={[LINK, HEIGHT]} radius={5} />
        {next === "end" && <path class="vessel" d={`M${4 - LINK / 2} ${HEIGHT / 2 - 5}l${LINK - 8} ${10 - HEIGHT}`} />}
        {next === "unset" && <Label kind="index">?</Label>}
      </At>
    </At>
  ));
  const names = present.flatMap(({ ring: { pointers }, at }) =>
    pointers.map(({ text, mark }, rank) => (
      <At key={text} point={[left(at) + value / 2, TOP]} kind={classes("pointer", mark)}>
        {rank === 0 && <path d="M0 -3l6.5 -10h-13z" />}
        <Label y={-24 - rank * Math.min(18, 42 / pointers.length + 4)}>{text}</Label>
      </At>
    )),
  );
  const width = left(Math.max(1, rings.length)) + (continues[1] ? MARGIN : MARGIN - GAP);
  return {
    size: [width, TOP + HEIGHT + 52],
    shapes: (
      <>
        <g>{cells}</g>
        <g>{present.map(({ ring, at }) => arrow(ring, at))}</g>
        <g>{names}</g>
        {continues[0] && <Label x={8} y={y}>…</Label>}
        {continues[1] && <Label x={width - 8} y={y}>…</Label>}
      </>
    ),
    description: spokenChain(chain),
    notes: [
      ...idle.map(([{ text }, nothing]) => `${text} = ${nothing}`),
      ...(present.some(({ ring }) => ring.next === "end") ? ["╱ pas de suivant"] : []),
    ],
  };
}

function spokenChain({ rings, idle, continues }: Chain): string {
  const leads = ({ next }: Ring): string =>
    typeof next === "object"
      ? `mène à ${rings[next.ring]?.label.text ?? ""}`
      : { end: "sans suivant", unset: "suivant pas encore écrit", beyond: "mène à un maillon qui n'est pas montré" }[next];
  const cells = rings.flatMap((ring) => (ring ? [withFacts(spoken(ring.label), [leads(ring), ring.link === "written" && "lien modifié", spokenNames(ring.pointers)])] : []));
  const facts = [...cells, ...idle.map(([{ text }, nothing]) => `${text} vaut ${nothing}`)];
  return `${continues.includes(true) ? "Une partie des maillons" : "Maillons"} : ${facts.join(" ; ") || "aucun"}.`;
}
