// The page beside Pyodide and the native binary, in one run of Chromium.
// Usage: web/node_modules/.bin/tsx web/bench/measure.ts BINARY [PAGE]

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { WEB } from "../build/cargo";

const PYODIDE = "pyodide@314.0.8";
const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const PROGRAMS = join(WEB, "../benches/programs");
const ROUNDS = 3;

/** `idle` is the least that `sys.settrace` can cost; `watching` looks at each line's variables, and keeps no history. */
const TRACED = `
import contextlib, io, sys
def idle(frame, event, argument):
    return idle
def watching(frame, event, argument):
    global last
    last = frame.f_lineno, dict(frame.f_locals)
    return watching
def traced(text, tracer):
    code, printed = compile(text, "program", "exec"), io.StringIO()
    with contextlib.redirect_stdout(printed):
        sys.settrace(globals()[tracer])
        exec(code, {"__name__": "__main__"})
        sys.settrace(None)
    return printed.getvalue()
traced`;

declare global {
  interface Window {
    python: { runPython(text: string): (text: string, tracer: string) => string };
  }
}

const [binary = "pasapas", file = join(WEB, "pasapas.html")] = process.argv.slice(2).map((path) => resolve(path));
const address = pathToFileURL(file).href;
const scratch = mkdtempSync(join(tmpdir(), "pasapas-bench-"));
execFileSync("npm", ["install", "--prefix", scratch, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel", "error", PYODIDE]);
const pyodide = join(scratch, "node_modules/pyodide");

// Pyodide cannot start from a file.
const server = createServer(({ url = "" }, response) => {
  const path = join(pyodide, basename(url));
  const type = { ".mjs": "text/javascript", ".wasm": "application/wasm" }[extname(path)] ?? "text/html";
  response.writeHead(200, { "content-type": type }).end(extname(path) && existsSync(path) ? readFileSync(path) : "");
}).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });

/** With an empty cache and an empty storage. */
async function fresh(url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(url, { waitUntil: "commit" });
  return page;
}

const idle = (page: Page): Promise<unknown> => page.waitForSelector("body[data-idle] main");

async function best(measure: () => Promise<number> | number): Promise<number> {
  const times: number[] = [];
  while (times.length < ROUNDS) {
    times.push(await measure());
  }
  return Math.min(...times);
}

function expect(printed: string, wanted: string, who: string): void {
  if (printed.trim() !== wanted.trim()) {
    throw new Error(`${who} printed ${printed}`);
  }
}

async function firstScreen(): Promise<number> {
  const page = await fresh(address);
  const time = await (await page.waitForFunction(() => document.querySelector(".offer") && performance.now())).jsonValue();
  await page.close();
  return time ?? NaN;
}

async function startPyodide(): Promise<[Page, number]> {
  const page = await fresh(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const start = `import("/pyodide.mjs").then((it) => it.loadPyodide()).then((it) => (window.python = it).runPython("1") && performance.now())`;
  return [page, await page.evaluate<number>(start)];
}

async function inPage(text: string, wanted: string): Promise<number> {
  const page = await fresh(`${address}#essai`);
  await page.getByRole("textbox", { name: "Code" }).fill(text);
  const time = await best(async () => {
    await idle(page);
    return page.getByRole("button", { name: "Exécuter" }).evaluate((button: HTMLElement) => new Promise<number>((done) => {
      const start = performance.now();
      new MutationObserver(() => document.body.hasAttribute("data-idle") && done(performance.now() - start)).observe(document.body, { attributes: true });
      button.click();
    }));
  });
  expect(await page.getByRole("region", { name: "Sortie" }).innerText(), wanted, "the page");
  await page.close();
  return time;
}

function natively(path: string, wanted: string): number {
  const start = performance.now();
  expect(execFileSync(binary, ["run", path], { encoding: "utf8" }), wanted, "the binary");
  return performance.now() - start;
}

async function inPyodide(page: Page, text: string, tracer: string, wanted: string): Promise<number> {
  const start = performance.now();
  expect(await page.evaluate(({ setup, text, tracer }) => window.python.runPython(setup)(text, tracer), { setup: TRACED, text, tracer }), wanted, "Pyodide");
  return performance.now() - start;
}

/** From the key's event to the end of the frame that shows its step. */
async function keyToPicture(): Promise<number[]> {
  const lesson = join(scratch, "parcours.html");
  execFileSync(binary, ["export", "parcours", "--cell", "4", "--no-questions", "-o", lesson]);
  const page = await fresh(pathToFileURL(lesson).href);
  await page.waitForSelector("figure[data-kind=graph]");
  const times: number[] = [];
  while (times.length < 200) {
    times.push(await page.evaluate(() => new Promise<number>((done) => {
      const start = performance.now();
      new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
      }).observe(document.querySelector(".position") ?? document, { characterData: true, childList: true, subtree: true });
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    })));
  }
  return times.sort((a, b) => a - b);
}

const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const ms = (time = NaN): string => `${time.toFixed(0)} ms`;
const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

try {
  const [ourSize, theirSize] = [statSync(file).size, PYODIDE_FILES.reduce((sum, name) => sum + statSync(join(pyodide, name)).size, 0)];
  const ourStart = await best(firstScreen);
  const theirStart = await best(() => startPyodide().then(([page, time]) => page.close().then(() => time)));
  console.log(`Chromium ${browser.version()}, ${PYODIDE}\n\n| | The page | Pyodide | Ratio |\n|---|---|---|---|`);
  row("size", ...[ourSize, theirSize].map((size) => `${(size / 1e6).toFixed(2)} MB`), times(theirSize / ourSize));
  row("start", ms(ourStart), ms(theirStart), times(theirStart / ourStart));

  console.log("\n| Program | The page | Native | Page / native | Pyodide, idle tracer | Pyodide, watching |\n|---|---|---|---|---|---|");
  const [python] = await startPyodide();
  for (const name of readdirSync(PROGRAMS).filter((name) => name.endsWith(".algo")).map((name) => basename(name, ".algo"))) {
    const read = (extension: string): string => readFileSync(join(PROGRAMS, name + extension), "utf8");
    const ours = await inPage(read(".algo"), read(".out"));
    const native = await best(() => natively(join(PROGRAMS, `${name}.algo`), read(".out")));
    const traced = (tracer: string): Promise<string> =>
      inPyodide(python, read(".py"), tracer, read(".out")).then((theirs) => `${ms(theirs)} (${times(theirs / ours)})`);
    row(name, ms(ours), ms(native), times(ours / native), await traced("idle"), await traced("watching"));
  }
  await python.close();

  const delays = await keyToPicture();
  console.log(`\nFrom a key to its picture: ${ms(delays[delays.length / 2])} (median), ${ms(delays[delays.length * 0.95])} (95th percentile).`);
} finally {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
}
