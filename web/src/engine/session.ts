// The page's side of the notebook: it passes events on, carries out effects, and keeps the last screen.

import { archive, base64Of, download, images, pageWith, payload } from "./files";
import { Instance } from "./instance";
import { Link } from "./link";
import { ABSENT, isPackage, platform } from "./platform";
import * as storage from "./storage";
import type { Effect, Event, Handout, Reply, Request, Screen } from "./types";

/** For a program's values. With its history and one copy, that is still within a phone's means. */
const MEMORY = 96 << 20;
const LARGEST_FILE = 64 << 20;
/** Shorter work shows no sign of itself. */
const BUSY_AFTER_MILLISECONDS = 120;
const MOST_FAILURES = 3;

export interface View {
  screen?: Screen;
  /** The steps done so far, during long work. */
  busy?: number;
  isTyping: boolean;
  /** The page's own news, such as a refusal of the browser. */
  notice?: string;
  /** The engine cannot run here. */
  isBroken?: boolean;
}

interface Outlets {
  show(view: View): void;
  print(handout: Handout): void;
  /** More words for the answer being typed. */
  append(text: string): void;
}

const address = (): string => location.hash.slice(1);

export class Session {
  private view: View = { isTyping: false, notice: isPackage && !platform ? ABSENT : undefined };
  private link: Link;
  private readonly seed = crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
  private busySince: number | undefined;
  private alarm: number | undefined;
  private printer: Instance | undefined;
  private hasAskedForPrinter = false;
  /** Since the last screen. */
  private failures = 0;

  constructor(private readonly module: ArrayBuffer, private readonly outlets: Outlets) {
    this.link = this.start();
    addEventListener("hashchange", ({ newURL }) => this.send({ kind: "open", address: new URL(newURL).hash.slice(1) }));
    addEventListener("storage", (change) => {
      const key = storage.ownKey(change.key);
      if (key !== undefined) {
        this.link.send({ kind: "stored", key, text: change.newValue ?? "" });
      }
    });
    if (platform) {
      platform.notify = this.notify;
    }
  }

  readonly send = (event: Event): void => {
    clearTimeout(this.alarm);
    // What the reader does next comes before work that may never end.
    if (this.view.busy !== undefined && event.kind !== "stop") {
      this.link.send({ kind: "stop" });
    }
    this.link.send(event);
    this.mirrorWaiting();
  };

  readonly notify = (notice: string | undefined): void => this.update({ notice });

  readonly open = async (files: Iterable<File>): Promise<void> => {
    const read: [string, string][] = [];
    for (const file of [...files].sort((a, b) => a.lastModified - b.lastModified)) {
      if (file.size > LARGEST_FILE) {
        this.notify(`« ${file.name} » est trop gros : la page ouvre des fichiers de ${LARGEST_FILE >> 20} Mio au plus.`);
        continue;
      }
      await base64Of(file).then(
        (base64) => read.push([file.name, base64]),
        () => this.notify(`« ${file.name} » ne peut pas être lu. Si c'est un dossier, choisir les fichiers qu'il contient.`),
      );
    }
    this.send({ kind: "files", files: read });
  };

  /** The browser's own Print command cannot wait for the worker, so a second engine does it on this thread. */
  printNow(): void {
    const [instance, patience] = [this.printer, 10_000];
    if (!instance) {
      return;
    }
    if (instance.ask(this.boot(), patience).screen?.stage.kind === "name") {
      instance.ask({ kind: "name", name: "" }, patience);
    }
    instance.ask({ kind: "print" }, patience).effects.filter(({ kind }) => kind === "print").forEach((effect) => this.carryOut(effect));
  }

  /** Ahead of time, since Chromium will not start so large a module at once on this thread. */
  private preparePrinter(): void {
    this.hasAskedForPrinter = true;
    // Without it, the screen is printed as it stands.
    WebAssembly.instantiate(this.module).then(({ instance }) => (this.printer = new Instance(instance)), () => undefined);
  }

  private boot(): Request {
    return {
      kind: "boot", seed: this.seed, memory: MEMORY, stored: storage.everything(), address: address(), payload: payload(),
      student: storage.tabStudent(), platform: platform?.enrolment ?? null,
    };
  }

  private start(): Link {
    const link = new Link(this.module, { replied: (reply, isTyping) => this.receive(reply, isTyping), failed: () => this.restart() });
    link.send(this.boot());
    return link;
  }

  private restart(): void {
    this.failures += 1;
    this.busySince = undefined;
    if (this.failures >= MOST_FAILURES) {
      this.update({ isBroken: true });
      return;
    }
    // Twice in a row: it is this place that cannot open.
    if (this.failures > 1) {
      history.replaceState(null, "", "#");
    }
    this.update({ busy: undefined, notice: "Ce calcul a dépassé les moyens du navigateur, et pasapas a redémarré. Ton travail est intact." });
    this.link = this.start();
  }

  private receive({ effects, screen, busy }: Reply, isTyping: boolean): void {
    this.busySince = busy ? (this.busySince ?? performance.now()) : undefined;
    const isLong = performance.now() - (this.busySince ?? Infinity) > BUSY_AFTER_MILLISECONDS;
    if (screen) {
      this.failures = 0;
      this.mirror(screen);
      storage.keepTabStudent(screen.student);
    }
    if (screen?.lesson && !this.hasAskedForPrinter) {
      this.preparePrinter();
    }
    effects.forEach((effect) => this.carryOut(effect));
    this.update({ screen: screen ?? this.view.screen, busy: isLong ? busy?.steps : undefined, isTyping });
    this.mirrorWaiting();
  }

  private mirror(screen: Screen): void {
    document.title = screen.lesson?.title ?? screen.title;
    // While requests are waiting, the address may be newer than this screen.
    if (screen.address !== address() && this.link.isIdle) {
      const isElsewhere = this.view.screen && screen.address.split("/")[0] !== address().split("/")[0];
      history[isElsewhere ? "pushState" : "replaceState"](null, "", `#${screen.address}`);
    }
  }

  /** For scripts that drive the page, and must know when it has caught up. */
  private mirrorWaiting(): void {
    document.body.toggleAttribute("data-idle", this.link.isIdle);
  }

  private carryOut(effect: Effect): void {
    switch (effect.kind) {
      case "save":
        this.link.send(storage.save(effect.key, effect.text) ? { kind: "saved", key: effect.key, place: "ce navigateur" } : { kind: "not_saved" });
        break;
      case "wake":
        this.wake(effect.milliseconds);
        break;
      case "download":
        download(effect.name, effect.text);
        break;
      case "export": {
        const [page, parts] = [pageWith(effect.title, effect.payload), effect.package];
        download(effect.name, parts ? archive({ [parts[1]]: parts[2], [parts[0]]: page }) : page);
        break;
      }
      case "standing":
        platform?.report(effect);
        break;
      case "print":
        this.outlets.print(effect.handout);
        break;
      case "images":
        effect.images.forEach(({ path, uri }) => images.set(path, uri));
        break;
      case "append":
        this.outlets.append(effect.text);
        break;
      // The editor is always open, and a page is not left by itself.
      case "write":
      case "quit":
        break;
    }
  }

  /** A timer would crawl in a tab that is out of sight, so there is none when there is no delay. */
  private wake(milliseconds: number): void {
    const tick = (): void => this.link.send({ kind: "tick" });
    clearTimeout(this.alarm);
    if (milliseconds > 0) {
      this.alarm = window.setTimeout(tick, milliseconds);
    } else {
      tick();
    }
  }

  private update(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    this.outlets.show(this.view);
  }
}
