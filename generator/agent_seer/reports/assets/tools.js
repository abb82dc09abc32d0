// The tools of a set: how sure each is, and its profile.

const EFFECT_TONES = { read: "plain", write: "warn", destructive: "bad" };
const scenariosByTool = groupBy(data.scenarios, toolsOf);
for (const tool of data.tools) {
  const own = scenariosByTool.get(tool.name) ?? [];
  const sum = (column) => Object.values(tool.coverage).reduce((all, row) => all + row[column], 0);
  tool.scenarios = { sure: own.filter((it) => !it.doubts).length, total: own.length };
  tool.targets = { sure: sum(0), total: sum(1) };
}
const sureShare = ({ sure, total }) => sure / (total || 1);
const notSure = ({ sure, total }) => total - sure;
const sureOf = ({ sure, total }, noun) =>
  el("span.meter", `${number(sure)} of ${counted(total, noun)} sure`, bar(sure, total));

const leastSure = (a, b) => sureShare(a.scenarios) - sureShare(b.scenarios) ||
  notSure(b.scenarios) - notSure(a.scenarios) || sureShare(a.targets) - sureShare(b.targets);

/** tools.json has a fact as `value (basis: rule)`. */
function factText(fact) {
  const [, value = fact, basis, why] = /^(.*?) \((stated|inferred|guessed): (.*)\)$/s.exec(fact) ?? [];
  return [value, basis && [" ", badge(basis, basis === "guessed" ? "warn" : "faint"), " ", el("span.muted.small", why)]];
}

function profile(tool) {
  const { parameters = {}, ...phrases } = tool.facts ?? {};
  const own = { tool: tool.name };
  const doubts = groupBy((scenariosByTool.get(tool.name) ?? []).flatMap((it) => it.doubts ?? []), (it) => it.mend);
  const commonest = [...doubts.values()].sort((a, b) => b.length - a.length).slice(0, 3).map(([it]) => it);
  const measures = Object.keys(data.summary).filter((it) => it in tool.coverage).map((measure) => {
    const [sure, total] = tool.coverage[measure];
    return el("div", `${measure}: ${number(sure)} of ${number(total)} sure`,
      sure < total && [", ", partLink(gaps, { ...own, measure })]);
  });
  return [
    facts([
      ["Description", tool.description && el("div.long", { tabindex: 0 }, tool.description)],
      ["Operation", tool.operation && el("code", tool.operation)],
      ["Effect", [tool.effect, " ", el("span.muted.small", tool.evidence)]],
      ["Action", tool.action], ["Acts on", tool.entity],
      ...Object.entries(phrases).map(([name, fact]) => [capital(name), factText(fact)]),
      ["Policies", tool.policies?.join(", ")],
      ["Constraints", tool.inferred?.map(([at, keyword, evidence]) =>
        el("div", el("code", `${dotted(at)} ${keyword}`), " ", el("span.muted", evidence)))],
      ["Has", [countLink(scenarios, own), ", ", countLink(doubtsList, own), " and ", countLink(links, own)]],
      ["Commonest doubts", doubtList(commonest)],
      ["Targets", measures],
    ]),
    Object.keys(parameters).length > 0 && table(["Parameter", "Values come from", "Called", "Role"],
      Object.entries(parameters).map(([name, { values, label, role }]) =>
        [el("code", name), ...[values, label, role].map((it) => it && factText(it))])),
  ];
}

const tools = {
  view: "tools", noun: "tool", items: data.tools,
  text: (tool) => [tool.name, tool.description, tool.operation].join(" "),
  menus: {
    effect: (tool) => tool.effect,
    sure: ({ scenarios: { sure, total } }) => (sure === 0 ? "no scenario" : sure < total ? "some scenarios" : "all scenarios"),
  },
  orders: {
    "least sure": leastSure,
    "most doubtful scenarios": (a, b) => notSure(b.scenarios) - notSure(a.scenarios),
    "most gaps": (a, b) => notSure(b.targets) - notSure(a.targets),
    name: () => 0,
  },
  key: (tool) => tool.name,
  row: (tool) => [
    el("span.grow", el("code", el("b", tool.name)), " ", badge(tool.effect, EFFECT_TONES[tool.effect])),
    el("span.tags", sureOf(tool.scenarios, "scenario"), sureOf(tool.targets, "target")),
  ],
  detail: profile,
};

const toolsView = () => [
  el("p.muted", "A scenario counts for each tool that it involves, and a link or a path for its last tool. " +
    "A fact is stated by the spec or your rules, inferred by a rule that is seldom wrong, or guessed."),
  listNode(tools),
];
