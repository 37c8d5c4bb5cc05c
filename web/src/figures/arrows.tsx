// What the figures of linked values share: arrows, and the names that point at something.

import type { VNode } from "preact";
import type { Cell, Mark } from "../engine/types";
import { classes, type Point } from "./shapes";

/** A curve that leaves `from` towards `out` and reaches `to` from `back`. */
export function Arrow({ from, out, back, to, mark }: { from: Point; out: Point; back: Point; to: Point; mark?: Mark }): VNode {
  const length = Math.hypot(back[0] - to[0], back[1] - to[1]) || 1;
  const [dx, dy] = [(back[0] - to[0]) / length, (back[1] - to[1]) / length];
  const corner = (side: number): string => `${to[0] + 11 * dx + side * dy} ${to[1] + 11 * dy - side * dx}`;
  return (
    <g class={classes("edge reference", mark === "written" && mark)}>
      <path class="line" d={`M${from.join()}C${out.join()} ${back.join()} ${to[0] + 8 * dx},${to[1] + 8 * dy}`} />
      <path class="head" d={`M${to.join()}L${corner(5)}L${corner(-5)}Z`} />
      <circle class="head" cx={from[0]} cy={from[1]} r={4} />
    </g>
  );
}

export const spokenNames = (pointers: Cell[]): string =>
  pointers.length > 0 ? `désigné par ${pointers.map(({ text, mark }) => (mark === "written" ? `${text} (qui vient de changer)` : text)).join(" et ")}` : "";

/** A name followed by those of the facts that hold, in brackets. */
export function withFacts(name: string, facts: (string | false)[]): string {
  const held = facts.filter(Boolean);
  return held.length > 0 ? `${name} (${held.join(", ")})` : name;
}

/** Each sign of a figure that has a meaning, with that meaning. */
export const legendNotes = (signs: [string, string][]): string[] => signs.filter(([, words]) => words).map((note) => note.join(" "));
