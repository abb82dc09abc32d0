// The report of an output folder. reports/generation.py says what `data` holds.

const MEASURES = {
  tools: "Tools that some scenario calls",
  parameters: "Parameters that some call sets",
  values: "Enum values, booleans and the shapes of unions",
  boundaries: "Calls that sit exactly on a declared limit",
  violations: "Constraints that some request breaks",
  combinations: "Combinations of the arguments of one call",
  links: "Chosen links: a field of one result that another call takes",
  paths: "Tools, links, sequences, fan-ins, related pairs, branches and workflows",
  policies: "For each policy and tool: both sides of its limit, a no, and a push",
};
const EFFECT_TONES = { read: "plain", write: "warn", destructive: "bad" };
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const linkTo = (text, onclick) => el("button.link", { onclick }, text);
const callsOf = (it) => [...it.expected_tool_calls, ...(it.forbidden_tool_calls ?? [])];
const toolsOf = (it) => callsOf(it).map((call) => call.tool);
const scenariosByTool = groupBy(data.scenarios, toolsOf);

function overview() {
  const tiles = Object.entries(data.summary).map(([measure, { sure, covered, total }]) => {
    const some = (count) => `${count < total ? `${number(count)} of` : "all"} ${number(total)}`;
    const node = tile(capital(measure), percent(sure, total), bar(sure, total),
      total ? [el("div", `${some(sure)} sure`), el("div", `${number(covered)} covered`)] : "none to cover",
      sure < total &&
        el("div", linkTo(counted(total - sure, "gap"), () => gaps.show({ Measure: measure }))));
    node.title = MEASURES[measure];
    return node;
  });
  const chart = (label, field, order) => {
    const groups = [...groupBy(data.scenarios, (it) => it[field])]
      .sort((a, b) => (order ? order.indexOf(a[0]) - order.indexOf(b[0]) : b[1].length - a[1].length));
    const most = Math.max(...groups.map(([, group]) => group.length));
    return el("div.card", el("h3", label), el("div.chart", groups.map(([value, group]) => el("div",
      linkTo(value, () => scenarios.show({ [label]: value })),
      bar(group.length, most, "plain"),
      el("span", number(group.length))))));
  };
  return [
    el("div.tiles", tiles),
    el("div.charts", chart("Kind", "kind"), chart("Difficulty", "difficulty", ["easy", "medium", "hard"])),
  ];
}

function toolList() {
  const measures = Object.keys(data.summary).slice(1);
  const hasGaps = (tool) => Object.values(tool.coverage).some(([sure, , total]) => sure < total);
  const cell = (tool, measure) => {
    const [sure, covered, total] = tool.coverage[measure];
    const text = `${number(sure)}/${number(total)}`;
    if (!total) return el("span.muted", "–");
    const open = () => gaps.show({ Tool: tool.name, Measure: measure });
    return [sure < total ? linkTo(text, open) : text, bar(sure, total),
      sure < covered && el("div.muted.small", `${number(covered)} covered`)];
  };
  const row = (tool) => [
    el("div.tool", el("code", el("b", tool.name)),
      el("div.muted", { title: tool.description ?? "" }, tool.description ?? tool.operation)),
    el("span", { title: tool.evidence ?? "" }, badge(tool.effect, EFFECT_TONES[tool.effect])),
    linkTo(number(scenariosByTool.get(tool.name)?.length ?? 0), () => scenarios.show({ Tool: tool.name })),
    ...measures.map((measure) => cell(tool, measure)),
  ];
  return pagedList({
    items: data.tools, noun: "tool", size: 12,
    text: (tool) => [tool.name, tool.description, tool.operation].join(" "),
    facets: { Effect: (tool) => tool.effect, Coverage: (tool) => (hasGaps(tool) ? "has gaps" : "complete") },
    draw: (tools) => table(["Tool", "Effect", "Scenarios", ...measures.map(capital)], tools.map(row)),
  });
}

