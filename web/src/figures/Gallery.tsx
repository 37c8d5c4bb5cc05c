// The pictures of a step, as large as they can be while all stay in sight together.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Picture } from "../engine/types";
import { useSize } from "../parts/useSize";
import { draw } from "./draw";
import { type Frame, pack, type Packing } from "./packing";
import { type Picker, Picking } from "./picking";
import { classes, type Drawing, letterCount, type Point } from "./shapes";

const UNITS_PER_EM = 17;
const [LARGEST, SMALLEST, SHRINK] = [1.9, 0.42, 0.95];
/** In ems. */
const [GAP, CAPTION_HEIGHT, CAPTION_LETTER, CAPTION_TOOL] = [1.1, 1.6, 0.52, 1.4];

interface Fit extends Packing {
  scale: number;
  drawings: Drawing[];
}

function frameOf({ title }: Picture, { size, notes }: Drawing): Frame {
  const letters = [title, ...notes].reduce((sum, text) => sum + letterCount(text) + 2, 0);
  return { size: [size[0] / UNITS_PER_EM, size[1] / UNITS_PER_EM], caption: [letters * CAPTION_LETTER + CAPTION_TOOL, CAPTION_HEIGHT] };
}

/** `room` is in ems. */
function fit(pictures: Picture[], before: Picture[], room: Point, largest: number, flow: Packing["flow"]): Fit {
  for (let scale = largest; ; scale *= SHRINK) {
    // Rows wrap only when they would otherwise be drawn small.
    const width = (room[0] * UNITS_PER_EM) / Math.min(scale, 0.9);
    const drawn = pictures.map((picture) => {
      const drawing = draw(picture, before.find(({ title }) => title === picture.title), width);
      return { drawing, frame: frameOf(picture, drawing) };
    });
    const packing = pack(drawn.map(({ frame }) => frame), scale, room, GAP, flow);
    if (packing.fits || scale * SHRINK < SMALLEST) {
      return { ...packing, scale, drawings: drawn.map(({ drawing }) => drawing) };
    }
  }
}

export function Figure({ picture, drawing, scale, children }: { picture: Picture; drawing: Drawing; scale: number; children?: ComponentChildren }): VNode {
  const { size: [width, height], shapes, description, notes } = drawing;
  return (
    <figure data-kind={picture.kind}>
      <figcaption><b>{picture.title}</b>{notes.map((note) => <span key={note}>{note}</span>)}{children}</figcaption>
      <svg viewBox={`0 0 ${width} ${height}`} style={{ width: `${(width * scale) / UNITS_PER_EM}em` }} role="img" aria-label={`${picture.title} : ${description}`}>
        {shapes}
      </svg>
    </figure>
  );
}

/** At their natural size, in the flow of a text or on paper. */
export function Figures({ pictures, scale = 1 }: { pictures: Picture[]; scale?: number }): VNode {
  const room = 36 * UNITS_PER_EM;
  return (
    <div class="figures">
      {pictures.map((picture, at) => <Figure key={at} picture={picture} drawing={draw(picture, undefined, room)} scale={scale} />)}
    </div>
  );
}

interface GalleryProps {
  pictures: Picture[];
  picker: (picture: number) => Picker;
  /** A button for a picture's caption. */
  tool?: (picture: number) => VNode;
}

export function Gallery({ pictures, picker, tool }: GalleryProps): VNode {
  const [element, room] = useSize<HTMLDivElement>();
  const last = useRef<{ pictures: Picture[]; room: Point; fit: Fit }>();
  // In one room the scale only ever shrinks, so that the pictures do not pulse from step to step.
  const kept = last.current?.room === room ? last.current?.fit : undefined;
  const shown = room && fit(pictures, last.current?.pictures ?? [], room, kept?.scale ?? LARGEST, kept?.flow ?? "columns");
  useEffect(() => {
    last.current = room && shown && { pictures, room, fit: shown };
  });
  const figure = (rank: number): VNode | undefined => {
    const [picture, drawing] = [pictures[rank], shown?.drawings[rank]];
    return picture && drawing && (
      <Picking.Provider key={`${rank} ${picture.kind}`} value={picker(rank)}>
        <Figure picture={picture} drawing={drawing} scale={shown?.scale ?? 1}>{tool?.(rank)}</Figure>
      </Picking.Provider>
    );
  };
  const scrolls = shown && !shown.fits;
  return (
    <div ref={element} class={classes("gallery", shown?.flow, scrolls && "scrolls")} role="group" aria-label="Dessins" tabIndex={scrolls ? 0 : undefined}>
      {shown?.shelves.map((ranks, at) => <div key={at} class="shelf">{ranks.map(figure)}</div>)}
    </div>
  );
}
