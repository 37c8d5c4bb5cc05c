// Parts of a figure that answer to a click: to ask about a cell, to answer a prediction, or to play.

import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Cell } from "../engine/types";
import { Arriving, At, classes, Label, Plate, type Point } from "./shapes";

export interface Part {
  kind: "cell" | "vertex" | "tower" | "match";
  /** Its rank among those drawn, from 0. Matches count from the end. */
  item: number;
  /** In a matrix or on a board. */
  row?: number;
}

/** What a click on a part does, if anything, and whether the part is the one being held. */
export type Picker = (part: Part) => { act: () => void; isHeld?: boolean } | undefined;

export const Picking = createContext<Picker>(() => undefined);

/** Each use of a part has its equal in a button or a field, so parts stay out of the keyboard's way. */
export function Pickable({ part, children }: { part: Part; children: ComponentChildren }): VNode {
  const pick = useContext(Picking)(part);
  return (
    <g class={classes(pick && "pickable", pick?.isHeld && "held")} data-part={[part.kind, part.row, part.item].filter((word) => word !== undefined).join("-")} onClick={pick?.act}>
      {children}
    </g>
  );
}

interface BoxProps {
  point: Point;
  size: Point;
  cell: Cell;
  item: number;
  row?: number;
  kind?: string;
  /** Where its value was a step ago. */
  from?: Point;
}

/** A value in its box, centred on a point. */
export function Box({ point, size, cell, item, row, kind, from }: BoxProps): VNode {
  return (
    <Pickable part={{ kind: "cell", item, row }}>
      <At point={point} kind={classes("cell", cell.mark, kind)}>
        <Plate size={size} radius={Math.min(8, size[1] / 5)} />
        <Arriving key={cell.text} offset={from && [from[0] - point[0], from[1] - point[1]]}>
          <Label>{cell.text || "·"}</Label>
        </Arriving>
      </At>
    </Pickable>
  );
}
