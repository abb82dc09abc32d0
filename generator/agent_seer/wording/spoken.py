"""One scalar said aloud: a date by the clock, a choice in words, a text in quotes."""

import re
from datetime import datetime
from functools import lru_cache

from agent_seer.arguments import moments
from agent_seer.arguments.slot import Slot
from agent_seer.jsondata import Json, canonical
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.templates import Templates
from agent_seer.words import split_name

_CODE = re.compile(r"([A-Za-z]{2})(?:[-_][A-Za-z]{2,4})?")
_SHORT_CODE = re.compile(r"[A-Z]{2,3}|\w\w(-\w+)?")
_MEASURE = re.compile(r"\d+_[a-z]{3,}")


def is_listed(slot: Slot, value: Json) -> bool:
    """Is it several values in one text, with commas between them?"""
    is_list = isinstance(value, str) and slot.node.keywords.get("x-separator") == ","
    return is_list and re.fullmatch(r"[\w.-]+(,[\w.-]+)+", value) is not None


def name_of_code(grammar: Grammar, slot: Slot, value: Json) -> str:
    """The language or country that a code stands for."""
    if not (isinstance(value, str) and (found := _CODE.fullmatch(value))):
        return ""
    table = grammar.sort_by("coded", " ".join((*grammar.expanded(slot.name), slot.concept.name)))
    # A country's code has no second part.
    code = found[1] if table == "language_codes" else value
    return str(grammar.table(table).get(code.lower(), ""))


class Spoken:
    def __init__(self, grammar: Grammar, templates: Templates, now: datetime) -> None:
        self._grammar = grammar
        self._templates = templates
        self._now = now
        self.say = lru_cache(maxsize=65536, typed=True)(self._say)

    def _say(self, slot: Slot, value: Json) -> tuple[str, str]:
        """A scalar as it stands in a sentence, and the words within that which state it."""
        if moment := moments.read(value, slot.moment_form, self._now):
            has_time = isinstance(moment, datetime)
            day = moment.date() if isinstance(moment, datetime) else moment
            text = self._templates.word(
                "moment",
                at=moment,
                days=None if slot.role == "month" else (day - self._now.date()).days,
                has_time=has_time,
                same_year=day.year == self._now.year,
            )
            return text, text
        if name := name_of_code(self._grammar, slot, value):
            return self._templates.word("coded", meaning=name, code=value), value
        is_order = slot.role == "direction" and str(value) in slot.description
        if (
            (slot.node.choices or is_order)
            and slot.role != "limit"
            and (text := self._choice(slot, value))
        ):
            return text, text
        if not isinstance(value, str):
            text = canonical(value)
            return text, text
        if is_listed(slot, value):
            text = str(value).replace(",", ", ")
            return text, text
        if self._stands_bare(slot, value):
            return value, value
        quoted = self._templates.word("quoted", text=value)
        return quoted, value or quoted

    def _choice(self, slot: Slot, value: Json) -> str:
        """A choice in words, where that leaves no doubt which one is meant."""
        grammar, choices = self._grammar, slot.node.choices
        # A word says itself; a title is for a number or a code.
        is_word = isinstance(value, str) and value.isalpha() and value.islower() and len(value) > 2
        title = "" if is_word else slot.node.title_of(value)
        text = title or (value.strip() if isinstance(value, str) else value)
        if isinstance(text, str) and _MEASURE.fullmatch(text):
            return text.replace("_", " ")
        if not isinstance(text, str) or not re.fullmatch(r"[^\W\d][\w -]*", text):
            return ""
        is_unit = "unit" in slot.name.lower()
        table = "sort_choices" if slot.role == "sort" else "unit_choices" if is_unit else "choices"
        known = grammar.table(table)
        spoken = known.get(" ".join(split_name(text)))
        if spoken and sum(known.get(" ".join(split_name(str(c)))) == spoken for c in choices) < 2:
            return str(spoken)
        coded = [c for c in choices if _SHORT_CODE.fullmatch(str(c))]
        codes = not title and value in coded and len(coded) * 2 > len(choices)
        is_symbol = len(text) == 1 or (
            len(text) < 5 and not text[1:].islower() and not text.isupper()
        )
        if (
            codes
            or is_symbol
            or slot.concept.bare
            or re.search(r"[ \d]|^[a-z][A-Z]+$|^[a-z]_", text)
        ):
            return text
        if slot.role == "sort":
            text = grammar.rewritten(text, "sort_rewrites")
        words = (
            " ".join(re.split(r"[_-]|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", text))
            .lower()
            .split()
        )
        return " ".join(
            it.upper() if grammar.glossary.get(it) == it.upper() else it for it in words
        )

    def _stands_bare(self, slot: Slot, value: str) -> bool:
        if not value or value != value.strip() or re.search(r"[\"{}*|^]|[.?!]$", value):
            return False
        concept = slot.concept
        if slot.is_opaque or (concept.bare and (slot.role == "place" or " " not in value)):
            return True
        is_code = re.search(r"[\d/@]", value) is not None or concept.synthetic
        return is_code and " " not in value and not concept.match and concept.name != "password"
