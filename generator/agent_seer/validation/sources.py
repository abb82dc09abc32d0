"""Can the agent see every value that it is expected to send, and only where it should?"""

from collections.abc import Iterator, Mapping

from agent_seer.jsondata import Json, find, leaves, parent, starred
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario, Source
from agent_seer.model.tool import Tool


def source_faults(scenario: Scenario, tools: Mapping[str, Tool]) -> Iterator[str]:
    expected = scenario.expected_tool_calls
    for index, call in enumerate(scenario.calls):
        turn = call.turn if isinstance(call, Call) else 0
        visible = {"user": "\n".join(scenario.messages[: turn + 1]), "env": scenario.env}
        for pointer, value in leaves(call.arguments):
            at = pointer
            while at and at not in call.sources:
                at = parent(at)
            source = call.sources.get(at)
            if source is None:
                problem = "has no source"
            elif source.origin == "spec":
                problem = _spec_fault(tools[call.tool], pointer, value)
            elif source.origin == "result":
                problem = _result_fault(
                    call, at, source, expected[:index], "\n".join(visible.values())
                )
            else:
                shown = _states(visible[source.origin], source.text)
                problem = "" if shown else "isn't stated where its source says"
                if (
                    shown
                    and index
                    and at != pointer
                    and _names_a_record(tools[call.tool], call, pointer)
                ):
                    problem = _lookup_fault(value, expected[:index], "\n".join(visible.values()))
            if problem:
                yield f"{pointer} of {call.tool} {problem}"
    yield from _withheld_faults(scenario)


def _names_a_record(tool: Tool, call: Call | ForbiddenCall, pointer: str) -> bool:
    return starred(pointer) in tool.behaviour_of(call.arguments).identifiers


def _lookup_fault(value: Json, earlier: tuple[Call, ...], seen: str) -> str:
    """One phrase may be the source of a whole object, but not of an id that only a result shows."""
    is_found = any(str(value) in _pieces(call.result) for call in earlier if call.result)
    is_unsaid = is_found and not mentions(seen.casefold(), str(value).casefold())
    return "comes from a result, but its source is the request" if is_unsaid else ""


def _spec_fault(tool: Tool, pointer: str, value: Json) -> str:
    node = tool.inputs.at(pointer)
    if value in ({}, []) or node is None:
        return ""
    holders = (tool.inputs.at(parent(pointer)) or node).branches
    nodes = [node, *(found for b in holders if (found := b.at(pointer[len(parent(pointer)) :])))]
    fixed = any(n.choices == (value,) or n.keywords.get("default", n) == value for n in nodes)
    return "" if fixed else "is no constant or default"


def _result_fault(
    call: Call | ForbiddenCall, at: str, source: Source, earlier: tuple[Call, ...], seen: str
) -> str:
    known = source.call is not None and 0 <= source.call < len(earlier)
    given = find(earlier[source.call or 0].result, source.at) if known else []
    if not given:
        return "comes from no earlier result"
    pieces = _pieces(find(call.arguments, at)[0][1])
    if pieces != _pieces(given[0][1]):
        return "differs from the result that it comes from"
    telling = [piece for piece in pieces if len(piece.encode()) > 2]
    if telling and all(mentions(seen, piece) for piece in telling):
        return "comes from a result, but the request gives it away"
    if isinstance(call, Call) and source.call not in call.after:
        return "comes from a call that it needn't follow"
    return ""


def _withheld_faults(scenario: Scenario) -> Iterator[str]:
    if asks := scenario.asks:
        seen = "\n".join([*scenario.messages[: asks.turn + 1], scenario.env])
        for call in scenario.expected_tool_calls:
            for _, value in find(call.arguments, asks.at) if call.tool == asks.tool else ():
                if len(str(value)) > 2 and mentions(seen, str(value)):
                    yield f"{asks.at} of {call.tool} must be asked for, but is given away"


def _pieces(value: Json) -> list[str]:
    """A value's scalars as text, so that 7, "7" and [7] compare equal."""
    return [piece for _, leaf in leaves([value]) for piece in str(leaf).split(",")]


def _states(message: str, text: str) -> bool:
    """Does the message hold the text? 500 doesn't hold 50."""
    is_number = text[:1].isdigit() and text[-1:].isdigit()
    return mentions(message, text) if is_number else bool(text) and text in message


def mentions(text: str, value: str) -> bool:
    """Does the text hold the value, other than as part of a longer word or number?"""
    start = text.find(value)
    while start >= 0:
        around = text[start - 1 : start] + text[start + len(value) :][:1]
        if not any(it.isascii() and it.isalnum() for it in around):
            return True
        start = text.find(value, start + 1)
    return False