function linkViews() {
  const related = data.related.length > 0 && pagedList({
    items: data.related, noun: "related pair", size: 5,
    text: (pair) => [...pair.tools, pair.why].join(" "),
    draw: (pairs) => table(["Tools that belong in one task", "Evidence"],
      pairs.map((pair) => [el("code", pair.tools.join(" + ")), pair.why])),
  });
  if (!data.links.length) {
    return [el("p.card.muted", "No tool's result was found to feed another tool. " +
      "Declare output schemas, or state links in the rules."), related];
  }
  const end = (tool, pointer) => el("code", el("b", tool), " ", el("span.muted", pointer));
  const outcome = (link) => [
    badge(linkState(link), LINK_TONES[linkState(link)]),
    link.scenario && [" ", linkTo("scenario", () => scenarios.show({ search: link.scenario }))],
    (link.reason ?? link.doubt) && el("div.muted", link.reason ?? link.doubt),
  ];
  const list = pagedList({
    items: data.links.toSorted((a, b) => b.chosen - a.chosen), noun: "link", size: 8,
    text: (link) => [link.from, link.field, link.to, link.param, link.why].join(" "),
    facets: { Tool: (link) => [link.from, link.to], State: linkState },
    draw: (links) => table(["From", "To", "Evidence", "State"], links.map((link) =>
      [end(link.from, link.field), end(link.to, link.param), link.why, outcome(link)])),
  });
  const effects = new Map(data.tools.map((tool) => [tool.name, tool.effect]));
  const { accepted, total } = data.summary.links;
  return [
    el("p.muted", `${counted(accepted, "link")} accepted, and ${number(total)} chosen for scenarios. ` +
      "Click a tool to see what it takes and gives."),
    graphCard(data.links, effects, (name) => list.filter({ Tool: name })), list, related,
  ];
}

const mendText = (mend) => mend && el("code", mend);

const gapTargets = (gap, { Measure, Tool }) => gap.targets.filter(([, measure, tool]) =>
  (!Measure || measure === Measure) && (!Tool || tool === Tool));

const gaps = pagedList({
  items: data.gaps, noun: "reason", size: 10,
  text: (gap) => [gap.reason, gap.mend, ...gap.targets.map(([id]) => id)].join(" "),
  facets: { Measure: (gap) => gap.targets.map((it) => it[1]), Tool: (gap) => gap.targets.map((it) => it[2]) },
  fits: (gap, chosen) => gapTargets(gap, chosen).length > 0,
  row: (gap, chosen) => [
    el("span.grow", gap.reason),
    [...groupBy(gapTargets(gap, chosen), (it) => it[1])].map(([measure, targets]) =>
      badge(`${measure}: ${number(targets.length)}`, "warn")),
  ],
  detail: (gap, chosen) => facts([
    ["Mend", mendText(gap.mend)],
    ["Targets", el("pre.long", gapTargets(gap, chosen).map(([id]) => id).join("\n"))],
  ]),
});

const doubts = pagedList({
  items: data.doubts, noun: "doubt", size: 5,
  text: (doubt) => Object.values(doubt).join(" "),
  draw: (page) => table(["Doubt, and the rule that would settle it", "Scenarios"], page.map((doubt) =>
    [doubtList([doubt]), linkTo(number(doubt.count), () => scenarios.show({ Doubt: doubt.about }))])),
});

const notices = pagedList({
  items: data.notices, noun: "notice", size: 10,
  text: (notice) => Object.values(notice).join(" "),
  facets: { Topic: (notice) => notice.topic },
  row: (notice) => [
    el("span.grow", el("code", el("b", notice.subject)), " ", notice.reason), badge(notice.topic, "warn"),
  ],
  detail: (notice) => facts([["Mend", mendText(notice.mend) ?? "None is known."]]),
});

