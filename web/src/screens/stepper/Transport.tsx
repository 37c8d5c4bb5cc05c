// The buttons and the slider that move through a run.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Stepping } from "../../engine/types";
import { useSession } from "../../parts/context";
import { Action, Button, Dialog, Entry, Menu } from "../../parts/controls";
import { Turns } from "../Dock";

/** In steps a second. */
const SPEEDS = [["× 1", 1.5], ["× 3", 4.5], ["× 10", 15], ["× ½", 0.75]] as const;

function Playback({ isPlaying }: { isPlaying: boolean }): VNode {
  const { can, command, send } = useSession();
  const [rank, setRank] = useState(0);
  const speedAt = (at: number): (typeof SPEEDS)[number] => SPEEDS[at % SPEEDS.length] ?? SPEEDS[0];
  const [name, speed] = speedAt(rank);
  const hasten = (): void => {
    setRank(rank + 1);
    if (isPlaying) {
      command("play", speedAt(rank + 1)[1]);
    }
  };
  return (
    <>
      <Button icon={isPlaying ? "pause" : "play"} kind="bare" title="Avancer tout seul" isOff={!isPlaying && !can("play")} onClick={() => (isPlaying ? send({ kind: "stop" }) : command("play", speed))}>
        {isPlaying ? "Pause" : "Lecture"}
      </Button>
      <button type="button" class="button quiet speed" aria-label={`Vitesse ${name}`} title="Vitesse de la lecture" onClick={hasten}>{name}</button>
    </>
  );
}

function Slider({ step, total }: { step: number; total: number | null }): VNode {
  const { command } = useSession();
  /** While it is held, the thumb follows the hand rather than the run, and the end stays put. */
  const [held, hold] = useState<{ value: number; end: number }>();
  const end = held?.end ?? total ?? Math.max(100, 2 * step);
  const value = held?.value ?? step;
  const slide = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void => {
    hold(held && { value: valueAsNumber, end });
    command("goto", valueAsNumber);
  };
  const release = (): void => hold(undefined);
  const position = `Pas ${step.toLocaleString("fr")}${total === null ? "" : ` sur ${total.toLocaleString("fr")}`}`;
  return (
    <div class="slider">
      <input
        type="range" min={0} max={end} value={value} aria-label="Position" aria-valuetext={position} style={{ "--done": `${(100 * value) / (end || 1)}%` }}
        onInput={slide} onPointerDown={() => hold({ value, end })} onPointerUp={release} onPointerCancel={release} onBlur={release}
      />
      <span class="position">{position}</span>
    </div>
  );
}

function Stops({ onClose }: { onClose: () => void }): VNode {
  const { command } = useSession();
  const set = (text: string): void => {
    onClose();
    command("break", text);
  };
  return (
    <Dialog title="Poser un arrêt" kind="inspector" onClose={onClose}>
      <p>Un numéro de ligne, comme <code>5</code>, ou avec une condition, comme <code>5 si i &gt; 3</code>. Un clic dans la marge pose aussi un arrêt.</p>
      <Entry label="Ligne" button="Poser" onEnter={set} />
    </Dialog>
  );
}

export function Transport({ stepping, onInspect }: { stepping: Stepping; onInspect: () => void }): VNode {
  const [isStopping, setStopping] = useState(false);
  return (
    <nav class="dock transport" aria-label="Pas à pas">
      <div class="moves">
        <Action verb="start" stays icon="start" kind="brief" title="Début">Début</Action>
        {stepping.has_stops && <Action verb="reverse" stays icon="reverse" kind="bare" title="Reculer jusqu'à un arrêt (R)">Reculer</Action>}
        <Turns />
        {stepping.has_stops && <Action verb="continue" stays icon="continue" kind="brief onward" title="Jusqu'au prochain arrêt (C)">Continuer</Action>}
        <Action verb="end" stays icon="end" kind="brief onward" title="Fin">Fin</Action>
      </div>
      <Slider step={stepping.step} total={stepping.total} />
      <div class="tools">
        <Playback isPlaying={stepping.is_playing} />
        <Button icon="search" kind="quiet brief" title="Examiner une variable ou une expression" onClick={onInspect}>Voir</Button>
        <Menu label="Outils" kind="upward">
          <Action verb="over" icon="next">Sauter les appels de la ligne</Action>
          <Action verb="out" icon="end">Finir l'appel en cours</Action>
          <Action verb="into" icon="steps">Entrer dans le code caché</Action>
          <Button icon="stop" onClick={() => setStopping(true)}>Poser un arrêt</Button>
          {stepping.has_stops && <Action verb="delete" icon="erase">Retirer les arrêts</Action>}
          <Action verb="variables" icon="table">Toutes les variables</Action>
          <Action verb="output" icon="text">Tout ce qui a été écrit</Action>
          <Action verb="python" icon="code">Voir en Python</Action>
          <Action verb="reset" icon="again">Recommencer</Action>
          <p class="conditions">{stepping.conditions.join(" · ")}</p>
        </Menu>
      </div>
      {isStopping && <Stops onClose={() => setStopping(false)} />}
    </nav>
  );
}
