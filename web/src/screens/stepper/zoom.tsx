// One picture alone, with the room of the code, for the back row.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Picture } from "../../engine/types";
import { Button } from "../../parts/controls";

interface Zoom {
  pictures: Picture[];
  isEnlarged: boolean;
  /** Among all the pictures, from a rank among those shown. */
  rankOf: (at: number) => number;
  button: (at: number) => VNode;
}

export function useZoom(all: Picture[]): Zoom {
  const [chosen, choose] = useState<{ rank: number; title?: string }>();
  // A rank changes as other pictures come and go, and two pictures may share a title.
  const alone = chosen && [all[chosen.rank], ...all].find((picture) => picture?.title === chosen.title);
  const pictures = alone ? [alone] : all;
  const button = (rank: number): VNode => {
    const title = pictures[rank]?.title;
    const name = `${alone ? "Réduire" : "Agrandir"} ${title ?? ""}`;
    return <Button icon={alone ? "close" : "screen"} kind="quiet bare zoom" title={name} onClick={() => choose(alone ? undefined : { rank, title })}>{name}</Button>;
  };
  return { pictures, isEnlarged: Boolean(alone), rankOf: (at) => (alone ? all.indexOf(alone) : at), button };
}
