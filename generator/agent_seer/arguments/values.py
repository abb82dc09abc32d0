"""Believable scalars for a slot, best first."""

import math
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from fractions import Fraction
from functools import cache, partial
from itertools import chain, repeat

from agent_seer.arguments import moments, shapes
from agent_seer.arguments.concepts import PAGING, Concept
from agent_seer.arguments.slot import Slot
from agent_seer.arguments.slots import Slots
from agent_seer.arguments.solver import Solved, solve
from agent_seer.jsondata import Json, JsonObject, choose, parent, stable_hash
from agent_seer.schema import Node

_REDRAWS = 3
_LONGEST_CODE = 3
_LONGEST_NUMBER = 40
_PATH_WITHIN = 40
_MANY_CHOICES = 20
_NATIONAL_NUMBER = 10
#: Addresses whose path the lexicon can only guess at.
_ANY_PAGE = ("url", "described url", "record url")
#: A code that is spelled in words is one of a fixed set.
_WORDS = re.compile(r"[a-z]+([_-][a-z]+)*")
#: An id that is a name from a fixed set: a model's, or a station's initials.
_NAMED = re.compile(r"[A-Z]\w+ .*\d.*|[A-Z]{3,4}")
_OTHER_SCHEME = re.compile(r"(?!http)([a-z+]+)://[^/]*?(:\d+(?:/\w*)?)")
_PREFIXED = re.compile(r"[a-z]+[:/]\d+")
#: A larger default stands for "no limit".
_LARGEST_SCALE = 10**9


def rotated(options: Sequence[Json], key: str) -> list[Json]:
    """All the options, starting at the one that the key falls on."""
    start = stable_hash(key) % len(options) if len(options) > 1 else 0
    return [*options[start:], *options[:start]]


