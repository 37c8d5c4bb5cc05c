// The keys that step and turn pages, a presentation remote's included.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Verb } from "../engine/types";
import type { Hands } from "./context";

const KEYS: Partial<Record<string, Verb>> = {
  ArrowRight: "next",
  PageDown: "next",
  ArrowLeft: "back",
  PageUp: "back",
  Home: "start",
  End: "end",
  c: "continue",
  r: "reverse",
};

/** A field keeps its keys, except those that could do nothing in it. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement) {
    return target.type !== "range" && !(key.startsWith("Page") || (key.startsWith("Arrow") && target.value === ""));
  }
  return target instanceof HTMLElement && (target.isContentEditable || target.matches("select"));
}

export function useKeys(hands: Hands): void {
  const latest = useRef(hands);
  latest.current = hands;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const { busy, can, command, send } = latest.current;
      const verb = KEYS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) {
        return;
      }
      if (busy !== undefined) {
        if (event.key === "Escape") {
          send({ kind: "stop" });
        }
      } else if (verb && !isTaken(event) && can(verb)) {
        event.preventDefault();
        command(verb);
      }
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
