// The package in a frame of a small platform, whose SCORM 1.2 runtime is scorm-again.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { computer, downloaded, editor, folder, idle, open, pasapas, press, refreshed, text, write, written } from "./browser.js";
import { bytes, double, LESSON, lesson } from "./class.js";
import { inProject } from "./setting.js";

const RUNTIME = readFileSync(inProject("web/node_modules/scorm-again/dist/scorm12.min.js"));

/** The page that the manifest launches. */
function launched(path) {
  const members = unzipSync(bytes(path));
  return strFromU8(members[/adlcp:scormtype="sco" href="(.*?)"/.exec(strFromU8(members["imsmanifest.xml"]))[1]]);
}

pasapas(["export", lesson, "-o", join(folder, "calcul.zip")]);
const packaged = refreshed(launched(join(folder, "calcul.zip")));

/** It keeps one student's attempt, as the runtime commits it. */
async function platform(context, page = packaged) {
  const kept = { cmi: { core: { student_id: "7", student_name: "Petit, Hugo" } }, isDown: false };
  const player = () => `<!DOCTYPE html><meta charset="utf-8"><script src="/runtime.js"></script><script>
    window.API = new Scorm12API({ lmsCommitUrl: "/commit", logLevel: 5 });
    API.loadFromJSON(${JSON.stringify({ cmi: kept.cmi })});
    </script><iframe name="sco" src="/index.html" width="1200" height="680"></iframe>`;
  const server = createServer(async (request, response) => {
    if (request.url === "/commit") {
      const { cmi: { core, suspend_data } } = await json(request);
      const { student_id, student_name, lesson_location, lesson_status, score } = core;
      kept.cmi = kept.isDown ? kept.cmi : { suspend_data, core: { student_id, student_name, lesson_location, lesson_status, score } };
      response.writeHead(kept.isDown ? 503 : 200).end(JSON.stringify({ result: !kept.isDown, errorCode: kept.isDown ? 101 : 0 }));
      server.emit("commit");
    } else {
      response.setHeader("Content-Type", request.url.endsWith(".js") ? "text/javascript" : "text/html");
      response.end({ "/": player(), "/runtime.js": RUNTIME, "/index.html": page }[request.url]);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());

  async function enter(device) {
    const tab = await device.newPage();
    tab.setDefaultTimeout(120_000);
    await tab.goto(`http://127.0.0.1:${server.address().port}/`);
    await idle(tab.frame("sco"));
    return tab.frame("sco");
  }

  /** Waits until the platform has all that the frame has told the runtime. */
  async function settled(frame) {
    const told = await frame.evaluate(() => parent.API.cmi.suspend_data);
    while (kept.cmi.suspend_data !== told) {
      await once(server, "commit", { signal: AbortSignal.timeout(120_000) });
    }
    const { lesson_status, score } = kept.cmi.core;
    return [lesson_status, score.raw];
  }
  return { kept, enter, settled };
}

const device = () => computer({ offline: false });

async function answer(frame, cell, typed) {
  await go(frame, cell);
  await frame.getByLabel("Ta réponse").fill(typed);
  await press(frame, "Répondre");
}

async function go(frame, cell) {
  await frame.locator(`.strip [href$="/${cell}"]`).click();
  await frame.locator(`.strip [href$="/${cell}"][aria-current]`).waitFor();
  await idle(frame);
}

async function submit(frame, code) {
  await go(frame, 3);
  await editor(frame).fill(code);
  await press(frame, "Tester");
}

test("the platform names the student, gets the score and the completion, and resumes on another computer", async (context) => {
  const { enter, settled } = await platform(context);
  const school = await enter(await device());
  assert.equal(await text(school, ".enrolled"), "Hugo Petit");
  assert.deepEqual(await settled(school), ["incomplete", ""]);
  await answer(school, 1, "3");
  await submit(school, double("n + 2"));
  assert.deepEqual(await settled(school), ["incomplete", "33.33"]);
  await school.page().close();

  const home = await enter(await device());
  assert.match(await editor(home).innerText(), /renvoyer n \+ 2/);
  await answer(home, 2, "6");
  await submit(home, double("n + n"));
  assert.deepEqual(await settled(home), ["completed", "66.67"]);
  assert.equal(await home.locator(".toast").count(), 0);

  const again = await enter(school.page().context());
  assert.match(await editor(again).innerText(), /renvoyer n \+ n/);
});

test("code that does not fit stays on the device, the student is told, and the answers go on", async (context) => {
  const { kept, enter, settled } = await platform(context);
  const school = await enter(await device());
  await answer(school, 1, "3");
  await submit(school, `${double("n + n")}\n// ${randomBytes(4000).toString("hex")}`);
  assert.match(await text(school, ".toast"), /cellule 3 n'est gardé que sur cet appareil/);
  await settled(school);
  assert.ok(kept.cmi.suspend_data.length <= 4096);

  const home = await enter(await device());
  assert.equal(await home.locator(".strip .right").count(), 2);
  assert.match(await text(home, ".toast"), /resté sur l'appareil/);
});

test("a platform that stops answering is reported, and gets the work at the next visit", async (context) => {
  const { kept, enter, settled } = await platform(context);
  const frame = await enter(await device());
  await settled(frame);
  kept.isDown = true;
  await answer(frame, 1, "3");
  await frame.getByText("La plateforme n'a pas enregistré ton travail").waitFor();
  await frame.page().goto("about:blank");
  kept.isDown = false;
  assert.deepEqual(await settled(await enter(frame.page().context())), ["incomplete", "33.33"]);
});

test("the workshop's package works alike, and a new attempt starts blank on the same computer", async (context) => {
  const workshop = await open("atelier");
  await write(workshop, LESSON);
  const { kept, enter, settled } = await platform(context, launched(await downloaded(workshop, "Paquet Moodle")));
  const frame = await enter(await device());
  await answer(frame, 1, "3");
  assert.deepEqual(await settled(frame), ["incomplete", "33.33"]);
  kept.isDown = true;
  await frame.page().goto("about:blank");
  kept.cmi = { core: { student_id: "7", student_name: "Petit, Hugo" } };
  assert.equal(await (await enter(frame.page().context())).locator(".strip .right").count(), 0);
});

test("a package opened outside a platform says that no mark is sent", async () => {
  const page = await open("", { file: written("index.html", packaged) });
  assert.match(await text(page, ".toast"), /ne recevra pas ta note/);
});
