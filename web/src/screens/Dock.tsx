// The bar at the foot of a cell.

import type { ComponentChildren, VNode } from "preact";
import { Action } from "../parts/controls";

/** `isModest` when something else on the screen is the thing to do first. */
export function Turns({ isModest }: { isModest?: boolean }): VNode {
  return (
    <>
      <Action verb="back" stays icon="back" kind="turn" title="←">Retour</Action>
      <Action verb="next" stays icon="next" kind={isModest ? "turn onward" : "turn onward primary"} title="→">Suivant</Action>
    </>
  );
}

export function Dock({ isModest, children }: { isModest?: boolean; children?: ComponentChildren }): VNode {
  return (
    <nav class="dock" aria-label="Avancer dans la leçon">
      <div class="moves"><Turns isModest={isModest} /></div>
      {children}
    </nav>
  );
}
