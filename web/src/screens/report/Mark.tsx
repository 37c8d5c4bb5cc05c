import type { VNode } from "preact";
import type { Grade } from "../../engine/types";

export const GRADES: Record<Grade, [sign: string, meaning: string]> = {
  right: ["✓", "juste"],
  wrong: ["✗", "faux"],
  contested: ["≠", "en conflit, donc faux"],
  shown: ["?", "réponse montrée"],
  untouched: ["·", "pas fait"],
};

export function Mark({ grade }: { grade: Grade }): VNode {
  const [sign, meaning] = GRADES[grade];
  return <span class={`grade grade-${grade}`} role="img" aria-label={meaning} title={meaning}>{sign}</span>;
}