class Values:
    def __init__(self, slots: Slots, now: datetime) -> None:
        self.slots = slots
        self.now = now
        #: Slots that only the solver could fill.
        self.solved: set[Slot] = set()
        #: Slots that got general words.
        self.guessed: set[Slot] = set()
        self._id_shape = cache(self._first_id_shape)
        self._usual = cache(_usual_choices)

    def draw(self, slot: Slot, key: str, after: Json = None) -> Iterator[Json]:
        """Values that the slot's schema accepts. `after` is the start of a span that this ends."""
        found = False
        for value in self._offers(slot, key, after):
            if slot.node.accepts(value):
                found = True
                yield value
        if not found:
            yield from self._from_solver(slot, key, slot.node)

    def asked(self, slot: Slot, key: str, after: Json = None) -> Iterator[Json]:
        """Values as a user gives them: by name, where a name will do for an id."""
        if slot.alias is None or "values" in slot.rule:
            return self.draw(slot, key, after)
        names = (it for it in self._pool(slot.alias.name, slot, key) if " " not in str(it))
        return chain(filter(slot.node.accepts, names), self.draw(slot, key, after))

    def beside(self, slot: Slot, others: JsonObject, key: str) -> Iterator[Json]:
        """Values that go with those beside them: code in the language asked for, a file's type."""
        texts = {name: value for name, value in others.items() if isinstance(value, str)}
        concept = slot.concept
        if "values" in slot.rule:
            return
        for pattern, values in concept.beside.items():
            if any(re.search(pattern, text, re.I) for text in texts.values()):
                yield from filter(slot.node.accepts, rotated(values, key))
        if slot.name in concept.names and not slot.identity:
            spelled = (re.findall(r"[a-z\d]+", texts.get(it, "").lower()) for it in concept.spells)
            yield from filter(slot.node.accepts, ("-".join(words) for words in spelled if words))
        for name, text in texts.items() if not slot.examples else ():
            is_naming = not set(concept.named_by).isdisjoint(self.slots.lexicon.stems(name))
            if is_naming and (named := self.slots.named(slot, text)) is not slot:
                yield from self.draw(named, key)

    def sized(self, slot: Slot, length: int, key: str) -> Iterator[str]:
        """Strings of one length. The length may be one that the schema refuses."""
        pool = self._pool(slot.concept.name or "any text", slot, key)
        own = [
            text
            for text in (*slot.rule.get("values", ()), *slot.examples, *pool)
            if isinstance(text, str) and text
        ]
        is_prose = slot.concept.match in ("text", "keywords") or not slot.concept.name
        lexicon = self.slots.lexicon
        is_personal = slot.concept.synthetic and "company" not in slot.concept.lineage
        if is_prose:
            is_name = slot.role == "name" or slot.concept.bare
            tails = lexicon.get("long name" if is_name else "long text").pool(slot.language)
            yield from shapes.extended(length, own, [] if is_personal else tails)
        elif own and length:
            yield from (text for text in own if len(text) == length)
            longest = slot.node.keywords.get("maxLength", length)
            if length > longest and min(longest, max(map(len, own))) <= _LONGEST_CODE:
                return  # An agent would rightly mend "USA" to "US", not refuse it.
            words = [] if slot.is_opaque else lexicon.get("long code").pool(slot.language)
            open_ended = [text for text in own if not re.search(r"@|\.\w+$", text)]
            yield from shapes.extended(length, open_ended, [f"-{word}" for word in words])
            yield from (shapes.resized(text, length, words, key) for text in own if length > 3)
        if length < 4:
            own = [*self._pool("short name" if is_personal else "short text", slot, key), *own]
        yield from shapes.of_length(length, own, " " if is_prose else "-") if length else [""]
        if is_prose and "pattern" in slot.node.keywords:
            yield from shapes.of_length(length, lexicon.get("long code").pool(slot.language))
        exact = {"allOf": [slot.node.schema, {"minLength": length, "maxLength": length}]}
        yield from self._from_solver(slot, key, Node(exact, slot.node.root))

    def unlisted(self, slot: Slot, key: str) -> Iterator[Json]:
        """Values of the same sort as a slot's choices that are none of them, nor mean one."""
        choices = slot.node.choices
        stems = self.slots.words.stems
        listed = {" ".join(stems(str(choice))) for choice in choices}
        families = self.slots.rules.section("unlisted").values()
        offers: list[str] = next(
            (it["offer"] for it in families if len(listed & {*it["beside"]}) > 1), []
        )
        if all(isinstance(choice, int) and not slot.node.title_of(choice) for choice in choices):
            yield max(choices) + 1
        elif not offers and slot.concept.bare:
            pool = list(self._pool(slot.concept.name, slot, key))
            offers = pool if any(value in choices for value in pool) else []
        for offer in rotated(offers, key):
            if " ".join(stems(offer)) not in listed:
                yield offer.upper() if all(str(c).isupper() for c in choices) else offer

    def _offers(self, slot: Slot, key: str, after: Json) -> Iterator[Json]:
        node = slot.node
        if "values" in slot.rule:
            yield from rotated(slot.rule["values"], key)
        if node.choices:
            yield from rotated(self._usual(slot), key)
            yield from rotated(node.choices, key)
        elif node.type == "boolean":
            yield from rotated((True, False), key)
        elif node.type == "null":
            yield None
        else:
            # Where dates run out, one is repeated. No other sort of value will do.
            if slot.moment_form and (dates := _peeked(moments.draw(slot, self.now, key, after))):
                yield from dates
                return
            if slot.examples:
                yield from self._from_examples(slot, key)
            if "default" in node.keywords:
                yield from _from_default(slot, key)
            yield from self._pool(slot.concept.name, slot, key)
            if node.type in ("integer", "number"):
                yield from self._numbers(slot, key)
            else:
                yield from self._strings(slot, key)

    def _from_examples(self, slot: Slot, key: str) -> Iterator[Json]:
        concept = slot.concept
        default = slot.node.keywords.get("default")  # No one would ask for it.
        for example in sorted(rotated(slot.examples, key), key=lambda it: it == default):
            if _is_file_name(slot):
                yield str(example).rpartition("/")[2]
            elif concept.name in _ANY_PAGE:
                host = choose(self.slots.lexicon.get("site").pool(slot.language), key)
                yield from filter(None, [shapes.on_host(str(example), host, key)])
            elif concept.synthetic:
                if found := _OTHER_SCHEME.fullmatch(str(example)):
                    yield f"{found[1]}://db.example.net{found[2]}"
                # A prefix, as in user:123, is a form that the tool needs, and nobody's data.
                if concept.names_a_record and _PREFIXED.fullmatch(str(example)):
                    yield shapes.like(example, key)
            elif not slot.is_opaque or (concept.vague and _WORDS.fullmatch(str(example))):
                yield example
            elif isinstance(example, str):
                one = example.split(",")[0]
                alike = [shapes.like(one, f"{key}/{n}") for n in range(_REDRAWS)]
                if _NAMED.fullmatch(one) or (len(slot.examples) > 1 and {*alike} == {one}):
                    yield one  # It is a name from a fixed set.
                    continue
                if not slot.is_held:
                    yield from filter(None, map(shapes.shortened, alike))
                yield from (value for value in alike if value != one)

    def _pool(self, name: str, slot: Slot, key: str) -> Iterator[Json]:
        concept = slot.concept if name == slot.concept.name else self.slots.lexicon.get(name)
        if concept.role == "id":
            keys = [f"{key}/{n}" for n in range(_REDRAWS)]
            shape = self._id_shape(concept, slot)
            return map(partial(_shaped, shape, slot), keys if shape else ())
        # The fields of one object share a key, so that they describe one person or place.
        start = parent(key) if concept.synthetic or concept.aligned else key
        pool = rotated(concept.pool_for(slot.language, slot.thing), start)
        if concept is slot.concept and _is_file_name(slot):
            pool = [str(it).rpartition("/")[2] for it in pool]
        return map(_shaped, pool, repeat(slot), repeat(key))

    def _first_id_shape(self, concept: Concept, slot: Slot) -> Json:
        """An id's shapes stand in order of preference."""
        pool = concept.pool(slot.language)
        return next((it for it in pool if slot.node.accepts(_shaped(it, slot, ""))), "")

    def _strings(self, slot: Slot, key: str) -> Iterator[Json]:
        """For when the concept gives nothing that fits: general words, and codes."""
        keywords = slot.node.keywords
        own = [str(value) for value in self._pool(slot.concept.name or "any text", slot, key)]
        if not slot.concept.name:
            self.guessed.add(slot)
        yield from own
        if any(map(slot.node.accepts, own)):
            return
        yield from ("-".join(text.lower().split()) for text in own)
        yield from (text.lstrip("#+") for text in own)
        yield from (text[-_NATIONAL_NUMBER:] for text in own if text.startswith("+"))
        yield from ("_".join(text.lower().replace("-", " ").split()) for text in own)
        yield from ("".join(text.lower().replace("-", " ").split()) for text in own)
        length = keywords.get("minLength") or keywords.get("maxLength")
        if length and length <= _LONGEST_NUMBER and own and own[0].isdecimal():
            yield shapes.resized(own[0], int(length), (), key)
        yield from self._pool("slug", slot, key)
        if "pattern" in keywords:
            yield from self._pool("id", slot, key)
        if length and length <= 1000:
            yield from shapes.of_length(int(length), own)

    def _numbers(self, slot: Slot, key: str) -> Iterator[Json]:
        """Small numbers, then ones spread over the declared range."""
        yield from self._pool("any number", slot, key)
        yield from rotated(_spread(slot.node.keywords), key)

    def _from_solver(self, slot: Slot, key: str, node: Node) -> Iterator[Json]:
        outcome = solve(node)
        if isinstance(outcome, Solved):
            self.solved.add(slot)
            if isinstance(outcome.value, str):
                # The solver gives the least instance, such as AAA-0000.
                dated = shapes.with_dates(outcome.value, self.now.date())
                yield from [dated] if dated != outcome.value and node.accepts(dated) else ()
                for redraw in (shapes.without_zeros, shapes.like):
                    alike = (redraw(outcome.value, f"{key}/{n}") for n in range(_REDRAWS))
                    yield from (it for it in alike if it != outcome.value and node.accepts(it))
            yield outcome.value


