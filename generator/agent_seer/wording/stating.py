"""Which values a rule's phrase states: those that it prints, and those that change its words."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, dotted, parent, parts
from agent_seer.scenarios.skeleton import Step
from agent_seer.validation.sources import mentions
from agent_seer.wording.literals import Literals
from agent_seer.wording.request import Key, Literal, Reference, Value, changed, leaves_of
from agent_seer.wording.variables import LACKING

#: Gives a phrase's text for a value, or for none.
Render = Callable[[Value | None, Literals], str]


class RenderedPhrase(NamedTuple):
    text: str
    #: The words for each value that it states.
    spans: dict[Key, str]


def render_phrase(
    render: Render,
    value: Value,
    literals: Literals,
    steps: Sequence[Step],
    vouched: Container[Key],
    implied: Sequence[str],
) -> RenderedPhrase | None:
    """None if it prints what the request lacks. The user wrote it for the `vouched` values."""
    own, marks = literals.fresh(), literals.marking()
    if LACKING in (text := render(value, own)):
        return None
    marked, spans = _tried(render, value, marks), {}
    for leaf in leaves_of(value):
        key, given = leaf.argument.key, leaf.argument.value
        if marks.spans.get(key, LACKING * 2) in marked and own.spans.get(key, "") in text:
            spans[key] = own.spans.get(key, "")
        elif isinstance(leaf, Reference):
            continue
        elif any(f"{dotted(key[1])}.".startswith(f"{it}.") for it in implied):
            spans[key] = text
        elif key in vouched and mentions(text, str(given)):
            spans[key] = str(given)
        elif (key in vouched and _has_other_words(leaf)) or all(
            _tried(render, changed(value, {key: it}), literals.fresh()) != text
            for it in _others(leaf, steps[key[0]])
        ):
            spans[key] = text
    return RenderedPhrase(text, spans)


def _tried(render: Render, value: Value | None, literals: Literals) -> str:
    """A template needn't work for a value that it is never given."""
    try:
        return render(value, literals)
    except SeerError:
        return LACKING


def _has_other_words(leaf: Literal) -> bool:
    """A text or an id can only be given as it is."""
    _, _, parameter, given = leaf.argument
    return (
        leaf.is_choice
        or bool(parameter.form)
        or not (isinstance(given, str) or parameter.is_opaque)
    )


def _others(leaf: Literal, step: Step) -> Iterator[Literal | None]:
    """What an agent might send in its place, or None for leaving it out."""
    _, at, parameter, given = leaf.argument
    node, owner = step.tool.inputs.at(at), step.tool.inputs.at(parent(at))
    ruled = [it for it in parameter.values if parameter.origin.value == "rule" and it != given]
    known: list[Json] = [it for it in (node.choices if node else ()) if it != given]
    if isinstance(given, bool):
        known = [not given]
    elif not known:
        known = [given - 1, given + 1] if isinstance(given, int | float) else [f"{given}x"]
    for other in ruled or known:
        yield leaf._replace(argument=leaf.argument._replace(value=other))
    default = node.keywords.get("default") if node else None
    is_off = given is False and default is None and step.tool.behaviour.action != "update"
    name = parts(at)[-1]
    is_needed = not owner or owner.type == "array" or name in owner.required
    if not (is_needed or is_off or given == default or (not parent(at) and step.tool.needs(name))):
        yield None
