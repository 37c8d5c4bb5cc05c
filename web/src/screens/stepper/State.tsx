// The variables, and the calls in progress.

import type { VNode } from "preact";
import type { CallSite, Variable } from "../../engine/types";
import { classes } from "../../figures/shapes";
import type { Subject } from "./Inspector";

export function Variables({ variables, onChoose }: { variables: Variable[]; onChoose?: (subject: Subject) => void }): VNode {
  const chips = variables.map(({ name, value, has_changed }) => {
    const [kind, words] = [classes("chip", has_changed && "changed"), <><b>{name}</b> {has_changed ? "←" : "="} {value}</>];
    return (
      <li key={name}>
        {onChoose ? <button type="button" class={kind} onClick={() => onChoose({ expression: name, value })}>{words}</button> : <span class={kind}>{words}</span>}
      </li>
    );
  });
  return (
    <div class="pane">
      <h2 class="label">Variables</h2>
      {chips.length > 0 ? <ul class="chips" translate={false}>{chips}</ul> : <p class="empty">rien à afficher ici</p>}
    </div>
  );
}

/** `calls` are the innermost few, from the innermost. */
export function Calls({ calls, depth }: { calls: CallSite[]; depth: number }): VNode | null {
  return calls.length === 0 ? null : (
    <div class="pane">
      <h2 class="label">Appels</h2>
      <ol class="calls" translate={false}>
        {depth > calls.length && <li>{depth - calls.length} autres</li>}
        {[...calls].reverse().map(({ text }, at) => <li key={at}>{text}</li>)}
      </ol>
    </div>
  );
}
