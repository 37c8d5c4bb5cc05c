// A run at one of its steps: the sentence, the code, the state, the pictures, and what is being asked.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Purpose, Stepping } from "../../engine/types";
import { Gallery } from "../../figures/Gallery";
import type { Picker } from "../../figures/picking";
import { classes } from "../../figures/shapes";
import { Asking } from "../../parts/Asking";
import { useSession } from "../../parts/context";
import { Action } from "../../parts/controls";
import { Listing } from "../../parts/Listing";
import { Printed, Reading } from "../../parts/Printed";
import { Message } from "../../parts/Remarks";
import { Fault, Words } from "../../parts/text";
import { Inspector, type Subject } from "./Inspector";
import { Calls, Variables } from "./State";
import { Transport } from "./Transport";
import { useZoom } from "./zoom";

function Detour({ purpose, whatIf }: { purpose: Purpose; whatIf: string | null }): VNode {
  const { lesson } = useSession().screen;
  return (
    <div class="detours">
      {whatIf !== null && <p class="detour">Et si <code>{whatIf}</code><Action verb="undo" kind="small">Annuler</Action></p>}
      {purpose.kind === "trial" && <p class="detour">Essai <code>{purpose.trial}</code><Action verb="quit" kind="small">{lesson ? "Revenir à l'exercice" : "Revenir à la copie"}</Action></p>}
      {purpose.kind === "review" && <Action verb="quit" icon="close" kind="small">Quitter le pas à pas</Action>}
    </div>
  );
}

export function Stepper({ stepping }: { stepping: Stepping }): VNode {
  const { screen, send, command } = useSession();
  const { state, marks, sentence, question, error } = stepping;
  const [chosen, choose] = useState<Subject>();
  const subject = screen.sheet?.content.kind === "inspect" ? screen.sheet.content : chosen;
  const closeInspector = (): void => {
    choose(undefined);
    if (screen.sheet) {
      send({ kind: "dismiss" });
    }
  };
  const { pictures, isEnlarged, rankOf, button } = useZoom(state.pictures);
  const picker = (at: number): Picker => ({ kind, item, row }) =>
    kind === "cell" || kind === "vertex" ? { act: () => send({ kind: "point", picture: rankOf(at), item, row: row ?? null }) } : undefined;
  return (
    <div class={classes("stepper", pictures.length === 0 && "unillustrated", isEnlarged && "enlarged")}>
      <div class="narration">
        <p class="sentence" aria-live={stepping.is_playing ? "off" : "polite"} aria-atomic="true">
          {sentence ? <Words phrase={sentence} /> : <span class="s-dim">Rien n'est encore exécuté.</span>}
        </p>
        <Detour purpose={stepping.purpose} whatIf={stepping.what_if} />
      </div>
      <div class="workings">
        {pictures.length > 0 && <div class="card pictures"><Gallery pictures={pictures} picker={picker} tool={button} /></div>}
        <div class="card program">
          {state.code
            ? <Listing code={state.code} marks={marks} onMargin={(line) => command(marks.stops.includes(line) ? "delete" : "break", line)} />
            : <p class="empty">Ce code est caché.</p>}
        </div>
        <div class="card state">
          <Variables variables={state.variables} onChoose={choose} />
          <Calls calls={state.calls} depth={state.depth} />
          <div class="pane output-pane" hidden={!state.output.text}><h2 class="label">Sortie</h2><Printed output={state.output} /></div>
        </div>
      </div>
      <div class="exchange">
        {error && <div role="alert"><Fault fault={error} isBrief /></div>}
        <Message />
        {question && (
          <section class="prediction" aria-label="Prédiction">
            <h2 class="label">À toi de prédire{question.pointing && <span> · tu peux montrer sur le dessin</span>}</h2>
            <Asking key={stepping.step} question={question} />
          </section>
        )}
        <Reading />
      </div>
      <Transport stepping={stepping} onInspect={() => choose({ expression: "", value: "" })} />
      {subject && <Inspector subject={subject} onClose={closeInspector} />}
    </div>
  );
}
