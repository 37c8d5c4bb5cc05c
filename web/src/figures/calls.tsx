// The tree of calls: from the top down while it fits, then as an indented list.

import type { Call, CallTree } from "../engine/types";
import { At, classes, counted, type Drawing, Label, Plate, type Point, widthOf } from "./shapes";

interface Branch {
  call: Call;
  result: string;
  depth: number;
  parent: Branch | undefined;
  children: Branch[];
  width: number;
  /** Its centre, once it is arranged. */
  point: Point;
}

const GAP = 6;
const PITCH = 62;

export function drawCalls({ calls, partial }: CallTree, room: number): Drawing {
  const branches = branchesOf(calls);
  const spread = topDown(branches);
  const isTall = spread[0] * 0.7 <= room && spread[1] < 560;
  const size = isTall ? spread : indented(branches);
  const current = calls.map((call) => call.running).lastIndexOf(true);
  const link = ({ point: [x, y], width, parent }: Branch): string | undefined =>
    parent && (isTall
      ? `M${parent.point[0]} ${parent.point[1] + 20}L${x} ${y - 20}`
      : `M${parent.point[0] - parent.width / 2 + 7} ${parent.point[1] + 11}V${y}H${x - width / 2}`);
  const nodes = branches.map((branch, at) => (
    <At key={at} point={branch.point} kind={classes("call", branch.call.running && "running", at === current && "current")}>
      <Plate size={[branch.width, isTall ? 40 : 22]} radius={isTall ? 10 : 6} />
      <Label y={isTall && branch.result ? -8 : 0} kind="small">{isTall ? branch.call.text : oneLine(branch)}</Label>
      {isTall && <Label y={9} kind="small result">{branch.result}</Label>}
    </At>
  ));
  const spokenCall = (branch: Branch): string =>
    oneLine(branch) + (branch.call.running ? " en cours" : "") + (branch.parent ? `, appelé par ${branch.parent.call.text}` : "");
  return {
    size,
    shapes: <>{branches.map((branch, at) => <path key={at} class="branch" d={link(branch)} />)}{nodes}</>,
    description: `Arbre des appels. ${branches.map(spokenCall).join(" ; ")}`,
    notes: [partial ? "derniers appels" : counted(calls.length, "appel")],
  };
}

const oneLine = ({ call, result }: Branch): string => `${call.text} ${result}`.trim();

function branchesOf(calls: Call[]): Branch[] {
  const branches: Branch[] = [];
  for (const call of calls) {
    const parent = branches[call.parent ?? -1];
    const result = call.result === null ? "" : `= ${call.result}`;
    const width = 0.85 * widthOf([call.text, result]) + 12;
    const branch: Branch = { call, result, depth: parent ? parent.depth + 1 : 0, parent, children: [], width, point: [0, 0] };
    parent?.children.push(branch);
    branches.push(branch);
  }
  return branches;
}

const spanOf = (branches: Branch[]): number => branches.reduce((sum, { width, children }) => sum + Math.max(width + GAP, spanOf(children)), 0);

/** Places the branches, and gives the size of the whole. */
function topDown(branches: Branch[]): Point {
  const place = (siblings: Branch[], centre: number): void => {
    let left = centre - spanOf(siblings) / 2;
    for (const branch of siblings) {
      const span = spanOf([branch]);
      branch.point = [left + span / 2, 22 + branch.depth * PITCH];
      place(branch.children, left + span / 2);
      left += span;
    }
  };
  const roots = branches.filter(({ parent }) => !parent);
  const width = spanOf(roots);
  place(roots, width / 2);
  return [Math.max(1, width), 44 + Math.max(0, ...branches.map(({ depth }) => depth)) * PITCH];
}

function indented(branches: Branch[]): Point {
  branches.forEach((branch, at) => {
    branch.width = 0.85 * widthOf([oneLine(branch)]) + 12;
    branch.point = [2 + 16 * branch.depth + branch.width / 2, 13 + 25 * at];
  });
  return [Math.max(...branches.map(({ point, width }) => point[0] + width / 2)) + 2, 25 * branches.length + 2];
}
