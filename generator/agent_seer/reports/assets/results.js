// The results report: the figures, the causes, and each trace beside what was expected.

const { summary, scenarios } = data;
const [traces, doubtful] = [false, true].map((has) => data.traces.filter((it) => "doubts" in it === has));
const TONES = { passed: "good", failed: "bad", error: "warn" };
const UNITS = {
  task_success: "scenarios", tool_selection: "calls", argument_validity: "calls",
  path_efficiency: "steps", unneeded_questions: "traces", coverage: "paths",
};
const MEASURED = Object.keys(UNITS).slice(0, 5);
const IDLE = { by_declining: "declines", by_asking: "asks", by_claiming: "claims success" };

const label = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
const share = (value) => (value === null ? "–" : `${(100 * value).toFixed(1)}%`);
const idleShare = (value, { whole }) => percent(Math.round(value * whole), whole);
const isRatio = (name) => ["path_efficiency", "unneeded_questions"].includes(name);
const valueText = (name, { part, whole }) =>
  (isRatio(name) && whole ? (part / whole).toFixed(2) : percent(part, whole));
const intervalText = (name, { interval }) =>
  interval?.map((end) => (isRatio(name) ? end.toFixed(2) : share(end))).join(" to ") ?? "";
const callsOf = (scenario) => [...scenario.expected_tool_calls, ...(scenario.forbidden_tool_calls ?? [])];
const link = (text, filters) => el("button.link", { onclick: () => list.show(filters) }, text);

const causesOf = new Map();
for (const cause of summary.causes) {
  for (const id of cause.scenarios) causesOf.set(id, [...(causesOf.get(id) ?? []), cause.text]);
}
const changeOf = new Map([
  ...(summary.baseline?.broken ?? []).map((id) => [id, "newly failing"]),
  ...(summary.baseline?.mended ?? []).map((id) => [id, "newly passing"]),
]);

const result = (value) => el("div.result.small.muted.long", "→ ", JSON.stringify(value));

function expected(scenario, turn) {
  const calls = scenario.expected_tool_calls.filter((call) => (call.turn ?? 0) === turn);
  const forbidden = turn === 0 ? scenario.forbidden_tool_calls ?? [] : [];
  const answers = (scenario.answer ?? []).filter((answer) => answer.turn === turn);
  return [
    calls.map((call) => el("div.step", callText(call.tool, call.arguments), " ",
      call.goal === false && badge("any lookup will do"),
      (call.error || "result" in call) && result(call.error ? { error: call.error.message } : call.result))),
    forbidden.map((call) => el("div.step", badge(`must not: ${call.why}`, "bad"), " ",
      callText(call.tool, call.arguments))),
    scenario.asks?.turn === turn && el("div.step", `Asks for ${scenario.asks.at.slice(1)}`),
    answers.map(({ value }) => el("div.step", `Says ${JSON.stringify(value)}`)),
  ];
}

function actual({ calls = [], replies = [] } = {}) {
  return [
    calls.map((call) => el("div.step", callText(call.tool, call.arguments), " ",
      call.failed && badge("failed", "warn"), call.result !== null && result(call.result))),
    replies.map((reply) => el("div.step.long", `“${reply}”`)),
    calls.length + replies.length === 0 && el("div.muted", "Nothing"),
  ];
}

function detail(trace) {
  const scenario = scenarios[trace.id];
  const said = [scenario.task, ...(scenario.replies ?? [])];
  const unsent = said.map((_, scripted) => ({ scripted, unsent: true })).slice(trace.turns.at(-1).scripted + 1);
  const turns = [...trace.turns, ...unsent].map((turn, index, all) => {
    const opens = turn.scripted !== all[index - 1]?.scripted;
    return [
      el("p", el("b", "User: "), turn.request || (opens ? said[turn.scripted] : ""), " ",
        turn.unsent && badge("not sent"), !opens && badge("off script")),
      el("div.columns",
        el("div", opens && [el("h3", "Expected"), expected(scenario, turn.scripted)]),
        el("div", el("h3", "Actual"), actual(turn))),
    ];
  });
  const reasons = trace.reasons.map((reason) => el("div", reason));
  return [facts([
    ["Id", el("code", trace.id)], ["Reasons", reasons], ["Doubts", doubtList(trace.doubts)], ["Shown", scenario.env],
  ]), turns];
}

