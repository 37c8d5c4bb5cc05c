// A graph, at the places that the engine chose.

import type { VNode } from "preact";
import type { Curve, DrawnGraph, Edge, Neighbours, Strip, Vertex } from "../engine/types";
import { legendNotes, withFacts } from "./arrows";
import { Pickable } from "./picking";
import { At, classes, type Drawing, Label, leftOut, Plate, type Point, spoken, widthOf } from "./shapes";

const RADIUS = 19;
const CROWDED = 12;
const ORIGIN: Point = [0, 0];

export function drawGraph(graph: DrawnGraph): Drawing {
  const { vertices, layout, legend } = graph;
  const width = Math.max(2 * RADIUS, widthOf(vertices.map((vertex) => vertex.name)) + 16);
  const drawn = layout.curves.map((curve, at) => {
    const edge = graph.edges[at];
    return edge ? edgeShapes(edge, curve, graph, width) : [];
  });
  const signs: [string, string][] = [["●", legend.current], ["◎", legend.marked], ["▭", legend.labels], ["━", legend.edges]];
  return {
    size: layout.size,
    shapes: (
      <>
        {layout.layers.map((layer, at) => <Layer key={at} layer={layer} height={layout.size[1]} />)}
        {drawn.map(([line], at) => <g key={at}>{line}</g>)}
        {drawn.map(([, weight], at) => <g key={at}>{weight}</g>)}
        {vertices.map((vertex, at) => (
          <Pickable key={at} part={{ kind: "vertex", item: at }}>
            <Disc vertex={vertex} point={layout.points[at] ?? ORIGIN} side={layout.labels[at] ?? ORIGIN} width={width} />
          </Pickable>
        ))}
      </>
    ),
    description: spokenGraph(graph),
    notes: legendNotes(signs),
  };
}

function Layer({ layer: { level, from, to }, height }: { layer: Strip; height: number }): VNode {
  return (
    <>
      <rect class={classes("layer", level === null && "waiting")} x={from + 3} y={1} width={to - from - 6} height={height - 2} rx={12} />
      <Label x={(from + to) / 2} y={15} kind="index">{level === null ? "sans niveau" : `niveau ${level}`}</Label>
    </>
  );
}

function Disc({ vertex, point, side: [dx, dy], width }: { vertex: Vertex; point: Point; side: Point; width: number }): VNode {
  const { name, label, current, marked } = vertex;
  const labelWidth = 0.85 * widthOf([label.text]) + 12;
  return (
      <At point={point} kind={classes("vertex", current && "current", marked && "marked")}>
        <Plate size={[width + 10, 2 * RADIUS + 10]} radius={RADIUS + 5} kind="ring" />
        <Plate size={[width, 2 * RADIUS]} radius={RADIUS} kind="disc" />
        <Label kind="name">{name}</Label>
        {label.text && (
          <At point={[(dx * (width + labelWidth + 4)) / 2, dy * (RADIUS + 12)]} kind={classes("cell tag", label.mark)}>
            <Plate size={[labelWidth, 20]} radius={7} />
            <Label kind="small">{label.text}</Label>
          </At>
        )}
      </At>
  );
}

/** Where a line leaves a vertex, with its direction. */
type End = [Point, Point];

function rim([x, y]: Point, aim: Point, width: number): End {
  const length = Math.hypot(aim[0] - x, aim[1] - y) || 1;
  const [dx, dy] = [(aim[0] - x) / length, (aim[1] - y) / length];
  const reach = Math.min(RADIUS / Math.abs(dy), RADIUS + (width / 2 - RADIUS) * Math.abs(dx)) + 2;
  return [[x + dx * reach, y + dy * reach], [dx, dy]];
}

function arrowhead([[x, y], [dx, dy]]: End): string {
  const corner = (side: number): string => `${x + 13 * dx + side * dy} ${y + 13 * dy - side * dx}`;
  return `M${x} ${y}L${corner(5.5)}L${corner(-5.5)}Z`;
}

