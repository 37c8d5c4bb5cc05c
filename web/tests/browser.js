// Opens the page as a file in Chromium, with no network.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PAGE, which } from "./setting.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const folder = mkdtempSync(join(tmpdir(), "pasapas-page-"));

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? which("chromium") });

/** Script errors, refusals of the security policy, and requests for anything but the page. */
const troubles = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(troubles.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const pasapas = (args, input = "") => execFileSync(process.env.PASAPAS, args, { input, encoding: "utf8", stdio: "pipe" });

export function written(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

let exports = 0;

/** A page that the binary wrote, moved into the page under test, since the binary's own copy may be stale. */
export function refreshed(page) {
  const payload = /<script type="application\/json" id="payload">.*?<\/script>/s;
  return readFileSync(PAGE, "utf8").replace(payload, () => payload.exec(page)[0]);
}

export function exported(...args) {
  const page = execFileSync(process.env.PASAPAS, ["export", ...args, "-o", "-"], { input: "", encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 27 });
  return written(`export-${++exports}.html`, refreshed(page));
}

export const computer = (options = {}) =>
  browser.newContext({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce", offline: true, locale: "fr", ...options });

export const idle = (page) => page.waitForSelector("body[data-idle] main");

export async function open(address = "", { file = PAGE, context, prepare, isBroken, ...options } = {}) {
  const page = await (context ?? (await computer(options))).newPage();
  const url = pathToFileURL(file).href;
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || /^(blob|data):/.test(request.url()) || troubles.push(request.url()));
  if (prepare) {
    await page.addInitScript(prepare);
  }
  await page.goto(`${url}#${address}`);
  await (isBroken || idle(page));
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const editor = (page) => page.getByRole("textbox", { name: "Code" });
export const output = (page) => page.getByRole("region", { name: "Sortie" });
export const text = async (page, selector = "main") => (await page.locator(selector).allInnerTexts()).join("\n").replace(/\s+/g, " ");

export async function press(page, ...names) {
  for (const name of names) {
    await button(page, name).click();
    await idle(page);
  }
}

export async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await idle(page);
  }
}

/** Into the one field that is open. */
export async function enter(page, line) {
  await page.locator(".entry input").last().fill(line);
  await keys(page, "Enter");
}

export async function write(page, code) {
  await editor(page).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
  await idle(page);
}

export async function choose(page, ...paths) {
  const before = await page.locator("#app").innerText();
  await page.locator("input[type=file]").first().setInputFiles(paths);
  await page.waitForFunction((before) => document.getElementById("app").innerText !== before, before);
  await idle(page);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = join(mkdtempSync(join(folder, "download-")), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
