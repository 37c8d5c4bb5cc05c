// The bar at the top: where one is, who is working, and what applies to the whole page.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { licences } from "../engine/files";
import { platform } from "../engine/platform";
import { useSession } from "../parts/context";
import { Button, Dialog, FileButton, Menu } from "../parts/controls";
import { Icon } from "../parts/icons";
import { tied } from "../parts/text";
import { switchTheme } from "../parts/theme";
import { NameForm } from "./Naming";
import { Outline, Strip } from "./Outline";

const KEYS = [
  ["→ ou Page suivante", "avancer"],
  ["← ou Page précédente", "revenir"],
  ["C, R", "aller au prochain arrêt, au précédent"],
  ["Début, Fin", "aller au premier pas, au dernier"],
  ["Ctrl-Entrée", "dans l'éditeur, lancer le code"],
  ["Échap", "interrompre un long calcul ; dans l'éditeur, libérer Tab"],
];

function Help(): VNode {
  return (
    <div class="prose">
      <p>La ligne surlignée vient d'être exécutée, et le triangle montre la prochaine. Dans un dessin, une case <span class="swatch read">lue</span> a un contour en tirets, et une case <span class="swatch">écrite</span> un contour épais.</p>
      <p>Un clic dans la marge pose un arrêt. Un clic sur une variable ou une case dit d'où vient sa valeur.</p>
      <table><tbody>{KEYS.map(([keys, effect]) => <tr key={keys}><th scope="row">{keys}</th><td>{effect}</td></tr>)}</tbody></table>
      {platform
        ? <p>Tes réponses et ta note vont à la plateforme au fur et à mesure{"\u00a0:"} il n'y a rien à rendre.</p>
        : <p>Cette page n'utilise jamais le réseau. Le travail reste dans ce navigateur, et «&nbsp;Rendre mon travail&nbsp;» en fait un fichier.</p>}
      <details><summary>Licences des bibliothèques et des polices</summary><pre class="licences" lang="en">{licences()}</pre></details>
    </div>
  );
}

export function Bar(): VNode {
  const { screen, send } = useSession();
  const { lesson, student, stage } = screen;
  const [open, setOpen] = useState<"outline" | "student" | "help">();
  const close = (): void => setOpen(undefined);
  const isHome = stage.kind === "menu";
  const isReport = screen.address.split("/")[0] === "bilan";
  const canHandIn = lesson && !lesson.is_preview && lesson.progress.total > 0;
  const chapter = lesson && ["stepper", "game"].includes(stage.kind) && screen.title !== lesson.title && screen.title;
  const toggleFullScreen = (): void => void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  return (
    <header class="bar">
      <a class="logo" href="#" aria-label="Accueil" title="Accueil"><Icon name="steps" /></a>
      <h1 class={isHome ? "brand" : undefined}>
        {isHome ? "pasapas" : tied(lesson?.title ?? screen.title)}
        {chapter && <span class="bar-chapter">{tied(chapter)}</span>}
      </h1>
      {lesson && <Strip lesson={lesson} />}
      <div class="bar-tools">
        {lesson?.is_preview && <a class="button" href="#atelier"><Icon name="pencil" />Atelier</a>}
        {lesson && <Button icon="outline" kind="quiet brief" onClick={() => setOpen("outline")}>Plan</Button>}
        {platform && <span class="enrolled">{student}</span>}
        {!platform && !isReport && <Button icon="student" kind="quiet brief who" title="Changer d'élève" onClick={() => setOpen("student")}>{student ?? "Élève"}</Button>}
        {canHandIn && !platform && <Button icon="download" kind="brief" onClick={() => send({ kind: "hand_in" })}>Rendre mon travail</Button>}
        <Menu label="Plus">
          {lesson && <Button icon="print" onClick={() => send({ kind: "print" })}>Imprimer</Button>}
          {lesson && <FileButton>Reprendre un travail rendu</FileButton>}
          {canHandIn && platform && <Button icon="download" onClick={() => send({ kind: "hand_in" })}>Télécharger mon travail</Button>}
          {lesson && !platform && <a class="button" href="#bilan"><Icon name="table" />Bilan d'une classe</a>}
          <Button icon="theme" onClick={switchTheme}>Clair ou sombre</Button>
          {document.fullscreenEnabled && <Button icon="screen" onClick={toggleFullScreen}>Plein écran</Button>}
          <Button icon="question" onClick={() => setOpen("help")}>Aide</Button>
        </Menu>
      </div>
      {open === "outline" && lesson && <Dialog title="Plan" kind="drawer" onClose={close}><Outline lesson={lesson} onGo={close} /></Dialog>}
      {open === "student" && <Dialog title="Qui travaille ?" kind="inspector" onClose={close}><NameForm known={isHome ? stage.students : []} onDone={close} /></Dialog>}
      {open === "help" && <Dialog title="Aide" onClose={close}><Help /></Dialog>}
    </header>
  );
}
