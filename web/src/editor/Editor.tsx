// The text that a student or a teacher writes. Each change goes to the engine as a draft.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, indentWithTab } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Finding, Indentation, Phrase } from "../engine/types";
import { useSession } from "../parts/context";
import { colours, recolour, underlines } from "./colours";
import { indentation } from "./indentation";

interface Props {
  text: string;
  lines?: Phrase[];
  faults: Finding[];
  indentation: Indentation;
  invitation?: string;
  extension?: Extension;
  /** For Ctrl-Entrée. */
  onRun: (text: string) => void;
  view: RefObject<EditorView>;
}

const fromEngine = Annotation.define<boolean>();
const indenting = new Compartment();

/** What a phone's keyboard hides, or lacks. */
const SIGNS = ["←", "[", "]", "(", ")", "=", "≠", "<", ">", "+", "-", '"', ",", ":"];

export function replaceText(view: EditorView | null, text: string): void {
  view?.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
}

export function showLine(view: EditorView | null, number: number): void {
  if (view && number <= view.state.doc.lines) {
    const anchor = view.state.doc.line(number).to;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  }
}

export function Editor(props: Props): VNode {
  const { text, lines, faults, view } = props;
  const { send, isTyping } = useSession();
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const run = (editor: EditorView): boolean => {
      latest.current.onRun(editor.state.doc.toString());
      return true;
    };
    const editor = new EditorView({
      parent: host.current ?? undefined,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        colours,
        indenting.of([]),
        props.extension ?? [],
        props.invitation ? placeholder(props.invitation) : [],
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Code", "aria-description": "Échap puis Tab quitte l'éditeur", tabindex: "0" }),
        // The page opens a dropped file, whatever its encoding.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((change) => change.annotation(fromEngine))) {
            send({ kind: "draft", code: state.doc.toString() });
          }
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: indenting.reconfigure(indentation(props.indentation)) });
  }, [props.indentation.opens]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (editor && !isTyping && text.trimEnd() !== editor.state.doc.toString().trimEnd()) {
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text }, annotations: fromEngine.of(true) });
    }
  }, [text]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (editor?.state.doc.toString().trimEnd() === text.trimEnd()) {
      editor.dispatch(setDiagnostics(editor.state, underlines(faults, editor.state.doc)), { effects: recolour.of(lines ?? []) });
    }
  }, [text, lines, faults]);

  const key = (label: string, sign: string, act: (editor: EditorView) => void): VNode => (
    // Pressing it must not take the focus, or the phone's keyboard would close.
    <button key={sign} type="button" aria-label={label} onMouseDown={(event) => event.preventDefault()} onClick={() => view.current && act(view.current)}>
      {sign}
    </button>
  );
  const insert = (sign: string) => (editor: EditorView): void => {
    editor.dispatch(editor.state.replaceSelection(sign), { userEvent: "input.type", scrollIntoView: true });
    editor.focus();
  };
  return (
    <div class="editor">
      <div class="editor-text" ref={host} translate={false} />
      <div class="signs" role="group" aria-label="Signes">
        {key("Indenter", "⇥", indentMore)}
        {key("Diminuer le retrait", "⇤", indentLess)}
        {SIGNS.map((sign) => key(sign, sign, insert(sign)))}
      </div>
    </div>
  );
}
