"""The value of one field of a record: the one that it has, or one that agrees with the others."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import chain, islice

from agent_seer.jsondata import Json, scalars, values_at
from agent_seer.model.profile import Fact, Origin, Parameter
from agent_seer.schema import Node
from agent_seer.schema.formats import conforms
from agent_seer.values import moments, shapes
from agent_seer.values.drawing import rotated
from agent_seer.world.agreeing import WORDS, agreeing
from agent_seer.world.invocation import pieces
from agent_seer.world.materials import Materials
from agent_seer.world.records import CREATED, STATUS, UPDATED, Record, Records, plain, same
from agent_seer.world.spots import Spot
from agent_seer.world.staging import Staging

_DOUBLED = re.compile("l(?=l)|[ _-]")
_TRIES = 12
_BY_KIND: Fact[Origin] = Fact("kind", "inferred", "")
#: So many of the `labels` are names; the rest are texts that may serve as one.
_NAMES = 7


@dataclass
class Drawer:
    materials: Materials
    records: Records
    language: str
    #: By plain name, the values that the task is to write. No record has them beforehand.
    reserved: Mapping[str, list[Json]] = field(default_factory=dict)
    staging: Staging = field(default_factory=Staging)
    #: What the call was given, which no decoy may answer to.
    stated: Sequence[Json] = ()
    responses: Sequence[Json] = ()

    @property
    def now(self) -> datetime:
        return self.materials.values.now

    def is_reserved(self, name: str, value: Json) -> bool:
        reserved = self.reserved.get(plain(name), ())
        return bool(reserved) and any(same(it, one) for it in reserved for one in pieces(value))

    def settle(self, spot: Spot, record: Record) -> Json:
        """The record's value as the place shows it. From now on it has that value."""
        for name in (spot.name, spot.field):
            known = record.get(name) if name else None
            if known is not None and (value := self.fitted(known, spot)) is not None:
                record.note(spot.field, known)
                return value
        if name := self._under_another_word(spot, record):
            return name
        if spot.field in record and record.get(spot.field) is None and spot.node.nullable:
            return None
        value = self._drawn(spot, record)
        if value is not None:
            form = spot.meaning().parameter.form
            moment = (
                None if form in ("date", "date-time") else moments.instant(value, form, self.now)
            )
            record.note(spot.field, moment.isoformat() if moment and form else value)
        return value

    def _under_another_word(self, spot: Spot, record: Record) -> Json:
        """A thing's full name is its name, and a new record's title is what it was called."""
        is_person = spot.meaning().parameter.kind.aligned
        is_full = plain(spot.field) in ("fullname", "displayname") and not is_person
        labels = (
            self.materials.field_rules.labels[:_NAMES] if record.is_new and spot.is_label else ()
        )
        if not (is_full or labels):
            return None
        known = (self.fitted(record.get(it), spot) for it in (("name",) if is_full else labels))
        return next(filter(None, known), None)

    def fitted(self, value: Json, spot: Spot) -> Json:
        """A value in the place's own type, form and spelling; None if it can't take it."""
        node = spot.node
        if isinstance(value, list) and node.type != "array":
            value = value[0] if value else None
        if value is None:
            return None
        meaning = spot.meaning()
        form = meaning.parameter.form
        if form and (moment := moments.instant(value, "", self.now)):
            is_free = meaning.parameter.origin.is_guess or "format" in node.keywords
            is_free = is_free and conforms(value, node)
            written = (it for it in moments.written(moment, form) if conforms(it, node))
            return value if is_free else next(written, None)
        if node.choices and isinstance(value, str):
            wanted = _DOUBLED.sub("", value.lower())
            value = next(
                (it for it in node.choices if _DOUBLED.sub("", str(it).lower()) == wanted), value
            )
        value = fit(value, node)
        return value if value is not None and conforms(value, node) else None

    def _drawn(self, spot: Spot, record: Record) -> Json:
        node, name = spot.node, spot.field
        meaning, key = spot.meaning(self.language), f"{record.key}/{name}"
        if node.type == "boolean" and not node.choices:
            wanted = self.reserved.get(plain(name))
            is_on = plain(name).endswith(self.materials.field_rules.succeeded) or same(
                record.get(STATUS), name
            )
            return not wanted[0] if wanted and not record.is_new else is_on
        offers = chain(
            agreeing(spot, meaning, record, self.materials),
            self._offers(spot, meaning.parameter, key),
        )
        if taker := self.staging.takers.get(spot.pattern):
            suited = (it for it in islice(offers, _TRIES) if fit(it, taker[1]) is not None)
            offers = chain(
                suited, (fit(it, node) for it in self.materials.values.draw(*taker, key))
            )
        valid = islice((it for it in offers if conforms(it, node)), _TRIES)
        if (value := self._apart(valid, spot, record)) is not None:
            return value
        return next(self.materials.values.draw(meaning.parameter, node, key), None)

    def _apart(self, offers: Iterator[Json], spot: Spot, record: Record) -> Json:
        """The first that the task isn't about to write, and that no other record has."""
        name, parameter = spot.field, spot.meaning().parameter
        is_shared = name == STATUS or parameter.form or spot.node.choices
        others = [] if is_shared else [it.get(name) for it in self.records.of(record.entity)]
        others += [it for _, it in record.items()] if parameter.kind.name == "email" else ()
        is_unique, seen = spot.is_telling or parameter.kind.aligned, []
        for value in offers:
            is_free = not self.is_reserved(name, value) or (record.is_new and not is_unique)
            is_new = value not in others and (name == STATUS or value not in self.stated)
            if is_free and (is_new or parameter.form or value == 0):
                return value
            seen += [value] * (is_free or (spot.is_telling and isinstance(value, str)))
        if seen and spot.is_telling and isinstance(seen[0], str):
            numbered = (_numbered(seen[0], n) for n in range(2, 200))
            seen[:0] = islice(
                (it for it in numbered if it not in others and conforms(it, spot.node)), 1
            )
        return next(iter(seen), None)

    def _offers(self, spot: Spot, parameter: Parameter, key: str) -> Iterator[Json]:
        values, node = self.materials.values, spot.node
        if taker := self.staging.takers.get(spot.pattern):
            yield from filter(
                None, (fit(it, node) for it in islice(values.own(*taker, key), _TRIES))
            )
        if spot.identity and parameter.is_opaque:  # The ids of one entity look alike.
            known = (
                it.get(spot.identity.attribute) for it in self.records.of(spot.identity.entity)
            )
            for other in islice((it for it in known if isinstance(it, str)), 1):
                yield from (shapes.like(other, f"{key}/{n}") for n in range(3))
                yield from (f"{other}_{n}" for n in range(2, 6) if WORDS.search(other))
        yield from values.own(parameter, node, key)
        if spot.is_key and parameter.is_opaque:  # A spec's examples run out.
            yield from values.own(replace(parameter, origin=_BY_KIND), node, key)
        if example := self.materials.field_rules.formats.get(str(node.keywords.get("format"))):
            yield example
        if not (node.choices or parameter.kind.name or parameter.values):
            yield from values.makeshift(parameter, node, key)

    def with_words(self, spot: Spot, record: Record, words: str) -> str:
        """A label that a search for the words finds."""
        drawn, kind = str(self._drawn(spot, record)), spot.meaning().parameter.kind
        if kind.name in ("text", "remark", "email", "username"):
            return f"{words}{'.' if kind.aligned else ': '}{drawn}"
        taken = [it.get(spot.field) for it in self.records.of(record.entity)]
        endings = self.materials.values.concept("last name" if kind.aligned else "variant")
        glue = " " if drawn.isascii() else ""
        labels = [
            f"{words[:1].upper()}{words[1:]}{glue}{it}"
            for it in rotated(endings.pool(self.language), record.key)
        ]
        if drawn.islower() and " " not in drawn:
            labels = [it.lower().replace(" ", "-") for it in labels]
        return next((it for it in labels if it not in taken), _numbered(labels[0], len(taken)))

    def token(self, node: Node, key: str) -> Json:
        values = self.materials.values
        opaque = Parameter(self.language, values.concept("hash"), _BY_KIND)
        return next(values.draw(opaque, node, key), None)

    def samples_of(self, row: Spot) -> list[Json] | None:
        """The listed records in the user's `response`, if there is one."""
        return values_at(self.responses[0], row.pattern) if self.responses else None

    def take(self, spot: Spot, record: Record, value: Json) -> None:
        """No two records have one id, though they were made from one sample."""
        others = (it for it in self.records.of(record.entity) if it is not record)
        if not (spot.is_key and any(same(it.get(spot.field), value) for it in others)):
            record.note(spot.field, self._beside_its_other_end(spot, record) or value)

    def _beside_its_other_end(self, spot: Spot, record: Record) -> str:
        """A sample's start or end doesn't hold where a call has moved the other."""
        meaning = spot.meaning()
        if not (meaning.end and meaning.parameter.form) or spot.field in record:
            return ""
        sampled = scalars([*self.responses])
        others = (it for name, it in record.items() if name not in (CREATED, UPDATED))
        for moment in filter(
            None, (moments.instant(it, "", self.now) for it in others if it not in sampled)
        ):
            return (moment + meaning.end * timedelta(hours=1)).isoformat()
        return ""


def fit(value: Json, node: Node) -> Json:
    """The value as a schema takes it, a number as text or the reverse; None if it can't."""
    if node.accepts(value):
        return value
    if type(value) in (int, float):
        other: Json = str(value)
    else:
        is_digits = isinstance(value, str) and value.isascii() and value.isdigit()
        other = int(value) if is_digits and len(value) < 100 else None
    return other if other is not None and node.accepts(other) else None


def _numbered(label: str, number: int) -> str:
    name, at, host = label.partition("@")
    return f"{name}{number}@{host}" if at else f"{label}{' ' if ' ' in label else '-'}{number}"
