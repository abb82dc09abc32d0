"""The calls in recorded conversations, and the values that went from one to another."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from agent_seer.evaluation.mentions import has_token
from agent_seer.evaluation.offering import Names
from agent_seer.evaluation.traces import Step, Trace
from agent_seer.evaluation.validity import without_idle_nulls
from agent_seer.jsondata import Json, JsonObject, canonical, child, dotted, leaves, parts, scalars
from agent_seer.learning.failures import Cause, Failures
from agent_seer.learning.probing import NO_ANSWER, PROBE
from agent_seer.model.profile import Profile

#: What fewer conversations show stays a guess.
ENOUGH = 3


class Seen(NamedTuple):
    """One call, in the mode that it was made in."""

    tool: Profile
    arguments: JsonObject
    result: Json
    conversation: int
    #: The set's own call, sent by `probe`. It shows what the server takes, and not what users do.
    is_probe: bool
    is_yaml: bool
    #: For one that was rejected.
    cause: Cause | None
    error: str


class Flow(NamedTuple):
    producer: str
    field: str
    consumer: str
    param: str


@dataclass
class Traffic:
    calls: list[Seen] = field(default_factory=list)
    #: The conversations in which each was seen.
    flows: dict[Flow, set[int]] = field(default_factory=dict)
    #: Why calls or conversations were passed over.
    skipped: Counter[str] = field(default_factory=Counter)


def conversations(calls: Iterable[Seen]) -> int:
    return len({it.conversation for it in calls})


def read_traffic(
    traces: Sequence[Trace], tools: Mapping[str, Profile], names: Names, failures: Failures
) -> Traffic:
    traffic, read = Traffic(), set[str]()
    for number, trace in enumerate(traces):
        if (whole := canonical(trace.messages)) in read and trace.calls:
            traffic.skipped["copies of a conversation"] += 1
            continue
        read.add(whole)
        if trace.error and not trace.calls:
            traffic.skipped["conversations that broke off or weren't understood"] += 1
        earlier: list[Seen] = []
        for step in trace.calls:
            tool = tools.get(names.real(step.tool))
            if why := _unusable(step, tool):
                traffic.skipped[why] += 1
            elif tool:
                seen = _seen(step, tool, number, trace.run == PROBE, failures)
                said = "\n".join(it.request for it in trace.turns[: step.turn + 1])
                for flow in _flows(seen, earlier, said) if not seen.cause else ():
                    traffic.flows.setdefault(flow, set()).add(number)
                earlier.append(seen)
        traffic.calls += earlier
    return traffic


def _unusable(step: Step, tool: Profile | None) -> str:
    if tool is None:
        return "calls of tools that the specs don't have"
    if not step.answered or (step.failed and NO_ANSWER in str(step.result)):
        return "calls whose results weren't recorded"
    is_valid = isinstance(step.arguments, dict) and tool.inputs.accepts(
        without_idle_nulls(step.arguments, tool.inputs)
    )
    return "" if is_valid else "calls that break their schema"


def _seen(step: Step, tool: Profile, number: int, is_probe: bool, failures: Failures) -> Seen:
    given = without_idle_nulls(step.arguments, tool.inputs)
    arguments = {name: it for name, it in given.items() if tool.inputs.below(name)}
    has_failed = step.failed or failures.is_one(step.result)
    error = failures.message(step.result) if has_failed else ""
    # Lines of `Label: text` parse as YAML too, and are no record.
    keys = step.result if isinstance(step.result, dict) else ()
    is_text = bool(step.printed) and any(" " in it or it[:1].isupper() for it in keys)
    is_yaml = (
        bool(step.printed)
        and not is_text
        and step.printed[:1] not in "[{("
        and not step.printed[:1].isupper()
    )
    result = step.printed if is_text else step.result
    cause = failures.cause(error) if has_failed else None
    return Seen(tool.of(arguments), arguments, result, number, is_probe, is_yaml, cause, error)


def _flows(call: Seen, earlier: Sequence[Seen], said: str) -> Iterator[Flow]:
    """From the first result that showed an id which the user never said."""
    for at, value in leaves(call.arguments):
        parameter = call.tool.parameter(at)
        is_key = parameter.identity or parameter.is_opaque or parameter.kind.found
        if not is_key or type(value) not in (str, int) or has_token(said, str(value)):
            continue
        for other in (it for it in earlier if not it.cause):
            if str(value) in map(str, scalars(other.arguments)):
                break
            places = [place for place, it in leaves(other.result) if str(it) == str(value)]
            # A short id is also a count or a size, by chance.
            places = [
                it for it in places if len(str(value)) > 3 or "id" in it.rpartition("/")[2].lower()
            ]
            if places and other.tool.name != call.tool.name:
                yield Flow(
                    other.tool.name,
                    _pattern(other.result, min(places, key=len)),
                    call.tool.name,
                    dotted(at),
                )
                break


def _pattern(result: Json, at: str) -> str:
    """With `*` for each index, but not for a key that is digits."""
    keys, node = [""], result
    for key in parts(at):
        keys.append("*" if isinstance(node, list) else child("", key)[1:])
        node = node[int(key) if isinstance(node, list) else key]
    return "/".join(keys)
