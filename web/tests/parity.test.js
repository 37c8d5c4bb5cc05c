// The same events give the same screens, verdicts, draws and results in wasm as natively.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { inProject, LESSONS, PAGE } from "./setting.js";

const module = new WebAssembly.Module(gunzipSync(Buffer.from(/id="engine">([^<]*)/.exec(readFileSync(PAGE, "utf8"))[1], "base64")));

function wasm() {
  const { memory, reserve, call } = new WebAssembly.Instance(module).exports;
  return (line) => {
    const [bytes, from] = [Buffer.from(line), (address) => Buffer.from(memory.buffer, address)];
    bytes.copy(from(reserve(bytes.length)));
    const rest = from(call());
    return rest.toString("utf8", 0, rest.indexOf(0));
  };
}

function native(context) {
  const engine = spawn(process.env.NATIVE_ENGINE, { stdio: ["pipe", "pipe", "inherit"] });
  context.after(() => engine.stdin.end());
  const replies = createInterface(engine.stdout)[Symbol.asyncIterator]();
  return async (line) => {
    engine.stdin.write(`${line}\n`);
    return (await replies.next()).value;
  };
}

/** A box's key is a hash that depends on the word size. Only which boxes share one must agree. */
function reading(engine) {
  const ranks = new Map();
  const rank = (key) => ranks.get(key) ?? ranks.set(key, ranks.size).get(key);
  const revive = (name, value) => (name === "key" && typeof value === "number" ? rank(value) : value);
  return async (request) => JSON.parse(await engine(JSON.stringify(request)), revive);
}

/** Where work is cut into slices is no part of what it does. */
async function settled(engine, request) {
  const effects = [];
  for (; ; request = { kind: "tick" }) {
    const reply = await engine(request);
    effects.push(...reply.effects);
    if (!reply.busy) {
      return { effects, screen: reply.screen };
    }
  }
}

async function twins(context, address) {
  const engines = [wasm(), native(context)].map(reading);
  const send = async (request) => {
    const [ours, theirs] = await Promise.all(engines.map((engine) => settled(engine, request)));
    assert.deepEqual(ours, theirs, JSON.stringify(request));
    return ours.effects.some(({ kind }) => kind === "wake") ? send({ kind: "tick" }) : ours;
  };
  await send({ kind: "boot", seed: 20_240_229, memory: 96 << 20, stored: {}, address, payload: null, student: "Élève Témoin" });
  return send;
}

const command = (verb, argument = "") => ({ kind: "command", verb, argument: String(argument) });

const EVENTS = {
  stepper: [command("next"), command("continue"), command("end"), { kind: "answer", text: "2" }, command("skip"), command("end"), command("back")],
  question: [{ kind: "answer", text: "2" }],
  exercise: [command("test"), command("hint"), command("trial"), command("end"), command("quit")],
  game: ["", "", "1", "", "1", "2", "abandon"].map((text) => ({ kind: "input", text })),
};

for (const name of LESSONS) {
  test(name, async (context) => {
    const send = await twins(context, name);
    const { screen } = await send({ kind: "dismiss" });
    for (const { cell } of screen.lesson.outline) {
      let { stage } = (await send({ kind: "open", address: `${name}/${cell}` })).screen;
      if (stage.kind === "spoiler") {
        ({ stage } = (await send(command("skip"))).screen);
      }
      for (const event of EVENTS[stage.kind] ?? []) {
        await send(event);
      }
    }
    await send({ kind: "open", address: name });
    const { effects } = await send({ kind: "hand_in" });
    assert.equal(JSON.parse(effects.find(({ kind }) => kind === "download").text).format, "pasapas-results");
  });
}

test("draws, reals and large integers", async (context) => {
  const send = await twins(context, "essai");
  const programs = [
    "écrire alea(1, 10 ^ 12), \" \", alea(), \" \", racine(2), \" \", sin(1), \" \", 3 ^ 200 mod 2 ^ 70",
    "T[5000000000] ← 1\nT[-5000000000] ← 2\nécrire T[5000000000], longueur(T)",
    readFileSync(inProject("benches/programs/more/reines.algo"), "utf8"),
  ];
  for (const code of programs) {
    await send({ kind: "draft", code });
    const { stage } = (await send({ kind: "run" })).screen;
    assert.equal(stage.status, "ended", JSON.stringify(stage.error));
  }
});
