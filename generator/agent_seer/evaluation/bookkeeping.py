"""The calls that a framework has the model make for itself: to answer, and to hand over."""

import re
from collections.abc import Iterator, Sequence

from agent_seer.evaluation.formats.pieces import (
    UNRECORDED,
    Call,
    Part,
    Result,
    Said,
    Text,
    calls_of,
    rest_of_turn,
    results_by_call,
)
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.messages import as_text
from agent_seer.evaluation.values import parse_json, unpacked

ANSWER = "final_result"
_ANSWER = re.compile(r"final_(result|answer)(_\w+)?")
#: Where the call is named after the answer's schema, only this result marks it.
_ACCEPTED = "Returning structured response"
_HANDOFF = re.compile(r"transfer_(back_)?to_\w+")


def without_bookkeeping(said: Sequence[Said], known: Known) -> Sequence[Said]:
    """A turn's last structured answer becomes its reply: those before it were refused."""
    if not (foreign := [call for call in calls_of(said) if not known.tool(call.name)]):
        return said
    results = results_by_call(said)
    foreign = [call for call in foreign if not _is_made_up(results.get(id(call)))]
    answers = {it.name for it in foreign if _is_answer(it, results.get(id(it)))}
    own = {id(it) for it in foreign if it.name in answers or _is_handoff(it)}
    dropped = own | {id(results[key]) for key in own if key in results}

    def kept(index: int) -> Iterator[Part]:
        for part in said[index].parts:
            if id(part) not in dropped:
                yield part
            elif isinstance(part, Call) and part.name in answers:
                is_last = all(it.name not in answers for it in calls_of(rest_of_turn(said, index)))
                if is_last and part.arguments is not UNRECORDED:
                    yield Text(as_text(part.arguments))

    rebuilt = (Said(it.role, list(kept(index))) for index, it in enumerate(said))
    return [new for new, old in zip(rebuilt, said, strict=True) if new.parts or not old.parts]


def _is_made_up(result: Result | None) -> bool:
    """The simulator tells a model that makes a tool up that there is none."""
    value = parse_json(result.value) if result and isinstance(result.value, str) else None
    return isinstance(value, dict) and value.keys() == {"error"}


def _is_answer(call: Call, result: Result | None) -> bool:
    return bool(
        _ANSWER.fullmatch(call.name) or (result and str(result.value).startswith(_ACCEPTED))
    )


def _is_handoff(call: Call) -> bool:
    """It takes at most the agent's name or a reason, which a transfer of money doesn't."""
    arguments = unpacked(call.arguments)
    return bool(_HANDOFF.fullmatch(call.name)) and not (
        isinstance(arguments, dict) and len(arguments) > 1
    )
