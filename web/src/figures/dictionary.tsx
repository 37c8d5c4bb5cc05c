// A dictionary: each key beside its value, down then across.

import type { Row } from "../engine/types";
import { Box } from "./picking";
import { At, classes, counted, type Drawing, Label, leftOut, spoken, widthOf } from "./shapes";

const [ROW, GAP, EASY_ROWS] = [33, 22, 6];

export function drawDictionary({ names, cells, pointers, window: extent }: Row, room: number): Drawing {
  const [keys, values] = [widthOf(names) + 14, Math.max(36, widthOf(cells.map(({ text }) => text)) + 14)];
  const pitch = keys + 18 + values + GAP;
  const rows = Math.max(EASY_ROWS, Math.ceil(cells.length / Math.max(1, Math.floor(room / pitch))));
  const entries = cells.map((cell, at) => {
    const isCurrent = pointers.some((pointer) => pointer.at === at);
    return (
      <At key={at} point={[Math.floor(at / rows) * pitch, ((at % rows) + 0.5) * ROW]}>
        {isCurrent && <rect class="lane" y={-ROW / 2} width={pitch - GAP + 3} height={ROW} rx={7} />}
        <Label x={keys - 4} kind={classes("name end", isCurrent && "chosen")}>{names[at] ?? ""}</Label>
        <Label x={keys + 7} kind="index">→</Label>
        <Box point={[keys + 18 + values / 2, 0]} size={[values, ROW - 6]} cell={cell} item={at} />
      </At>
    );
  });
  const length = extent.before + cells.length + extent.after;
  const current = pointers.filter(({ value }) => value).map(({ name, value, at }) => `${name} = ${value}${at === null ? " : clé absente" : ""}`);
  const count = length > 0 ? counted(length, "clé") : "vide";
  return {
    size: [Math.max(1, Math.ceil(cells.length / rows)) * pitch - GAP + 4, rows * ROW],
    shapes: entries,
    description: `Dictionnaire, ${count}. ${[...cells.map((cell, at) => `${names[at] ?? ""} donne ${spoken(cell)}`), ...current].join(" ; ")}`,
    notes: [count, ...current, ...leftOut(extent)],
  };
}
