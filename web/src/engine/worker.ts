// The engine's thread. It is sent the module, then requests; each gets a reply, or null after a trap.

import { Instance } from "./instance";
import type { Request } from "./types";

/** Short enough for « Arrêter » to feel immediate. */
const SLICE_MILLISECONDS = 30;

let instance: Instance | undefined;

self.onmessage = ({ data }: MessageEvent<ArrayBuffer | Request>) => {
  try {
    if (data instanceof ArrayBuffer) {
      instance = new Instance(new WebAssembly.Instance(new WebAssembly.Module(data)));
    } else if (instance) {
      self.postMessage(instance.ask(data, SLICE_MILLISECONDS));
    }
  } catch {
    self.postMessage(null);
  }
};
