// The report of a run. reports/results.py says what `data` holds.

const MISSING = { status: "missing", reasons: [], codes: [], mistaken: [], messages: [], isStandIn: true };
const tracesOf = (it) => (it.traces.length ? it.traces : [MISSING]);
const hasRepeats = data.scenarios.some((it) => it.traces.length > 1);
const mistake = (needed, called) => `${called} for ${needed}`;
const causesOf = groupBy(data.causes, (cause) => cause.scenarios);
const changeOf = new Map([
  ...(data.baseline?.broken ?? []).map((id) => [id, "newly failing"]),
  ...(data.baseline?.mended ?? []).map((id) => [id, "newly passing"]),
]);

const scenarioList = (view, items) => ({
  view, noun: "scenario", parts: tracesOf, partNoun: hasRepeats && "trace",
  items: items.toSorted((a, b) => (statusOf(tracesOf(a)) === "passed") - (statusOf(tracesOf(b)) === "passed")),
  text: (it, trace) => [it.id, it.task, ...trace.reasons, saidIn(trace)].join(" "),
  menus: { status: (_, trace) => trace.status, reason: (_, trace) => trace.codes, ...SCENARIO_MENUS },
  filters: {
    cause: (it) => causesOf.get(it.id)?.map((cause) => cause.text),
    mistake: (_, trace) => trace.mistaken.map((pair) => mistake(...pair)),
    change: (it) => changeOf.get(it.id),
  },
  key: (it) => it.id,
  row(it, traces) {
    const passes = it.traces.filter((trace) => trace.status === "passed").length;
    const code = traces.flatMap((trace) => trace.codes)[0];
    return [
      el("span.grow.clamped", { lang: it.language ?? "" }, firstRequest(traces[0]) ?? it.task),
      el("span.tags", code && el("span.muted.small", code), badge(it.kind),
        it.traces.length > 1 && el("span.muted.small", `${passes} of ${it.traces.length} passed`),
        statusBadge(statusOf(traces))),
    ];
  },
  detail: (it, traces) => [
    facts([["Id", el("code", it.id)], ["Kind", kindText(it)], ["Doubts", doubtList(it.doubts)]]),
    el("div.columns",
      el("div", el("h3", "What happened"), traces.map((trace) => conversation(trace, it.traces.length > 1))),
      el("div", el("h3", "What was expected"), script(it, Math.max(...traces.map((trace) => trace.sent ?? 0))))),
  ],
});
const scenarios = scenarioList("scenarios", data.scenarios.filter((it) => !it.doubts));
const doubtful = scenarioList("doubtful", data.scenarios.filter((it) => it.doubts));
const traceLink = (filters) => partLink(scenarios, filters, (n) => counted(n, hasRepeats ? "trace" : "scenario"));

function tally(list) {
  const link = (status, word = (n) => `${number(n)} ${status}`) => partLink(list, { status }, word);
  return [
    hasRepeats && "Traces: ", link("passed"), ", ", link("failed"), ", ", link("error", (n) => counted(n, "error")),
    list.items.some((it) => it.traces.length === 0) && [", ", countLink(list, { status: "missing" }, (n) => `${number(n)} missing`)],
  ];
}

function failures() {
  const reasons = Object.keys(data.reasons).map((reason) => [
    [el("code", el("b", reason)), el("div.muted", data.words.reasons[reason])],
    traceLink({ status: "failed", reason }),
  ]);
  const causes = data.causes.map(({ text }) => [withCode(text), countLink(scenarios, { status: "failed", cause: text })]);
  const mistakes = data.confusions.slice(0, 10).map(({ needed, called }) =>
    [el("code", needed), el("code", called), traceLink({ mistake: mistake(needed, called) })]);
  return el("div.columns",
    card("Why they failed", table(["Reason", "Failed"], reasons),
      el("p.muted.small", "A trace with several reasons counts under each.")),
    el("div",
      card("What the failures have in common",
        causes.length ? table(["Pattern", "Failed"], causes) : el("p.muted", data.no_pattern)),
      mistakes.length > 0 && card("Mistaken tools", table(["Needed", "Called in its place", "In"], mistakes))));
}

function summary() {
  const { baseline, passed_over: passedOver } = data;
  const changed = (change) => countLink(scenarios, { change }, (n) => `${number(n)} ${change}`);
  return [
    el("p.lead", scenarios.items.length ? tally(scenarios) : "No sure scenario was selected, so there is no score."),
    data.warnings.map((warning) => el("p.card", badge("note", "warn"), " ", warning)),
    el("div.tiles", Object.entries(data.figures).map(([name, { value, share, counts, interval }]) =>
      tile(capital(name), value, share !== null && bar(share, 1), el("div", counts),
        interval && el("div", `95% interval: ${interval}`), el("div.meaning", data.words.metrics[name])))),
    data.statuses.failed > 0 && failures(),
    card("Beside the score", facts([
      ...Object.entries(data.side_figures),
      ["Baseline", baseline && [changed("newly failing"), " and ", changed("newly passing"),
        ` of ${counted(baseline.shared, "shared scenario")} (${data.chance})`,
        baseline.now_doubtful.length > 0 && `; not compared, as doubtful now: ${number(baseline.now_doubtful.length)}`]],
      ["Passed over", passedOver.length > 0 &&
        `${counted(passedOver.length, "doubtful scenario")}; --doubtful includes them, apart from the score.`],
      ["Doubtful", doubtful.items.length > 0 && [countLink(doubtful, {}), " ran, and in no figure here."]],
      ["Not checked", Object.entries(data.not_checked).map(([gap, n]) => el("div", `${gap} (${number(n)})`))],
    ])),
  ];
}

function breakdown(facet) {
  const groups = data.by[facet].toSorted((a, b) => a.figures.task_success.share - b.figures.task_success.share);
  const metrics = Object.keys(groups[0]?.figures ?? {});
  const draw = (page) => table([capital(facet), "Scenarios", ...metrics.map(capital), "By doing nothing"],
    page.map(({ name, figures, idle }) => [
      [el("b", name), facet === "kind" && el("div.muted.small.meaning", data.words.kinds[name])],
      countLink(scenarios, { [facet]: name }, number),
      ...metrics.map((it) => [figures[it].value, " ", el("div.muted.small", figures[it].interval)]),
      idle,
    ]));
  return facet === "tool"
    ? listNode({ items: groups, noun: "tool", text: (it) => it.name, draw, size: 10 })
    : el("div.card", draw(groups));
}

showViews({
  summary,
  scenarios: () => listNode(scenarios),
  breakdown: scenarios.items.length > 0 && (() => [
    el("p.muted", "The worst come first, each figure above its 95% interval. “By doing nothing” is the task " +
      "success of an agent that makes no call, and only declines, asks or claims success."),
    ["kind", "difficulty", "tool"].map(breakdown),
  ]),
  doubtful: doubtful.items.length > 0 && (() => [
    el("p.muted", tally(doubtful), ". These scenarios rest on guesses, so they are in no score."),
    listNode(doubtful),
  ]),
});
