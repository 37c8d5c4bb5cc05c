// Automatic indentation, from what the engine says opens and closes a block.

import { indentService, indentUnit } from "@codemirror/language";
import { EditorState, type Extension, type Line, type Text } from "@codemirror/state";
import type { Indentation } from "../engine/types";

const marginOf = (line: string): number => /^ */.exec(line)?.[0].length ?? 0;

function* linesAbove(text: Text, number: number): Generator<Line> {
  for (let at = number - 1; at > 0; at--) {
    if (text.line(at).text.trim()) {
      yield text.line(at);
    }
  }
}

function matcher(pattern: string): (line: string) => boolean {
  const expression = new RegExp(pattern);
  return (line) => expression.test(line.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, ""));
}

export function indentation({ width, opens, closes }: Indentation): Extension {
  const [isOpener, isCloser] = [matcher(opens), matcher(closes)];
  const marginAfter = (line: string): number => marginOf(line) + (isOpener(line) ? width : 0);

  const onEnter = indentService.of((context, position) => {
    const above = context.lineAt(position, -1).text;
    return Math.max(0, marginAfter(above) - (isCloser(context.textAfterPos(position)) ? width : 0));
  });

  // A line moves left as it becomes a closer, and back if it turns out to be a longer word.
  const onTyping = EditorState.transactionFilter.of((change) => {
    if (!change.isUserEvent("input.type") || change.newDoc.lines !== change.startState.doc.lines) {
      return change;
    }
    const line = change.newDoc.lineAt(change.newSelection.main.head);
    const [was, is] = [change.startState.doc.line(line.number), line].map(({ text }) => isCloser(text));
    const [above] = linesAbove(change.newDoc, line.number);
    const inside = marginAfter(above?.text ?? "");
    const outside = Math.max(0, inside - width);
    const [from, to] = is ? [inside, outside] : [outside, inside];
    return was === is || marginOf(line.text) !== from
      ? change
      : [change, { changes: { from: line.from, to: line.from + from, insert: " ".repeat(to) }, sequential: true }];
  });

  return [indentUnit.of(" ".repeat(width)), onEnter, onTyping];
}
