// The teacher's tools: write a lesson, check it, try it, and give it to the class.

import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { yaml } from "@codemirror/legacy-modes/mode/yaml";
import type { EditorView } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Editor } from "../editor/Editor";
import { download } from "../engine/files";
import type { Workshop as Bench } from "../engine/types";
import { useSession } from "../parts/context";
import { Button, Dialog, FileButton } from "../parts/controls";
import { Files } from "../parts/Files";
import { Findings } from "../parts/Findings";
import { Message } from "../parts/Remarks";

/** Texts get no colour: the mode takes an apostrophe for the start of one. */
const YAML = [
  StreamLanguage.define(yaml),
  syntaxHighlighting(tagHighlighter([
    { tag: tags.atom, class: "s-keyword" },
    { tag: tags.comment, class: "s-comment" },
    { tag: tags.number, class: "s-number" },
  ])),
];

const INDENTATION = { width: 2, opens: "^- .*:|:\\s*[|>]?$", closes: "(?!)" };

function Models({ models, onClose }: { models: Bench["models"]; onClose: () => void }): VNode {
  const { send } = useSession();
  const begin = (from: string): void => {
    onClose();
    send({ kind: "new", from });
  };
  return (
    <Dialog title="Nouvelle leçon" onClose={onClose}>
      <p>Elle remplace celle de l'éditeur. Pour garder celle-ci, l'enregistrer d'abord.</p>
      <div><Button icon="pencil" kind="primary" onClick={() => begin("")}>Partir d'un exemple commenté</Button></div>
      <h3 class="label">Ou adapter une leçon du cours</h3>
      <div class="row">{models.map(({ name, title }) => <Button key={name} kind="small" onClick={() => begin(name)}>{title}</Button>)}</div>
    </Dialog>
  );
}

export function Workshop({ workshop }: { workshop: Bench }): VNode {
  const { send, command } = useSession();
  const { name, text, files, faults, is_checked } = workshop;
  const view = useRef<EditorView>(null);
  const [isChoosing, setChoosing] = useState(false);
  const check = (): void => command("test");
  return (
    <div class="bench">
      <div class="toolbar">
        <Button icon="right" kind="primary" title="Ctrl-Entrée" onClick={check}>Vérifier</Button>
        <Button icon="play" onClick={() => send({ kind: "run" })}>Essayer</Button>
        <Button icon="download" onClick={() => send({ kind: "export" })}>Page pour la classe</Button>
        <Button icon="download" title="Un paquet SCORM, pour Moodle ou Éléa" onClick={() => send({ kind: "package" })}>Paquet Moodle</Button>
        <div class="group">
          <Button icon="pencil" kind="quiet brief" onClick={() => setChoosing(true)}>Nouvelle</Button>
          <FileButton kind="quiet brief">Ouvrir</FileButton>
          <Button icon="download" kind="quiet brief" onClick={() => download(name, view.current?.state.doc.toString() ?? text)}>Enregistrer</Button>
        </div>
      </div>
      <div class="desk">
        <div class="card writing"><Editor text={text} faults={faults} indentation={INDENTATION} extension={YAML} view={view} onRun={check} /></div>
        <div class="card side" tabIndex={0}>
          <h2 class="label">Vérification de {name}</h2>
          <div role="status">{is_checked && faults.length === 0 && <p class="verdict passed">Aucune faute{"\u00a0:"} la leçon est prête.</p>}</div>
          {!is_checked && faults.length === 0 && <p class="empty">«&nbsp;Vérifier&nbsp;» exécute chaque cellule, chaque question et chaque solution.</p>}
          <Message />
          <Findings findings={faults} view={view} />
          <h2 class="label">Fichiers</h2>
          <Files names={files} />
          <p class="empty">Déposer ici les données, les algorithmes et les images que cite la leçon. Ils iront dans la page.</p>
        </div>
      </div>
      {isChoosing && <Models models={workshop.models} onClose={() => setChoosing(false)} />}
    </div>
  );
}
