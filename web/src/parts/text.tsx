// The engine's texts: styled phrases, Markdown, and diagnostics.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { images } from "../engine/files";
import type { Diagnostic, Excerpt, Phrase } from "../engine/types";

/** With French punctuation tied to its word. */
export const tied = (text: string): string => text.replace(/ (?=[:;?!»])|(?<=«) /g, "\u00a0");

export function Words({ phrase }: { phrase: Phrase }): VNode {
  return <>{phrase.map(({ style, text }, at) => (style === "plain" ? text : <span key={at} class={`s-${style}`}>{text}</span>))}</>;
}

/** The only way for markup to enter the page: the engine has escaped every text in it. */
export function Prose({ html, kind = "prose", id }: { html: string; kind?: string; id?: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const image of box.current?.querySelectorAll("img") ?? []) {
      image.src = images.get(image.dataset.image ?? "") ?? "data:,";
    }
  }, [html]);
  return <div ref={box} class={kind} id={id} dangerouslySetInnerHTML={{ __html: html }} />;
}

function Quotation({ excerpt: { line, before, marked, after, label } }: { excerpt: Excerpt }): VNode {
  return (
    <p class="excerpt" translate={false}>
      <span class="line-number">{line}</span>
      <code>{before.trimStart()}<mark>{marked || " "}</mark>{after}</code>
      {label && <span class="excerpt-label">{label}</span>}
    </p>
  );
}

export function Fault({ fault, isBrief, children }: { fault: Diagnostic; isBrief?: boolean; children?: ComponentChildren }): VNode {
  const { severity, title, excerpts, notes, hints } = fault;
  return (
    <div class={`fault ${severity}`}>
      <p><strong>{severity === "error" ? "Erreur" : "Attention"}{"\u00a0: "}</strong>{tied(title)}</p>
      {!isBrief && excerpts.map((excerpt, at) => <Quotation key={at} excerpt={excerpt} />)}
      {notes.map((note, at) => <p key={at} class="aside">{tied(note)}</p>)}
      {hints.map((hint, at) => <p key={at} class="aside"><b>Aide{"\u00a0: "}</b>{tied(hint)}</p>)}
      {children}
    </div>
  );
}
