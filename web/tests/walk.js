// Takes the open lesson to its end, through its buttons. It runs inside the page, in any browser.

/** Gives what was met on the way. Exercises are solved with the solution that their last hint unlocks. */
export async function walk() {
  const find = (selector) => document.querySelector(selector);
  const settle = async () => {
    do {
      await new Promise((done) => setTimeout(done, 1));
    } while (!find("body[data-idle] main"));
  };
  const button = (name) =>
    [...document.querySelectorAll("main button, dialog button")].find((it) => it.textContent === name && it.getAttribute("aria-disabled") !== "true");
  const press = async (...names) => {
    const found = names.map(button).find(Boolean);
    if (!found) {
      throw new Error(`no ${names} at ${location.hash}: ${find("main").innerText}`);
    }
    found.click();
    await settle();
  };
  const type = async (text) => {
    find("main .entry input").value = text;
    await press("Valider");
  };
  const met = { text: 0, predictions: 0, solved: 0, games: 0, figures: 0, faults: [] };

  async function solve() {
    while (button("Indice")) {
      await press("Indice");
    }
    await press("Solution");
    const solution = [...document.querySelectorAll("dialog .listing code")].map((line) => line.textContent).join("\n");
    await press("Fermer");
    const editor = find(".cm-content");
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
    editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData: { getData: () => solution } }));
    await press("Tester");
    if (!find(".verdict")?.textContent.includes("Réussi")) {
      throw new Error(`the solution fails at ${location.hash}: ${find("main").innerText}`);
    }
    met.solved += 1;
  }

  /** Some moves by pointing, whatever they are, and then it gives up. */
  async function play() {
    for (let turn = 0; turn < 40 && !button("Revoir pas à pas"); turn++) {
      const keys = [...document.querySelectorAll(".pad :is(.keypad, .options, .palette) button:not([aria-disabled=true])")];
      if (turn > 12 || keys.length === 0) {
        await type("abandon");
      } else {
        (button("Proposer") ?? keys[turn % keys.length]).click();
        await settle();
      }
    }
    await press("Revoir pas à pas");
    await press("Quitter le pas à pas");
    met.games += 1;
  }

  await settle();
  for (let turn = 0; turn < 2000; turn++) {
    const stage = find("main").dataset.stage;
    met.figures += document.querySelectorAll("figure").length;
    met.faults.push(...[...document.querySelectorAll("[data-kind=fault], .toast, [data-stage=blocked]")].map((it) => `${location.hash}: ${it.textContent}`));
    if (stage === "end") {
      return met;
    } else if (stage === "name") {
      await type("Camille Essai");
    } else if (stage === "stepper" || stage === "question") {
      met.predictions += Number(Boolean(find(".prediction")));
      await (find("main .entry") && !find(".asking") ? type("5") : press("Passer", "Fin", "Suivant"));
    } else if (find("main .entry") && stage !== "game") {
      await type("5");
    } else {
      met.text += Number(stage === "text");
      await { exercise: solve, game: play }[stage]?.();
      await press("Suivant");
    }
  }
  throw new Error(`the lesson goes round in circles at ${location.hash}`);
}
