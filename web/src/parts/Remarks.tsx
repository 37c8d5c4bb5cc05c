// What the notebook says in reply.

import type { VNode } from "preact";
import type { Remark } from "../engine/types";
import { useSession } from "./context";
import { Fault, Prose, tied, Words } from "./text";

function One({ remark }: { remark: Remark }): VNode {
  const { command } = useSession();
  switch (remark.kind) {
    case "phrase":
      return <p><Words phrase={remark.phrase} /></p>;
    case "prose":
      return <Prose html={remark.prose} />;
    case "fault":
      return <Fault fault={remark.fault} isBrief={remark.detail === "brief"} />;
    case "reply":
      return (
        <div class={`reply ${remark.is_right === null ? "shown" : remark.is_right ? "right" : "wrong"}`}>
          <p class="reply-verdict"><Words phrase={remark.phrase} /></p>
          {remark.explanation && <Prose html={remark.explanation} />}
        </div>
      );
    case "value":
      return <p class="value" translate={false}>{remark.expression} = <b>{remark.value}</b></p>;
    case "operands":
      return (
        <div class="chips" translate={false}>
          {remark.operands.map(({ label, value }, at) => (
            <button key={at} type="button" class="chip" onClick={() => command("why", at + 1)}>Pourquoi {label} = {value}{"\u00a0?"}</button>
          ))}
        </div>
      );
    case "history":
      return (
        <table class="history">
          <thead><tr><th scope="col">Pas</th><th scope="col">Valeur</th><th scope="col">Origine</th></tr></thead>
          <tbody>
            {remark.changes.map(({ step, value, origin }, at) => (
              <tr key={at}>
                <td><button type="button" class="link" aria-label={`Aller au pas ${step}`} onClick={() => command("goto", step)}>{step}</button></td>
                <td><code>{value}</code></td>
                <td>{origin}</td>
              </tr>
            ))}
          </tbody>
        </table>
      );
    case "usage":
      return <p>{tied(remark.usage.effect)}</p>;
  }
}

export function Remarks({ remarks }: { remarks: Remark[] }): VNode {
  return <>{remarks.map((remark, at) => <One key={at} remark={remark} />)}</>;
}

/** The reply to the last event. It is always there, so that screen readers hear it change. */
export function Message(): VNode {
  return <div class="message" role="status"><Remarks remarks={useSession().screen.message} /></div>;
}
