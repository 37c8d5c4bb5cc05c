// A prediction or a question, with the means to answer it.

import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Question } from "../engine/types";
import { classes } from "../figures/shapes";
import { useSession } from "./context";
import { Action, Entry } from "./controls";
import { Icon } from "./icons";
import { Prose, Words } from "./text";

/** Carries what a click in a picture adds to the answer. */
export const appended = new EventTarget();

export function Asking({ question: { prompt, choices } }: { question: Question }): VNode {
  const { screen, send } = useSession();
  const [id, typed] = [useId(), useState("")];
  useEffect(() => {
    const append = (event: Event): void => typed[1]((text) => `${text} ${(event as CustomEvent<string>).detail}`.trim());
    appended.addEventListener("append", append);
    return () => appended.removeEventListener("append", append);
  }, []);
  const isOpen = screen.prompt.kind === "answer";
  const answer = (text: string): void => send({ kind: "answer", text });
  const skip = <Action verb="skip" kind="quiet">Passer</Action>;
  return (
    <div class="asking">
      <Prose html={prompt} id={id} kind="prose prompt" />
      {choices.length > 0 && (
        <div class="choices" role="group" aria-labelledby={id}>
          {choices.map(({ label, text, is_chosen, is_right }) => (
            <button key={label} type="button" class={classes("choice", is_right ? "right" : is_chosen && "wrong")} aria-disabled={!isOpen} onClick={() => isOpen && answer(label)}>
              <span class="choice-label">{is_right ? <Icon name="right" /> : is_chosen ? <Icon name="close" /> : label}</span>
              <span><Words phrase={text} /></span>
            </button>
          ))}
        </div>
      )}
      {isOpen && (choices.length > 0 ? <div>{skip}</div> : <Entry label="Ta réponse" button="Répondre" state={typed} describedBy={id} onEnter={answer} onBlock={answer}>{skip}</Entry>)}
    </div>
  );
}
