// A game: its board, what it has said, and the means to play.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game as Play } from "../../engine/types";
import { Gallery } from "../../figures/Gallery";
import type { Picker } from "../../figures/picking";
import { classes } from "../../figures/shapes";
import { useSession } from "../../parts/context";
import { Action, Button, Entry } from "../../parts/controls";
import { useTail } from "../../parts/Printed";
import { Message } from "../../parts/Remarks";
import { tied, Words } from "../../parts/text";
import { Dock } from "../Dock";
import { moveOf } from "./moves";

export function Game({ game }: { game: Play }): VNode {
  const { screen, send } = useSession();
  const { pictures, log, fresh, is_over, awaited } = game;
  // What is held belongs to one turn.
  const turn = JSON.stringify([log.length, awaited]);
  const [hand, setHand] = useState({ turn, held: [] as number[] });
  const hold = (held: number[]): void => setHand({ turn, held });
  const play = (text: string): void => {
    hold([]);
    send({ kind: "input", text });
  };
  const move = awaited && moveOf(awaited.control, { held: hand.turn === turn ? hand.held : [], hold, play });
  const picker = (rank: number): Picker => (pictures[rank] && move?.picker?.(pictures[rank])) ?? (() => undefined);
  return (
    <div class="game">
      <div class={classes("table", pictures.length === 0 && "unillustrated")}>
        {pictures.length > 0 && <div class="card pictures"><Gallery pictures={move?.preview ? pictures.map(move.preview) : pictures} picker={picker} /></div>}
        <section ref={useTail(game)} class="card log" aria-label="Sortie" aria-live="polite" tabIndex={0}>
          {log.map((phrase, at) => <p key={at} class={classes(at >= log.length - fresh && "fresh", phrase[0]?.style === "code" && "typed")}><Words phrase={phrase} /></p>)}
        </section>
        <div class="card pad">
          <Message />
          {awaited?.prompt && <h2>{tied(awaited.prompt)}</h2>}
          {move?.buttons}
          {screen.prompt.kind === "input" && (
            <Entry label={move ? "Ou tape ton coup" : "Ton coup"} button="Valider" takesFocus={!move} isModest={Boolean(move)} onEnter={play}>
              {awaited?.buttons.map(({ label, text }) => <Button key={text} kind="quiet" onClick={() => play(text)}>{label.replace(/^./u, (first) => first.toUpperCase())}</Button>)}
            </Entry>
          )}
          {is_over && (
            <>
              <h2>Partie terminée</h2>
              <div class="row"><Action verb="again" icon="again" kind="primary">Rejouer</Action><Action verb="review" icon="steps">Revoir pas à pas</Action></div>
            </>
          )}
        </div>
      </div>
      <Dock isModest>
        {!is_over && <div class="tools"><Action verb="skip" kind="quiet">Passer</Action><Action verb="again" icon="again" kind="quiet brief">Rejouer</Action></div>}
      </Dock>
    </div>
  );
}
