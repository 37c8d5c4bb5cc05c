// Every bundled lesson, from the menu to its end.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "./browser.js";
import { inProject, LESSONS } from "./setting.js";
import { walk } from "./walk.js";

for (const name of LESSONS) {
  test(name, async () => {
    const yaml = readFileSync(inProject(`lessons/${name}.yaml`), "utf8");
    const count = (key) => yaml.match(new RegExp(`^  [- ] ${key}:`, "gm"))?.length ?? 0;
    const page = await open();
    await page.locator(`.offer[href="#${name}"]`).click();
    await page.locator(".catalogue").waitFor({ state: "detached" });
    const met = await page.evaluate(walk);
    assert.deepEqual(met.faults, []);
    assert.deepEqual([met.text, met.solved, met.games], ["texte", "exercice", "jeu"].map(count));
    assert.ok(met.predictions >= count("questions"));
    assert.ok(met.figures > 0 || count("vues") === 0);
  });
}
