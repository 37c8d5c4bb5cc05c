// Something to read, over the stage.

import type { VNode } from "preact";
import { download } from "../engine/files";
import type { Content, Sheet as Page } from "../engine/types";
import { useSession } from "../parts/context";
import { Button, Dialog } from "../parts/controls";
import { Listing } from "../parts/Listing";
import { Printed } from "../parts/Printed";
import { Remarks } from "../parts/Remarks";
import { Prose, Words } from "../parts/text";
import { Calls, Variables } from "./stepper/State";

/** Nothing for what the page shows in its own way. */
function contentOf(content: Content): VNode | undefined {
  switch (content.kind) {
    case "remarks":
      return <div class="message"><Remarks remarks={content.remarks} /></div>;
    case "code":
      return <Listing code={content.code} marks={content.marks} />;
    case "output":
      return <Printed output={content.output} />;
    case "variables":
      return <><Variables variables={[...content.locals, ...content.globals]} /><Calls calls={content.calls} depth={content.depth} /></>;
    case "python":
      return (
        <table class="pairs" translate={false}>
          <tbody>
            {content.pairs.map(({ line, python }, at) => (
              <tr key={at} class={line !== null && line === content.marks.done ? "done" : undefined}>
                <td><Words phrase={content.code.lines[(line ?? 0) - 1] ?? []} /></td>
                <td>{python.join("\n")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      );
    case "table":
      return <><Prose html={content.body} /><div><Button icon="download" onClick={() => download("tableau.html", content.html)}>Télécharger</Button></div></>;
    case "statement":
    case "outline":
    case "help":
    case "inspect":
      return undefined;
  }
}

export function Sheet({ sheet }: { sheet: Page }): VNode | null {
  const { send } = useSession();
  const content = contentOf(sheet.content);
  return content ? <Dialog title={sheet.title} kind="wide" onClose={() => send({ kind: "dismiss" })}>{content}</Dialog> : null;
}
