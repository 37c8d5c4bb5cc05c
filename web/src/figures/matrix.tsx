// A grid of values, with rows of totals under it.

import type { Matrix } from "../engine/types";
import { Box } from "./picking";
import { At, classes, type Drawing, Label, leftOut, type Point, spoken, widthOf } from "./shapes";

const NOTHING = ["", "0", "faux", "False", "∞"];

export function drawMatrix(matrix: Matrix): Drawing {
  const { columns, above, totals, sign, column } = matrix;
  const rows = [...above, ...matrix.rows.map((band) => ({ ...band, name: sign ? `${sign} ${band.name}` : band.name }))];
  const row = matrix.row === null ? null : above.length + matrix.row;
  const bands = [...rows, ...totals];
  const texts = bands.flatMap((band) => band.cells.map((cell) => cell.text));
  const pitch = Math.max(29, widthOf([...texts, ...columns]) + 8);
  const height = rows.length > 8 ? 23 : 29;
  const left = 0.85 * widthOf(bands.map((band) => band.name)) + 14;
  const x = (at: number): number => left + (at + 0.5) * pitch;
  const y = (at: number): number => (at + 1.5) * height + (at >= rows.length ? 8 : 0);
  const size: Point = [left + columns.length * pitch + 2, y(bands.length - 1) + height / 2 + 2];
  const lines = bands.map((band, down) => (
    <g key={down}>
      <Label x={left - 7} y={y(down)} kind={classes("index end", down === row && "chosen")}>{band.name}</Label>
      {band.cells.map((cell, at) => {
        const kind = classes(down >= above.length && down < rows.length && NOTHING.includes(cell.text) && "faint");
        return <Box key={at} point={[x(at), y(down)]} size={[pitch - 3, height - 3]} cell={cell} item={at} row={down < above.length ? bands.length : down - above.length} kind={kind} />;
      })}
    </g>
  ));
  return {
    size,
    shapes: (
      <>
        {row !== null && <At point={[0, y(row) - height / 2]} kind="glides"><rect class="lane" width={size[0]} height={height} rx={6} /></At>}
        {column !== null && <At point={[x(column) - pitch / 2, 0]} kind="glides"><rect class="lane" width={pitch} height={size[1]} rx={6} /></At>}
        {totals.length > 0 && <path class="rule" d={`M0 ${y(rows.length) - height / 2 - 4}h${size[0]}`} />}
        {columns.map((name, at) => <Label key={at} x={x(at)} y={height / 2} kind={classes("index", at === column && "chosen")}>{name}</Label>)}
        {lines}
      </>
    ),
    description: spokenMatrix({ ...matrix, rows, row }),
    notes: [...leftOut(matrix.down, "lignes "), ...leftOut(matrix.across, "colonnes ")],
  };
}

function spokenMatrix({ columns, rows, totals, row, column }: Matrix): string {
  const lines = [...rows, ...totals].map(
    (band, at) => `${band.name}${at === row ? " (ligne en cours)" : ""} : ${band.cells.map(spoken).join(", ")}.`,
  );
  const chosen = column === null ? "" : ` Colonne en cours : ${columns[column] ?? ""}.`;
  return `Matrice, colonnes ${columns.join(", ")}.${chosen} ${lines.join(" ")}`;
}
