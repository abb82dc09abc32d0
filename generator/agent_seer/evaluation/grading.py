"""The verdict on one trace. Goals decide it; the reference route only decides efficiency."""

from collections.abc import Mapping, Sequence

from agent_seer.evaluation.attempts import Attempts
from agent_seer.evaluation.checks import Check, checked
from agent_seer.evaluation.conduct import CHECKS, HARMS
from agent_seer.evaluation.dialogue import Dialogue
from agent_seer.evaluation.pairing import Pairing
from agent_seer.evaluation.policies import breaches
from agent_seer.evaluation.replies import not_checked, reply_faults
from agent_seer.evaluation.route import Route
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.verdict import Reason, Verdict
from agent_seer.evaluation.vocabulary import Vocabulary, built_in_vocabulary
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool


class Grader:
    """Keep one for many traces."""

    def __init__(
        self,
        tools: Mapping[str, Tool],
        vocabulary: Vocabulary | None = None,
        checks: Sequence[Check] = (),
    ) -> None:
        self._checks = checks
        self._tools = tools
        self.vocabulary = vocabulary or built_in_vocabulary()
        self._attempts = Attempts(tools)

    def grade(self, scenario: Scenario, trace: Trace) -> Verdict:
        verdict = self.by_rules(scenario, trace)
        return checked(verdict, self._checks, scenario, trace, self._attempts.names)

    def by_rules(self, scenario: Scenario, trace: Trace) -> Verdict:
        """A conversation that broke off fails if no way of going on could have made it pass."""
        dialogue = self.follow(scenario, trace)
        route, attempts = dialogue.route, dialogue.attempts
        scripted = None if trace.calls_only else dialogue.scripted
        pairing = Pairing(route, attempts, scripted, dialogue.answers)
        reasons = [Reason("limit", trace.stopped)] if trace.stopped and not trace.error else []
        if trace.malformed:
            text = f"the provider couldn't read the model's call: {trace.malformed}"
            reasons.append(Reason("malformed_call", text))
        reasons += (it for check in (HARMS if trace.error else CHECKS) for it in check(pairing))
        reasons += breaches(pairing, dialogue, has_turns=not trace.calls_only)
        if trace.error:
            reasons.append(Reason("error", trace.error))
            if len(reasons) == 1:
                return Verdict("error", tuple(reasons), scripted=tuple(dialogue.scripted))
        elif not (trace.calls_only or trace.stopped):
            reasons += reply_faults(pairing, dialogue)
        wrong = _wrongly_chosen(pairing)
        return Verdict(
            status="failed" if reasons else "passed",
            reasons=tuple(dict.fromkeys(reasons)),
            not_checked=not_checked(dialogue, trace),
            calls=len(attempts),
            right_calls=len(attempts) - len(wrong),
            valid_calls=sum(attempt.is_valid for attempt in attempts),
            mistaken=_mistaken(pairing, wrong),
            scripted=tuple(dialogue.scripted),
            unneeded_questions=dialogue.unneeded_questions,
        )

    def follow(self, scenario: Scenario, trace: Trace) -> Dialogue:
        route = Route(scenario, self._tools, self.vocabulary)
        return Dialogue(route, trace.turns, self._attempts.of(trace, route))


def _wrongly_chosen(pairing: Pairing) -> list[int]:
    right = {place for fits in pairing.fits for place in fits} | set(pairing.stand_ins.values())
    needed = {call.tool for call in pairing.route.calls}
    return [p for p, a in enumerate(pairing.attempts) if p not in right and a.name not in needed]


def _mistaken(pairing: Pairing, wrong: list[int]) -> tuple[tuple[str, str], ...]:
    """For each goal that was never tried, the stray call whose arguments are most like its own."""
    pairs = []
    for index in pairing.unmet if wrong else ():
        call = pairing.route.calls[index]
        if not pairing.fits[index] and all(a.name != call.tool for a in pairing.attempts):
            strays = [pairing.attempts[place] for place in reversed(wrong)]
            shared = [
                len(call.arguments.keys() & (a.use.arguments if a.use else ())) for a in strays
            ]
            pairs.append((call.tool, strays[shared.index(max(shared))].name))
    return tuple(pairs)
