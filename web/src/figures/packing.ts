// How large figures can be while all stay in their room together.

import type { Point } from "./shapes";

/** A figure's drawing, which scales, and its caption, which does not. */
export interface Frame {
  size: Point;
  caption: Point;
}

export interface Packing {
  /** Shelves are rows, one under the other, or columns, side by side. */
  flow: "rows" | "columns";
  /** The figures of each shelf, by their rank. */
  shelves: number[][];
  fits: boolean;
}

function outerSize({ size, caption }: Frame, scale: number, room: Point): Point {
  const width = Math.max(size[0] * scale, Math.min(caption[0], room[0]));
  return [width, size[1] * scale + caption[1] * Math.max(1, Math.ceil(caption[0] / room[0]))];
}

function shelve(sizes: Point[], room: Point, gap: number, flow: Packing["flow"]): Packing {
  const [along, across] = flow === "rows" ? ([0, 1] as const) : ([1, 0] as const);
  const shelves: { ranks: number[]; length: number; depth: number }[] = [];
  sizes.forEach((size, rank) => {
    const last = shelves.at(-1);
    if (last && last.length + gap + size[along] <= room[along]) {
      last.ranks.push(rank);
      last.length += gap + size[along];
      last.depth = Math.max(last.depth, size[across]);
    } else {
      shelves.push({ ranks: [rank], length: size[along], depth: size[across] });
    }
  });
  const depth = shelves.reduce((sum, shelf) => sum + gap + shelf.depth, -gap);
  const fits = depth <= room[across] && shelves.every(({ length }) => length <= room[along]);
  return { flow, shelves: shelves.map(({ ranks }) => ranks), fits };
}

/** In the `usual` flow if that fits. What fits in neither goes in rows, and scrolls. */
export function pack(frames: Frame[], scale: number, room: Point, gap: number, usual: Packing["flow"]): Packing {
  const sizes = frames.map((frame) => outerSize(frame, scale, room));
  const [rows, columns] = [shelve(sizes, room, gap, "rows"), shelve(sizes, room, gap, "columns")];
  return columns.fits && (usual === "columns" || !rows.fits) ? columns : rows;
}