/** The line, then the weight. */
function edgeShapes(edge: Edge, { from, control, weight }: Curve, { layout: { points }, directed, edges, vertices }: DrawnGraph, width: number): (VNode | false)[] {
  const [start, end] = [points[edge.from] ?? ORIGIN, points[edge.to] ?? ORIGIN];
  const isLoop = edge.from === edge.to;
  const handle = (side: number, point: Point): Point =>
    isLoop
      ? [control[0] + side * 0.6 * (control[1] - start[1]), control[1] + side * 0.6 * (start[0] - control[0])]
      : [(point[0] + 2 * control[0]) / 3, (point[1] + 2 * control[1]) / 3];
  const [out, back] = [handle(1, start), handle(-1, end)];
  const ends = [rim(start, out, width), rim(end, back, width)];
  const arrows = [directed && edge.mutual && !isLoop, directed || !edge.mutual];
  // The line stops short of an arrowhead, whose point would otherwise be blunt.
  const [first = ORIGIN, last = ORIGIN] = ends.map(([[x, y], [dx, dy]], at): Point => (arrows[at] ? [x + 9 * dx, y + 9 * dy] : [x, y]));
  const t = edge.from === from ? weight : 1 - weight;
  const along = (axis: 0 | 1): number =>
    (1 - t) ** 3 * start[axis] + 3 * t * (1 - t) * ((1 - t) * out[axis] + t * back[axis]) + t ** 3 * end[axis];
  // Among many arcs, those that leave the current vertex stand out.
  const hand = directed && edges.length > CROWDED ? vertices.findIndex(({ current }) => current) : -1;
  const leaves = edge.from === hand || (edge.mutual && edge.to === hand);
  return [
    <g class={classes("edge", hand >= 0 && (leaves ? "near" : "far"), edge.mark, edge.highlighted && "highlighted")}>
      <path class="line" d={`M${first.join()}C${out.join()} ${back.join()} ${last.join()}`} />
      <path class="head" d={ends.filter((_, at) => arrows[at]).map(arrowhead).join("")} />
    </g>,
    edge.weight !== "" && (
      <At point={[along(0), along(1)]} kind={classes("weight", edge.mark)}>
        <Plate size={[0.85 * widthOf([edge.weight]) + 8, 18]} radius={6} />
        <Label kind="small">{edge.weight}</Label>
      </At>
    ),
  ];
}

function spokenVertex({ name, label, level, current, marked }: Vertex): string {
  return withFacts(name, [label.text && spoken(label), level !== null && `niveau ${level}`, current && "courant", marked && "marqué"]);
}

function spokenGraph({ vertices, edges, directed }: DrawnGraph): string {
  const name = (at: number): string => vertices[at]?.name ?? "";
  const links = edges.filter((edge) => edge !== null).map(({ from, to, mutual, weight, highlighted }) =>
    `${name(from)} ${mutual ? "et" : "vers"} ${name(to)}${weight && ` de poids ${weight}`}${highlighted ? " (en gras)" : ""}`,
  );
  return `Graphe. Sommets : ${vertices.map(spokenVertex).join(", ")}. ${directed ? "Arcs" : "Arêtes"} : ${links.join(", ")}.`;
}

export function drawNeighbours({ rows, window: extent }: Neighbours): Drawing {
  const lines = rows.map(([vertex, neighbours]) => `${spokenVertex(vertex)} → ${neighbours.join(" ")}`);
  return {
    size: [widthOf(lines) + 4, 24 * Math.max(1, lines.length)],
    shapes: rows.map(([{ current }], at) => (
      <Pickable key={at} part={{ kind: "vertex", item: at }}>
        <Label x={2} y={12 + 24 * at} kind={classes("start", current && "chosen")}>{lines[at] ?? ""}</Label>
      </Pickable>
    )),
    description: `Listes des voisins. ${lines.join(" ; ")}`,
    notes: ["listes des voisins", ...leftOut(extent)],
  };
}
