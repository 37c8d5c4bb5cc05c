// Work is never lost.

import assert from "node:assert/strict";
import { dirname } from "node:path";
import { test } from "node:test";
import { button, choose, computer, downloaded, editor, enter, exported, idle, open, pasapas, press, text, write } from "./browser.js";
import { inProject } from "./setting.js";

const file = exported(inProject("web/tests/views.yaml"));
const DRAFT = "fonction double(n) // à finir";

async function answerAs(page, name, choice) {
  await page.getByRole("button", { name: choice }).click();
  await page.getByLabel("Prénom et nom").waitFor();
  await enter(page, name);
}

const isRight = (page, cell) => page.locator(`.strip .right[href$="/${cell}"]`);

test("answers and drafts come back after a reload, each to its own student", async () => {
  const page = await open("views/3", { file });
  await answerAs(page, "Camille", "quatre");
  await page.locator('.strip [href$="/10"]').click();
  await idle(page);
  await button(page, "Ouvrir quand même").or(editor(page)).click();
  await write(page, DRAFT);
  await page.reload();
  await button(page, "Ouvrir quand même").or(editor(page)).click();
  assert.equal(await editor(page).innerText(), DRAFT);
  assert.equal(await isRight(page, 3).count(), 1);

  await press(page, "Camille");
  await enter(page, "Dominique");
  assert.equal(await isRight(page, 3).count(), 0);
  assert.doesNotMatch(await text(page), /à finir/);
});

test("two tabs add up, and the file handed in is read by the terminal and resumes elsewhere", async () => {
  const context = await computer();
  const first = await open("views/3", { file, context });
  const second = await open("views/1", { file, context });
  await answerAs(first, "Camille", "quatre");
  await press(second, "Fin");
  await enter(second, "11");
  await enter(second, "Camille");
  await Promise.all([isRight(first, 1).waitFor(), isRight(second, 3).waitFor()]);

  const results = await downloaded(first, "Rendre mon travail");
  assert.match(pasapas(["report", dirname(results)]), /Camille +✓ +✓ +· +2\/3/);
  const elsewhere = await open("", { file });
  await choose(elsewhere, results);
  assert.equal(await elsewhere.locator(".strip .right").count(), 2);
});

test("without storage the page says so, and the work can still be handed in", async () => {
  const refuse = () => ["localStorage", "sessionStorage"].forEach((name) =>
    Object.defineProperty(window, name, { get: () => { throw new DOMException("", "SecurityError"); } }));
  const page = await open("views/3", { file, prepare: refuse });
  await answerAs(page, "Camille", "quatre");
  assert.match(await text(page), /navigateur/);
  assert.match(pasapas(["report", dirname(await downloaded(page, "Rendre mon travail"))]), /Camille +· +✓/);
});

test("an engine that dies is restarted, with the work intact", async () => {
  const keepWorkers = () => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.workers.push(this);
      }
    };
  };
  const page = await open("essai", { prepare: keepWorkers });
  await write(page, "écrire 6 * 7");
  // This is what the worker says of a trap.
  await page.evaluate(() => window.workers[0].dispatchEvent(new MessageEvent("message", { data: null })));
  await page.getByText("a redémarré").waitFor();
  await press(page, "Exécuter");
  assert.equal((await text(page, ".printed")).trim(), "42");
  assert.equal(await page.evaluate(() => window.workers.length), 2);
});

test("a browser without wasm is told so", async () => {
  const page = await open("", { isBroken: true, prepare: () => delete window.WebAssembly });
  assert.match(await page.getByRole("alert").innerText(), /a besoin de WebAssembly/);
});
