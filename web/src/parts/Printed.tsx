// What a program has written, and the value that it waits for.

import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Output } from "../engine/types";
import { useSession } from "./context";
import { Entry } from "./controls";
import { tied } from "./text";

/** For a box that shows its end whenever `content` changes. */
export function useTail<T extends HTMLElement>(content: unknown): RefObject<T> {
  const box = useRef<T>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [content]);
  return box;
}

export function Printed({ output, children }: { output: Output; children?: ComponentChildren }): VNode {
  return (
    <section ref={useTail(output.text)} class="printed" aria-label="Sortie" tabIndex={0}>
      <pre translate={false}>{output.before > 0 && "…\n"}{output.text}</pre>
      {children}
    </section>
  );
}

/** Nothing, unless a program is reading. */
export function Reading(): VNode | null {
  const { screen: { prompt }, send } = useSession();
  if (prompt.kind !== "input") {
    return null;
  }
  return (
    <div class="reading">
      <p>{tied(prompt.request ?? "")}</p>
      <Entry label="Valeur" button="Valider" onEnter={(text) => send({ kind: "input", text })} />
    </div>
  );
}
