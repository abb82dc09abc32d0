"""Where a parameter's values come from. The first rule that applies decides."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from agent_seer.jsondata import Json, listed
from agent_seer.model.profile import Concept, Fact, Origin
from agent_seer.profile.examples import date_form
from agent_seer.profile.usage import Field


class Evidence(NamedTuple):
    """All that the spec and the rules say of one place."""

    field: Field
    rule: Mapping[str, Json]
    kind: Fact[Concept] | None
    examples: Fact[tuple[Json, ...]] | None
    #: Words that speak of a form which no rule has read.
    unread: str
    is_held: bool = False
    #: The call makes or does something, so an object's optional keys may well be needed.
    is_making: bool = False
    is_writing: bool = False
    #: Its name ends in a word such as `id` or `code`.
    is_key: bool = False


class Reading(NamedTuple):
    origin: Fact[Origin]
    values: tuple[Json, ...] = ()
    form: str = ""


#: With more keys than this, an object isn't simply given whole.
FEW_KEYS = 5
#: So large a default stands for "no limit", and sets no scale.
_NO_LIMIT = 10**9
_MOMENTS = ("date", "date-time", "time", "seconds", "milliseconds")
_UNKNOWN = "nothing says what its values look like"


def origin_of(evidence: Evidence) -> Reading:
    readings = (rule(evidence) for rule in _RULES)
    found = next(filter(None, readings), Reading(Fact("kind", "guessed", _UNKNOWN)))
    if "doubt" in evidence.rule and evidence.rule.keys().isdisjoint(("values", "form", "kind")):
        return found._replace(origin=Fact(found.origin.value, "guessed", evidence.rule["doubt"]))
    return found


def _ruled(it: Evidence) -> Reading | None:
    forms, node = listed(it.rule.get("form", [])), it.field.node
    moment = next((form for form in forms if is_moment(form)), "")
    if "values" in it.rule:
        read = _moment(it) if node.type not in ("array", "object") else None
        form = moment or (read.form if read and not read.origin.is_guess else "")
        return Reading(Fact("rule", "stated", "a rule"), tuple(it.rule["values"]), form)
    if node.choices or (node.type == "array" and (forms or "kind" in it.rule)):
        return None
    if moment:
        return Reading(Fact("clock", "stated", "a rule"), form=moment)
    if forms:
        return Reading(Fact("form", "stated", "a rule"), tuple(forms))
    if it.kind and "kind" in it.rule and it.kind.value.days and (read := _moment(it)):
        return read._replace(origin=Fact("clock", "stated", "a rule"))
    is_ruled = it.kind and it.kind.basis == "stated" and not it.kind.value.days
    if it.kind and is_ruled and ("kind" in it.rule or not node.keywords.get("format")):
        return Reading(Fact("kind", "stated", it.kind.rule))
    return None


def is_moment(form: str) -> bool:
    return form in _MOMENTS or re.search("%[YymdH]", form) is not None


def _listed(it: Evidence) -> Reading | None:
    node = it.field.node
    is_listed = node.choices or node.branches or node.type in ("boolean", "null")
    return Reading(Fact("schema", "stated", "its schema")) if is_listed else None


def _structure(it: Evidence) -> Reading | None:
    node = it.field.node
    if node.type not in ("array", "object"):
        return None
    is_open = it.is_making and len(node.properties) > FEW_KEYS
    is_open |= it.is_writing and it.field.is_item and len(node.properties) > 1
    if is_open and not node.required:
        return Reading(Fact("schema", "guessed", "nothing says which of its keys are needed"))
    if node.properties or (node.type == "array" and (node.items.type or node.items.branches)):
        return Reading(Fact("schema", "stated", "its schema"))
    if it.examples:
        firsts = (listed(value)[0] for value in it.examples.value)
        if node.type == "array" and not any(isinstance(first, dict) for first in firsts):
            return Reading(Fact("examples", *it.examples[1:]), it.examples.value)
        why = "only an example shows its keys, and a request can only spell them out"
        return Reading(Fact("examples", "guessed", why), it.examples.value)
    if it.kind and not it.kind.value.generic and node.type in it.kind.value.types:
        return Reading(Fact("kind", *it.kind[1:]))
    if node.type == "array":
        return Reading(Fact("schema", "stated", "its schema"))
    return Reading(Fact("kind", "guessed", "nothing says which keys it takes"))


def _moment(it: Evidence) -> Reading | None:
    keywords, kind = it.field.node.keywords, it.kind.value if it.kind else Concept()
    stated = keywords.get("x-date-format") or keywords.get("format")
    if stated and ("%" in stated or stated in ("date", "date-time", "time")):
        return Reading(Fact("clock", "stated", "its format", stated), form=stated)
    is_dated = kind.days or (not kind.name and "version" not in it.field.name.lower())
    if it.examples and is_dated and (shown := date_form(it.examples.value)):
        return Reading(Fact("clock", *it.examples[1:]), form=shown)
    if not (it.kind and kind.days) or (it.examples and not kind.unit):
        return None
    form = kind.unit or ("date-time" if kind.generic else "date")
    if it.unread or kind.generic:
        why = "nothing says how its times are written"
        return Reading(Fact("clock", "guessed", why, it.unread), form=form)
    return Reading(Fact("clock", *it.kind[1:]), form=form)


def _shown(it: Evidence) -> Reading | None:
    """Examples of people, addresses and secrets are passed over for synthetic ones."""
    if it.examples and it.examples.basis != "stated" and it.field.name.lower().endswith("value"):
        why = "which value fits depends on the arguments beside it"
        return Reading(Fact("examples", "guessed", why), it.examples.value)
    if it.examples and it.kind and it.kind.value.synthetic:
        marks = ("@" in str(value) for value in (it.examples.value[0], *it.kind.value.pool("en")))
        if len({*marks}) == 1:
            return Reading(Fact("kind", *it.kind[1:]))
    return Reading(Fact("examples", *it.examples[1:]), it.examples.value) if it.examples else None


def _patterned(it: Evidence) -> Reading | None:
    """Any id or code of the right pattern is as good as another."""
    pattern = it.field.node.keywords.get("pattern")
    return (
        Reading(Fact("pattern", "stated", "its pattern", pattern))
        if pattern and it.is_key
        else None
    )


def _default(it: Evidence) -> Reading | None:
    """A default is one value that the tool surely takes, and a number's sets its scale."""
    default, kind = it.field.node.keywords.get("default"), it.kind.value if it.kind else Concept()
    is_known = kind.match or kind.role or (kind.name and not isinstance(default, str))
    if type(default) not in (str, int, float) or not default or (is_known and not it.unread):
        return None
    if not it.field.node.accepts(default) or (
        not isinstance(default, str) and abs(default) >= _NO_LIMIT
    ):
        return None
    return Reading(Fact("default", "inferred", "its default", str(default)), (default,))


def _unread(it: Evidence) -> Reading | None:
    why = "its description speaks of a form that no rule reads"
    return (
        Reading(Fact("kind", "guessed", why, it.unread)) if it.unread and not it.is_held else None
    )


def _of_a_kind(it: Evidence) -> Reading | None:
    if it.kind and not it.kind.value.generic:
        return Reading(Fact("kind", *it.kind[1:]))
    return Reading(Fact("kind", "inferred", "the agent is shown it")) if it.is_held else None


def _bounded(it: Evidence) -> Reading | None:
    keywords = it.field.node.keywords
    ends = ({"minimum", "exclusiveMinimum"}, {"maximum", "exclusiveMaximum"})
    is_bounded = all(keywords.keys() & end for end in ends)
    # So large a maximum only says how the number is stored.
    is_code = keywords.get("maximum", 0) >= 2**31 - 1
    return Reading(Fact("range", "stated", "its limits")) if is_bounded and not is_code else None


_RULES: tuple[Callable[[Evidence], Reading | None], ...] = (
    _ruled,
    _listed,
    _structure,
    _moment,
    _shown,
    _patterned,
    _default,
    _unread,
    _of_a_kind,
    _bounded,
)
