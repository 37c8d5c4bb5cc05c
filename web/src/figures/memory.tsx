// The memory: variables on the left, objects to their right, and an arrow for each reference.

import type { VNode } from "preact";
import type { Block, Memory, Slot } from "../engine/types";
import { Arrow } from "./arrows";
import { At, classes, counted, type Drawing, Label, Plate, type Point, spoken, widthOf } from "./shapes";

const [ROW, GUTTER, INDEX] = [29, 64, 0.8];

const nameWidth = ({ slots, is_flat }: Block): number => (is_flat ? 0 : widthOf(slots.map(({ name }) => name)) + 16);
const valueWidth = ({ slots }: Block): number => Math.max(34, widthOf(slots.map(({ cell }) => cell.text)) + 14);
const bodyWidth = (block: Block): number => nameWidth(block) + valueWidth(block) * (block.is_flat ? Math.max(1, block.slots.length) : 1);

export function drawMemory(memory: Memory): Drawing {
  const { blocks } = memory;
  const lefts = [4];
  for (let column = 0; blocks.some((block) => block.column >= column); column++) {
    const widths = blocks.filter((block) => block.column === column).map((block) => Math.max(bodyWidth(block), INDEX * widthOf([block.title])));
    lefts.push((lefts[column] ?? 0) + Math.max(0, ...widths) + GUTTER);
  }
  // Variables stand on the right of their column, where their arrows leave.
  const corner = (block: Block): Point => [block.column === 0 ? (lefts[1] ?? 0) - GUTTER - bodyWidth(block) : (lefts[block.column] ?? 0), block.row * ROW];
  const arrows = blocks.flatMap((block) =>
    block.slots.map(({ name, cell, target }, rank) => {
      const goal = target === null ? undefined : blocks[target];
      if (!goal) {
        return undefined;
      }
      const [[x, y], [left, top]] = [corner(block), corner(goal)];
      const from: Point = [x + bodyWidth(block) - valueWidth(block) / 2, y + (rank + 1.5) * ROW];
      const to: Point = [left - 1, top + 1.5 * ROW];
      // One that skips a column, or goes back, sags so as to pass under the titles and boxes between.
      const sag = goal.column === block.column + 1 ? 0 : 1.6 * ROW;
      const out: Point = [Math.max(from[0] + GUTTER, (lefts[block.column + 1] ?? 0) - GUTTER / 3), from[1] + sag];
      return <Arrow key={`${block.key} ${name}`} from={from} out={out} back={[to[0] - 0.7 * GUTTER, to[1] + sag]} to={to} mark={cell.mark} />;
    }),
  );
  const rows = blocks.map(({ row, slots, is_flat }) => row + (is_flat ? 2.7 : 1.7 + Math.max(1, slots.length)));
  return {
    size: [(lefts.at(-1) ?? 0) - GUTTER + 24, ROW * Math.max(...rows)],
    shapes: (
      <>
        <g>{blocks.map((block) => <Box key={block.key} block={block} corner={corner(block)} />)}</g>
        <g>{arrows}</g>
      </>
    ),
    description: spokenMemory(memory),
    notes: memory.calls_left_out > 0 ? [`… ${counted(memory.calls_left_out, "autre", "appel")}`] : [],
  };
}

function Box({ block, corner }: { block: Block; corner: Point }): VNode {
  const { title, slots, is_flat, column, current } = block;
  const [names, pitch, width] = [nameWidth(block), valueWidth(block), bodyWidth(block)];
  const slot = ({ name, cell, target }: Slot, rank: number): VNode => (
    <At key={name || rank} point={is_flat ? [(rank + 0.5) * pitch, 1.5 * ROW] : [names + pitch / 2, (rank + 1.5) * ROW]} kind={classes("cell", cell.mark)}>
      <Plate size={[pitch - 2, ROW - 2]} radius={4} />
      {target === null && <Label>{cell.text || "·"}</Label>}
      <Label x={is_flat ? 0 : -pitch / 2 - 7} y={is_flat ? ROW - 5 : 0} kind={classes(column === 0 ? "name" : "index", !is_flat && "end")}>{name}</Label>
    </At>
  );
  return (
    <At point={corner} kind="glides">
      {!is_flat && <rect class={current ? "lane" : "layer"} x={-2} y={ROW - 2} width={width + 4} height={Math.max(1, slots.length) * ROW + 4} rx={6} />}
      <Label x={column === 0 ? width : 0} y={0.62 * ROW} kind={classes("index", column === 0 ? "end" : "start", current && "chosen")}>{title}</Label>
      {slots.length === 0 && <Label x={width / 2} y={1.5 * ROW} kind="index">vide</Label>}
      {slots.map(slot)}
    </At>
  );
}

function spokenMemory({ blocks }: Memory): string {
  const frames = blocks.filter(({ column }) => column === 0).length;
  const name = (at: number): string => (at < frames ? "" : `objet ${at - frames + 1}, `) + (blocks[at]?.title ?? "");
  const slot = ({ name: key, cell, target }: Slot): string =>
    target === null ? `${key} vaut ${spoken(cell)}` : `${key} désigne l'objet ${target - frames + 1}${cell.mark === "written" ? " (écrit)" : ""}`;
  return blocks.map(({ slots }, at) => `${name(at)} : ${slots.map(slot).join(", ") || "vide"}.`).join(" ");
}