def _peeked(values: Iterator[Json]) -> Iterator[Json] | None:
    """The same values, if there are any."""
    return next((chain([first], values) for first in values), None)


def _is_file_name(slot: Slot) -> bool:
    """Unlike a path, it has no folder."""
    is_name = "file" in slot.concept.lineage and slot.name.lower().endswith("name")
    return is_name and "path" not in slot.description[:_PATH_WITHIN].lower()


def _usual_choices(slot: Slot) -> list[Json]:
    """Of very many choices, such as every currency, those that the spec or the lexicon shows."""
    choices = slot.node.choices
    if len(choices) <= _MANY_CHOICES:
        return []
    known = {str(value).lower() for value in slot.examples or slot.concept.pool(slot.language)}
    return [choice for choice in choices if str(choice).lower() in known]


def _from_default(slot: Slot, key: str) -> Iterator[Json]:
    """The default, or numbers near it, where it shows that the concept's values are amiss."""
    default, concept = slot.node.keywords["default"], slot.concept
    pool = concept.pool(slot.language)
    if isinstance(default, str) and re.search(r"\w", default):
        forms = {_form(str(value)) for value in pool}
        is_known = default.lower() in (str(value).lower() for value in pool)
        is_guess = concept.is_guess or concept.role == "sort"
        is_term = concept.is_term or (concept.vague and slot.is_opaque)
        if not is_known and (is_guess or (is_term and _form(default) not in forms)):
            yield default
    elif type(default) in (int, float) and 0 < default < _LARGEST_SCALE and not slot.is_opaque:
        usual = [value for value in pool if isinstance(value, int | float)]
        is_in_scale = usual and min(usual) / 3 <= default <= max(usual) * 3
        if not is_in_scale and concept.role not in PAGING:
            half = default // 2 if isinstance(default, int) else round(default / 2, 6)
            near = [it for it in (half, default * 2) if it and (it <= 1 or default >= 1)]
            yield from (int(it) if it == int(it) else it for it in rotated(near, key))


