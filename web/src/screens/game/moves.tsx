// A move made by pointing. The lesson says what kind of value it awaits, and judges what it gets.

import type { VNode } from "preact";
import type { Cell, Control, Picture } from "../../engine/types";
import { colourOf } from "../../figures/games";
import type { Picker } from "../../figures/picking";
import { classes } from "../../figures/shapes";
import { Button } from "../../parts/controls";

/** The pieces of a move that takes several clicks: pegs, or the tower that a disc leaves. */
export interface Hand {
  held: number[];
  hold: (held: number[]) => void;
  play: (text: string) => void;
}

export interface Move {
  buttons: VNode;
  /** For clicks in a picture. */
  picker?: (picture: Picture) => Picker;
  /** Shows the move in progress. */
  preview?: (picture: Picture) => Picture;
}

/** More numbers than this are chosen on a slider. */
const MOST_BUTTONS = 100;

const range = (least: number, most: number): number[] => Array.from({ length: most - least + 1 }, (_, at) => least + at);

function numberKeys(least: number, most: number, usual: number | null, { play }: Hand): VNode {
  const key = (number: number): VNode => <Button key={number} kind={classes(number === usual && "primary")} onClick={() => play(String(number))}>{String(number)}</Button>;
  return <div class={classes("keypad", most - least >= 12 && "dense")}>{range(least, most).map(key)}</div>;
}

function numberSlider(least: number, most: number, usual: number | null, { held, hold, play }: Hand): VNode {
  const value = held[0] ?? usual ?? Math.round((least + most) / 2);
  return (
    <div class="slider">
      <input
        type="range" min={least} max={most} value={value} aria-label="Nombre" style={{ "--done": `${(100 * (value - least)) / (most - least)}%` }}
        onInput={({ currentTarget }) => hold([currentTarget.valueAsNumber])}
      />
      <Button kind="primary" onClick={() => play(String(value))}>{`Proposer ${value}`}</Button>
    </div>
  );
}

function pegs(count: number, colours: number, { held, hold, play }: Hand): Move {
  const freeRow = (picture: Picture): number => (picture.kind === "pegs" ? picture.rows.findIndex((row) => row.pegs.every((peg) => !peg.text)) : -1);
  // A hole that was emptied holds 0.
  const placed = range(0, count - 1).map((at) => held[at] ?? 0);
  const put = (hole: number, colour: number): void => hold(placed.map((old, at) => (at === hole ? colour : old)));
  const next = placed.indexOf(0);
  const cells = placed.map((colour, at): Cell => (colour ? { text: String(colour), amount: colour } : { text: "", mark: at === next ? "read" : "none" }));
  return {
    buttons: (
      <>
        <div class="palette">
          {range(1, colours).map((colour) => (
            <button key={colour} type="button" class={colourOf(colour)} aria-label={`Pion ${colour}`} onClick={() => put(next, colour)}>{colour}</button>
          ))}
        </div>
        <div class="row">
          <Button icon="right" kind="primary" isOff={next >= 0} onClick={() => play(placed.join(""))}>Proposer</Button>
          <Button icon="erase" isOff={!placed.some(Boolean)} onClick={() => put(placed.map(Boolean).lastIndexOf(true), 0)}>Effacer</Button>
          <output class="held" aria-label="Pions posés">{placed.map((colour) => colour || "·").join(" ")}</output>
        </div>
      </>
    ),
    picker: (picture) => ({ row, item }) => (row === freeRow(picture) && placed[item] ? { act: () => put(item, 0) } : undefined),
    preview: (picture) =>
      picture.kind === "pegs" ? { ...picture, rows: picture.rows.map((row, at) => (at === freeRow(picture) ? { ...row, pegs: cells } : row)) } : picture,
  };
}

function towers(names: string[], { held: [from], hold, play }: Hand): Move {
  const touch = (tower: number): void =>
    from === undefined || from === tower ? hold(from === tower ? [] : [tower]) : play([from, tower].map((rank) => names[rank]).join(""));
  return {
    buttons: (
      <>
        <p class="empty">{from === undefined ? "Choisis la tour de départ." : "Choisis la tour d'arrivée."}</p>
        <div class="keypad">
          {names.map((name, rank) => <button key={name} type="button" class={classes("button", rank === from && "primary")} aria-pressed={rank === from} onClick={() => touch(rank)}>{name}</button>)}
        </div>
      </>
    ),
    picker: () => ({ kind, item }) => (kind === "tower" ? { act: () => touch(item), isHeld: item === from } : undefined),
  };
}

export function moveOf(control: Control, hand: Hand): Move {
  const { play } = hand;
  switch (control.kind) {
    case "number":
      return { buttons: (control.most - control.least < MOST_BUTTONS ? numberKeys : numberSlider)(control.least, control.most, control.usual, hand) };
    case "menu":
      return {
        buttons: <div class="options">{control.options.map(({ label, text }) => <Button key={text} onClick={() => play(text)}>{label}</Button>)}</div>,
        picker: (picture) => ({ item }) => {
          const option = control.options.find(({ label }) => picture.kind === "graph" && label === picture.vertices[item]?.name);
          return option && { act: () => play(option.text), isHeld: true };
        },
      };
    case "pegs":
      return pegs(control.count, control.colours, hand);
    case "towers":
      return towers(control.names, hand);
    case "matches":
      return {
        buttons: numberKeys(1, Math.min(control.most, MOST_BUTTONS), null, hand),
        picker: () => ({ kind, item }) => (kind === "match" && item < control.most ? { act: () => play(String(item + 1)) } : undefined),
      };
    case "letters":
      return {
        buttons: <div class="keypad letters">{control.letters.map(({ text, is_used }) => <Button key={text} isOff={is_used} onClick={() => play(text)}>{text}</Button>)}</div>,
      };
  }
}
