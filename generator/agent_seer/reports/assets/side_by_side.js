// Runs beside each other. reports/side_by_side.py says what `data` holds.

const runs = data.runs.map((run, index) => ({ ...run, traces: new Map(run.traces), label: `Run ${index + 1}` }));
const [first, ...later] = runs;
const statusIn = (run, id) => (run.traces.has(id) ? statusOf(run.traces.get(id)) : "not run");
const passes = (run, id) => statusIn(run, id) === "passed";
const isShared = (id) => runs.every((run) => run.traces.has(id));
const requestsOf = (id) => runs.flatMap((run) => run.traces.get(id) ?? []).map(firstRequest).filter(Boolean);
const kindOf = (id) => (Object.hasOwn(data.words.kinds, id.split("/")[0]) ? id.split("/")[0] : undefined);
const runsThat = (test) => (id) => (isShared(id) ? runs.filter((run) => test(run, id)).map((run) => run.label) : []);
const OUTCOMES = ["runs differ", "none passed", "all passed", "not in every run"];

function outcome(id) {
  const count = runs.filter((run) => passes(run, id)).length;
  return OUTCOMES[!isShared(id) ? 3 : count === runs.length ? 2 : count === 0 ? 1 : 0];
}

const byOutcome = groupBy([...new Set(runs.flatMap((run) => [...run.traces.keys()]))].sort(), outcome);
const scenarios = {
  view: "scenarios", noun: "scenario", items: OUTCOMES.flatMap((it) => byOutcome.get(it) ?? []),
  text: (id) => [id, ...runs.flatMap((run) => run.traces.get(id) ?? []).flatMap((it) => [...it.reasons, saidIn(it)])].join(" "),
  menus: { outcome, kind: kindOf, passed_in: runsThat(passes), not_passed_in: runsThat((run, id) => !passes(run, id)) },
  filters: { request: (id) => isShared(id) && new Set(requestsOf(id)).size > 1 && "differs" },
  key: (id) => id,
  row: (id) => [
    el("span.grow.clamped", requestsOf(id)[0] ?? id),
    el("span.tags", runs.map((run, index) =>
      el("span.cell", badge(`${index + 1}: ${statusIn(run, id)}`, STATUS_TONES[statusIn(run, id)] ?? "faint")))),
  ],
  detail: (id) => [
    facts([["Id", el("code", id)], ["Kind", kindOf(id) && [badge(kindOf(id)), " ", data.words.kinds[kindOf(id)]]]]),
    el("div.columns", runs.map((run) => el("div", el("h3", `${run.label}: ${run.name}`),
      run.traces.get(id)?.map((trace, _, all) => conversation(trace, all.length > 1)) ??
        el("p.muted", "This run didn't select it, or it was doubtful there.")))),
  ],
};
const shared = scenarios.items.filter(isShared);

function summary() {
  const between = (passed, failed, word) =>
    countLink(scenarios, { passed_in: passed.label, not_passed_in: failed.label }, (n) => `${number(n)} ${word}`);
  const runTile = (run) => {
    const count = shared.filter((id) => passes(run, id)).length;
    return tile(`${run.label}: ${run.name}`, percent(count, shared.length), bar(count, shared.length),
      el("div", countLink(scenarios, { passed_in: run.label }, (n) => `${number(n)} passed`), ` of ${number(shared.length)}`),
      later.includes(run) && el("div", between(run, first, "newly passing"), " and ",
        between(first, run, "newly failing"), ` against run 1 (${run.chance})`));
  };
  const kinds = [...groupBy(shared.filter(kindOf), kindOf)].sort().map(([kind, ids]) => [
    [el("b", kind), el("div.muted.small", data.words.kinds[kind])],
    ...runs.map((run) => [countLink(scenarios, { kind, passed_in: run.label }, number), ` of ${number(ids.length)}`]),
  ]);
  return [
    el("p.lead", countLink(scenarios, { outcome: OUTCOMES[0] }), " passed in some runs and not in others."),
    el("div.tiles.wide", runs.map(runTile)),
    el("p.muted", "Only the sure scenarios that every run selected are counted, and one with repeats passes only " +
      "if they all do. p is the chance of so lopsided a change between two agents that are equally good."),
    byOutcome.has(OUTCOMES[3]) &&
      el("p.card", badge("note", "warn"), " Not in every run, and so not counted: ", countLink(scenarios, { outcome: OUTCOMES[3] }), "."),
    matching(scenarios, { request: "differs" }).length > 0 &&
      el("p.card", badge("note", "warn"), " The user's first message isn't the same in every trace of ",
        countLink(scenarios, { request: "differs" }), ". The set may have changed between the runs."),
    kinds.length > 0 && card("Passed, by kind", table(["Kind", ...runs.map((run) => run.label)], kinds)),
  ];
}

showViews({
  summary,
  scenarios: () => [el("p.muted", runs.map((run) => el("span.key", `${run.label}: ${run.name}`))), listNode(scenarios)],
});
