// Games, played by pointing alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, idle, open, PHONE, press, text } from "./browser.js";

async function touch(page, ...parts) {
  for (const part of parts) {
    await page.locator(`[data-part=${part}]`).click();
    await idle(page);
  }
}

const board = (page) => page.locator("figure > svg").getAttribute("aria-label");

test("Hanoi is won in seven moves, its setting not counted, and then reviewed", async () => {
  const page = await open("hanoi/4");
  await press(page, "3");
  assert.match(await text(page, ".pad h2"), /^Coup 1\b/);
  await touch(page, ...[..."02012102101202"].map((tower) => `tower-${tower}`));
  assert.match(await text(page, ".log"), /Gagné en 7 coups/);
  await press(page, "Revoir pas à pas", "Fin");
  assert.match(await board(page), /A : vide\. B : vide\. C : 3, 2, 1/);
});

test("Mastermind is won on a phone, from the black pegs alone", async () => {
  const page = await open("mastermind/4", PHONE);
  assert.match(await board(page), /Aucun pion/);
  await press(page, "peuvent se répéter", "3", "2", "12");
  let possible = ["111", "112", "121", "122", "211", "212", "221", "222"];
  for (let [guess] = possible; !(await button(page, "Revoir pas à pas").count()); [guess] = possible) {
    await press(page, "Pion 2", "Effacer", ...[...guess].map((colour) => `Pion ${colour}`));
    const before = await page.locator(".key.placed").count();
    await press(page, "Proposer");
    const placed = (await page.locator(".key.placed").count()) - before;
    possible = possible.filter((code) => [...code].filter((colour, at) => colour === guess[at]).length === placed);
  }
  assert.match(await text(page, ".log"), /Gagné/);
});

test("Nim takes the match that is clicked, and those after it", async () => {
  const page = await open("nim/4");
  await press(page, "21", "3", "l'infaillible", "toi");
  await touch(page, "match-1");
  assert.match(await text(page, ".log"), /Tu en prends 2 : il en reste 19/);
  assert.match(await board(page), /17 allumettes/);
});

test("hangman's letters serve once, and the mystery number has a slider", async () => {
  const page = await open("pendu/4");
  await press(page, "un mot", "W");
  assert.ok(await button(page, "W").isDisabled());
  assert.match(await text(page, ".log"), /(pas de|il y a) W/);

  const other = await open("nombre-mystere/4");
  await other.getByRole("slider").fill("1234");
  await press(other, "Proposer 1234");
  assert.equal(await text(other, ".log .typed"), "> 1234");
});
