// Points in the plane. Each class has a shape as well as a colour.

import type { VNode } from "preact";
import type { Axis, Dot, Plot } from "../engine/types";
import { legendNotes, withFacts } from "./arrows";
import { At, classes, counted, type Drawing, Label, type Point, widthOf } from "./shapes";

const [WIDTH, HEIGHT, PADDING, TOP] = [420, 280, 16, 22];
const SHAPES = [
  "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0 -12 0",
  "M-5.5 -5.5h11v11h-11z",
  "M0 -7.5l7 13h-14z",
  "M0 -8l7 8l-7 8l-7 -8z",
  "M0 7.5l7 -13h-14z",
  "M-2 -7h4v5h5v4h-5v5h-4v-5h-5v-4h5z",
  "M-8 -3h16v6h-16z",
  "M-3 -8h6v16h-6z",
];

const Sign = ({ of }: { of: number | null }): VNode => <path class={`sign colour-${of === null ? 9 : of + 1}`} d={SHAPES[of ?? 0]} />;

export function drawPlot(plot: Plot): Drawing {
  const { dots, target, axes: [across, up], legend } = plot;
  const span = ({ low, high }: Axis): number => high - low;
  // One scale for both axes keeps the nearest points nearest, unless it would flatten the cloud.
  const scales: Point = [WIDTH / span(across), HEIGHT / span(up)];
  const common = Math.min(...scales);
  const [sx, sy] = Math.max(...scales) <= 4 * common ? [common, common] : scales;
  const left = 0.8 * widthOf(up.ends) + 10;
  const [right, bottom] = [left + span(across) * sx + 2 * PADDING, TOP + span(up) * sy + 2 * PADDING];
  const place = ([x, y]: Point): Point => [left + PADDING + (x - across.low) * sx, bottom - PADDING - (y - up.low) * sy];
  const chosen = (of: number): number => dots.filter((dot) => dot.marked && dot.class === of).length;
  const keys = plot.classes.map((name, of) => (chosen(of) > 0 ? `${name} : ${chosen(of)}` : name));
  const ties = dots.map(({ at, marked, current }, rank) => target && (marked || current) && (
    <g key={rank} class={classes("edge", current && "read")}><path class="line" d={`M${place(target).join()}L${place(at).join()}`} /></g>
  ));
  return {
    size: [right + widthOf(plot.classes) + 76, Math.max(bottom + 42, TOP + 26 * keys.length)],
    shapes: (
      <>
        <path class="vessel" d={`M${left} ${TOP}V${bottom}H${right}`} />
        <Label x={left} y={9} kind="index start">{up.name}</Label>
        <Label x={(left + right) / 2} y={bottom + 31} kind="index">{across.name}</Label>
        {[across.low, across.high].map((x, at) => <Label key={at} x={place([x, 0])[0]} y={bottom + 13} kind="index">{across.ends[at] ?? ""}</Label>)}
        {[up.low, up.high].map((y, at) => <Label key={at} x={left - 6} y={place([0, y])[1]} kind="index end">{up.ends[at] ?? ""}</Label>)}
        <g>{ties}</g>
        {dots.map((dot, rank) => (
          <At key={rank} point={place(dot.at)} kind={classes("dot", dot.marked && "marked", dot.current && "current")}>
            <circle class="ring" r={12} />
            <Sign of={dot.class} />
          </At>
        ))}
        {target && <At point={place(target)} kind="target"><circle r={11} /><Label kind="name">?</Label></At>}
        {keys.map((words, of) => <At key={of} point={[right + 20, TOP + 12 + 26 * of]}><Sign of={of} /><Label x={14} kind="small start">{words}</Label></At>)}
      </>
    ),
    description: spokenPlot(plot),
    notes: legendNotes([["?", legend.labels], ["◎", legend.marked], ["◌", legend.current], ["…", plot.left_out > 0 ? counted(plot.left_out, "autre", "point") : ""]]),
  };
}

function spokenPlot({ dots, classes: names, target, axes, legend }: Plot): string {
  const point = (at: Point): string => at.map((value) => value.toLocaleString("fr")).join(" ; ");
  const each = (dot: Dot): string => withFacts(dot.class === null ? "point" : (names[dot.class] ?? ""), [point(dot.at)]);
  const counts = names.map((name, of) => `${dots.filter((dot) => dot.class === of).length} ${name}`);
  const facts = [
    withFacts(`Nuage de ${counted(dots.length, "point")}`, counts),
    ...axes.map(({ name, ends }) => `${name} va de ${ends.join(" à ")}`),
    target && `${legend.labels} : ${point(target)}`,
    legend.marked && `${legend.marked} : ${dots.filter(({ marked }) => marked).map(each).join(", ")}`,
    legend.current && `${legend.current} : ${dots.filter(({ current }) => current).map(each).join(", ")}`,
  ];
  return `${facts.filter(Boolean).join(". ")}.`;
}
