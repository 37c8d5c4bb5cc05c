// Which function draws each kind of picture.

import type { Picture } from "../engine/types";
import { drawCalls } from "./calls";
import { drawChain } from "./chain";
import { drawDictionary } from "./dictionary";
import { drawMatches, drawPegs, drawText, drawTowers } from "./games";
import { drawGraph, drawNeighbours } from "./graph";
import { drawMatrix } from "./matrix";
import { drawMemory } from "./memory";
import { drawPattern } from "./pattern";
import { drawPlot } from "./plot";
import { drawArray, drawBars, drawQueue, drawStack } from "./rows";
import type { Drawing } from "./shapes";
import { drawTree } from "./tree";

/** `before` is the picture of the same title a step ago, and `room` the width at hand. */
export function draw(picture: Picture, before: Picture | undefined, room: number): Drawing {
  const row = before && "cells" in before ? before : undefined;
  switch (picture.kind) {
    case "array": return drawArray(picture, row, room);
    case "bars": return drawBars(picture, row, "Tableau");
    case "histogram": return drawBars(picture, undefined, "Histogramme");
    case "queue": return drawQueue(picture, row);
    case "stack": return drawStack(picture);
    case "matrix": return drawMatrix(picture);
    case "graph": return drawGraph(picture);
    case "neighbours": return drawNeighbours(picture);
    case "pegs": return drawPegs(picture);
    case "towers": return drawTowers(picture.towers);
    case "matches": return drawMatches(picture.count, room);
    case "drawing": return drawText(picture.lines);
    case "calls": return drawCalls(picture, room);
    case "memory": return drawMemory(picture);
    case "tree": return drawTree(picture);
    case "chain": return drawChain(picture);
    case "dictionary": return drawDictionary(picture, room);
    case "plot": return drawPlot(picture);
    case "pattern": return drawPattern(picture, room);
    case "fault": return { size: [1, 1], shapes: null, description: picture.reason, notes: [picture.reason] };
  }
}