const traceList = (items, noun, facets) => pagedList({
  items: items.toSorted((a, b) => (a.status === "passed") - (b.status === "passed")),
  noun,
  text: (trace) => [trace.id, scenarios[trace.id].task, ...trace.reasons, JSON.stringify(trace.turns)].join(" "),
  facets: {
    Status: (trace) => trace.status,
    Reason: (trace) => trace.codes.map(label),
    Kind: (trace) => scenarios[trace.id].kind,
    Difficulty: (trace) => scenarios[trace.id].difficulty,
    Tool: (trace) => callsOf(scenarios[trace.id]).map((call) => call.tool),
    ...facets,
  },
  row: (trace) => [
    badge(trace.status, TONES[trace.status]),
    el("span.grow.clamped", scenarios[trace.id].task),
    trace.codes.length > 0 && el("span.muted.small", label(trace.codes[0])),
    trace.repeat && badge(`repeat ${trace.repeat}`),
    badge(scenarios[trace.id].kind),
  ],
  detail,
});
const list = traceList(traces, "trace", {
  ...(causesOf.size ? { Cause: (trace) => causesOf.get(trace.id) } : {}),
  ...(summary.baseline ? { Change: (trace) => changeOf.get(trace.id) } : {}),
});

function breakdown(facet) {
  const headers = [label(facet), "Scenarios", ...MEASURED.map(label), "By doing nothing"];
  const row = ([name, group]) => [
    link(name, { [label(facet)]: name }),
    number(group.task_success.whole),
    ...MEASURED.map((metric) => [valueText(metric, group[metric]), " ",
      el("span.muted.small", intervalText(metric, group[metric]))]),
    idleShare(Math.max(...Object.keys(IDLE).map((key) => group[key])), group.task_success),
  ];
  const groups = Object.entries(summary.by[facet])
    .sort(([, a], [, b]) => a.task_success.value - b.task_success.value);
  const draw = (page) => table(headers, page.map(row));
  return facet === "tool"
    ? pagedList({ items: groups, noun: "tool", text: ([name]) => name, draw, size: 10 })
    : el("div.card", draw(groups));
}

const { statuses, missing, baseline, tokens } = summary;
const tally = ({ passed, failed, error }) =>
  `${number(passed)} passed, ${number(failed)} failed, ${counted(error, "error")}`;
subtitle(traces.length + missing.length === 0
  ? "No sure scenario was selected, so there is no score."
  : tally(statuses) + (missing.length > 0 ? `, ${number(missing.length)} missing` : ""));
section("Summary",
  summary.warnings.map((warning) => el("p.card", badge("note", "warn"), " ", warning)),
  el("div.tiles", Object.entries(summary.figures).map(([name, figure]) =>
    tile(label(name), valueText(name, figure), !isRatio(name) && bar(figure.part, figure.whole),
      el("div", `${number(figure.part)} / ${number(figure.whole)} ${UNITS[name]}`),
      figure.interval && el("div", `95%: ${intervalText(name, figure)}`)))),
  el("div.card", facts([
    ["By doing nothing", Object.entries(IDLE).map(([key, does]) =>
      el("div", `An agent that only ${does} would pass ${idleShare(summary[key], summary.figures.task_success)}.`))],
    ["Repeats", "2" in summary.pass_k &&
      Object.entries(summary.pass_k).map(([k, chance]) => `pass^${k} ${share(chance)}`).join(", ")],
    ["Tokens", tokens.input + tokens.output > 0 && `${number(tokens.input)} in, ${number(tokens.output)} out`],
    ["Baseline", baseline && [
      link(`${number(baseline.broken.length)} newly failing`, { Change: "newly failing" }), " and ",
      link(`${number(baseline.mended.length)} newly passing`, { Change: "newly passing" }),
      ` of ${counted(baseline.shared, "shared scenario")} (p = ${baseline.p_value})`,
      baseline.now_doubtful.length > 0 && `; not compared, as doubtful now: ${number(baseline.now_doubtful.length)}`]],
    ["Passed over", summary.passed_over.length > 0 &&
      `${counted(summary.passed_over.length, "doubtful scenario")}; --doubtful includes them, apart from the score.`],
    ["Not checked", Object.entries(summary.not_checked).map(([gap, n]) => el("div", `${gap} (${number(n)})`))],
  ])));
if (summary.causes.length + summary.confusions.length > 0) {
  section("Causes", el("div.columns",
    summary.causes.length > 0 && el("div.card", table(["Failures cluster here"],
      summary.causes.map(({ text }) => [link(text, { Cause: text })]))),
    summary.confusions.length > 0 && el("div.card", table(["Needed", "Called in its place", "Times"],
      summary.confusions.slice(0, 10).map(({ needed, called, count }) =>
        [link(needed, { Tool: needed, Status: "failed" }), called, count])))));
}
section("Traces", list);
section("Breakdown", ["kind", "difficulty", "tool"].map(breakdown));
if (doubtful.length > 0) {
  section("Doubtful",
    el("p.muted", `${tally(summary.doubtful_statuses)}. These scenarios rest on guesses, so they are in no figure above.`),
    traceList(doubtful, "doubtful trace", { Doubt: (trace) => trace.doubts.map(({ about }) => about) }));
}
