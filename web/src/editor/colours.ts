// Colours and underlines, both as the engine gives them for one exact text.

import type { Diagnostic as Underline } from "@codemirror/lint";
import { RangeSetBuilder, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Finding, Phrase } from "../engine/types";

export const recolour = StateEffect.define<Phrase[]>();

function marksOf(lines: Phrase[], text: Text): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  lines.slice(0, text.lines).forEach((phrase, at) => {
    const line = text.line(at + 1);
    // Tabs are shown as spaces, so a line is measured from its end.
    let end = line.to - phrase.reduce((sum, piece) => sum + piece.text.length, 0);
    for (const piece of phrase) {
      const start = Math.max(line.from, end);
      end += piece.text.length;
      if (piece.style !== "plain" && start < end) {
        marks.add(start, end, Decoration.mark({ class: `s-${piece.style}` }));
      }
    }
  });
  return marks.finish();
}

/** Between a key and the engine's reply, the old colours follow the text. */
export const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.reduce((kept, effect) => (effect.is(recolour) ? marksOf(effect.value, change.newDoc) : kept), marks.map(change.changes)),
  provide: (field) => EditorView.decorations.from(field),
});

export function underlines(findings: Finding[], text: Text): Underline[] {
  return findings.flatMap(({ fault: { severity, title, hints, excerpts: [place] } }) => {
    if (!place || place.line < 1 || place.line > text.lines) {
      return [];
    }
    const line = text.line(place.line);
    const from = line.from + Array.from(line.text).slice(0, place.column - 1).join("").length;
    return { from, to: Math.min(line.to, from + Math.max(1, place.marked.length)), severity, message: [title, ...hints].join("\n") };
  });
}
