// Arrays, bars, queues and stacks. `before` is the same row a step ago, for what has moved since.

import type { Row } from "../engine/types";
import { Box, Pickable } from "./picking";
import {
  Arriving, At, classes, type Drawing, Label, leftOut, origins, type Point, pointerRoom, Pointers, spoken, spokenRow,
  strayPointers, widthOf,
} from "./shapes";

const BOX_HEIGHT = 40;

const boxWidth = (row: Row): number => Math.max(BOX_HEIGHT, widthOf(row.cells.map((cell) => cell.text)) + 14);

function boxes(row: Row, before: Row | undefined, size: Point, place: (at: number) => Point, skipped = 0): Drawing["shapes"] {
  const sources = origins(row.cells, before?.cells);
  return row.cells.map((cell, at) => {
    const from = sources[at];
    return <Box key={at} point={place(at)} size={size} cell={cell} item={skipped + at} from={from === undefined ? from : place(from)} />;
  });
}

/** Wraps onto more lines when `room` is short. */
export function drawArray(row: Row, before: Row | undefined, room: number): Drawing {
  const pitch = Math.max(boxWidth(row), 0.8 * widthOf(row.names)) + 5;
  const count = Math.max(row.cells.length, 1);
  const lines = Math.ceil(count / Math.max(1, Math.floor(room / pitch)));
  const perLine = Math.ceil(count / lines);
  const lineHeight = 25 + BOX_HEIGHT + pointerRoom(row.pointers);
  const place = (at: number, down: number): Point => [((at % perLine) + 0.5) * pitch, Math.floor(at / perLine) * lineHeight + down];
  return {
    size: [perLine * pitch, lines * lineHeight],
    shapes: (
      <>
        <Pointers pointers={row.pointers} under={(at) => place(at, 22 + BOX_HEIGHT)} />
        {row.names.map((name, at) => <Label key={at} x={place(at, 0)[0]} y={place(at, 10)[1]} kind="index">{name}</Label>)}
        {boxes(row, before, [pitch - 5, BOX_HEIGHT], (at) => place(at, 21 + BOX_HEIGHT / 2))}
      </>
    ),
    description: `Tableau. ${spokenRow(row)}`,
    notes: [...(row.cells.length === 0 ? ["vide"] : []), ...leftOut(row.window), ...strayPointers(row.pointers)],
  };
}

export function drawBars(row: Row, before: Row | undefined, kind: string): Drawing {
  const [top, span] = [22, 130];
  const pitch = Math.max(36, 0.8 * widthOf([...row.names, ...row.cells.map((cell) => cell.text)]) + 12);
  const amounts = row.cells.map((cell) => cell.amount ?? 0);
  const [low, high] = [Math.min(0, ...amounts), Math.max(0, ...amounts)];
  const y = (amount: number): number => top + (span * (high - amount)) / (high - low || 1);
  const sources = origins(row.cells, before?.cells);
  const bars = row.cells.map((cell, at) => {
    const [name, amount, source] = [row.names[at] ?? "", cell.amount ?? 0, sources[at]];
    const [from, to] = [y(Math.max(0, amount)), y(Math.min(0, amount))];
    return (
      <Pickable key={at} part={{ kind: "cell", item: at }}>
        <At point={[(at + 0.5) * pitch, 0]} kind={classes("bar", cell.mark)}>
          <Arriving key={cell.text} offset={source === undefined ? source : [(source - at) * pitch, 0]}>
            <rect class="plate" x={3 - pitch / 2} y={from} width={pitch - 6} height={Math.max(1, to - from)} rx={5} />
            <Label y={from - 11} kind="small">{cell.text || "·"}</Label>
          </Arriving>
          <Label y={top + span + 13} kind="index">{name}</Label>
        </At>
      </Pickable>
    );
  });
  const width = Math.max(1, bars.length) * pitch;
  return {
    size: [width, top + span + 24 + pointerRoom(row.pointers)],
    shapes: (
      <>
        <Pointers pointers={row.pointers} under={(at) => [(at + 0.5) * pitch, top + span + 22]} />
        <path class="rule" d={`M0 ${y(0)}h${width}`} />
        {bars}
      </>
    ),
    description: `${kind}. ${spokenRow(row)}`,
    notes: [...leftOut(row.window), ...strayPointers(row.pointers)],
  };
}

export function drawQueue(row: Row, before: Row | undefined): Drawing {
  const pitch = boxWidth(row) + 5;
  const [left, length] = [26, Math.max(4, row.cells.length) * pitch + 8];
  const arrows = [4, left + length + 6].map((x) => `M${x + 16} 28h-16m7 -6l-7 6l7 6`);
  return {
    size: [2 * left + length, 76],
    shapes: (
      <>
        <path class="vessel" d={`M${left} 2h${length}M${left} 54h${length}${arrows.join("")}`} />
        <Label x={left + 4} y={67} kind="index start">tête</Label>
        <Label x={left + length} y={67} kind="index end">queue</Label>
        {boxes(row, before, [pitch - 5, BOX_HEIGHT], (at) => [left + 4 + (at + 0.5) * pitch, 28])}
      </>
    ),
    description: `File, de la tête à la queue : ${row.cells.map(spoken).join(", ") || "vide"}`,
    notes: row.cells.length === 0 ? ["vide"] : leftOut(row.window),
  };
}

export function drawStack(row: Row): Drawing {
  const [pitch, tallest] = [32, 12];
  const cells = row.cells.slice(-tallest);
  const buried = row.window.before + row.cells.length - cells.length;
  const [width, height] = [Math.max(60, boxWidth(row)) + 12, Math.max(5, cells.length) * pitch + 8];
  const y = (at: number): number => height - 3 - (at + 0.5) * pitch;
  return {
    size: [width + 84, height + 2],
    shapes: (
      <>
        <path class="vessel" d={`M2 0v${height}h${width}v${-height}`} />
        <At point={[width + 8, y(Math.max(0, cells.length - 1))]} kind="glides">
          <Label kind="index start">{cells.length > 0 ? "← sommet" : "vide"}</Label>
        </At>
        {boxes({ ...row, cells }, undefined, [width - 12, pitch - 4], (at) => [2 + width / 2, y(at)], row.cells.length - cells.length)}
      </>
    ),
    description: `Pile, du fond au sommet : ${cells.map(spoken).join(", ") || "vide"}`,
    notes: buried > 0 ? [`… ${buried} dessous`] : [],
  };
}