def _form(text: str) -> tuple[bool, ...]:
    """What sorts of character it has."""
    return tuple(any(map(test, text)) for test in (str.isupper, str.islower, str.isdigit))


def _shaped(value: Json, slot: Slot, key: str) -> Json:
    """A lexicon value with its placeholders filled, as text or a number to suit the slot."""
    if not isinstance(value, str):
        if slot.node.type == "integer" and isinstance(value, float) and abs(value) > 1:
            return round(value)
        return str(value) if slot.node.type == "string" else value
    text = shapes.expand(value, key, slot.identity.entity if slot.identity else slot.noun)
    return int(text) if slot.node.type in ("integer", "number") and text.isdecimal() else text


def _spread(keywords: JsonObject) -> list[Json]:
    low = keywords.get("minimum", keywords.get("exclusiveMinimum"))
    high = keywords.get("maximum", keywords.get("exclusiveMaximum"))
    if low is None:
        low = 0 if high is None or high > 0 else high - 10
    reach = max(abs(low) * 4, 20, keywords.get("multipleOf", 0) * 8)
    width = Fraction(str(reach if high is None else min(high - low, reach)))
    step = Fraction(str(keywords.get("multipleOf", 1 if width > 1 else 0.05)))
    points = (Fraction(str(low)) + width * quarter / 4 for quarter in (1, 2, 3))
    stepped = (math.ceil(point / step) * step for point in points)
    return [int(number) if number.denominator == 1 else float(number) for number in stepped]
