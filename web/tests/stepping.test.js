// The stepper, by mouse, finger and keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, enter, exported, idle, keys, open, pasapas, PHONE, press, text, written } from "./browser.js";
import { inProject } from "./setting.js";

const VIEWS = inProject("web/tests/views.yaml");
const views = exported(VIEWS, "--student", "Camille");
const position = (page) => text(page, ".position");
const variables = (page) => page.locator(".state .chip").allInnerTexts();

async function click(page, selector) {
  await page.locator(selector).first().click();
  await idle(page);
}

/** The parts that are not wholly on the screen, or that something covers. */
const outOfSight = (page, selector) =>
  page.locator(selector).evaluateAll((parts) => parts.filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return !isInside || !part.closest(".card, .prediction, .narration").contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  }).map((part) => part.outerHTML));

test("steps both ways, and the keys go on working after a prediction and the speed button", async () => {
  const page = await open("", { file: views });
  await press(page, "Suivant", "Suivant");
  assert.deepEqual(await variables(page), ["m ← 4"]);
  assert.equal(await text(page, ".listing [aria-current] code"), "m ← T[1]");
  assert.equal(await page.locator("[data-kind=array] .read").textContent(), "4");
  await press(page, "Retour", "Continuer");
  assert.match(await position(page), /^Pas 3\b/);
  await keys(page, "ArrowRight", "PageDown");
  assert.equal(await text(page, ".sentence"), "Nouveau record, 9.");
  await keys(page, "End", "End");
  assert.doesNotMatch(await text(page), /dépasse|maximum : 11/);
  await enter(page, "11,0");
  assert.match(await text(page, ".reply.right"), /11 dépasse 9/);
  await keys(page, "ArrowRight");
  assert.ok((await variables(page)).includes("m ← 11"));
  await page.getByRole("button", { name: "Vitesse" }).click();
  await keys(page, "ArrowLeft");
  assert.ok((await variables(page)).includes("m = 9"));
});

test("plays by itself up to the prediction", async () => {
  const page = await open("", { file: views });
  await press(page, "Vitesse × 1", "Vitesse × 3", "Lecture");
  await page.getByText("Que va valoir m").waitFor();
  assert.equal(await button(page, "Pause").count(), 0);
});

test("a stop in the margin, then why, the history and what if", async () => {
  const page = await open("", { file: exported(written("somme.algo", "s ← 0\nT ← [5, 6, 7]\npour i de 1 à 3\n  s ← s + T[i]\nfin pour\nécrire s\n")) });
  await press(page, "Arrêt à la ligne 6", "Continuer");
  assert.equal(await text(page, ".listing .next code"), "écrire s");
  await press(page, "s = 18", "Historique");
  assert.deepEqual(await page.locator(".history code").allInnerTexts(), ["0", "5", "11", "18"]);
  await press(page, "s = 18", "Pourquoi ?");
  assert.match(await text(page, ".exchange"), /Pourquoi s = 11/);
  await page.getByRole("slider").fill("2");
  await click(page, "[data-part=cell-1]");
  assert.match(await text(page, "dialog"), /^T\[2\] .*6/);
  await page.getByLabel("Autre valeur").fill("100");
  await press(page, "Et si…", "Fin");
  assert.equal((await text(page, ".printed")).trim(), "112");
  await press(page, "Annuler", "Fin");
  assert.equal((await text(page, ".printed")).trim(), "18");
});

test("an enlarged picture stays alone from step to step, and its cells are still its own", async () => {
  const page = await open("", { file: exported(written("deux.algo", "T ← [5, 6]\nU ← tableau(14, 0)\nU[2] ← 8\nécrire U[2]\n")) });
  const width = async () => (await page.locator("figure > svg").last().boundingBox()).width;
  await press(page, "Suivant", "Suivant");
  const small = await width();
  await press(page, "Agrandir U", "Suivant");
  assert.deepEqual(await page.locator("figcaption b").allInnerTexts(), ["U"]);
  assert.ok((await width()) > 1.25 * small);
  await click(page, "[data-part=cell-1]");
  assert.match(await text(page, "dialog"), /^U\[2\] .*8/);
  await keys(page, "Escape");
  await press(page, "Réduire U");
  assert.deepEqual(await page.locator("figcaption b").allInnerTexts(), ["T", "U"]);
});

test("a message that gives a cell's number can be followed in the outline", async () => {
  const page = await open("grundy/8");
  assert.match(await text(page, ".prose"), /de la cellule 5\./);
  assert.match(await text(page, ".outline"), / 5\. Le mex, pas à pas /);
});

