// What the page holds in itself, and the files that come in and go out.

import { strToU8, zipSync } from "fflate";

const embedded = (id: string): string => document.getElementById(id)?.textContent ?? "";

export const licences = (): string => embedded("licences");

/** What an exported page opens on. It stays a text, since JavaScript would round its seeds. */
export const payload = (): string | null => embedded("payload") || null;

/** Those of the open lesson: the address of each, by its path. */
export const images = new Map<string, string>();

export function unpackEngine(): Promise<ArrayBuffer> {
  const letters = atob(embedded("engine"));
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) {
    bytes[at] = letters.charCodeAt(at);
  }
  // WebKit cannot stream a Blob from a file: address.
  const packed = new ReadableStream<BufferSource>({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Taken before anything is drawn. */
const blank = document.cloneNode(true) as Document;

/** This page again, opening on something else. */
export function pageWith(title: string, payload: string): string {
  blank.title = title;
  blank.getElementById("payload")?.replaceChildren(payload.replaceAll("<", "\\u003c"));
  return `<!DOCTYPE html>\n${blank.documentElement.outerHTML}\n`;
}

export const archive = (texts: Record<string, string>): Uint8Array<ArrayBuffer> =>
  new Uint8Array(zipSync(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)])), { level: 1 }));

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may first ask where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(file.name));
    reader.readAsDataURL(file);
  });
}
