// A lesson on paper.

import type { VNode } from "preact";
import type { Handout as Paper, Passage, Pose, Question } from "../engine/types";
import { Figures } from "../figures/Gallery";
import { Listing } from "../parts/Listing";
import { Printed } from "../parts/Printed";
import { Prose, tied, Words } from "../parts/text";
import { Calls, Variables } from "./stepper/State";

function Blanks({ question: { prompt, choices } }: { question: Question }): VNode {
  return (
    <>
      <Prose html={prompt} kind="prose prompt" />
      {choices.length > 0
        ? <ul class="boxes">{choices.map(({ label, text }) => <li key={label}><Words phrase={text} /></li>)}</ul>
        : <p class="blank">Réponse&nbsp;:</p>}
    </>
  );
}

function Prediction({ pose: { line, state, question } }: { pose: Pose }): VNode {
  return (
    <div class="printed-question">
      {line !== null && <p>Juste avant la ligne {line}&nbsp;: <code><Words phrase={state.code?.lines[line - 1] ?? []} /></code></p>}
      {state.variables.length > 0 && <Variables variables={state.variables} />}
      <Calls calls={state.calls} depth={state.depth} />
      {state.pictures.length > 0 && <Figures pictures={state.pictures} scale={0.75} />}
      <Blanks question={question} />
    </div>
  );
}

function contentOf(passage: Passage): VNode {
  switch (passage.kind) {
    case "text":
      return <Prose html={passage.text} />;
    case "code":
      return <><Listing code={passage.code} />{passage.output.text && <Printed output={passage.output} />}</>;
    case "algorithm":
      return <><Listing code={passage.code} />{passage.predictions.map((pose, at) => <Prediction key={at} pose={pose} />)}</>;
    case "question":
      return <div class="printed-question"><Blanks question={passage.question} /></div>;
    case "exercise":
      return (
        <>
          <Prose html={passage.statement} />
          {passage.starter && <Listing code={passage.starter} />}
          <div class="ruled" style={{ "--lines": passage.lines }} />
        </>
      );
  }
}

export function Handout({ handout: { title, facts, summary, aim, student, cells } }: { handout: Paper }): VNode {
  return (
    <article>
      <p class="blank">Nom&nbsp;: {student}</p>
      <h1>{tied(title)}</h1>
      <p class="label">{facts.join(" · ")}</p>
      {summary !== null && <Prose html={summary} />}
      {aim !== null && <div class="aim"><p class="label">Objectif</p><Prose html={aim} /></div>}
      {cells.map(([heading, passage], at) => <section key={at}>{heading !== null && <h2>{tied(heading)}</h2>}{contentOf(passage)}</section>)}
    </article>
  );
}
