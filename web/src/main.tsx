// Starts the engine, and ties the page to the browser.

import { render, type VNode } from "preact";
import { App } from "./App";
import { unpackEngine } from "./engine/files";
import { Session } from "./engine/session";
import { appended } from "./parts/Asking";
import { followTheme } from "./parts/theme";
import { Handout } from "./screens/Handout";

const root = (id: string): HTMLElement => document.getElementById(id) ?? document.body;

const UNFIT = (
  <p class="notice" role="alert">
    Ce navigateur ne peut pas faire fonctionner pasapas, qui a besoin de WebAssembly. Ouvre ce fichier dans une version
    récente de Firefox, Chrome, Edge ou Safari. Si le message reste, le fichier est peut-être incomplet&nbsp;: télécharge-le de nouveau.
  </p>
);

let hasDrawn = false;

function draw(content: VNode): void {
  if (!hasDrawn) {
    root("app").replaceChildren();
  }
  hasDrawn = true;
  render(content, root("app"));
}

function start(module: ArrayBuffer): void {
  let isPrinting = false;
  const session: Session = new Session(module, {
    show: (view) => (view.isBroken ? draw(UNFIT) : view.screen && draw(<App session={session} view={view} screen={view.screen} />)),
    append: (detail) => appended.dispatchEvent(new CustomEvent("append", { detail })),
    print(handout) {
      render(<Handout handout={handout} />, root("handout"));
      if (!isPrinting) {
        isPrinting = true;
        print();
      }
    },
  });
  addEventListener("beforeprint", () => {
    if (!isPrinting) {
      isPrinting = true;
      session.printNow();
    }
  });
  addEventListener("afterprint", () => {
    isPrinting = false;
    render(null, root("handout"));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) {
      event.preventDefault();
      void session.open(event.dataTransfer.files);
    }
  });
}

followTheme();
if ("WebAssembly" in window) {
  Promise.resolve().then(unpackEngine).then(start).catch(() => draw(UNFIT));
} else {
  draw(UNFIT);
}
