// A lesson with its game and its exercises, in the two other browser engines. WebKit needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { PAGE, which } from "./setting.js";
import { walk } from "./walk.js";

const ADDRESS = `${pathToFileURL(PAGE).href}#hanoi`;
const PATIENCE = 600_000;

/** Once reloaded, the page still knows the work that was done. */
const cellsLeft = () => new Promise((done) => setInterval(() => document.querySelector("body[data-idle] .strip") && done(document.querySelectorAll(".strip .to-do").length), 20));

function check(met, left) {
  assert.deepEqual(met.faults, [], JSON.stringify(met));
  assert.ok(met.games > 0 && met.solved > 0 && met.predictions > 0 && met.figures > 0, JSON.stringify(met));
  assert.equal(left, 0);
}

test("Firefox", async (context) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: which("firefox-esr"), protocolTimeout: PATIENCE, timeout: PATIENCE });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(ADDRESS, { timeout: PATIENCE });
  const met = await page.evaluate(walk);
  await page.reload({ timeout: PATIENCE });
  check(met, await page.evaluate(cellsLeft));
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("WebKit", async (context) => {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const ask = async (method, path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) })).json();
    assert.ok(!value?.error, JSON.stringify(value));
    return value;
  };
  let session = "";
  context.after(() => Promise.resolve(session && ask("DELETE", session)).finally(() => driver.kill()));
  while (!(await ask("GET", "status").catch(() => assert.equal(driver.exitCode, null)))) {
    await sleep(50);
  }
  session = `session/${(await ask("POST", "session", { capabilities: { alwaysMatch: { timeouts: { script: PATIENCE } } } })).sessionId}`;
  const run = (script) => ask("POST", `${session}/execute/async`, { script: `(${script})().then(arguments[0], (error) => arguments[0]({ error: error.message }))`, args: [] });
  await ask("POST", `${session}/url`, { url: ADDRESS });
  const met = await run(walk);
  await ask("POST", `${session}/refresh`, {});
  check(met, await run(cellsLeft));
});
