// The page's two typefaces, cut down to French text and the signs of pseudocode.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { WEB } from "./cargo";

const range = (first: number, last: number): string => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

const LETTERS = `${range(0x20, 0x7e)}${range(0xa0, 0xff)}${range(0x2500, 0x257f)}ŒœŸ‘’“”–—…•\u202f€−←↑→↓≤≥≠≈∞√π■□▲►▼◄●○◎█░`;

export const FONTS = [
  { family: "Pasapas Text", path: join(WEB, "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2") },
  { family: "Pasapas Code", path: join(WEB, "node_modules/firacode/distr/variable_ttf/FiraCode-VF.ttf") },
];

export async function fontFaces(): Promise<string> {
  let rules = "";
  for (const { family, path } of FONTS) {
    const font = await subsetFont(readFileSync(path), LETTERS, { targetFormat: "woff2", noLayoutClosure: true });
    rules += `@font-face{font-family:"${family}";font-weight:300 800;src:url(data:font/woff2;base64,${font.toString("base64")})}`;
  }
  return rules;
}
