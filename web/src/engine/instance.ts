// One running copy of the wasm module. See web/engine for the other side.

import type { Reply, Request } from "./types";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  call(): number;
}

export class Instance {
  private readonly exports: Exports;

  constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports as unknown as Exports;
  }

  /** Carries long work on for up to `milliseconds`. Throws if the module traps, which leaves it unusable. */
  ask(request: Request, milliseconds: number): Reply {
    const deadline = performance.now() + milliseconds;
    let reply = this.call(request);
    while (reply.busy && performance.now() < deadline) {
      const later = this.call({ kind: "tick" });
      reply = { ...later, effects: [...reply.effects, ...later.effects] };
    }
    return reply;
  }

  private call(request: Request): Reply {
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    this.memoryFrom(this.exports.reserve(bytes.length)).set(bytes);
    const rest = this.memoryFrom(this.exports.call());
    return JSON.parse(new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)))) as Reply;
  }

  /** The buffer is another one each time the memory grows. */
  private memoryFrom(address: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0);
  }
}
