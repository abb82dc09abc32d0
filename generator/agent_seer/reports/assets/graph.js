// The tool graph. A large one is drawn around one tool at a time, as all of it can't be read.

const GRAPH = { width: 1120, box: 250, height: 24, step: 32, top: 30, rows: 24 };
const linkState = (link) =>
  (!link.chosen ? "not chosen" : link.doubt ? "doubtful" : link.scenario ? "covered" : "not covered");
const effects = new Map(data.tools.map((tool) => [tool.name, tool.effect]));
const LINK_TONES = { "not covered": "bad", doubtful: "warn", covered: "good", "not chosen": "faint" };
const shortened = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/** One line for the links between two tools, in the worst state among them. */
function bundles(links) {
  const states = Object.keys(LINK_TONES);
  return [...groupBy(links, (link) => JSON.stringify([link.from, link.to])).values()]
    .map((group) => {
      const rank = Math.min(...group.map((link) => states.indexOf(linkState(link))));
      const worst = group.filter((link) => linkState(link) === states[rank]);
      return { ...worst[0], links: group, rank, label: worst.map((it) => dotted(it.param)).join(", ") };
    })
    .sort((a, b) => a.rank - b.rank);
}

/** Producers on the left and consumers on the right, each near the tools that it is linked to. */
function wholeGraph(links) {
  const lines = bundles(links);
  const sides = ["from", "to"].map((end) => groupBy(lines, (line) => line[end]));
  const columns = sides.map((side) => [...side.keys()].sort());
  for (const side of [1, 0, 1, 0, 1]) {
    const places = (name) =>
      sides[side].get(name).map((line) => columns[1 - side].indexOf(side ? line.from : line.to));
    const middle = (name) => places(name).reduce((sum, place, _, all) => sum + place / all.length, 0);
    columns[side].sort((a, b) => middle(a) - middle(b));
  }
  return {
    columns: [{ title: "gives a value", names: columns[0] }, { title: "takes it", names: columns[1] }],
    lines: lines.map((line) => ({ ...line, column: 0, label: "" })),
  };
}

function graphAround(name, links) {
  const side = (end, column) => {
    const all = bundles(links.filter((link) => link[end] === name));
    const lines = all.slice(0, GRAPH.rows).map((line) => ({ ...line, column }));
    return { lines, more: all.length - lines.length };
  };
  const [before, after] = [side("to", 0), side("from", 1)];
  return {
    columns: [
      { title: "takes values from", names: before.lines.map((line) => line.from), more: before.more },
      { title: "", names: [name] },
      { title: "gives values to", names: after.lines.map((line) => line.to), more: after.more },
    ],
    lines: [...before.lines, ...after.lines],
  };
}

function drawGraph({ columns, lines }) {
  const { width, box, height, step, top } = GRAPH;
  const rows = Math.max(...columns.map((column) => column.names.length + (column.more ? 1 : 0)));
  const x = (column) => 1 + (column * (width - box - 2)) / (columns.length - 1);
  const y = (column, row) =>
    top + (row + (rows - columns[column].names.length - (columns[column].more ? 1 : 0)) / 2) * step;
  const middle = (column, name) => y(column, columns[column].names.indexOf(name)) + height / 2;

  const drawn = lines.map((line) => {
    const [x1, y1] = [x(line.column) + box, middle(line.column, line.from)];
    const [x2, y2] = [x(line.column + 1), middle(line.column + 1, line.to)];
    // The straight stretch, at the outer end, carries the label.
    const [lead, tail] = !line.label ? [0, 8] : line.column ? [0, 115] : [110, 8];
    const bend = (x1 + lead + x2 - tail) / 2;
    const d = `M${x1} ${y1}h${lead}C${bend} ${y1} ${bend} ${y2} ${x2 - tail} ${y2}H${x2}m-6 -3l6 3l-6 3`;
    const place = line.column ? { x: x2 - 10, y: y2 - 4, "text-anchor": "end" } : { x: x1 + 6, y: y1 - 4 };
    return el(`svg:g.edge.${LINK_TONES[linkState(line)]}`,
      el("svg:title", line.links.map((it) =>
        `${it.from} ${it.field} → ${it.to} ${it.param}\n${linkState(it)}; ${it.why}`).join("\n")),
      el("svg:path", { d }),
      line.label && el("svg:text", place, shortened(line.label, 17)));
  });
  const highlight = (column, name) => lines.forEach((line, index) => {
    const end = line.column === column ? line.from : line.column === column - 1 && line.to;
    drawn[index].classList.toggle("dimmed", Boolean(name) && end !== name);
  });
  const node = (column, name, row) => el(`svg:a.node.${effects.get(name)}`,
    {
      href: address("links", { tool: name }), transform: `translate(${x(column)} ${y(column, row)})`,
      "aria-label": `${name} (${effects.get(name)})`,
      onmouseenter: () => highlight(column, name), onmouseleave: () => highlight(),
    },
    el("svg:title", name),
    el("svg:rect", { width: box, height, rx: 5 }),
    el("svg:circle", { cx: 12, cy: height / 2, r: 3.5 }),
    el("svg:text", { x: 23, y: 16 }, shortened(name, 31)));

  return el("svg:svg", { viewBox: `0 0 ${width} ${top + rows * step}` }, drawn,
    columns.map(({ title, names, more }, column) => [
      names.length > 0 && el("svg:text.caption", { x: x(column), y: y(column, 0) - 10 }, title),
      names.map((name, row) => node(column, name, row)),
      more > 0 && el("svg:text.caption", { x: x(column), y: y(column, names.length) + 14 },
        `and ${counted(more, "more tool")}, listed below`),
    ]));
}

