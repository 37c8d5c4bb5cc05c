// The cells that are read: a text, a question, some code, and the pages between cells.

import type { ComponentChildren, VNode } from "preact";
import type { Diagnostic, Execution, Listing as Code, Progress, Question, Score } from "../engine/types";
import { Asking } from "../parts/Asking";
import { useSession } from "../parts/context";
import { Action, Button } from "../parts/controls";
import { Icon } from "../parts/icons";
import { Listing } from "../parts/Listing";
import { Printed, Reading } from "../parts/Printed";
import { Message } from "../parts/Remarks";
import { Fault, Prose, tied } from "../parts/text";
import { Dock } from "./Dock";
import { Outline } from "./Outline";

function Leaf({ kicker, title, isModest, children }: { kicker?: string; title?: string; isModest?: boolean; children: ComponentChildren }): VNode {
  const { screen } = useSession();
  return (
    <div class="leaf">
      {screen.lesson && <nav class="leaf-outline" aria-label="Plan de la leçon"><Outline lesson={screen.lesson} /></nav>}
      <div class="leaf-scroll" tabIndex={0}>
        <article>
          {kicker && <p class="kicker">{kicker}</p>}
          {(title ?? screen.title) !== screen.lesson?.title && <h2 class="leaf-title">{tied(title ?? screen.title)}</h2>}
          {children}
          <Message />
        </article>
      </div>
      <Dock isModest={isModest} />
    </div>
  );
}

export function TextCell({ aim, text }: { aim: string | null; text: string }): VNode {
  return (
    <Leaf>
      {aim !== null && <div class="aim"><p class="label">Objectif</p><Prose html={aim} /></div>}
      <Prose html={text} />
    </Leaf>
  );
}

export function QuestionCell({ question }: { question: Question }): VNode {
  return <Leaf kicker="Question" isModest={useSession().screen.prompt.kind === "answer"}><Asking question={question} /></Leaf>;
}

export function CodeCell({ execution: { code, output, error, is_interrupted } }: { execution: Execution }): VNode {
  return (
    <Leaf kicker="Programme">
      <div class="card"><Listing code={code} /></div>
      {output.text && <div class="card padded"><h3 class="label">Sortie</h3><Printed output={output} /></div>}
      {error && <Fault fault={error} />}
      {is_interrupted && <p>Le calcul est interrompu.</p>}
      <Reading />
      <div class="row">
        <Action verb="review" icon="steps">Revoir pas à pas</Action>
        <Action verb="reset" icon="again" kind="quiet">Recommencer</Action>
      </div>
    </Leaf>
  );
}

export function Needs({ code }: { code: Code | null }): VNode {
  return (
    <Leaf isModest>
      {code && <div class="card"><Listing code={code} /></div>}
      <Reading />
    </Leaf>
  );
}

export function Blocked({ faults }: { faults: Diagnostic[] }): VNode {
  return <Leaf title="Impossible d'ouvrir cette page">{faults.map((fault, at) => <Fault key={at} fault={fault} />)}</Leaf>;
}

export function Spoiler({ cell }: { cell: number }): VNode {
  return (
    <Leaf title="Une prédiction t'attend" isModest>
      <p class="prose">Cette cellule part des résultats de la cellule {cell}. L'ouvrir maintenant peut dévoiler une réponse.</p>
      <div class="row">
        <Action verb="next" kind="primary">Aller à la prédiction</Action>
        <Action verb="skip">Ouvrir quand même</Action>
      </div>
    </Leaf>
  );
}

function Ring({ progress: { done, total }, children }: { progress: Progress; children: string }): VNode | null {
  return total === 0 ? null : (
    <div class="card ring" style={{ "--done": `${(100 * done) / total}%` }}>
      <p class="ring-figure"><span>{done}<small> / {total}</small></span></p>
      <p>{children}</p>
    </div>
  );
}

export function Closing({ score }: { score: Score }): VNode {
  const { screen: { lesson }, send } = useSession();
  const left = lesson?.outline.filter(({ cell }) => score.left.includes(cell)) ?? [];
  return (
    <Leaf title="Fin de la leçon" isModest>
      <div class="rings">
        <Ring progress={score.questions}>Questions justes du premier coup</Ring>
        <Ring progress={score.exercises}>Exercices résolus</Ring>
      </div>
      {lesson && left.length > 0
        ? <div><h3 class="label">Il reste à faire</h3><Outline lesson={{ ...lesson, outline: left }} /></div>
        : <p class="cheer"><Icon name="right" />Tout est fait.</p>}
      {score.has_menu && <div class="row"><Button icon="outline" onClick={() => send({ kind: "open", address: "" })}>Choisir une autre leçon</Button></div>}
    </Leaf>
  );
}
