// The whole page, from the notebook's screen.

import type { VNode } from "preact";
import type { Session, View } from "./engine/session";
import type { Screen, Stage } from "./engine/types";
import { type Hands, SessionContext } from "./parts/context";
import { Button } from "./parts/controls";
import { useKeys } from "./parts/keys";
import { tied } from "./parts/text";
import { Bar } from "./screens/Bar";
import { Catalogue } from "./screens/Catalogue";
import { Blocked, Closing, CodeCell, Needs, QuestionCell, Spoiler, TextCell } from "./screens/cells";
import { Exercise } from "./screens/Exercise";
import { Game } from "./screens/game/Game";
import { Naming } from "./screens/Naming";
import { Copy } from "./screens/report/Copy";
import { Report } from "./screens/report/Report";
import { Sandbox } from "./screens/Sandbox";
import { Sheet } from "./screens/Sheet";
import { Stepper } from "./screens/stepper/Stepper";
import { Workshop } from "./screens/Workshop";

function drawStage(stage: Stage): VNode {
  switch (stage.kind) {
    case "menu": return <Catalogue course={stage} />;
    case "name": return <Naming purpose={stage.purpose} students={stage.students} doubt={stage.doubt} />;
    case "text": return <TextCell aim={stage.aim} text={stage.text} />;
    case "code": return <CodeCell execution={stage} />;
    case "needs": return <Needs code={stage.code} />;
    case "question": return <QuestionCell question={stage} />;
    case "stepper": return <Stepper stepping={stage} />;
    case "exercise": return <Exercise exercise={stage} />;
    case "game": return <Game game={stage} />;
    case "blocked": return <Blocked faults={stage.faults} />;
    case "spoiler": return <Spoiler cell={stage.cell} />;
    case "end": return <Closing score={stage} />;
    case "sandbox": return <Sandbox sandbox={stage} />;
    case "workshop": return <Workshop workshop={stage} />;
    case "report": return <Report overview={stage} />;
    case "copy": return <Copy copy={stage} />;
  }
}

export function App({ session, view, screen }: { session: Session; view: View; screen: Screen }): VNode {
  const { send, open, notify } = session;
  const { busy, isTyping, notice } = view;
  const hands: Hands = {
    screen, busy, isTyping, send, open, notify,
    can: (verb) => screen.actions.includes(verb),
    command: (verb, argument = "") => send({ kind: "command", verb, argument: String(argument) }),
  };
  useKeys(hands);
  return (
    <SessionContext.Provider value={hands}>
      <Bar />
      <main key={`${screen.address} ${screen.student ?? ""}`} data-stage={screen.stage.kind}>{drawStage(screen.stage)}</main>
      {screen.sheet && <Sheet sheet={screen.sheet} />}
      <aside class="toasts" aria-label="Messages de la page">
        <div role="alert">
          {notice && <p class="toast">{tied(notice)}<Button icon="close" kind="quiet bare" onClick={() => notify(undefined)}>Fermer</Button></p>}
        </div>
        {busy !== undefined && screen.stage.kind !== "sandbox" && (
          <p class="toast">
            <span class="spinner" />
            Calcul en cours{busy > 0 && ` : ${busy.toLocaleString("fr")} pas`}
            <Button icon="stop" kind="small" onClick={() => send({ kind: "stop" })}>Arrêter</Button>
          </p>
        )}
      </aside>
    </SessionContext.Provider>
  );
}
