// Light or dark: the system's choice, until the reader makes one.

import { load, save } from "../engine/storage";

const KEY = "pasapas-theme";
const system = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

export function followTheme(): void {
  const apply = (): void => {
    root.dataset.theme = load(KEY) ?? (system.matches ? "dark" : "light");
  };
  system.addEventListener("change", apply);
  apply();
}

export function switchTheme(): void {
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  save(KEY, (root.dataset.theme === "dark") === system.matches ? "" : root.dataset.theme);
}
