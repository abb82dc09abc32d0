"""Turns the clauses of a request into text, and notes which words state which argument."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from agent_seer.jsondata import Json, canonical
from agent_seer.model.profile import Template
from agent_seer.sandbox import Snippet
from agent_seer.values import moments
from agent_seer.wording.request import (
    Clause,
    Fields,
    Items,
    Literal,
    Modifier,
    Part,
    Reference,
    Value,
    first_of,
)
from agent_seer.wording.templates import PLACES, Templates

#: Beyond these, the phrases of one place go into a sentence of their own.
_MOST_IN_A_PLACE = 4


class Said(NamedTuple):
    text: str
    notes: list[str]


class _Variable(str):
    """In a rule's template, an argument prints as its words and compares as its value."""

    value: Json

    def __bool__(self) -> bool:
        return bool(self.value)

    def __eq__(self, other: object) -> bool:
        return bool(other == self.value) or super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class Realiser:
    def __init__(
        self, templates: Templates, snippet: Callable[[Template], Snippet], now: datetime
    ) -> None:
        self._templates, self._snippet, self._now = templates, snippet, now
        self._word = templates.word
        #: The words that state each argument, by its call and pointer.
        self.spans: dict[tuple[int, str], str] = {}

    def clause(self, clause: Clause) -> Said:
        pieces = [clause.verb, *(self._part(it, clause) for it in clause.parts)]
        head = self._word("head", pieces=[it for it in pieces if it])
        self.spans[clause.call, ""] = clause.verb or head
        places: dict[str, list[str]] = {place: [] for place in PLACES}
        for modifier in sorted(clause.modifiers, key=self._rank):
            place, text = self._modifier(modifier, clause)
            places[place].append(text)
        notes = places.pop("note")
        for place in ("with", "set"):
            more = places[place][_MOST_IN_A_PLACE:]
            if len(more) > 1:
                notes.insert(0, self._word(f"more to {place}", items=more))
                del places[place][_MOST_IN_A_PLACE:]
        lists = {"withs": places.pop("with"), "sets": places.pop("set"), **places}
        text = self._templates.frame(("clause",), "", head=head, **lists)
        return Said(text, [*notes, *map(self._word, clause.remarks)])

    def _rank(self, modifier: Modifier) -> int:
        """Within a place, phrases stand in the order that phrases.yaml has them."""
        return self._templates.argument(modifier.roles).rank

    def _part(self, part: Part, clause: Clause) -> str:
        piece, values = part
        if piece.template:
            variables = {name: self._variable(it) for name, it in values.items()}
            text = self._snippet(piece.template).render(
                {**dict.fromkeys(clause.step.tool.inputs.properties, ""), **variables}
            )
            for value in values.values():
                self._settle(value, text)
            return text
        texts = [
            self.record(it, piece.noun) if piece.text else self.value(it) for it in values.values()
        ]
        return self._word(
            "head", pieces=[it for it in (piece.lead, *(texts or [piece.text])) if it]
        )

    def _modifier(self, modifier: Modifier, clause: Clause) -> tuple[str, str]:
        value = modifier.value
        parameter = value.argument.parameter
        place, snippet, _ = self._templates.argument(modifier.roles)
        own = self._snippet(parameter.phrase) if parameter.phrase else None
        # A phrase that doesn't read its value can only say that a flag is on.
        if own and (own.variables or value.argument.value is True):
            place, snippet = "after", own
        items = value.items if isinstance(value, Items) else (value,)
        text = snippet.render(
            {
                "value": self._variable(value) if snippet is own else self.value(value),
                "quoted": self.value(value),
                "items": [self._fields(it) for it in items if isinstance(it, Fields)],
                "record": self.record(value),
                "label": parameter.label.value,
                "noun": items[0].argument.parameter.noun,
                "on": value.argument.value is True,
                "is_list": isinstance(value, Items),
                "is_taken": isinstance(value, Reference),
                "verb": clause.verb,
                "action": clause.step.tool.behaviour.action,
                "effect": clause.step.tool.behaviour.effect,
            }
        )
        self._settle(value, text)
        return place, text

    def _variable(self, value: Value) -> _Variable:
        """A rule's own words go around a choice, so it needs no quotes."""
        if isinstance(value, Literal) and value.is_choice:
            variable = _Variable(self._literal(value, quote=False))
        else:
            variable = _Variable(self.value(value))
        variable.value = value.argument.value
        return variable

    def _settle(self, value: Value, text: str) -> None:
        """A flag or a choice may be said in other words, which are then its source."""
        call, at, _, given = value.argument
        is_choice = isinstance(value, Literal) and (
            value.is_choice or (not isinstance(given, str | float) and type(given) is not int)
        )
        if is_choice and self.spans.get((call, at), "") not in text:
            self.spans[call, at] = text

    def record(self, value: Value, called: str = "") -> str:
        """With its noun, unless the value shows what it is: "ticket 4822", but "Oslo"."""
        inner = first_of(value)
        parameter = inner.argument.parameter
        is_evident = parameter.kind.bare or parameter.form
        noun = called or parameter.noun or ("" if is_evident else parameter.label.value)
        if isinstance(inner, Reference):
            return self._reference(inner, called)
        if not noun:
            return self.value(value)
        is_many = isinstance(value, Items) and len(value.items) > 1
        return self._word("record", noun=noun, value=self.value(value), is_many=is_many)

    def value(self, value: Value) -> str:
        if isinstance(value, Items):
            return self._templates.listed([*map(self.value, value.items)])
        if isinstance(value, Fields):
            return self._word("object", fields=self._fields(value))
        return self._reference(value) if isinstance(value, Reference) else self._literal(value)

    def _fields(self, fields: Fields) -> str:
        said = (
            self._word("field", label=label, value=self.value(it)) for label, it in fields.fields
        )
        return self._word("fields", items=[*said])

    def _literal(self, literal: Literal, *, quote: bool = True) -> str:
        call, at, parameter, value = literal.argument
        choice = parameter.choices.get(canonical(value)) if literal.is_choice else None
        if value is None or isinstance(value, bool | list | dict):
            span = text = self._word("constant", value=value)
        elif moment := moments.read(value, parameter.form, self._now):
            days = moment.toordinal() - self._now.toordinal()
            span = text = self._word(
                "moment", at=moment, days=days, has_time=isinstance(moment, datetime)
            )
        else:
            span = text = choice or str(value)
            is_plain = parameter.origin.value == "kind" or (span and " " not in span)
            is_bare = (parameter.kind.bare or parameter.kind.unit) and is_plain and not choice
            if quote and (isinstance(value, str) or choice) and not is_bare:
                text = self._word("quoted", text=span)
            if (unit := parameter.kind.unit) and not parameter.form and not literal.is_choice:
                text = self._word("measure", value=text, unit=unit, label=parameter.label.value)
        self.spans[call, at] = span or text
        return text

    def _reference(self, reference: Reference, called: str = "") -> str:
        argument, taken, producer = reference
        parameter, pick = argument.parameter, taken.pick
        label = pick.label if pick else None
        return self._word(
            "reference",
            noun=called or parameter.noun or parameter.label.value,
            holder=producer.tool.noun,
            is_subject=taken.is_subject,
            is_repeated=taken.is_repeated,
            is_new=producer.tool.behaviour.action == "create",
            is_first=bool(pick) and not label,
            label=label.words if label else "",
            role=label.role if label else "",
            value=self._word("quoted", text=str(pick.value)) if pick and label else "",
        )
