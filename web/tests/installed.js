// The page that an installed binary has exported, as it is. `.ci/install` names it in EXPORTED.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./browser.js";
import { walk } from "./walk.js";

test("an exported lesson goes to its end", async () => {
  const page = await open("", { file: process.env.EXPORTED });
  const { solved, faults } = await page.evaluate(walk);
  assert.ok(solved > 0);
  assert.deepEqual(faults, []);
});
