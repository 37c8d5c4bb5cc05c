// One student's answers and code, in the teacher's report.

import type { VNode } from "preact";
import type { CopyCode, StudentCopy } from "../../engine/types";
import { useSession } from "../../parts/context";
import { Button } from "../../parts/controls";
import { Icon } from "../../parts/icons";
import { Listing } from "../../parts/Listing";
import { Message, Remarks } from "../../parts/Remarks";
import { tied } from "../../parts/text";
import { Mark } from "./Mark";

function Code({ written: { code, is_draft, verdict, trial } }: { written: CopyCode }): VNode {
  const { command } = useSession();
  return (
    <>
      {is_draft && <p class="label">Dernier code écrit, qui ne compte pas</p>}
      <Listing code={code} />
      {verdict.length > 0 && <div class="copy-verdict"><Remarks remarks={verdict} /></div>}
      {trial !== null && <div><Button icon="steps" kind="primary" onClick={() => command("trial", trial)}>Suivre cet essai pas à pas</Button></div>}
    </>
  );
}

export function Copy({ copy }: { copy: StudentCopy }): VNode {
  const { lesson, name, score, remarks, replies, has_lesson, previous, next } = copy;
  return (
    <div class="report copy" tabIndex={0}>
      <nav class="row" aria-label="Les copies">
        <a class="button" href="#bilan"><Icon name="table" />La classe</a>
        {previous && <a class="button brief" href={`#${previous}`}><Icon name="back" /><span>Précédent</span></a>}
        {next && <a class="button brief onward" href={`#${next}`}><Icon name="next" /><span>Suivant</span></a>}
      </nav>
      <div>
        <h2>{name} <small>{score}/{replies.length}</small></h2>
        <p class="empty">{tied([lesson, ...remarks].join(" · "))}</p>
      </div>
      <Message />
      {!has_lesson && replies.some(({ codes }) => codes.length > 0) && <p class="empty">Pour essayer ce code et le suivre pas à pas, déposer ici la leçon (.yaml).</p>}
      <ol>
        {replies.map(({ wording, cell, grade, facts, codes }, at) => (
          <li key={at} class="card padded">
            <h3><Mark grade={grade} /><span><b>Q{at + 1}</b> {tied(wording)} <span class="empty">(cellule {cell})</span></span></h3>
            {facts.map((fact, rank) => <p key={rank}>{tied(fact)}</p>)}
            {codes.map((written, rank) => <Code key={rank} written={written} />)}
          </li>
        ))}
      </ol>
    </div>
  );
}
