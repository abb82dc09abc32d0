"""A slot is a place that takes a value, with all that is known about what belongs there."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from agent_seer.arguments import calendars
from agent_seer.arguments.concepts import Concept
from agent_seer.jsondata import Json
from agent_seer.model.behaviour import Identity
from agent_seer.schema import Node
from agent_seer.words import split_name

_SAID_WITHIN = 120
_LAST = frozenset(("end", "to", "until", "till", "through", "max", "lte", "latest"))
_HEADER = re.compile(r"[xX]-.*|[A-Z][a-z]+(?:-[A-Z][A-Za-z]+)+")


@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    node: Node
    description: str
    language: str
    concept: Concept
    identity: Identity | None
    #: The user's rule for this parameter.
    rule: Mapping[str, Json]
    examples: tuple[Json, ...]
    #: It filters or describes what is there already.
    looks_back: bool
    #: What the value is of: `issue` for `issueUrl`, and for the `url` of an issue.
    noun: str = ""
    #: For an id, the concept of a name that may be given in its place.
    alias: Concept | None = None
    #: A date here lies before the clock.
    is_past: bool = False
    #: It matches any or all of its values, so one alone would make no sense.
    is_several: bool = False
    #: It is an argument of a read.
    is_filter: bool = False
    #: The noun that a name can be made from: `loom` for "staging-loom".
    thing: str = ""
    #: The name by which it is spoken of, where its own won't do.
    reading: str = ""

    @cached_property
    def role(self) -> str:
        return self.concept.role

    @cached_property
    def is_held(self) -> bool:
        """Would a real agent hold the value already, so that no user would type it?"""
        is_held = self.concept.env or _HEADER.fullmatch(self.name) is not None
        return bool(self.rule.get("env", is_held and not self.node.choices))

    @property
    def is_opaque(self) -> bool:
        """Is the value an id, which tells a person nothing and must not be guessable?"""
        return self.role == "id"

    @cached_property
    def moment_form(self) -> str:
        """`date`, `date-time`, `time`, `seconds`, `milliseconds`, a strftime format or nothing."""
        keywords = self.node.keywords
        if self.node.choices:
            return ""
        if "x-date-format" in keywords:
            return str(keywords["x-date-format"])
        if keywords.get("format") in ("date", "date-time", "time"):
            return str(keywords["format"])
        if not (self.concept.days or self.examples) or self.is_held:
            return ""
        if self.node.type in ("integer", "number") or "epoch" in self.concept.lineage:
            is_fine = self.role == "milliseconds" or any(
                re.fullmatch(r"\d{13}", str(it)) for it in self.examples
            )
            return "" if not self.concept.days else "milliseconds" if is_fine else "seconds"
        usual = "date" if self.is_day else "date-time"
        if not self.examples:
            return usual
        shown = next(filter(None, map(calendars.form_of, self.examples)), "")
        if self.concept.days and not shown and any(map(calendars.holds_date, self.examples)):
            return usual  # The example's own date would be long past.
        if not self.concept.days:
            return shown if self.concept.is_guess else ""
        # A YAML reader turns a bare date into a time, so many published examples of days have one.
        return usual if shown == "date-time" else shown

    @cached_property
    def is_day(self) -> bool:
        """Would a person give a date here, and no time?"""
        if self.role in ("day", "month"):
            return True
        takes_time = self.concept.described or self.node.keywords.get("format") == "date-time"
        if takes_time and "timed start or end" in self.concept.lineage:
            return False
        words = {*split_name(self.name), *split_name(self.description[:_SAID_WITHIN])}
        return "date" in words and words.isdisjoint(("time", "timestamp", "datetime", "at", "hh"))

    @cached_property
    def needs_no_time(self) -> bool:
        """A search through the past goes by days too, unless its name asks for a time."""
        is_bound = self.is_filter and self.is_past and "time" not in split_name(self.name)
        return self.is_day or is_bound

    @cached_property
    def ends_with_its_day(self) -> bool:
        """Does it close a range, which then holds the whole of its last day?"""
        return self.is_filter and not _LAST.isdisjoint(split_name(self.name))

    @property
    def is_guess(self) -> bool:
        """May its value be one that the tool has never heard of, or that makes no sense there?"""
        node = self.node
        if node.choices or node.properties or node.type in ("boolean", "array", "null"):
            return False
        is_bounded = {"minimum", "maximum"} <= node.keywords.keys()
        is_shown = self.examples or "values" in self.rule or node.keywords.get("default")
        is_said = is_shown or is_bounded or self.moment_form or self.identity or self.is_held
        return not is_said and (self.concept.generic or not self.concept.name)

    @property
    def is_unknown(self) -> bool:
        """Does nothing say what a good value would be?"""
        return not (self.concept.name or self.examples or "values" in self.rule)
