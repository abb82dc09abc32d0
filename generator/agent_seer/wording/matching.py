"""How strictly each expected value is compared: no stricter than the request states it."""

from collections.abc import Iterator

from agent_seer.jsondata import Json, child
from agent_seer.scenarios.skeleton import Step
from agent_seer.schema import Node


def matchers(step: Step) -> dict[str, str]:
    return dict(_matchers(step, step.tool.inputs, "", step.arguments))


def _matchers(step: Step, node: Node | None, at: str, value: Json) -> Iterator[tuple[str, str]]:
    if at in step.taken:
        return
    node = node.branch_for(value) if node else None
    parameter = step.tool.parameter(at, node)
    if parameter.match:
        yield at, parameter.match
    elif isinstance(value, dict | list):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        inner = [
            pair
            for key, item in items
            for pair in _matchers(
                step, node.below(str(key)) if node else None, child(at, key), item
            )
        ]
        is_set = isinstance(value, list) and value[1:] and not isinstance(value[0], dict | list)
        if is_set and not parameter.is_ordered:
            inner = [(at, "set"), *((f"{at}/*", matcher) for _, matcher in inner[:1])]
        yield from inner
    elif parameter.form in ("date", "date-time", "seconds", "milliseconds"):
        yield at, "instant"
    elif isinstance(value, str) and not (node and node.choices):
        # A request leaves the case and spacing of plain words open.
        is_words = " " in value and value.replace(" ", "").isalpha()
        if matcher := parameter.kind.match or ("text" if is_words else ""):
            # The operators of a search are no words that may be left out.
            yield at, "text" if matcher == "keywords" and ":" in value else matcher
