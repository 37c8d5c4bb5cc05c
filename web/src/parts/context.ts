// What every part of a screen may read and do.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "../engine/session";
import type { Screen, Verb } from "../engine/types";

export interface Hands extends Pick<Session, "send" | "open" | "notify"> {
  screen: Screen;
  busy: number | undefined;
  isTyping: boolean;
  can: (verb: Verb) => boolean;
  command: (verb: Verb, argument?: string | number) => void;
}

export const SessionContext = createContext<Hands | undefined>(undefined);

export function useSession(): Hands {
  const hands = useContext(SessionContext);
  if (!hands) {
    throw new Error("this part is drawn outside the application");
  }
  return hands;
}
