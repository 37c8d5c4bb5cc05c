// Who is working.

import type { VNode } from "preact";
import type { Doubt } from "../engine/types";
import { useSession } from "../parts/context";
import { Button, Entry } from "../parts/controls";
import { Icon } from "../parts/icons";
import { Message } from "../parts/Remarks";

export function NameForm({ known, onDone }: { known: string[]; onDone?: () => void }): VNode {
  const { send } = useSession();
  const give = (name: string): void => {
    onDone?.();
    send({ kind: "name", name });
  };
  return (
    <>
      <Entry label="Prénom et nom" button="Valider" onEnter={give} />
      {known.length > 0 && <div class="row">{known.map((name) => <Button key={name} icon="student" onClick={() => give(name)}>{name}</Button>)}</div>}
      <div><Button kind="quiet" onClick={() => give("")}>Travailler sans nom</Button></div>
    </>
  );
}

function Namesake({ doubt: { known, typed } }: { doubt: Doubt }): VNode {
  const { send } = useSession();
  return (
    <>
      <h2>Es-tu {known}{"\u00a0?"}</h2>
      <p>Du travail est déjà enregistré sous ce nom.</p>
      <Button kind="primary" onClick={() => send({ kind: "name", name: "oui" })}>Oui, c'est moi</Button>
      <Button onClick={() => send({ kind: "name", name: "non" })}>{`Non, je suis ${typed}`}</Button>
    </>
  );
}

export function Naming({ purpose, students, doubt }: { purpose: string; students: string[]; doubt: Doubt | null }): VNode {
  return (
    <div class="centred">
      <div class="card naming">
        <span class="emblem"><Icon name="student" /></span>
        {doubt ? <Namesake doubt={doubt} /> : (
          <>
            <h2>Qui travaille{"\u00a0?"}</h2>
            <p>Ton nom sert à {purpose}. Il reste dans ce navigateur.</p>
            <NameForm known={students} />
          </>
        )}
        <Message />
      </div>
    </div>
  );
}
