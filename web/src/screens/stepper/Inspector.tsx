// What can be asked about a variable, a cell or any expression.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Verb } from "../../engine/types";
import { useSession } from "../../parts/context";
import { Button, Dialog, Entry } from "../../parts/controls";

/** With no expression, the reader types one. */
export interface Subject {
  expression: string;
  value: string;
}

export function Inspector({ subject, onClose }: { subject: Subject; onClose: () => void }): VNode {
  const { command } = useSession();
  const typed = useState("");
  const expression = subject.expression || typed[0];
  const ask = (verb: Verb, argument = expression): void => {
    onClose();
    command(verb, argument);
  };
  return (
    <Dialog title={subject.expression || "Examiner"} kind="inspector" onClose={onClose}>
      {subject.expression
        ? <p class="value" translate={false}>{subject.value}</p>
        : <Entry label="Variable ou expression" button="Voir" state={typed} onEnter={(text) => ask("print", text)} />}
      <div class="row">
        <Button icon="question" title="Le pas qui a donné cette valeur" isOff={!expression} onClick={() => ask("why")}>Pourquoi ?</Button>
        <Button icon="outline" title="Ses valeurs jusqu'à ce pas" isOff={!expression} onClick={() => ask("history")}>Historique</Button>
        <Button icon="stop" title="S'arrêter quand elle change" isOff={!expression} onClick={() => ask("watch")}>Surveiller</Button>
      </div>
      <h3 class="label">Repartir d'ici avec une autre valeur</h3>
      <Entry label="Autre valeur" button="Et si…" takesFocus={false} onEnter={(value) => ask("what_if", `${expression} = ${value}`)} />
    </Dialog>
  );
}