test("asks for an input as it comes, and marks the line that fails", async () => {
  const page = await open("", { file: exported(written("inverse.algo", "x ← 1\nlire n\nécrire x / n\n")) });
  await press(page, "Fin");
  await enter(page, "0");
  assert.equal(await text(page, ".listing :is(.failed, .done) code"), "écrire x / n");
  assert.match(await text(page, ".fault"), /zéro/);
});

test("an algorithm and its trace draw what the terminal draws", async () => {
  const algorithm = written("des.algo", "pour i de 1 à 5\n  écrire alea(1, 1000)\nfin pour\n");
  const trace = written("des.jsonl", "");
  pasapas(["trace", algorithm, "--seed", "9223372036854775783", "-o", trace]);
  for (const file of [exported(algorithm, "--seed", "9223372036854775783"), exported(trace)]) {
    const page = await open("", { file });
    await press(page, "Fin");
    assert.equal(await page.locator(".printed pre").textContent(), pasapas(["run", algorithm, "--seed", "9223372036854775783"]));
  }
});

for (const [name, device] of [["a projector", {}], ["a phone", PHONE]]) {
  test(`on ${name}, a prediction and every vertex are in sight, and a click answers`, async () => {
    const page = await open("parcours/4", { file: exported("parcours", "--student", "Camille"), ...device });
    await press(page, "Fin");
    assert.equal(await page.locator(".vertex").count(), 13);
    assert.deepEqual(await outOfSight(page, ".vertex .disc, .prediction .entry, .prediction .prompt, .sentence, .listing .done"), []);
    await page.locator(".vertex", { hasText: "C" }).locator(".name").click();
    await page.locator(".reply.right").waitFor();
  });
}

test("long names are not cut at the edges of a graph", async () => {
  const towns = written("villes.txt", "Aix-en-Provence;Clermont-Ferrand\nClermont-Ferrand;Boulogne-sur-Mer\nAix-en-Provence;Saint-Étienne\nSaint-Étienne;Boulogne-sur-Mer\n");
  const page = await open("", { file: exported("parcours", "--file", towns, "--cell", "4", "--no-questions") });
  await press(page, "Fin");
  assert.match(await page.locator("figure").textContent(), /Clermont-Ferrand/);
  assert.deepEqual(await outOfSight(page, ".vertex :is(.disc, .plate)"), []);
  assert.equal(await page.locator(".strip a").count(), 1);
});

test("every view fits a phone's width, and a lesson's text stays text", async () => {
  const page = await open("", { file: exported(VIEWS, "--no-questions"), ...PHONE });
  const kinds = new Set();
  for (const cell of [1, 4, 5, 6, 8, 9]) {
    await page.goto(page.url().replace(/#.*/, `#views/${cell}`));
    await page.locator(`.strip [href$="/${cell}"][aria-current]`).waitFor();
    await (cell === 9 || press(page, "Fin"));
    for (const kind of await page.locator("figure:has(svg[aria-label])").evaluateAll((all) => all.map((one) => one.dataset.kind))) {
      kinds.add(kind);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  }
  assert.equal([...kinds].sort().join(" "), "array bars calls graph histogram matches matrix pegs queue stack towers");
  await page.goto(page.url().replace(/#.*/, "#views/2"));
  await page.locator("p", { hasText: "Un texte reste" }).waitFor();
  assert.equal(await page.title(), "Toutes les vues");
  assert.match(await text(page, "article"), /<script>.*2\*3\*4/);
  assert.equal(await page.locator("article :is(a, img, script)").count(), 0);
});

test("on paper, each prediction stands beside its own state", async () => {
  const page = await open("", { file: views });
  // As from the browser's own menu, once the page is ready for it.
  await page.waitForFunction(() => ["afterprint", "beforeprint"].every((name) => dispatchEvent(new Event(name))) && document.querySelector("#handout h1"));
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator("#app").isHidden());
  assert.match(await text(page, "#handout"), /^Nom : Camille Toutes les vues/);
  const prediction = page.locator(".printed-question").first();
  assert.match((await prediction.innerText()).replace(/\s+/g, " "), /m = 9.*i = 4.*Que va valoir m/);
  assert.match(await prediction.getByRole("img").first().getAttribute("aria-label"), /i vaut 4/);
  assert.doesNotMatch(await text(page, "#handout"), /11 dépasse|2 \* n/);
});
