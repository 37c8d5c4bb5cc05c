// The line to the engine's thread: one request at a time, and ticks for as long as it is busy.

import type { Reply, Request } from "./types";

declare const WORKER_SCRIPT: string;

/** An engine that takes this long to heed a stop is in work that never gives way. */
const PATIENCE_MILLISECONDS = 4000;

interface Listener {
  /** `isTyping`: the reply is to a draft, or older than one, so its code is no news to the editor. */
  replied(reply: Reply, isTyping: boolean): void;
  /** The link is closed. */
  failed(): void;
}

/** Of two such requests in a row, only the later one matters. */
function supersedes(later: Request, earlier: Request | undefined): boolean {
  const isSlide = (request?: Request): boolean => request?.kind === "command" && request.verb === "goto";
  return (later.kind === "draft" && earlier?.kind === "draft") || (isSlide(later) && isSlide(earlier));
}

export class Link {
  private readonly worker = new Worker(URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" })));
  private readonly waiting: Request[] = [];
  private sent: Request | undefined;
  private watchdog: number | undefined;

  constructor(module: ArrayBuffer, private readonly listener: Listener) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply | null>) => (data ? this.receive(data) : this.fail());
    this.worker.onerror = () => this.fail();
    this.worker.postMessage(module);
  }

  get isIdle(): boolean {
    return !this.sent;
  }

  send(request: Request): void {
    if (supersedes(request, this.waiting.at(-1))) {
      this.waiting.pop();
    }
    this.waiting.push(request);
    if (request.kind === "stop") {
      this.watchdog ??= window.setTimeout(() => this.fail(), PATIENCE_MILLISECONDS);
    }
    this.flush();
  }

  private flush(): void {
    if (!this.sent && (this.sent = this.waiting.shift())) {
      this.worker.postMessage(this.sent);
    }
  }

  private receive(reply: Reply): void {
    const isTyping = [this.sent, ...this.waiting].some((request) => request?.kind === "draft");
    clearTimeout(this.watchdog);
    this.sent = this.watchdog = undefined;
    if (reply.busy && this.waiting.length === 0) {
      this.waiting.push({ kind: "tick" });
    }
    this.flush();
    this.listener.replied(reply, isTyping);
  }

  private fail(): void {
    clearTimeout(this.watchdog);
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.listener.failed();
  }
}
