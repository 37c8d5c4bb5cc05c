// The browser's storage, as plain keys and texts. What they mean is the engine's business.

import { platform } from "./platform";

const SCOPE = platform ? `pasapas-attempt:${platform.attempt}:` : "";

/** The engine's name for one of the browser's keys. */
export const ownKey = (key: string | null): string | undefined => (key?.startsWith(SCOPE) ? key.slice(SCOPE.length) : undefined);

/** What the browser would not keep. It outlives a restart of the engine, though not a reload. */
const unsaved = new Map<string, string>();

/** A browser may refuse storage altogether, or be out of room. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function everything(): Record<string, string> {
  const stored = attempt(() => Object.entries<string>(localStorage)) ?? [];
  return Object.fromEntries([...stored.map(([key, text]) => [ownKey(key) ?? "", text] as const), ...unsaved]);
}

export const load = (key: string): string | undefined => attempt(() => localStorage.getItem(SCOPE + key)) ?? undefined;

/** An empty text removes the key. Says whether it worked. */
export function save(key: string, text: string): boolean {
  unsaved.set(key, text);
  return attempt(() => {
    if (text) {
      localStorage.setItem(SCOPE + key, text);
    } else {
      localStorage.removeItem(SCOPE + key);
    }
    return unsaved.delete(key);
  }) ?? false;
}

const STUDENT = "pasapas-student";

/** A reload keeps the student, while a new tab asks: it may be a classmate's. */
export const tabStudent = (): string | null => attempt(() => sessionStorage.getItem(STUDENT)) || null;

export function keepTabStudent(name: string | null): void {
  attempt(() => sessionStorage.setItem(STUDENT, name ?? ""));
}
