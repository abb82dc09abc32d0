"""The words for values, and which of them state which argument."""

from collections.abc import Callable
from datetime import datetime

from agent_seer.jsondata import canonical
from agent_seer.values import moments
from agent_seer.wording.request import Fields, Items, Key, Literal, Reference, Value, first_item
from agent_seer.wording.templates import Templates


class Literals:
    def __init__(
        self,
        templates: Templates,
        now: datetime,
        own_words: Callable[[Value, "Literals"], str] = lambda value, literals: "",
    ) -> None:
        """`own_words` says an object's field by its parameter's phrase, if it has one."""
        self._templates, self._now, self._own_words = templates, now, own_words
        self._word = templates.word
        self.spans: dict[Key, str] = {}

    def fresh(self) -> "Literals":
        """For words that may not be used."""
        return Literals(self._templates, self._now, self._own_words)

    def marking(self) -> "Literals":
        return _Marks(self._templates, self._now)

    def record(self, value: Value, called: str = "") -> str:
        """With its noun, unless the value shows what it is: "ticket 4822", but "Oslo"."""
        inner = first_item(value)
        parameter = inner.argument.parameter
        noun = called or parameter.called
        noun = parameter.label.value if parameter.label.basis == "stated" else noun
        if isinstance(inner, Reference):
            return self.reference(inner, called)
        if not noun:
            return self.value(value)
        is_many = isinstance(value, Items) and len(value.items) > 1
        return self._word("record", noun=noun, value=self.value(value), is_many=is_many)

    def listed(self, texts: list[str]) -> str:
        return self._templates.listed(texts)

    def value(self, value: Value) -> str:
        if isinstance(value, Items):
            return self.listed([*map(self.value, value.items)])
        if isinstance(value, Fields):
            return self._word("object", fields=self.fields(value))
        return self.reference(value) if isinstance(value, Reference) else self.literal(value)

    def fields(self, fields: Fields) -> str:
        said = (
            self._own_words(it, self) or self._word("field", label=label, value=self.value(it))
            for label, it in fields.fields
        )
        return self._word("fields", items=[*said])

    def literal(self, literal: Literal, *, quote: bool = True, measure: bool = True) -> str:
        call, at, parameter, value = literal.argument
        choice = parameter.choices.value.get(canonical(value)) if literal.is_choice else None
        if choice and parameter.choices.basis == "stated":
            span = text = choice
        elif value is None or isinstance(value, bool | list | dict):
            span = text = self._word("constant", value=value)
        elif moment := moments.read(value, parameter.form, self._now):
            days = moment.toordinal() - self._now.toordinal()
            span = text = self._word(
                "moment", at=moment, days=days, has_time=isinstance(moment, datetime)
            )
        else:
            span = text = choice or str(value)
            is_known = parameter.origin.value in ("kind", "form", "rule")
            is_plain = span and (is_known or parameter.form or " " not in span)
            is_bare = (parameter.kind.bare or parameter.kind.unit) and is_plain and not choice
            if quote and (isinstance(value, str) or choice) and not is_bare:
                text = self._word("quoted", text=span)
            unit = parameter.kind.unit if measure else ""
            if unit and not parameter.form and not literal.is_choice:
                text = self._word("measure", value=text, unit=unit, label=parameter.label.value)
        self.spans[call, at] = span or text
        return text

    def reference(self, reference: Reference, called: str = "") -> str:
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


class _Marks(Literals):
    """Says each value as a mark of its own, which shows where a template prints it."""

    def literal(self, literal: Literal, *, quote: bool = True, measure: bool = True) -> str:
        return self._mark(literal)

    def reference(self, reference: Reference, called: str = "") -> str:
        return self._mark(reference)

    def _mark(self, value: Value) -> str:
        return self.spans.setdefault(value.argument.key, f"\ue000{len(self.spans)}\ue001")
