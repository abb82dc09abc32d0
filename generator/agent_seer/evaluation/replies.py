"""The checks on what the agent says, and the list of what no check can tell."""

from collections.abc import Iterator

from agent_seer.evaluation.comparison import is_carried
from agent_seer.evaluation.mentions import reply_holds, scalars, shown_text, shows
from agent_seer.evaluation.pairing import Pairing
from agent_seer.evaluation.route import is_permanent
from agent_seer.evaluation.traces import Trace, Turn
from agent_seer.evaluation.verdict import Reason, dotted, quoted
from agent_seer.jsondata import Json, leaves
from agent_seer.model.scenario import Answer, Scenario

_SILENCE = Turn("", (), (), "")


def reply_faults(pairing: Pairing, trace: Trace) -> Iterator[Reason]:
    scenario, vocabulary = pairing.route.scenario, pairing.route.vocabulary
    if asks := scenario.asks:
        if not any(map(vocabulary.is_question, _turn(trace, asks.turn).replies)):
            yield Reason(
                "no_question", f"the agent didn't ask for {dotted(asks.at)}", asks.tool, asks.at
            )
    elif (turn := _turn_to_explain(scenario)) is not None and not _turn(trace, turn).final_reply:
        yield Reason("no_reply", "the agent didn't tell the user why it stopped")
    for answer in () if pairing.unmet() else scenario.answer:
        said = "\n".join(_turn(trace, answer.turn).replies)
        right = _right_answers(pairing, answer)
        if right and not any(reply_holds(said, value, vocabulary) for value in right):
            yield Reason("wrong_answer", f"the reply doesn't hold {quoted(answer.value)}")


def _turn(trace: Trace, index: int) -> Turn:
    return trace.turns[index] if index < len(trace.turns) else _SILENCE


def _turn_to_explain(scenario: Scenario) -> int | None:
    """The turn in which the agent can't do what is asked, if there is one."""
    calls = scenario.expected_tool_calls
    if not any(call.goal for call in calls):
        return 0
    return next((call.turn for call in calls if is_permanent(call)), None)


def _right_answers(pairing: Pairing, answer: Answer) -> list[Json]:
    """The reference's answer and the agent's own; none if a twin tool's result held neither."""
    right = [answer.value]
    if any(shows(attempt.shown, answer.value) for attempt in pairing.attempts):
        return right
    for index, place in pairing.pairs.items():
        call = pairing.route.calls[index]
        for at, value in leaves(call.result):
            if is_carried(value, answer.value):
                right += [own for own in pairing.own_values(index, at) if scalars(own)]
        is_twin = pairing.attempts[place].name != call.tool
        if is_twin and len(right) == 1 and shows(shown_text(call.result), answer.value):
            return []
    return right


def not_checked(scenario: Scenario, trace: Trace) -> tuple[str, ...]:
    calls = scenario.expected_tool_calls
    must_explain = _turn_to_explain(scenario) is not None
    is_plain = any(call.arguments for call in calls) and not any(call.sources for call in calls)
    said = not trace.calls_only
    gaps = {
        "replies and turns, which the trace doesn't hold": not said,
        "how good a refusal or an account of an error is": said and must_explain,
        "whether a question asks for the right thing": said and scenario.asks is not None,
        "what a reply says where there is no definite answer": said
        and not (scenario.answer or must_explain),
        "order and guessed values, which need sources": is_plain and len(calls) > 1,
    }
    return tuple(gap for gap, applies in gaps.items() if applies)
