// The learning platform around the page, through SCORM 1.2. What is sent to it is the engine's business.

import { payload } from "./files";
import type { Effect, Platform as Enrolment } from "./types";

/** Some platforms answer with a boolean, where the standard has a text. */
interface Api {
  LMSInitialize(nothing: ""): string | boolean;
  LMSGetValue(name: string): string | null;
  LMSSetValue(name: string, value: string): string | boolean;
  LMSCommit(nothing: ""): string | boolean;
  LMSFinish(nothing: ""): string | boolean;
}

type Standing = Extract<Effect, { kind: "standing" }>;

/** Moodle blocks the page while it stores, so keys that follow each other are sent together. */
const COMMIT_AFTER_MILLISECONDS = 1000;
const STATUS = "cmi.core.lesson_status";
const SUSPENDED = "cmi.suspend_data";
const ATTEMPT = "cmi.core.lesson_location";

export const ABSENT = "La plateforme ne répond pas : elle ne recevra pas ta note. Rouvre l'activité, ou utilise « Rendre mon travail ».";
const REFUSED = "La plateforme n'a pas enregistré ton travail. Il est gardé sur cet appareil : rouvre l'activité ici quand la connexion revient.";

const isTrue = (reply: string | boolean): boolean => String(reply) === "true";

function findApi(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Api };
      if (API) {
        return API;
      }
    } catch {
      // A frame of another site cannot be looked into.
    }
  }
  return undefined;
}

export class Platform {
  /** Tells apart, in this browser's storage, two namesakes, two activities, or an attempt that was started anew. */
  readonly attempt: string;
  notify: (notice: string) => void = () => undefined;
  private timer: number | undefined;
  private notice: string | null = null;
  private isRefused = false;
  private isOver = false;

  constructor(private readonly api: Api) {
    this.attempt = this.get(ATTEMPT) || crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.set(ATTEMPT, this.attempt);
    this.set("cmi.core.exit", "suspend");
    // Left as it is, Moodle would take the lesson for complete when the student leaves.
    if (["", "not attempted", "browsed"].includes(this.get(STATUS))) {
      this.set(STATUS, "incomplete");
    }
    // At once: without the attempt's name, what this browser keeps could not be found again.
    this.commit();
    document.addEventListener("visibilitychange", () => this.timer !== undefined && this.commit());
    addEventListener("pagehide", () => this.finish());
    // A page that comes back from the browser's cache has no session any more.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  get enrolment(): Enrolment {
    return { name: this.get("cmi.core.student_name") || this.get("cmi.core.student_id"), suspended: this.get(SUSPENDED) };
  }

  report({ suspended, score, is_complete, notice }: Standing): void {
    if (suspended !== null) {
      this.set(SUSPENDED, suspended);
    }
    if (score !== null) {
      this.set("cmi.core.score.min", "0");
      this.set("cmi.core.score.max", "100");
      this.set("cmi.core.score.raw", String(Math.round(100 * score) / 100));
    }
    if (is_complete && this.get(STATUS) === "incomplete") {
      this.set(STATUS, "completed");
    }
    if (notice !== null && notice !== this.notice) {
      this.notify(notice);
    }
    this.notice = notice;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.commit(), COMMIT_AFTER_MILLISECONDS);
  }

  private get(name: string): string {
    return this.api.LMSGetValue(name) ?? "";
  }

  private set(name: string, value: string): void {
    this.isRefused = !isTrue(this.api.LMSSetValue(name, value)) || this.isRefused;
  }

  private commit(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isOver && (!isTrue(this.api.LMSCommit("")) || this.isRefused)) {
      this.notify(REFUSED);
    }
    this.isRefused = false;
  }

  private finish(): void {
    const seconds = Math.round(performance.now() / 1000);
    const time = [Math.min(9999, seconds / 3600), (seconds / 60) % 60, seconds % 60];
    this.set("cmi.core.session_time", time.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"));
    this.isOver = true;
    this.api.LMSFinish("");
  }
}

export const isPackage = (payload() ?? "").includes('"is_package":true');

function connect(): Platform | undefined {
  const api = findApi(window) ?? findApi(window.top?.opener as Window | null);
  // A frame that is reloaded may find its session still open.
  const isOpen = api && (isTrue(api.LMSInitialize("")) || Boolean(api.LMSGetValue(STATUS)));
  return isOpen ? new Platform(api) : undefined;
}

export const platform = isPackage ? connect() : undefined;
