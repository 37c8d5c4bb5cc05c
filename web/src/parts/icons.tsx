import type { VNode } from "preact";

/** Strokes on a grid of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  reverse: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
  continue: "M5 6l6 6-6 6M13 6l6 6-6 6",
  start: "M6 5v14M18 6l-6 6 6 6",
  end: "M18 5v14M6 6l6 6-6 6",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  steps: "M4 18h5.3v-6h5.4V6H20",
  right: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  outline: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  student: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20c1-3.5 4-5 7.5-5s6.5 1.5 7.5 5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M3 18V6h6l2 2h10v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  table: "M4 5h16v14H4zM4 10h16M10 5v14",
  hint: "M9.5 20h5M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7z",
  again: "M4 5v5h5M4.5 10a8 8 0 1 1 .5 5.5",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5L20 20",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  text: "M5 6h14M5 10h14M5 14h14M5 18h8",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  question: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.2.9-2 1.5-2 3M12 18.5v.1",
  pencil: "M4 20l1-4L16.5 4.5l3 3L8 19zM14 7l3 3",
  game: "M5 4h14a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>;
}
