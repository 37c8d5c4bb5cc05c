// Puts the script, the style, the fonts and the engine into one file. `web/make` runs it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { gzip } from "libdeflate";
import { buildEngine, crates, WEB } from "./cargo";
import { fontFaces, FONTS } from "./fonts";
import { notices, packagesOf } from "./licences";

const { values: { quick, wasm, output } } = parseArgs({
  options: { quick: { type: "boolean", default: false }, wasm: { type: "string" }, output: { type: "string" } },
});

const bundled = FONTS.map(({ path }) => path);

async function bundle(entry: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    bundle: true,
    minify: !quick,
    target: ["chrome105", "firefox115", "safari16.4"],
    charset: "utf8",
    legalComments: "none",
    metafile: true,
    write: false,
    define,
  });
  bundled.push(...Object.keys(metafile.inputs).map((path) => resolve(WEB, path)));
  return outputFiles.map((file) => file.text).join("");
}

const engine = readFileSync(wasm ?? buildEngine(quick ? "web-quick" : "web"));
const script = await bundle("src/main.tsx", { WORKER_SCRIPT: JSON.stringify(await bundle("src/engine/worker.ts")) });
const parts: Record<string, string> = {
  script,
  digest: createHash("sha256").update(script).digest("base64"),
  style: (await fontFaces()) + (await bundle("src/style/index.css")),
  // Node's own zlib gives other bytes from one version to the next.
  engine: Buffer.from(gzip(engine, quick ? 1 : 12)).toString("base64"),
  licences: notices([...packagesOf(bundled), ...crates()]),
};
for (const [name, text] of Object.entries(parts)) {
  if (/<\/(script|style)|<!--/i.test(text)) {
    throw new Error(`the ${name} would break out of its element`);
  }
}

const page = readFileSync(join(WEB, "src/page.html"), "utf8").replace(/\{\{(\w+)\}\}/g, (whole, name: string) => parts[name] ?? whole);
const path = output ?? join(WEB, quick ? "../target/web/pasapas.html" : "pasapas.html");
mkdirSync(dirname(path), { recursive: true });
writeFileSync(path, page);
console.log(`${path}: ${(Buffer.byteLength(page) / 1e6).toFixed(2)} MB`);
