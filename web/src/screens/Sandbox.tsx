// Any algorithm: written, pasted or dropped, then run or stepped through.

import type { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Editor } from "../editor/Editor";
import type { Sandbox as Bench } from "../engine/types";
import { useSession } from "../parts/context";
import { Action, Button, Dialog, FileButton } from "../parts/controls";
import { Files } from "../parts/Files";
import { Findings } from "../parts/Findings";
import { Printed, Reading } from "../parts/Printed";
import { Message } from "../parts/Remarks";
import { Fault } from "../parts/text";

const STATUSES: Record<Bench["status"], string> = {
  idle: "",
  running: "en cours",
  reading: "attend une valeur",
  stopped: "arrêté",
  ended: "terminé",
  failed: "a échoué",
};

function Share({ address, onClose }: { address: string; onClose: () => void }): VNode {
  const link = `${location.href.split("#")[0] ?? ""}#${address}`;
  const field = useRef<HTMLInputElement>(null);
  const { notify } = useSession();
  const copy = (): void => {
    field.current?.select();
    // A page served without HTTPS has no clipboard.
    Promise.resolve().then(() => navigator.clipboard.writeText(link)).then(onClose, () => notify("Le lien est sélectionné : Ctrl-C le copie."));
  };
  return (
    <Dialog title="Un lien vers ce code" onClose={onClose}>
      <p>Le lien contient le code lui-même. Il marche partout où cette page a la même adresse.</p>
      <div class="entry">
        <input ref={field} readOnly value={link} aria-label="Lien" onFocus={({ currentTarget }) => currentTarget.select()} />
        <Button kind="primary" onClick={copy}>Copier</Button>
      </div>
    </Dialog>
  );
}

export function Sandbox({ sandbox }: { sandbox: Bench }): VNode {
  const { busy, send, command } = useSession();
  const { code, faults, files, output, error, status, likelier } = sandbox;
  const view = useRef<EditorView>(null);
  const [isSharing, setSharing] = useState(false);
  const isRunning = busy !== undefined || status === "running";
  const run = (): void => send({ kind: "run" });
  return (
    <div class="bench">
      <div class="toolbar">
        <Button icon="play" kind="primary" title="Ctrl-Entrée" onClick={run}>Exécuter</Button>
        <Button icon="stop" onClick={() => send({ kind: "stop" })}>Arrêter</Button>
        <Button icon="steps" onClick={() => command("review")}>Pas à pas</Button>
        {sandbox.languages.length > 1 && (
          <select aria-label="Langage" value={sandbox.language} onChange={({ currentTarget }) => send({ kind: "language", language: currentTarget.value })}>
            {sandbox.languages.map((language) => <option key={language}>{language}</option>)}
          </select>
        )}
        <div class="group">
          <Button icon="table" kind="quiet brief" onClick={() => send({ kind: "table" })}>Tableau de suivi</Button>
          <Button icon="link" kind="quiet brief" onClick={() => setSharing(true)}>Lien</Button>
          <FileButton kind="quiet brief">Ouvrir</FileButton>
        </div>
      </div>
      <div class="desk">
        <div class="card writing">
          <Editor
            text={code.text} lines={code.lines} faults={faults} indentation={sandbox.indentation} view={view} onRun={run}
            invitation="Écris ou colle un algorithme, ou dépose un fichier."
          />
          <div class="feedback" tabIndex={0}>
            {likelier !== null && <p class="row">Ce code ressemble à du {likelier}.<Button kind="small" onClick={() => send({ kind: "language", language: likelier })}>{`Passer en ${likelier}`}</Button></p>}
            <Findings findings={faults} view={view} />
          </div>
        </div>
        <div class="card side">
          <div class="side-head">
            <h2 class="label">Sortie</h2>
            <p class="status">
              {isRunning && <span class="spinner" />}
              {(isRunning || status !== "idle") && `${STATUSES[isRunning ? "running" : status]} · ${(busy ?? sandbox.steps).toLocaleString("fr")} pas`}
              {!isRunning && <Action verb="continue" icon="continue" kind="small">Continuer</Action>}
            </p>
          </div>
          <Printed output={output}><div role="alert">{error && <Fault fault={error} />}</div></Printed>
          <Reading />
          <Message />
          <Files names={files} />
        </div>
      </div>
      {isSharing && <Share address={sandbox.link} onClose={() => setSharing(false)} />}
    </div>
  );
}
