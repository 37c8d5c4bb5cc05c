// The material of games: pegs, towers, matches and free drawings.

import type { VNode } from "preact";
import type { Board, Cell, PegRow, Tower } from "../engine/types";
import { Pickable } from "./picking";
import {
  At, classes, counted, type Drawing, Label, leftOut, letterCount, Plate, pointerRoom, Pointers, spoken, widthOf,
} from "./shapes";

const PEG_PITCH = 42;
const KEY_PITCH = 14;
const COLOURS = 9;

export const colourOf = (amount: number): string => `colour-${((Math.max(1, Math.round(amount)) - 1) % COLOURS) + 1}`;

export function drawPegs({ rows, window: extent }: Board): Drawing {
  if (rows.length === 0) {
    const shapes = <><rect class="board" x={1} y={1} width={218} height={78} rx={14} /><Label x={110} y={40} kind="small">aucun pion</Label></>;
    return { size: [220, 80], shapes, description: "Aucun pion.", notes: [] };
  }
  const columns = Math.max(1, ...rows.map((row) => row.pegs.length));
  const left = 0.85 * widthOf(rows.map((row) => row.name)) + 20;
  const right = left + PEG_PITCH * columns;
  const pitch = 40 + pointerRoom(rows.flatMap((row) => row.pointer ?? []).slice(0, 1));
  // A board of several empty rows is one that is about to be scored.
  const isScored = rows.some((row) => row.score !== null || row.pegs.every((peg) => !peg.text));
  const holes = Math.min(columns, 12);
  const width = right + (isScored ? 18 + KEY_PITCH * Math.ceil(holes / 2) : 0) + 8;
  const height = rows.length * pitch + 12;
  const x = (at: number): number => left + (at + 0.5) * PEG_PITCH;
  const lines = rows.map(({ name, pegs, pointer, score }, down) => (
    <At key={down} point={[0, 26 + down * pitch]}>
      <Label x={left - 8} kind="index end">{name}</Label>
      <Pointers pointers={pointer ? [pointer] : []} under={(at) => [x(at), 19]} />
      {isScored && <At point={[right + 18, 0]}><Keys score={score ?? [0, 0]} holes={holes} /></At>}
      {pegs.map((peg, at) => (
        <Pickable key={at} part={{ kind: "cell", item: at, row: down }}><Peg x={x(at)} peg={peg} /></Pickable>
      ))}
    </At>
  ));
  return {
    size: [width, height],
    shapes: <><rect class="board" x={1} y={1} width={width - 2} height={height - 2} rx={14} />{lines}</>,
    description: `Pions. ${rows.map(spokenPegs).join(" ")}`,
    notes: [...(isScored ? ["noir : bien placé", "blanc : mal placé"] : []), ...leftOut(extent)],
  };
}

function Peg({ x, peg: { text, amount, mark } }: { x: number; peg: Cell }): VNode {
  const look = amount !== undefined ? colourOf(amount) : text ? "erased" : "hole";
  return (
    <At point={[x, 0]} kind={classes("peg", look, mark)}>
      <circle r={19} class="plate" />
      <circle r={text ? 15.5 : 6} class="disc" />
      {amount !== undefined && <path class="gleam" d="M-10.5 -4A11.5 11.5 0 0 1 -4 -10.5" />}
      <Label>{letterCount(text) > 1 ? "×" : text}</Label>
    </At>
  );
}

/** On two lines, as on a real board. */
function Keys({ score: [placed, misplaced], holes }: { score: [number, number]; holes: number }): VNode {
  const perLine = Math.ceil(holes / 2);
  const keys = Array.from({ length: holes }, (_, at) => {
    const look = at < placed ? "placed" : at < placed + misplaced ? "misplaced" : "";
    return <circle key={at} cx={KEY_PITCH * (at % perLine)} cy={at < perLine ? -7 : 7} r={look ? 5.5 : 2.2} class={classes("key", look)} />;
  });
  return <>{keys}</>;
}

function spokenPegs({ name, pegs, pointer, score }: PegRow): string {
  const words = pegs.map((peg) => spoken(peg.text && peg.amount === undefined ? { ...peg, text: "effacé" } : peg));
  const verdict = score ? ` ; ${counted(score[0], "bien placé")}, ${counted(score[1], "mal placé")}` : "";
  return `${name} : ${words.join(", ")}${pointer?.value ? ` ; ${pointer.name} vaut ${pointer.value}` : ""}${verdict}.`;
}

