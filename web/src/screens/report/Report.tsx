// The teacher's report: students by questions, and what the class has missed most.

import type { VNode } from "preact";
import type { Grade, Grid, Miss, Overview } from "../../engine/types";
import { useSession } from "../../parts/context";
import { Button, FileButton } from "../../parts/controls";
import { Icon } from "../../parts/icons";
import { Message } from "../../parts/Remarks";
import { Fault, tied } from "../../parts/text";
import { GRADES, Mark } from "./Mark";

const students = (count: number): string => `${count} élève${count > 1 ? "s" : ""}`;

function Marks({ grid }: { grid: Grid }): VNode {
  const hasRemarks = grid.students.some(({ remarks }) => remarks.length > 0);
  return (
    <div class="marks" tabIndex={0} role="region" aria-label={`Résultats : ${grid.title}`}>
      <table>
        <thead>
          <tr>
            <th scope="col">Élève</th>
            <th scope="col">Justes</th>
            {grid.questions.map(({ wording }, at) => <th key={at} scope="col" title={wording}>Q{at + 1}</th>)}
            {hasRemarks && <th scope="col" class="remarks">Remarques</th>}
          </tr>
        </thead>
        <tbody>
          {grid.students.map(({ name, address, grades, score, remarks }) => (
            <tr key={address}>
              <th scope="row"><a href={`#${address}`}>{name || "Sans nom"}</a></th>
              <td class="score">{score}/{grades.length}</td>
              {grades.map((grade, at) => <td key={at}><Mark grade={grade} /></td>)}
              {hasRemarks && <td class="remarks">{tied(remarks.join(", "))}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Missed({ miss: { question, missed, tried, usual }, wording }: { miss: Miss; wording: string }): VNode {
  return (
    <li>
      <p><b>Q{question + 1}</b> {tied(wording)}</p>
      <span class="share" style={{ "--share": `${(100 * missed) / tried}%` }} />
      <p class="empty">{tied(`Manquée par ${students(missed)} sur ${tried}${usual ? ` ; « ${usual[0]} » revient ${usual[1]} fois` : ""}`)}</p>
    </li>
  );
}

function Lesson({ grid }: { grid: Grid }): VNode {
  const { send } = useSession();
  const seen = new Set(grid.students.flatMap(({ grades }) => grades));
  const legend = (Object.keys(GRADES) as Grade[]).filter((grade) => seen.has(grade));
  return (
    <section aria-label={grid.title}>
      <h2>{tied(grid.title)} <small>{students(grid.students.length)}</small></h2>
      <p class="empty">{tied(grid.regrading ?? "Pour recorriger les réponses et le code, déposer aussi la leçon (.yaml).")}</p>
      <div class="report-columns">
        <div class="card">
          <Marks grid={grid} />
          <ul class="row legend">{legend.map((grade) => <li key={grade}><Mark grade={grade} /> {GRADES[grade][1]}</li>)}</ul>
          {grid.namesakes.map((names) => (
            <p key={names[0]} class="legend"><Button icon="student" kind="small" onClick={() => send({ kind: "unite", names })}>{`Réunir ${names.join(" et ")}`}</Button></p>
          ))}
        </div>
        <div class="report-side">
          {grid.most_missed.length > 0 && (
            <div class="card padded">
              <h3 class="label">Les plus manquées</h3>
              <ol>{grid.most_missed.map((miss) => <Missed key={miss.question} miss={miss} wording={grid.questions[miss.question]?.wording ?? ""} />)}</ol>
            </div>
          )}
          <div class="card padded">
            <h3 class="label">Les questions</h3>
            <ol>
              {grid.questions.map(({ wording, cell, is_exercise }, at) => (
                <li key={at}><b>Q{at + 1}</b> {tied(wording)} <span class="empty">({is_exercise && "exercice, "}cellule {cell})</span></li>
              ))}
            </ol>
          </div>
        </div>
      </div>
    </section>
  );
}

export function Report({ overview: { grids, warnings } }: { overview: Overview }): VNode {
  const { send } = useSession();
  const faults = warnings.map((fault, at) => <Fault key={at} fault={fault} />);
  if (grids.length === 0) {
    return (
      <div class="centred">
        <div class="card naming">
          <span class="emblem"><Icon name="table" /></span>
          <h2>Le bilan d'une classe</h2>
          <p>Déposer ici les fichiers .json des élèves, ou l'archive .zip que donne l'ENT. Ils ne quittent pas cet ordinateur, et la page ne les garde pas.</p>
          <FileButton kind="primary">Choisir les fichiers</FileButton>
          <Message />
          {faults}
        </div>
      </div>
    );
  }
  return (
    <div class="report" tabIndex={0}>
      <div class="row">
        <FileButton>Ajouter des fichiers</FileButton>
        <Button icon="download" onClick={() => send({ kind: "export" })}>Tableur (CSV)</Button>
      </div>
      <Message />
      {faults.length > 0 && <details class="report-warnings"><summary>{faults.length > 1 ? `${faults.length} points` : "1 point"} à vérifier{"\u00a0: "}{tied(warnings[0]?.title ?? "")}</summary>{faults}</details>}
      {grids.map((grid) => <Lesson key={grid.title} grid={grid} />)}
    </div>
  );
}
