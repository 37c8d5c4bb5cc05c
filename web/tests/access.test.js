// Every kind of screen, light on a projector and dark on a phone: axe finds nothing serious, and nothing scrolls sideways.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { button, choose, exported, idle, keys, open, PHONE, press, text, write } from "./browser.js";
import { inTerminal, lesson } from "./class.js";
import { inProject } from "./setting.js";

const file = exported("--student", "Camille");
const results = inTerminal("Ada", 3, "passer", "n + 2");

async function audit(page, name) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)), [], name);
  const wide = await page.locator("html, main, main :is(div, section, ol):not(.cm-editor *)").evaluateAll((boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth + 1 && (box.matches("html") || getComputedStyle(box).overflowX === "auto")).map((box) => box.className));
  assert.deepEqual(wide, [], name);
}

const SCREENS = {
  "": () => {},
  "parcours/1": (page) => press(page, "Plan"),
  "parcours/4": (page) => press(page, "Fin"),
  "parcours/5": (page) => page.locator(".choice").first().click(),
  "parcours/10": (page) => press(page, "Indice", "Tester"),
  "parcours/fin": (page) => press(page, "Plus", "Aide"),
  "mastermind/4": (page) => press(page, "peuvent se répéter", "4", "6", "10", "Pion 3"),
  essai: (page) => write(page, "// é\nécrire \"a\", max(1, 2) / 0").then(() => press(page, "Exécuter")),
  atelier: (page) => press(page, "Vérifier"),
  bilan: (page) => choose(page, lesson, results),
  "bilan/1/1": () => {},
};

for (const [name, device] of [["light projector", {}], ["dark phone", { ...PHONE, colorScheme: "dark" }]]) {
  test(name, async () => {
    const page = await open("", { file, prepare: axe.source, ...device });
    for (const [address, act] of Object.entries(SCREENS)) {
      await page.evaluate((address) => address && new Promise((done) => {
        addEventListener("hashchange", done, { once: true });
        location.hash = address;
      }).then(() => {}), address);
      await idle(page);
      await (await button(page, "Ouvrir quand même").count() && press(page, "Ouvrir quand même"));
      await act(page);
      await idle(page);
      await audit(page, address);
      await keys(page, "Escape");
    }
  });
}

test("a lesson is done from the keyboard alone", async () => {
  const page = await open("", { file: exported(inProject("web/tests/views.yaml"), "--student", "Camille") });
  const tabTo = async (name) => {
    for (let presses = 0; !(await page.evaluate(() => document.activeElement.matches("button") && document.activeElement.textContent) || "").includes(name); presses++) {
      assert.ok(presses < 60, `Tab never reaches ${name}`);
      await page.keyboard.press("Tab");
    }
    await keys(page, "Enter");
  };
  await keys(page, "End", "1", "1", "Enter");
  await tabTo("m = 9");
  await tabTo("Historique");
  assert.match(await text(page, ".history"), /4.*9/);
  await keys(page, "End", "ArrowRight", "ArrowRight");
  await tabTo("quatre");
  assert.match(await text(page, ".reply"), /Juste/);
});
