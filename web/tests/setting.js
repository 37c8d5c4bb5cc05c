// What the tests run: PAGE is the page, PASAPAS the binary, and NATIVE_ENGINE the `page` example.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const PAGE = process.env.PAGE ?? inProject("web/pasapas.html");

export const LESSONS = readFileSync(inProject("lessons/ordre.txt"), "utf8").match(/^[^#\s]\S*/gm);

export const which = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();
