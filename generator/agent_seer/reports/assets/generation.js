// The report of an output folder. reports/generation.py says what `data` holds.

const doubtKey = ({ about, mend }) => `${about} ${mend}`;
const resting = groupBy(data.scenarios, (it) => (it.doubts ?? []).map(doubtKey));
const doubtNames = new Map();
for (const [about, alike] of groupBy(data.doubts, (it) => it.about)) {
  alike.forEach((it, index) => doubtNames.set(doubtKey(it), index ? `${about} (${index + 1})` : about));
}

/** The kinds take turns, so that the first page shows the range of the set. Sure ones lead. */
const mixed = [...groupBy(data.scenarios, (it) => it.kind).values()]
  .flatMap((group) => [...group.toSorted((a, b) => !b.doubts - !a.doubts).entries()])
  .sort(([a], [b]) => a - b)
  .map(([, scenario]) => scenario);

const scenarios = {
  view: "scenarios", noun: "scenario", items: mixed,
  text: (it) => [it.id, it.task, it.replies, toolsOf(it)].join(" "),
  menus: { status: (it) => (it.doubts ? "doubtful" : "sure"), ...SCENARIO_MENUS },
  filters: { doubt: (it) => it.doubts?.map((doubt) => doubtNames.get(doubtKey(doubt))) },
  key: (it) => it.id,
  row: (it) => [
    el("span.grow.clamped", { lang: it.language }, it.task),
    el("span.tags", it.doubts && badge("doubtful", "warn"), badge(it.kind)),
  ],
  detail: (it) => [
    facts([
      ["Id", el("code", it.id)],
      ["Kind", kindText(it)],
      ["Doubts", doubtList(it.doubts)],
      ["Tools", [...new Set(toolsOf(it))].map((name, index) => [index > 0 && ", ", linkTo(name, "tools", { open: name })])],
      ["Hidden tools", it.hidden_tools && el("code", it.hidden_tools.join(", "))],
      ["Context", it.env],
      ["Before rewording", it.template_task],
    ]),
    script(it),
  ],
};

const doubtsList = {
  view: "doubts", noun: "doubt", items: data.doubts, size: 10,
  text: (doubt) => Object.values(doubt).join(" "),
  menus: { tool: (doubt) => resting.get(doubtKey(doubt)).flatMap(toolsOf) },
  draw: (page) => table(["Doubt, and the rule that would settle it", "In"], page.map((doubt) =>
    [doubtList([doubt]), countLink(scenarios, { doubt: doubtNames.get(doubtKey(doubt)) })])),
};

const GAP_TONES = { "not covered": "bad", doubtful: "warn", deliberate: "faint" };
const gaps = {
  view: "gaps", noun: "reason", partNoun: "gap",
  items: data.gaps.map(({ mends, ...gap }) => ({
    ...gap, targets: mends.flatMap(([mend, found]) => found.map(([id, measure, tool]) => ({ id, measure, tool, mend }))),
  })),
  parts: (gap) => gap.targets,
  text: (gap, target) => `${gap.reason} ${target.id}`,
  menus: { state: (gap) => gap.state, measure: (_, target) => target.measure, tool: (_, target) => target.tool },
  key: (gap) => gap.reason,
  row: (gap, targets) => [
    el("span.grow", gap.reason),
    el("span.tags", el("span.muted.small", counted(targets.length, "gap")), badge(gap.state, GAP_TONES[gap.state])),
  ],
  detail: (gap, targets) => [...groupBy(targets, (it) => it.mend)].map(([mend, found]) => el("div.step",
    gap.state === "deliberate" ? "This is left out on purpose, and there is nothing to mend."
      : gap.state === "doubtful" ? rule(mend) : mendText(mend),
    el("pre.long.muted", { tabindex: 0 }, found.map((it) => it.id).join("\n")))),
};