/** The links that the filters leave: around one tool, or all the chosen ones if they are few. */
function drawing(found, { tool }) {
  const chosen = found.filter((link) => link.chosen);
  const fits = ["from", "to"].every((end) => new Set(chosen.map((link) => link[end])).size <= GRAPH.rows);
  if (!tool && !fits) {
    const hubs = [...groupBy(chosen, (link) => [link.from, link.to])].sort(([, a], [, b]) => b.length - a.length);
    return el("p.empty", "There are too many to draw. Choose a tool, such as one with many links: ",
      hubs.slice(0, 5).map(([name], index) => [index > 0 && ", ", linkTo(name, "links", { tool: name })]), ".");
  }
  const legend = el("div.legend",
    Object.entries(LINK_TONES).map(([state, tone]) => el(`span.line.${tone}`, state)),
    ["read", "write", "destructive"].map((effect) => el(`span.dot.${effect}`, effect)));
  const graph = tool ? graphAround(tool, found) : wholeGraph(chosen);
  return graph.lines.length > 0 && [el("div.canvas", drawGraph(graph)), legend];
}

const linkEnd = (tool, pointer) => el("code", el("b", tool), " ", el("span.muted", pointer));
const linkOutcome = (link) => [
  badge(linkState(link), LINK_TONES[linkState(link)]),
  link.scenario && [" ", linkTo("scenario", "scenarios", { open: link.scenario })],
  (link.reason ?? link.doubt) && el("div.muted", link.reason ?? link.doubt),
  link.mend && (link.doubt ? rule(link.mend) : el("div", mendText(link.mend))),
];

const links = {
  view: "links", noun: "link", size: 10, items: data.links.toSorted((a, b) => b.chosen - a.chosen),
  text: (link) => [link.from, link.field, link.to, link.param, link.why].join(" "),
  menus: {
    tool: (link) => [link.from, link.to],
    direction: (link, _, { tool }) => [(!tool || link.to === tool) && "takes", (!tool || link.from === tool) && "gives"],
    state: linkState,
  },
  choices: { tool: [...effects.keys()], direction: ["takes", "gives"] },
  above: drawing,
  draw: (page) => table(["From", "To", "Evidence", "State"], page.map((link) =>
    [linkEnd(link.from, link.field), linkEnd(link.to, link.param), link.why, linkOutcome(link)])),
};

const linksView = () => [
  el("p.muted", data.links.length
    ? "A link is a field of one tool's result that another tool takes. The best few for each parameter " +
      "are chosen for scenarios. With a tool, the direction keeps to what it takes, or to what it gives."
    : "No tool's result was found to feed another tool. Declare output schemas, or state links in the rules."),
  listNode(links),
  data.related.length > 0 && listNode({
    items: data.related, noun: "related pair", size: 5, prefix: "pair-",
    text: (pair) => [...pair.tools, pair.why].join(" "),
    draw: (pairs) => table(["Tools that belong in one task", "Evidence"],
      pairs.map((pair) => [el("code", pair.tools.join(" + ")), pair.why])),
  }),
];