export function drawTowers(towers: Tower[]): Drawing {
  const discs = towers.flatMap((tower, rank) => tower.discs.map((disc, level) => ({ ...disc, rank, level })));
  const largest = Math.max(1, ...discs.map((disc) => disc.amount ?? 1));
  const [pitch, thickness] = [Math.min(170, 70 + 22 * largest), discs.length > 10 ? 16 : 23];
  const floor = (Math.max(3, discs.length) + 1.5) * thickness;
  const width = Math.max(1, towers.length) * pitch;
  const poles = towers.map(({ name, buried }, rank) => (
    <Pickable key={rank} part={{ kind: "tower", item: rank }}>
      <At point={[(rank + 0.5) * pitch, 0]}>
        <rect class="reach" x={3 - pitch / 2} y={1} width={pitch - 6} height={floor + 36} rx={12} />
        <path class="pole" d={`M0 14V${floor}M${14 - pitch / 2} ${floor + 4}h${pitch - 28}`} />
        <Label y={floor + 23} kind="name">{buried > 0 ? `${name} (+${buried})` : name}</Label>
      </At>
    </Pickable>
  ));
  // In order of size, each disc keeps its element and glides from tower to tower.
  discs.sort((a, b) => (b.amount ?? 0) - (a.amount ?? 0));
  const shapes = discs.map(({ text, amount = 1, mark, rank, level }, at) => {
    const length = 22 + ((pitch - 52) * amount) / largest;
    return (
      <At key={at} point={[(rank + 0.5) * pitch, floor - (level + 0.5) * thickness]} kind={classes("peg slab", colourOf(amount), mark)}>
        <Plate size={[length + 6, thickness + 3]} radius={12} />
        <Plate size={[length, thickness - 2]} radius={10} kind="disc" />
        <Label kind="small">{text}</Label>
      </At>
    );
  });
  const spokenTower = (tower: Tower): string => `${tower.name} : ${tower.discs.map(spoken).join(", ") || "vide"}.`;
  return {
    size: [width, floor + 38],
    shapes: <>{poles}{shapes}</>,
    description: `Tours, de bas en haut. ${towers.map(spokenTower).join(" ")}`,
    notes: [],
  };
}

/** In bundles of five. They are taken from the end. */
export function drawMatches(count: number, room: number): Drawing {
  const [pitch, bundle, most] = [17, 102, 150];
  const drawn = Math.min(count, most);
  const perLine = 5 * Math.max(1, Math.min(6, Math.floor(room / bundle)));
  const matches = Array.from({ length: drawn }, (_, at) => (
    <Pickable key={at} part={{ kind: "match", item: drawn - at - 1 }}>
      <At point={[14 + (at % 5) * pitch + Math.floor((at % perLine) / 5) * bundle, 6 + Math.floor(at / perLine) * 84]} kind="match">
        <rect class="grip" x={-pitch / 2} width={pitch} height={72} />
        <rect class="stick" x={-2.5} y={8} width={5} height={62} rx={1.5} />
        <ellipse class="tip" cy={9} rx={5} ry={8} />
      </At>
    </Pickable>
  ));
  return {
    size: [Math.max(1, Math.ceil(Math.min(drawn, perLine) / 5)) * bundle, Math.max(1, Math.ceil(drawn / perLine)) * 84 - 4],
    shapes: matches,
    description: counted(count, "allumette"),
    notes: [counted(count, "allumette") + (drawn < count ? `, dont ${drawn} dessinées` : "")],
  };
}

export function drawText(lines: string[]): Drawing {
  const pitch = 20;
  return {
    size: [Math.ceil(Math.max(1, widthOf(lines))) + 4, Math.max(1, lines.length) * pitch],
    shapes: lines.map((line, at) => <Label key={at} y={(at + 0.5) * pitch} kind="start">{line}</Label>),
    // Strokes would be read out one by one.
    description: lines.map((line) => line.replace(/[─-╿|/\\]/gu, " ").trim()).filter(Boolean).join(" ; "),
    notes: [],
  };
}
