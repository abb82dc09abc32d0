// A conversation as it happened. reports/conversation.py says what its messages hold.

const STATUS_TONES = { passed: "good", failed: "bad", error: "warn", missing: "warn" };
const statusBadge = (status) => badge(status, STATUS_TONES[status] ?? "faint");
const firstRequest = (trace) => (trace.messages.find((it) => "user" in it && !it.aside) ??
  trace.messages.find((it) => "user" in it))?.user;
const saidIn = (trace) => trace.messages.flatMap((it) =>
  [it.user, it.agent, ...(it.calls ?? []).map((call) => JSON.stringify([call.tool, call.arguments, call.result]))]).join(" ");

/** One word for all the traces of a scenario, which passes only if they all do. */
const statusOf = (traces) => (traces.find((it) => it.status === "failed") ??
  traces.find((it) => it.status !== "passed") ?? traces[0]).status;

function message(it) {
  if ("prompt" in it) {
    return el("div.message.system", el("div.role", "System"), el("div.said.long", { tabindex: 0 }, data.prompts[it.prompt]));
  }
  if ("user" in it) {
    return el("div.message.user", el("div.role", "User ", it.aside && badge("off script")), el("div.said", it.user));
  }
  const calls = (it.calls ?? []).map((call) => el("div.step", callText(call.tool, call.arguments),
    call.failed && [" ", badge("failed", "warn")], "result" in call && resultText(call.result)));
  return el("div.message.agent", el("div.role", "Agent"),
    it.agent ? el("div.said", it.agent) : calls.length === 0 && el("div.muted", "An empty reply"), calls);
}

const conversation = (trace, isOneOfSeveral) => el("div.trace",
  el("div.step", statusBadge(trace.status), isOneOfSeveral && ` Try ${(trace.repeat ?? 0) + 1}`),
  trace.reasons.length > 0 && el("ul.reasons", trace.reasons.map((it) => el("li", it))),
  trace.calls_only && el("p.muted", "The recording holds the calls, but not the replies."),
  trace.messages.length > 0 ? trace.messages.map(message) : el("p.muted", "There is no conversation to show."));
