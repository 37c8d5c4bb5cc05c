// A tree, at the places that the engine chose, with the way to its current node.

import type { Tree, Twig } from "../engine/types";
import { legendNotes, spokenNames, withFacts } from "./arrows";
import { At, classes, type Drawing, Label, Plate, type Point, spoken, widthOf } from "./shapes";

const [RADIUS, LEVEL, MARGIN] = [18, 62, 40];

const isNew = ({ link, label }: Twig): boolean => link === "written" || label?.mark === "written";

export function drawTree(tree: Tree): Drawing {
  const { twigs, legend } = tree;
  const width = Math.max(2 * RADIUS, widthOf(["0"]) * tree.label_width + 14);
  const column = (width + 16) / (tree.label_width + 3);
  const place = ({ x, depth }: Twig): Point => [MARGIN + (x + 0.5) * column, MARGIN + depth * LEVEL];
  const present = twigs.filter(({ label }) => label !== null);
  const branches = present.map((twig) => {
    const parent = twig.parent === null ? undefined : twigs[twig.parent];
    return (
      <g key={twig.key} class={classes("edge", twig.on_path && "path", twig.link === "written" && "written")}>
        {parent && <path class="line" d={`M${place(parent).join()}L${place(twig).join()}`} />}
      </g>
    );
  });
  const nodes = present.map((twig) => {
    const side = twig.slot === 0 && twig.parent !== null ? -1 : 1;
    return (
      <At key={twig.key} point={place(twig)} kind={classes("vertex", twig.current && "current", twig.marked && "marked", isNew(twig) && "fresh")}>
        <Plate size={[width + 10, 2 * RADIUS + 10]} radius={RADIUS + 5} kind="ring" />
        <Plate size={[width, 2 * RADIUS]} radius={RADIUS} kind="disc" />
        <Label kind="name">{twig.label?.text ?? ""}</Label>
        {twig.continues && <Label y={RADIUS + 10} kind="index">…</Label>}
        <Label x={side * 6} y={-RADIUS - 12} kind={classes("small chosen", side < 0 ? "end" : "start")}>{twig.pointers.map(({ text }) => text).join(", ")}</Label>
      </At>
    );
  });
  const far = (axis: 0 | 1): number => Math.max(0, ...twigs.map((twig) => place(twig)[axis]));
  return {
    size: [far(0) + width / 2 + MARGIN, far(1) + RADIUS + 18],
    shapes: <><g>{branches}</g><g>{nodes}</g></>,
    description: spokenTree(tree),
    notes: legendNotes([
      ["", present.length > 0 ? "" : "arbre vide"],
      ["…", tree.continues_above ? "la racine est plus haut" : ""],
      ["●", legend.current],
      ["◎", legend.marked],
      ["━", present.some(({ on_path, depth }) => on_path && depth > 0) ? "chemin depuis la racine" : ""],
    ]),
  };
}

function spokenTree({ twigs, is_binary, continues_above }: Tree): string {
  const sentences = twigs.flatMap((twig) => {
    const parent = twig.parent === null ? undefined : twigs[twig.parent]?.label?.text;
    const side = is_binary ? [" gauche", " droit"][twig.slot] : "";
    const role = parent === undefined ? (continues_above ? "plus haut nœud montré" : "racine") : `fils${side ?? ""} de ${parent || "un nœud sans valeur"}`;
    const facts = [role, twig.current && "en cours", twig.on_path && !twig.current && "sur le chemin", twig.marked && "marqué", twig.link === "written" && "vient d'être rattaché", twig.continues && "a d'autres descendants", spokenNames(twig.pointers)];
    return twig.label ? [withFacts(spoken(twig.label), facts)] : [];
  });
  return sentences.length > 0 ? `Arbre. ${sentences.join(" ; ")}.` : "Arbre vide.";
}
