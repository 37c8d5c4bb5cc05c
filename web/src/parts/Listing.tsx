// Code to read, with what its margin says.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Listing as Code, Marks } from "../engine/types";
import { classes } from "../figures/shapes";
import { Words } from "./text";

/** Of a longer text, only the lines around the current one are drawn. */
const MOST_LINES = 400;

export function Listing({ code, marks, onMargin }: { code: Code; marks?: Marks; onMargin?: (line: number) => void }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const focus = (marks?.failed ? marks.next : (marks?.done ?? marks?.next)) ?? undefined;
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) {
      return;
    }
    const keepInSight = (): void => {
      const line = box.querySelector<HTMLElement>(`[data-line="${focus ?? 0}"]`);
      const margin = Math.min(2 * (line?.offsetHeight ?? 0), box.clientHeight / 4);
      if (line && (line.offsetTop < box.scrollTop + margin || line.offsetTop + line.offsetHeight > box.scrollTop + box.clientHeight - margin)) {
        box.scrollTop = line.offsetTop - box.clientHeight / 3;
      }
    };
    keepInSight();
    const observer = new ResizeObserver(keepInSight);
    observer.observe(box);
    return () => observer.disconnect();
  }, [focus, code.text]);

  const half = MOST_LINES / 2;
  const first = marks ? Math.max(0, Math.floor((focus ?? 0) / half - 0.5) * half) : 0;
  const lines = code.lines.slice(first, marks && first + MOST_LINES).map((phrase, at) => {
    const number = first + at + 1;
    const [isNext, isStop] = [number === marks?.next, marks?.stops.includes(number)];
    const isDone = number === marks?.done && !marks.failed;
    return (
      <li key={number} data-line={number} class={classes(isDone && "done", isNext && (marks?.failed ? "failed" : "next"), isStop && "stop")} aria-current={number === focus ? "step" : undefined}>
        {onMargin
          ? <button type="button" class="margin" tabIndex={-1} aria-label={`Arrêt à la ligne ${number}`} aria-pressed={isStop} onClick={() => onMargin(number)}>{number}</button>
          : <span class="margin">{number}</span>}
        <code style={{ "--indent": /^ */.exec(phrase[0]?.text ?? "")?.[0].length ?? 0 }}><Words phrase={phrase} /></code>
      </li>
    );
  });
  return <ol ref={list} class="listing" tabIndex={0} aria-label="Programme" translate={false}>{lines}</ol>;
}
