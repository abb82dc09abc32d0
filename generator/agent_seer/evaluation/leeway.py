"""Differences from an expected call that any sensible agent might make."""

from collections.abc import Iterator

from agent_seer.evaluation.comparison import Difference
from agent_seer.evaluation.twins import Use
from agent_seer.evaluation.values import parse_json
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import JsonObject, child, name_at, starred

_FORMS = ("format", "pattern")


def is_excused(
    difference: Difference, expected: Use, sent: JsonObject, vocabulary: Vocabulary
) -> bool:
    behaviour = expected.behaviour
    if difference.kind == "unasked" and behaviour.action == "create":
        return _is_note(difference, expected, vocabulary)
    if difference.kind == "dropped" and (behaviour.effect, behaviour.action) == ("read", "get"):
        given = {child("", key) for key in expected.arguments if sent.get(key) is not None}
        return any(difference.at in keys and keys & given for keys in _alternatives(expected))
    return False


def _is_note(difference: Difference, expected: Use, vocabulary: Vocabulary) -> bool:
    at = starred(difference.at)
    node = expected.tool.inputs.at(at)
    if node is None or node.choices or any(form in node.keywords for form in _FORMS):
        return False
    value, behaviour = difference.actual, expected.behaviour
    is_text = isinstance(value, str) and not isinstance(parse_json(value), dict | list)
    # `ticket_description` is a note on a ticket, but `ban_reason` on a user does more.
    words = vocabulary.words.stems(name_at(at))
    name = " ".join(word for word in words if word not in (behaviour.entity or "").split())
    return is_text and at not in behaviour.identifiers and name in vocabulary.notes


def _alternatives(use: Use) -> Iterator[set[str]]:
    """Pointers of the parameters of which any one finds the record."""
    behaviour = use.behaviour
    shapes = (it for key in ("anyOf", "oneOf") for it in use.tool.parameters.get(key, ()))
    own = [it.get("required", ()) for it in shapes if isinstance(it, dict)]
    groups = [[name for names in own if len(names) == 1 for name in names]]
    groups += [list(it.names) for it in behaviour.relations if it.kind == "target" and not it.at]
    for names in groups:
        keys = {child("", name) for name in names}
        named = {behaviour.identifiers[at].entity for at in keys & behaviour.identifiers.keys()}
        if len(named) < 2:  # A job's id and its run's are not keys to one record.
            yield keys
