// The cells of a lesson, as a list and as a strip.

import type { VNode } from "preact";
import type { Bearings, Chapter, Standing } from "../engine/types";
import { classes } from "../figures/shapes";
import { useSession } from "../parts/context";
import { Icon, type IconName } from "../parts/icons";
import { tied } from "../parts/text";

const ICONS: Partial<Record<string, IconName>> = { code: "code", "pas à pas": "steps", question: "question", exercice: "pencil", jeu: "game" };
const STANDINGS: Record<Standing, string> = { to_do: "à faire", right: "juste", to_review: "à revoir" };

export const iconOf = ({ kind }: Chapter): IconName => ICONS[kind] ?? "text";

function ChapterLink({ lesson, chapter, onGo, children }: { lesson: Bearings; chapter: Chapter; onGo?: () => void; children?: VNode }): VNode {
  const { command } = useSession();
  const { cell, kind, title, standing } = chapter;
  const go = (event: MouseEvent): void => {
    event.preventDefault();
    onGo?.();
    command("cell", cell);
  };
  const name = `${cell}. ${title} (${kind}${standing ? `, ${STANDINGS[standing]}` : ""})`;
  return (
    <a
      href={`#${lesson.name}/${cell}`} class={classes(standing?.replace("_", "-"), cell < (lesson.cell ?? Infinity) && "past")} title={name} aria-label={name}
      aria-current={cell === lesson.cell ? "page" : undefined} tabIndex={children ? undefined : -1} onClick={go}
    >
      {children}
    </a>
  );
}

export function Outline({ lesson, onGo }: { lesson: Bearings; onGo?: () => void }): VNode {
  const items = lesson.outline.map((chapter) => (
    <li key={chapter.cell}>
      <ChapterLink lesson={lesson} chapter={chapter} onGo={onGo}>
        <>
          <span class="badge"><Icon name={chapter.standing === "right" ? "right" : chapter.standing === "to_review" ? "again" : iconOf(chapter)} /></span>
          <span class="chapter-title">{chapter.cell}. {tied(chapter.title)}</span>
        </>
      </ChapterLink>
    </li>
  ));
  return <ol class="outline">{items}</ol>;
}

export function Strip({ lesson }: { lesson: Bearings }): VNode {
  return <nav class="strip" aria-label="Cellules">{lesson.outline.map((chapter) => <ChapterLink key={chapter.cell} lesson={lesson} chapter={chapter} />)}</nav>;
}
