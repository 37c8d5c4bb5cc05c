// The course, theme by theme.

import type { VNode } from "preact";
import type { Catalogue as Course, Offer } from "../engine/types";
import { FileButton } from "../parts/controls";
import { Icon } from "../parts/icons";
import { Message } from "../parts/Remarks";
import { tied } from "../parts/text";

function Card({ offer: { heading, progress } }: { offer: Offer }): VNode {
  return (
    <li>
      <a class="card offer" href={`#${heading.name}`}>
        <h3>{tied(heading.title)}</h3>
        <p>{tied(heading.summary ?? "")}</p>
        <p class="offer-facts">
          <span>{[heading.language, heading.level, heading.duration].filter(Boolean).join(" · ")}</span>
          {progress && <span class="offer-progress" style={{ "--done": `${(100 * progress.done) / (progress.total || 1)}%` }}>{progress.done} / {progress.total}</span>}
        </p>
      </a>
    </li>
  );
}

/** A sort, caught as it swaps two bars. */
function Emblem(): VNode {
  const bars = [22, 38, 56, 110, 74, 128, 92].map((height, at) => (
    <rect key={at} x={at * 34} y={150 - height} width={26} height={height} rx={7} class={at < 3 ? "sorted" : at < 5 ? `swapped swapped-${at}` : ""} />
  ));
  return <svg class="hero-art" viewBox="0 0 230 170" aria-hidden="true">{bars}<path d="M115 157l7 11h-14z" /></svg>;
}

export function Catalogue({ course: { lessons } }: { course: Course }): VNode {
  const themes = [...new Set(lessons.map(({ theme }) => theme))];
  return (
    <div class="catalogue">
      <div class="hero">
        <div>
          <h2>Les algorithmes, <em>pas à pas</em></h2>
          <p>Avance, reviens en arrière, regarde les données bouger. Prédis la suite, puis écris la tienne.</p>
          <div class="row">
            <a class="button primary" href="#essai"><Icon name="code" />Essayer un algorithme</a>
            <a class="button" href="#atelier"><Icon name="pencil" />Écrire une leçon</a>
            <a class="button" href="#bilan"><Icon name="table" />Bilan d'une classe</a>
            <FileButton>Ouvrir un fichier</FileButton>
          </div>
        </div>
        <Emblem />
      </div>
      <Message />
      {themes.map((theme, at) => (
        <section key={theme} class={`theme hue-${at % 5}`} aria-label={theme}>
          <h2>{theme}</h2>
          <ul class="offers">{lessons.filter((offer) => offer.theme === theme).map((offer) => <Card key={offer.label} offer={offer} />)}</ul>
        </section>
      ))}
    </div>
  );
}
