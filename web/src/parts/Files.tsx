// The data files that go with the text in an editor.

import type { VNode } from "preact";
import { useSession } from "./context";
import { Button } from "./controls";

export function Files({ names }: { names: string[] }): VNode {
  const { send } = useSession();
  const file = (name: string): VNode => (
    <li key={name} class="file">{name}<Button icon="close" kind="quiet bare" onClick={() => send({ kind: "forget", name })}>{`Retirer ${name}`}</Button></li>
  );
  return <ul class="row" aria-label="Fichiers joints">{names.map(file)}</ul>;
}