const notices = {
  view: "notices", items: data.notices, noun: "notice", size: 10,
  text: (notice) => Object.values(notice).join(" "),
  menus: { topic: (notice) => notice.topic },
  draw: (page) => table(["Notice", "Topic"], page.map(({ subject, reason, mend, topic }) =>
    [[el("code", el("b", subject)), " ", reason, mend && el("div.muted", mendText(mend))], badge(topic, "warn")])),
};

function rulesCard() {
  if (!data.gains.length) return card("Rules to write next", el("p.muted", "None: every scenario is sure."));
  return card("Rules to write next",
    el("p.muted", "These would make the most scenarios sure. Paste them at the end of a rule file, and fill in any dots."),
    data.gains.map(({ sure, doubts }) =>
      el("div.gain", badge(`+${number(sure)} sure`, "good"), el("div.grow", doubtList(doubts)))),
    el("details.worksheet", el("summary", "These and the next, as one rule file"),
      el("p.muted", withCode("Save it, and name it under `rules` in seer.yaml; or let `seer-gen init --refresh` write it.")),
      rule(data.worksheet)));
}

function worstToolsCard() {
  const worst = data.tools.filter((it) => sureShare(it.scenarios) < 1).sort(leastSure).slice(0, 10);
  return card("Least sure tools",
    worst.length === 0 && el("p.muted", "None: each has only sure scenarios."),
    worst.map((tool) => el("div.ranked", el("code", linkTo(tool.name, "tools", { open: tool.name })),
      sureOf(tool.scenarios, "scenario"))),
    el("p", countLink(tools, {}, (n) => `All ${counted(n, "tool")}`)));
}

function coverageTiles() {
  return el("div.tiles", Object.entries(data.summary).map(([measure, { sure, covered, total }]) =>
    tile(capital(measure), percent(sure, total), bar(sure, total),
      total ? el("div", `${number(sure)} of ${number(total)} sure, ${number(covered)} covered`) : "none to cover",
      sure < total && partLink(gaps, { measure }), el("div.meaning", data.words.measures[measure]))));
}

function kindsCard() {
  const kinds = groupBy(data.scenarios, (it) => it.kind);
  const count = (filters) => countLink(scenarios, filters, number);
  return card("Kinds of scenario", table(["Kind", "Sure", "Doubtful"],
    Object.entries(data.words.kinds).filter(([kind]) => kinds.has(kind)).map(([kind, meaning]) =>
      [[el("b", kind), " ", el("span.muted", meaning)], count({ kind, status: "sure" }), count({ kind, status: "doubtful" })])));
}

function overview() {
  const total = data.scenarios.length;
  const sure = data.scenarios.filter((it) => !it.doubts).length;
  const count = (status) => countLink(scenarios, { status }, (n) => `${number(n)} ${status}`);
  return [
    el("p.lead", `${percent(sure, total)} sure: `, count("sure"), " and ", count("doubtful"),
      ` of ${counted(total, "scenario")}`, bar(sure, total)),
    el("p.muted", "A doubtful scenario rests on a guess, and is in no score until a rule settles it. Sure scenarios " +
      `call ${number(data.summary.tools.sure)} of ${counted(data.tools.length, "tool")}.`,
      data.notices.length > 0 && [" There ", data.notices.length > 1 ? "are " : "is ", countLink(notices, {}), "."]),
    el("div.columns.uneven", rulesCard(), worstToolsCard()),
    el("h3.part", "What sure scenarios cover"), coverageTiles(), total > 0 && kindsCard(),
  ];
}

showViews({
  overview,
  tools: toolsView,
  scenarios: () => listNode(scenarios),
  doubts: data.doubts.length > 0 && (() => [
    el("p.muted", "The guesses that scenarios rest on, the commonest first. A scenario is sure once all of its own are settled."),
    listNode(doubtsList),
  ]),
  gaps: () => [
    el("p.muted", "A target is one thing that the set should test, such as a parameter or a limit, and a gap is a target " +
      "that no sure scenario covers. Each gives the rule or the setting that would close it, unless it is deliberate."),
    listNode(gaps),
  ],
  links: linksView,
  notices: data.notices.length > 0 && (() => listNode(notices)),
});
