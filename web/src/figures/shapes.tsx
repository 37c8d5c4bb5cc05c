// The pieces that figures share. A unit is a pixel when a figure is drawn at scale 1.

import type { ComponentChildren, VNode } from "preact";
import type { Cell, Mark, Pointer, Row, Window as Extent } from "../engine/types";

export type Point = readonly [number, number];

/** A picture made ready: its shapes, what a screen reader says of it, and words for its caption. */
export interface Drawing {
  size: Point;
  shapes: ComponentChildren;
  description: string;
  notes: string[];
}

/** The width of a letter in the figures' fixed-width type. */
const LETTER = 10.3;

export const letterCount = (text: string): number => Array.from(text).length;

export const widthOf = (texts: string[]): number => LETTER * Math.max(0, ...texts.map(letterCount));

export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(" ");

export const counted = (count: number, ...words: string[]): string =>
  [count.toLocaleString("fr"), ...words.map((word) => (count > 1 ? `${word}s` : word))].join(" ");

export function Label({ x = 0, y = 0, kind, children }: { x?: number; y?: number; kind?: string; children: string }): VNode {
  return <text x={x} y={y} class={kind}>{children}</text>;
}

/** Placed by CSS, so that it glides when its place changes. */
export function At({ point: [x, y], kind, children }: { point: Point; kind?: string; children: ComponentChildren }): VNode {
  return <g class={kind} style={{ transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)` }}>{children}</g>;
}

export function Plate({ size: [width, height], radius, kind = "plate" }: { size: Point; radius: number; kind?: string }): VNode {
  return <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={radius} class={kind} />;
}

/** Comes in from `offset`. Give it a key that changes with what it holds, so that it plays again. */
export function Arriving({ offset, children }: { offset: Point | undefined; children: ComponentChildren }): VNode {
  return <g class={offset && "arriving"} style={offset && { "--from": `${offset[0]}px, ${offset[1]}px` }}>{children}</g>;
}

/** For each cell whose value has just come from another one, that other cell. */
export function origins(cells: Cell[], before: Cell[] = []): (number | undefined)[] {
  const hasChanged = (at: number): boolean => cells[at]?.text !== before[at]?.text;
  const taken = new Set<number>();
  return cells.map(({ text }, at) => {
    const gave = (old: Cell, from: number): boolean =>
      old.text === text && !taken.has(from) && (hasChanged(from) || cells[from]?.mark === "read");
    const from = text && hasChanged(at) ? before.findIndex(gave) : -1;
    taken.add(from);
    return from < 0 ? undefined : from;
  });
}

/** One group for each pointer, so that it slides from cell to cell. Those on one cell are stacked. */
export function Pointers({ pointers, under }: { pointers: Pointer[]; under: (at: number) => Point }): VNode {
  const arrows = pointers.map(({ name, at }, index) => {
    const rank = pointers.slice(0, index).filter((other) => other.at === at).length;
    return at !== null && (
      <At key={name} point={under(at)} kind="pointer">
        {rank === 0 && <path d="M0 3l6.5 10h-13z" />}
        <Label y={24 + 17 * rank}>{name}</Label>
      </At>
    );
  });
  return <g>{arrows}</g>;
}

export const pointerRoom = (pointers: Pointer[]): number => (pointers.length > 0 ? 18 + 17 * Math.min(pointers.length, 3) : 0);

export const strayPointers = (pointers: Pointer[]): string[] =>
  pointers.filter(({ at, value }) => at === null && value).map(({ name, value }) => `${name} = ${value}`);

export function leftOut({ before, after }: Extent, what = ""): string[] {
  const parts = [before > 0 && `${before} avant`, after > 0 && `${after} après`].filter(Boolean);
  return parts.length > 0 ? [`${what}… ${parts.join(", ")}`] : [];
}

const SPOKEN_MARKS: Record<Mark, string> = { none: "", read: " (lu)", written: " (écrit)" };

export const spoken = ({ text, mark }: Cell): string => (text || "vide") + SPOKEN_MARKS[mark ?? "none"];

export function spokenRow({ names, cells, pointers }: Row): string {
  const values = cells.map((cell, at) => `${names[at] ?? ""} : ${spoken(cell)}`);
  const arrows = pointers.filter(({ value }) => value).map(({ name, value }) => `${name} vaut ${value}`);
  return [...values, ...arrows].join(" ; ") || "vide";
}
