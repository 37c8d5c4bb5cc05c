// The notices that the bundled libraries and fonts ask to be shipped with.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Library {
  name: string;
  version: string;
  licence: string;
  folder: string;
}

const RUST = "The Rust standard library (MIT OR Apache-2.0)\nCopyright (c) The Rust Project Contributors, under the MIT terms given below.";

/** The npm packages that hold these files. */
export function packagesOf(paths: string[]): Library[] {
  const folders = new Set(paths.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<"name" | "version" | "license", string>;
    return { name, version, licence: license, folder };
  });
}

/** Where there is a choice of licences, MIT is taken. */
function noticeOf({ licence, folder }: Library): string {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file)).sort();
  const hasMit = files.some((file) => /mit/i.test(file));
  const kept = files.filter((file) => !hasMit || !/apache|zlib/i.test(file));
  const texts = kept.map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim());
  return texts.join("\n\n") || `Published under the licence ${licence}, with no notice file.`;
}

export function notices(libraries: Library[]): string {
  const holders = new Map<string, string[]>();
  for (const library of libraries.toSorted((a, b) => (a.name + a.version < b.name + b.version ? -1 : 1))) {
    const notice = noticeOf(library);
    holders.set(notice, [...(holders.get(notice) ?? []), `${library.name} ${library.version} (${library.licence})`]);
  }
  return [RUST, ...[...holders].map(([notice, names]) => `${names.join("\n")}\n\n${notice}`)].join(`\n\n${"=".repeat(72)}\n`);
}
