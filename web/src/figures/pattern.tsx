// A text under its indices, and the pattern that slides beneath it.

import type { Pattern } from "../engine/types";
import { At, classes, type Drawing, Label, leftOut, Plate, strayPointers, widthOf } from "./shapes";

const [TEXT, SIGN, UNDER, HEIGHT] = [38, 70, 102, 34];

export function drawPattern(pattern: Pattern, room: number): Drawing {
  const { text, under, found, current, agrees } = pattern;
  const pitch = Math.max(26, widthOf(text.cells.map((cell) => cell.text)) + 12);
  // Like the engine's window, this one moves by half its size at a time.
  const count = Math.min(text.cells.length, Math.max(20, Math.floor(room / pitch)));
  const stride = Math.max(1, Math.floor(count / 2));
  const focus = current !== null && Math.abs(current - text.window.focus) > count / 4 ? current : text.window.focus;
  const first = Math.min(text.cells.length - count, Math.floor(Math.max(0, focus - count / 4) / stride) * stride);
  const shown = Array.from({ length: count }, (_, at) => first + at);
  const x = (at: number): number => (at - first + 0.5) * pitch;
  const start = under.findIndex((cell) => cell !== null);
  const verdict = agrees === null ? "" : agrees ? "agrees" : "differs";
  const letter = (at: number, written: string, y: number, origin: number, kind: string | false): Drawing["shapes"] => (
    <At key={at - origin} point={[x(at - origin), y]} kind={classes("cell", kind, at === current && (verdict || "read"))}>
      <Plate size={[pitch - 2, HEIGHT]} radius={5} />
      <Label>{written}</Label>
    </At>
  );
  const words = agrees === null ? [] : [agrees ? "lettres égales" : "lettres différentes"];
  const position = text.pointers.filter(({ value }) => value).map(({ name, value }) => `${name} = ${value}`);
  return {
    size: [Math.max(1, count) * pitch, UNDER + HEIGHT / 2 + 3],
    shapes: (
      <>
        {shown.map((at) => <Label key={at} x={x(at)} y={10} kind={classes("index", at === start && "chosen")}>{at === start || (text.names[at] ?? "").length < 3 || text.names[at]?.endsWith("0") ? (text.names[at] ?? "") : ""}</Label>)}
        <g>{shown.map((at) => letter(at, text.cells[at]?.text ?? "", TEXT, 0, found[at] === true && "found"))}</g>
        <At point={[start * pitch, 0]} kind="glides">{shown.map((at) => under[at] && letter(at, under[at].text, UNDER, start, "sought"))}</At>
        {current !== null && <Label x={x(current)} y={SIGN} kind={"comparison"}>{agrees === null ? "↕" : agrees ? "=" : "≠"}</Label>}
      </>
    ),
    description: spokenPattern(pattern, start, words),
    notes: [
      `sous ${pattern.text_name}`,
      ...new Set([...position, ...strayPointers(text.pointers)]),
      ...(found.includes(true) ? ["en vert : déjà trouvé"] : []),
      ...leftOut({ ...text.window, before: text.window.before + first, after: text.window.after + text.cells.length - first - count }),
    ],
  };
}

function spokenPattern({ text, under, found, current }: Pattern, start: number, verdict: string[]): string {
  const joined = (keep: (at: number) => boolean): string => text.cells.map((cell, at) => (keep(at) ? cell.text : "")).join("");
  const facts = [
    `Texte : ${joined(() => true)}`,
    start >= 0 && `Le motif ${under.map((cell) => cell?.text ?? "").join("")} est à l'indice ${text.names[start] ?? ""}, sous ${joined((at) => Boolean(under[at]))}`,
    current !== null && [`Lettre ${under[current]?.text ?? ""} du motif sous la lettre ${text.cells[current]?.text ?? ""}`, ...verdict].join(" : "),
    found.includes(true) && `Déjà trouvé aux indices ${text.names.filter((_, at) => found[at] && !found[at - 1]).join(", ")}`,
  ];
  return `${facts.filter(Boolean).join(". ")}.`;
}
