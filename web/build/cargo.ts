// The engine's wasm, and the crates that go into it.

import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Library } from "./licences";

export const WEB = join(dirname(fileURLToPath(import.meta.url)), "..");

const TARGET = "wasm32-unknown-unknown";
const ENGINE = "pasapas-web";

const cargo = (...words: string[]): string =>
  execFileSync(join(WEB, "cargo"), [...words, "--locked"], { cwd: WEB, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 26 });

/** Gives the path of the module. */
export function buildEngine(profile: string): string {
  cargo("build", "--quiet", "--profile", profile, "--package", ENGINE, "--target", TARGET);
  return join(WEB, "../target/web", TARGET, profile, "pasapas_web.wasm");
}

interface Package {
  name: string;
  version: string;
  source: string | null;
  license: string | null;
  manifest_path: string;
}

/** Those that a package links for a target: by default, the engine's. */
export function crates(root = ENGINE, target = TARGET): Library[] {
  const linked = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", "--package", root, "--target", target);
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target)) as { packages: Package[] };
  return packages
    .filter(({ name, version, source }) => source !== null && `\n${linked}`.includes(`\n${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({ name, version, licence: license ?? "", folder: dirname(manifest_path) }));
}
