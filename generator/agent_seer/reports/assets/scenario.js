// What a scenario says and expects, as a line of scenarios.jsonl has it.

const callsOf = (it) => [...it.expected_tool_calls, ...(it.forbidden_tool_calls ?? [])];
const toolsOf = (it) => callsOf(it).map((call) => call.tool);
const SCENARIO_MENUS = { kind: (it) => it.kind, difficulty: (it) => it.difficulty, tool: toolsOf };
const kindText = ({ kind, difficulty }) => [badge(kind), ` ${data.words.kinds[kind]} Difficulty: ${difficulty}.`];

/** Each doubt with the rule that would settle it, and how to write that rule's innermost key. */
const doubtList = (doubts = []) => doubts.map(({ about, why, mend }) => {
  const key = [...mend.matchAll(/(\w+): /g)].at(-1)?.[1];
  return el("div.step", el("code", el("b", about)), ": ", why, rule(mend),
    Object.hasOwn(data.words.rules, key) && el("div.muted.small", data.words.rules[key]));
});

function sourceText({ from, text, call, at }) {
  if (from === "result") return `call ${call + 1}, at ${at}`;
  return text ? `${from}: “${text}”` : from;
}

function expectedCall(call, label, tone) {
  const notes = [
    call.goal === false && "another route may replace it",
    call.violates && `breaks ${call.violates.keyword} at ${call.violates.at}`,
  ].filter(Boolean);
  const sources = Object.entries(call.sources ?? {}).map(([at, source]) =>
    `${dotted(at)} ← ${sourceText(source)}${call.match?.[at] ? ` (matched as ${call.match[at]})` : ""}`);
  return el("div.step", badge(label, tone), " ", callText(call.tool, call.arguments),
    el("div.muted.small", [...notes, ...sources].join("  ·  ")),
    call.error && el("div", badge("fails", "bad"), " ", call.error.message),
    "result" in call && resultText(call.result));
}

/** Each of the user's messages, and what must follow it. Those after `sent` were never sent. */
function script(scenario, sent = Infinity) {
  const inTurn = (turn) => (it) => (it?.turn ?? 0) === turn;
  const { expected_tool_calls: calls, forbidden_tool_calls: forbidden = [], answer = [], asks } = scenario;
  const turns = [scenario.task, ...(scenario.replies ?? [])].map((text, turn) => [
    el("div.message.user", el("div.role", "User ", turn > sent && badge("not sent", "faint")),
      el("div.said", { lang: scenario.language ?? "" }, text)),
    calls.filter(inTurn(turn)).map((call) => expectedCall(call, `call ${calls.indexOf(call) + 1}`, "good")),
    forbidden.filter(inTurn(turn)).map((call) => expectedCall(call, `must not: ${call.why}`, "bad")),
    asks && inTurn(turn)(asks) &&
      el("div.step", badge("must ask for", "good"), " ", el("code", `${asks.tool} ${dotted(asks.at)}`)),
    answer.filter(inTurn(turn)).map(({ value }) =>
      el("div.step", badge("must say", "good"), " ", el("code", JSON.stringify(value)))),
  ]);
  return el("div.script", turns, calls.length === 0 && el("div.step", badge("no call", "good")));
}
