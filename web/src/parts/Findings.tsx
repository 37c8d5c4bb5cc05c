// The faults of the text in an editor, each with the way to its line and its fix.

import type { EditorView } from "@codemirror/view";
import type { RefObject, VNode } from "preact";
import { replaceText, showLine } from "../editor/Editor";
import type { Finding } from "../engine/types";
import { Button } from "./controls";
import { Fault } from "./text";

export function Findings({ findings, view }: { findings: Finding[]; view: RefObject<EditorView> }): VNode {
  const faults = findings.map(({ fault, fix }, at) => {
    const line = fault.excerpts[0]?.line;
    return (
      <Fault key={at} fault={fault} isBrief>
        <div class="row">
          {line !== undefined && <button type="button" class="link" onClick={() => showLine(view.current, line)}>Ligne {line}</button>}
          {fix && <Button kind="small" icon="pencil" onClick={() => replaceText(view.current, fix.text)}>{`Corriger : ${fix.label}`}</Button>}
        </div>
      </Fault>
    );
  });
  return <div class="findings">{faults}</div>;
}
