// An exercise: its statement and hints, the editor, and the verdict.

import type { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Editor } from "../editor/Editor";
import type { Exercise as Task } from "../engine/types";
import { classes } from "../figures/shapes";
import { useSession } from "../parts/context";
import { Action, Button } from "../parts/controls";
import { Findings } from "../parts/Findings";
import { useTail } from "../parts/Printed";
import { Message, Remarks } from "../parts/Remarks";
import { Prose, tied } from "../parts/text";
import { Dock } from "./Dock";

export function Exercise({ exercise }: { exercise: Task }): VNode {
  const { screen, send } = useSession();
  const { statement, hints, hints_left, code, verdict, is_solved, faults } = exercise;
  const view = useRef<EditorView>(null);
  const submit = (text: string): void => send({ kind: "submit", code: text });
  return (
    <div class="exercise">
      <div class="desk">
        <div class="statement" ref={useTail(hints.length)} tabIndex={0}>
          <p class="kicker">Exercice{is_solved && <span class="tag-right">résolu</span>}</p>
          {screen.title !== screen.lesson?.title && <h2 class="leaf-title">{tied(screen.title)}</h2>}
          <Prose html={statement} />
          {hints.map((hint, at) => <div key={at} class="hint"><p class="label">Indice {at + 1}</p><Prose html={hint} /></div>)}
          <div class="row">
            {hints_left > 0 && <Action verb="hint" icon="hint">Indice</Action>}
            {(hints_left === 0 || is_solved) && <Action verb="solution" icon="code">Solution</Action>}
          </div>
        </div>
        <div class="card writing">
          <Editor text={code.text} lines={code.lines} faults={faults} indentation={exercise.indentation} view={view} onRun={submit} />
          <div class="toolbar">
            <Button icon="play" kind="primary" title="Ctrl-Entrée" onClick={() => submit(view.current?.state.doc.toString() ?? code.text)}>Tester</Button>
            <Action verb="trial" icon="steps">Essai pas à pas</Action>
            <Action verb="reset" icon="again" kind="quiet brief last">Recommencer</Action>
          </div>
          <div class="feedback" tabIndex={0}>
            <div role="status">{verdict && <div class={classes("verdict", exercise.is_passed && "passed")}><Remarks remarks={verdict} /></div>}</div>
            <Findings findings={faults} view={view} />
            <Message />
          </div>
        </div>
      </div>
      <Dock isModest={!is_solved} />
    </div>
  );
}
