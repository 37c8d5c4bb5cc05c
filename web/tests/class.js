// A short lesson, and students who do it in the terminal.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, pasapas, written } from "./browser.js";

export const LESSON = `titre: Calcul
graine: 1
cellules:
  - question: Un et deux ?
    reponse: 3
  - question: Le carré de trois ?
    reponse: 9
  - exercice: Écrire la fonction double.
    solution: |
      fonction double(n)
        renvoyer 2 * n
      fin fonction
    essais:
      - double(2)
      - double(5)
`;

export const lesson = written("calcul.yaml", LESSON);

export const double = (result) => `fonction double(n)\n  renvoyer ${result}\nfin fonction`;

/** Gives the student's file. A question whose answer is null is left for later. */
export function inTerminal(student, first, second, result) {
  const results = join(folder, student);
  pasapas([lesson, "--student", student, "--results", results], `${first}\n\n${second ?? ""}\ncellule 3\ntaper\n${double(result)}\n.\n`);
  return join(results, `calcul--${student.toLowerCase()}.json`);
}

export const bytes = (path) => new Uint8Array(readFileSync(path));