const inferences = pagedList({
  items: data.tools.flatMap((tool) => (tool.inferred ?? []).map((row) => [tool.name, ...row])),
  noun: "constraint", size: 8, text: (row) => row.join(" "),
  draw: (rows) => table(["Parameter", "Keyword", "Evidence"], rows.map(([tool, at, keyword, evidence]) =>
    [el("code", el("b", tool), " ", dotted(at)), el("code", keyword), evidence])),
});

function sourceText({ from, text, call, at }) {
  if (from === "result") return `call ${call + 1}, at ${at}`;
  return text ? `${from}: “${text}”` : from;
}

function step(call, label, tone) {
  const notes = [
    call.turn > 0 && `after reply ${call.turn}`,
    call.goal === false && "another route may replace it",
    call.violates && `breaks ${call.violates.keyword} at ${call.violates.at}`,
  ].filter(Boolean);
  const sources = Object.entries(call.sources ?? {}).map(([at, source]) =>
    `${dotted(at)} ← ${sourceText(source)}${call.match?.[at] ? ` (matched as ${call.match[at]})` : ""}`);
  return el("div.step.labelled", badge(label, tone), el("div.grow",
    callText(call.tool, call.arguments),
    el("div.muted.small", [...notes, ...sources].join("  ·  ")),
    call.error && el("div", badge("fails", "bad"), " ", call.error.message),
    "result" in call && el("pre.long.result", `→ ${JSON.stringify(call.result)}`)));
}

/** The kinds take turns, so that the first page shows the range of the set. Sure ones lead. */
const mixed = [...groupBy(data.scenarios, (it) => it.kind).values()]
  .flatMap((group) => [...group.toSorted((a, b) => !b.doubts - !a.doubts).entries()])
  .sort(([a], [b]) => a - b)
  .map(([, scenario]) => scenario);

const scenarios = pagedList({
  items: mixed, noun: "scenario", size: 12,
  text: (it) => [it.id, it.task, it.replies, toolsOf(it)].join(" "),
  facets: {
    Kind: (it) => it.kind, Difficulty: (it) => it.difficulty, Tool: toolsOf,
    ...(data.doubts.length ? {
      Status: (it) => (it.doubts ? "doubtful" : "sure"), Doubt: (it) => it.doubts?.map(({ about }) => about),
    } : {}),
  },
  row: (it) => [
    el("span.grow.clamped", { lang: it.language }, it.task), it.doubts && badge("doubtful", "warn"),
    badge(it.kind), el("span.muted.level", it.difficulty),
  ],
  detail: (it) => facts([
    ["Id", el("code", it.id)],
    ["Doubts", doubtList(it.doubts)],
    ["Context", it.env],
    ...(it.replies ?? []).map((reply, index) => [`Reply ${index + 1}`, reply]),
    ["Must ask for", it.asks && el("code", `${it.asks.tool} ${dotted(it.asks.at)}`)],
    ["Must call", it.expected_tool_calls.length
      ? it.expected_tool_calls.map((call, index) => step(call, index + 1, "good"))
      : "nothing"],
    ["Must not call", it.forbidden_tool_calls?.map((call) => step(call, call.why, "bad"))],
    ["Must answer", it.answer?.map(({ value }) => el("code.call", JSON.stringify(value)))],
    ["Hidden tools", it.hidden_tools && el("code", it.hidden_tools.join(", "))],
    ["Before rewording", it.template_task],
  ]),
});

const doubtful = data.scenarios.filter((it) => it.doubts).length;
subtitle(`${counted(data.scenarios.length, "scenario")} for ${counted(data.tools.length, "tool")}: ` +
  `${number(data.scenarios.length - doubtful)} sure, ${number(doubtful)} doubtful`);
section("Coverage", overview());
if (doubtful) section("Doubts", doubts);
section("Scenarios", scenarios);
section("Tools", toolList());
section("Graph", linkViews());
section("Gaps", data.gaps.length ? gaps : el("p.card.muted", "Every target is covered."));
if (data.notices.length) section("Notices", notices);
if (data.tools.some((tool) => tool.inferred)) section("Inferred constraints", inferences);
