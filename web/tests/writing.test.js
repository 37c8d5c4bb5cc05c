// The editor, in an exercise, the sandbox and the workshop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, choose, downloaded, editor, enter, exported, idle, open, output, PHONE, press, text, write, written } from "./browser.js";
import { inProject } from "./setting.js";

const views = exported(inProject("web/tests/views.yaml"), "--student", "Camille");
const lines = (page) => page.locator(".cm-line").allTextContents();
const printed = async (page) => (await output(page).innerText()).trim();

async function run(page, code) {
  await write(page, code);
  await press(page, "Exécuter");
}

test("an exercise fails, opens its trial, and then passes", async () => {
  const page = await open("views/10", { file: views });
  await press(page, "Tester");
  assert.match(await text(page, ".verdict"), /double\(21\).*0.*42/);
  await press(page, "Essai pas à pas", "Suivant");
  assert.match(await text(page, ".calls"), /double\(21\)/);
  await press(page, "Revenir à l'exercice", "Indice");
  assert.match(await text(page, ".hint"), /Multiplier\.$/);
  await write(page, "fonction double(n)\n  renvoyer n + n\nfin fonction");
  await press(page, "Tester");
  assert.match(await text(page, ".verdict"), /Réussi/);
});

test("the editor indents, colours and underlines as one types", async () => {
  const page = await open("essai");
  await editor(page).pressSequentially("pour i de 1 à 2\nsi i = 1 alors\nfinal <- 1\nsinon\nécrire i\nfin si\nfin pour\nécrire 1 +");
  await idle(page);
  assert.deepEqual(await lines(page), ["pour i de 1 à 2", "  si i = 1 alors", "    final <- 1", "  sinon", "    écrire i", "  fin si", "fin pour", "écrire 1 +"]);
  assert.equal(await page.locator(".cm-line .s-keyword").first().textContent(), "pour");
  assert.equal(await page.locator(".cm-line:last-child :is(.cm-lintRange-error, .cm-lintPoint-error)").count(), 1);
  assert.match(await text(page, ".findings"), /Ligne 8/);
});

test("a phone has keys for the signs", async () => {
  const page = await open("essai", PHONE);
  await editor(page).pressSequentially("T");
  await press(page, "←", "[", "]", "Indenter");
  assert.deepEqual(await lines(page), ["  T←[]"]);
});

test("the sandbox runs, reads, tabulates, steps, and puts its code in a link", async () => {
  const page = await open("essai");
  await run(page, 'lire n\ns ← 0\npour i de 1 à n\n  s ← s + i\nfin pour\nécrire "<b>", s');
  await enter(page, "4");
  assert.match(await printed(page), /<b>10$/);
  await press(page, "Tableau de suivi");
  assert.match(await text(page, "dialog table"), /^Pas Ligne n s i .* 4 10 4$/);
  await press(page, "Fermer", "Lien");
  const other = await open((await page.getByRole("textbox", { name: "Lien" }).inputValue()).split("#")[1]);
  await press(page, "Fermer");
  assert.deepEqual(await lines(other), await lines(page));
  await press(page, "Pas à pas", "Fin");
  assert.match(await printed(page), /<b>10$/);
});

test("the sandbox speaks Python", async () => {
  const page = await open("essai");
  await page.getByRole("combobox", { name: "Langage" }).selectOption("Python");
  await idle(page);
  await editor(page).pressSequentially("for i in range(3):\nif i % 2:\nprint(i / 2)\nelse:\nprint([i] * 2)");
  await press(page, "Exécuter");
  assert.equal(await printed(page), "[0, 0]\n0.5\n[2, 2]");
});

test("an endless loop stops where it stands, and the code stays editable", async () => {
  const page = await open("essai");
  await write(page, 'écrire "début"\nx ← 3 ^ 20000\ntant que vrai\n  y ← x + 1\nfin tant que');
  await button(page, "Exécuter").click();
  await page.locator(".spinner").waitFor();
  await press(page, "Arrêter");
  assert.match(await text(page, ".status"), /arrêté/);
  assert.equal(await printed(page), "début");
  await run(page, "écrire 6 * 7");
  assert.equal(await printed(page), "42");
});

test("a program that takes all the memory is refused, and the engine lives on", async () => {
  const page = await open("essai");
  for (const growth of ["T ← T + T", "ajouter(T, [1, 2, 3])"]) {
    await run(page, `T ← [1]\ntant que vrai\n  ${growth}\nfin tant que`);
    assert.match(await printed(page), /96 Mio/);
    assert.equal(await page.locator(".toast").count(), 0);
  }
});

test("a dropped algorithm reads a dropped file, and a file of the wrong kind is refused", async () => {
  const page = await open();
  await choose(page, written("lire.algo", Buffer.from('ouvrir "notes.csv" comme f\nlire a, b sur f\nécrire "été ", a + b', "latin1")));
  await choose(page, written("notes.csv", "12;30\n"));
  await press(page, "Exécuter");
  assert.equal(await printed(page), "été 42");
  await choose(page, written("cours.pdf", "%PDF-1.7\n\0\0"));
  assert.match(await text(page, ".message"), /PDF/);
});

test("a teacher writes a lesson, checks it, and gives it to the class as a page", async () => {
  const lesson = (sum) => `titre: Les </title> notes\ncellules:\n  - texte: "![un point](point.svg) </script>"\n  - code: |\n      ouvrir "notes.txt" comme f\n      lire a, b sur f\n      écrire a + b\n    attendu:\n      sortie: ${sum}\n`;
  const page = await open("atelier");
  await write(page, lesson(41));
  await choose(page, written("notes.txt", "12 30\n"));
  await choose(page, written("point.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'));
  await press(page, "Vérifier");
  assert.match(await text(page, ".findings"), /42.*Ligne 9/);
  await write(page, lesson(42));
  await press(page, "Vérifier");
  assert.match(await text(page, ".side"), /Aucune faute/);
  const yaml = await downloaded(page, "Enregistrer");
  assert.equal(readFileSync(yaml, "utf8"), lesson(42));

  for (const file of [await downloaded(page, "Page pour la classe"), exported(written("notes.yaml", lesson(42)))]) {
    const given = await open("", { file });
    assert.equal(await given.title(), "Les </title> notes");
    assert.equal(await given.getByAltText("un point").evaluate((image) => image.decode().then(() => image.naturalWidth)), 9);
    await press(given, "Suivant");
    assert.equal(await printed(given), "42");
  }
});
