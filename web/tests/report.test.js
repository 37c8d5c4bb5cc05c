// The teacher's report, from the files that students made in the terminal.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { choose, downloaded, editor, enter, exported, folder, idle, open, pasapas, press, refreshed, text, write, written } from "./browser.js";
import { bytes, double, inTerminal, LESSON, lesson } from "./class.js";

const files = [inTerminal("Ada", 3, 9, "n + n"), inTerminal("Bob", 4, 6, "n + 2"), inTerminal("Max", 3, 6, "n * 2")];
const GRID = "Ada 3/3 ✓ ✓ ✓ Bob 0/3 ✗ ✗ ✗ Max 2/3 ✓ ✗ ✓";

const archive = written("devoirs.zip", zipSync({
  ...Object.fromEntries(files.map((file, at) => [`Élève_${at}_assignsubmission_file/devoir.json`, bytes(file)])),
  "Élève_3_assignsubmission_file/devoir.json": bytes(files[0]).slice(0, 200),
  "Élève_4_assignsubmission_file/photo.jpg": new Uint8Array(9),
}));

const grid = async (page) => (await text(page, ".marks tbody")).trim();

async function drop(page, ...paths) {
  const dropped = paths.map((path) => [path.split("/").at(-1), [...bytes(path)]]);
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    dropped.forEach(([name, content]) => transfer.items.add(new File([new Uint8Array(content)], name)));
    return transfer;
  }, dropped);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.locator(".marks").waitFor();
  await idle(page);
}

async function stepThroughBobsCode(page) {
  await page.getByRole("link", { name: "Bob" }).click();
  await page.locator(".copy").waitFor();
  assert.match(await text(page, ".copy"), /« 4 » au lieu de « 3 ».*renvoyer n \+ 2.*double\(5\).*7.*10/);
  await press(page, "Suivre cet essai pas à pas", "Suivant");
  assert.match(await text(page, ".calls"), /double\(5\)/);
  await press(page, "Revenir à la copie");
  assert.match(await text(page, ".copy h2"), /^Bob/);
}

test("dropped files give the grid, the most missed questions and the terminal's spreadsheet", async () => {
  const page = await open();
  await drop(page, ...files);
  assert.equal(await grid(page), GRID);
  assert.match(await text(page, ".report-side"), /manquées Q2 Le carré de trois \? Manquée par 2 élèves sur 3 ; « 6 » revient 2 fois/i);
  assert.equal(readFileSync(await downloaded(page, "Tableur (CSV)"), "utf8"), pasapas(["report", ...files, "-o", "-"]));
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("a portal's archive is read, its strays are named, and the lesson regrades it and runs the code", async () => {
  const page = await open();
  await drop(page, archive);
  assert.equal(await grid(page), GRID);
  await page.locator(".report-warnings summary").click();
  assert.match(await text(page, ".report-warnings"), /Élève_3_.*incomplet.*Élève_4_.*photo\.jpg/);
  await choose(page, written("corrigée.yaml", LESSON.replace("reponse: 9", "reponse: 6")));
  assert.match(await grid(page), /^Ada 2\/3 ✓ ✗ ✓ recorrigé : Q2 Bob 1\/3 ✗ ✓ ✗ /);
  await stepThroughBobsCode(page);
});

test("the page that the terminal writes is the same report", async () => {
  const path = join(folder, "bilan.html");
  pasapas(["report", archive, "--lesson", lesson, "-o", path]);
  const page = await open("", { file: written("bilan.html", refreshed(readFileSync(path, "utf8"))) });
  assert.equal(await grid(page), GRID);
  await stepThroughBobsCode(page);
});

test("work begun in the terminal resumes in the page, and the reverse", async () => {
  const begun = inTerminal("Eva", 3, null, "n + 2");
  const page = await open("", { file: exported(lesson) });
  await choose(page, begun);
  assert.equal(await page.locator(".strip .right").count(), 1);
  assert.match(await editor(page).innerText(), /renvoyer n \+ 2/);
  await write(page, double("n + n"));
  await page.locator('.strip [href$="/2"]').click();
  await idle(page);
  await enter(page, "9");

  const results = dirname(await downloaded(page, "Rendre mon travail"));
  const screen = pasapas([lesson, "--student", "Eva", "--results", results], "cellule 3\ntester\n");
  assert.match(screen, /Reprise du travail d'Eva : 2 sur 3.*renvoyer n \+ n.*Réussi/s);
  assert.match(pasapas(["report", results]), /Eva +✓ +✓ +✓ +3\/3/);
});

test("a pasted block uses up no first answer", async () => {
  const page = await open("", { file: exported(lesson, "--student", "Eva") });
  await page.getByLabel("Ta réponse").evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "7\n8");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await page.getByText("Un texte collé de plusieurs lignes").waitFor();
  await enter(page, "3");
  assert.match(await text(page, ".reply"), /Juste/);
});
