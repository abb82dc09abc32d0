"""The value of one field of a record: the one that it has, or one that agrees with the others."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import chain, islice

from agent_seer.jsondata import Json, choose, values_at
from agent_seer.model.profile import Fact, Meaning, Origin, Parameter
from agent_seer.schema import Node
from agent_seer.schema.formats import conforms
from agent_seer.values import moments, shapes
from agent_seer.values.drawing import rotated
from agent_seer.world.invocation import pieces
from agent_seer.world.layout import Spot
from agent_seer.world.materials import Materials
from agent_seer.world.records import CREATED, STATUS, UPDATED, Record, Records, plain, same
from agent_seer.world.samples import is_literal, sample_for
from agent_seer.world.staging import Staging

_DOUBLED = re.compile("l(?=l)|[ _-]")
_TRIES = 12
_RANGING = {"price": range(40, 400), "temperature": range(12, 24), "measure": range(30, 70)}
_WORDS = re.compile("[a-z]*[g-z][a-z]{2,}(?:_[a-z]+)*")
_BY_KIND: Fact[Origin] = Fact("kind", "inferred", "")
#: So many of the `labels` are names; the rest are texts that may serve as one.
_NAMES = 7
_PRESENT = ("time", "date", "datetime", "timestamp", plain(UPDATED))
_ALIGNED = (
    ("person", "first name", "last name", "username", "email"),
    ("address", "city", "postcode", "latitude", "longitude"),
)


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
        return any(
            same(it, one) for it in self.reserved.get(plain(name), ()) for one in pieces(value)
        )

    def settle(self, spot: Spot | None, record: Record) -> Json:
        """The record's value as the place shows it. From now on it has that value."""
        if spot is None:
            return None
        for name in (spot.name, spot.field):
            if name and (value := self.fitted(record.get(name), spot)) is not None:
                record.note(spot.field, record.get(name))
                return value
        is_full_name = plain(spot.field) in ("fullname", "displayname") and "name" in record
        if (
            is_full_name
            and not spot.meaning().parameter.kind.aligned
            and (name := self.fitted(record.get("name"), spot))
        ):
            return name
        if record.is_new and spot.is_label:  # It was given its name under another word.
            labels = (record.get(it) for it in self.materials.vocabulary.labels[:_NAMES])
            if value := next(filter(None, (self.fitted(it, spot) for it in labels)), None):
                return value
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
            is_free = meaning.parameter.origin.is_guess and conforms(value, node)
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
            is_on = plain(name).endswith(self.materials.vocabulary.succeeded) or same(
                record.get(STATUS), name
            )
            return not wanted[0] if wanted and not record.is_new else is_on
        offers = chain(
            self._agreeing(spot, meaning, record), self._offers(spot, meaning.parameter, key)
        )
        if taker := self.staging.takers.get(spot.pattern):
            suited = (it for it in islice(offers, _TRIES) if fit(it, taker[1]) is not None)
            offers = chain(
                suited, (fit(it, node) for it in self.materials.values.draw(*taker, key))
            )
        is_unique = spot.is_telling or meaning.parameter.kind.aligned
        others = [it.get(name) for it in self.records.of(record.entity)] if not node.choices else []
        seen = []
        for value in islice((it for it in offers if conforms(it, node)), _TRIES):
            is_free = not self.is_reserved(name, value) or (record.is_new and not is_unique)
            if is_free and (
                name == STATUS
                or meaning.parameter.form
                or value == 0
                or (value not in others and value not in self.stated)
            ):
                return value
            seen += [value] * (is_free or (spot.is_telling and isinstance(value, str)))
        if seen and spot.is_telling and isinstance(seen[0], str):
            numbered = (_numbered(seen[0], n) for n in range(2, 200))
            seen[:0] = islice((it for it in numbered if it not in others and conforms(it, node)), 1)
        return (
            seen[0]
            if seen
            else next(self.materials.values.draw(meaning.parameter, node, key), None)
        )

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
                yield from (f"{other}_{n}" for n in range(2, 6) if _WORDS.search(other))
        yield from values.own(parameter, node, key)
        if spot.is_key and parameter.is_opaque:  # A spec's examples run out.
            yield from values.own(replace(parameter, origin=_BY_KIND), node, key)
        if example := self.materials.vocabulary.formats.get(str(node.keywords.get("format"))):
            yield example
        if not node.choices and not parameter.kind.name:
            yield from values.makeshift(parameter, node, key)

    def _agreeing(self, spot: Spot, meaning: Meaning, record: Record) -> Iterator[Json]:
        """Values that the record's other fields, or the clock, call for."""
        parameter, node = meaning.parameter, spot.node
        if spot.field == STATUS:
            yield from self._first_states(node, parameter)
        elif record.is_new and not record.is_fact and spot.field.endswith("_count"):
            yield 0
        elif parameter.form and parameter.form != "time" and parameter.kind.name != "birthday":
            yield from moments.written(self._moment(spot.field, meaning, record), parameter.form)
        elif parameter.kind.name == "price" or (
            parameter.kind.name in _RANGING and (meaning.end or spot.field == "average")
        ):
            yield from self._near_the_others(spot, meaning, record)
        elif parameter.kind.name == "file" and isinstance(path := record.get("path"), str):
            yield path.rpartition("/")[2]
        elif told := self._told_by_the_id(parameter.kind.name, record):
            yield told
        elif group := next((it for it in _ALIGNED if parameter.kind.name in it), None):
            pools = [self.materials.values.concept(it).pool(self.language) for it in group]
            texts = [it for it in record.fields.values() if isinstance(it, str)]
            texts += (it.rpartition(" ")[2] for it in [*texts])
            known = (pool.index(it) for it in texts for pool in pools if it in pool)
            own = parameter.kind.pool(self.language)
            yield from (own[it] for it in islice(known, 1) if it < len(own))

    def _told_by_the_id(self, kind: str, record: Record) -> str:
        """The record `sara_doe_49` is Sara Doe, and `light.living_room` is the living room."""
        found = _WORDS.fullmatch(str(record.get("id")).rpartition(".")[2].rstrip("0123456789_"))
        words = found[0].split("_") if found else []
        if kind == "neutral name" and "." in str(record.get("id")):
            return " ".join(words).capitalize()
        if len(words) != 2 or record.entity.rpartition(" ")[2] in words:
            return ""
        first, last = map(str.capitalize, words)
        told = {"person": f"{first} {last}", "first name": first, "last name": last}
        return (told | {"email": f"{'.'.join(words)}@example.com"}).get(kind, "")

    def _first_states(self, node: Node, parameter: Parameter) -> Iterator[Json]:
        vocabulary = self.materials.vocabulary
        known = [*(node.choices or parameter.values)]
        order = {state: index for index, state in enumerate(vocabulary.open_states)}

        def rank(state: Json) -> int:
            word = str(state).lower()
            return order.get(
                word,
                len(order) + (word.replace("canceled", "cancelled") in vocabulary.later_states),
            )

        yield from sorted(known, key=rank)
        yield from ("active", *vocabulary.open_states) if node.type == "string" else (1, 2)

    def _moment(self, name: str, meaning: Meaning, record: Record) -> datetime:
        """What has happened lies before the clock, in order, and what is to come lies after it."""
        now = self.now
        known = {k: it for k, v in record.items() if (it := moments.instant(v, "", now))}

        def day(first: int, last: int) -> datetime:
            key = f"{record.key}/{first}"
            moment = now + timedelta(days=choose(range(first, last + 1), key))
            return moment.replace(hour=choose(range(9, 18), f"{key}h"), minute=0, second=0)

        own = [it for k, it in known.items() if k not in (CREATED, UPDATED)]
        length = timedelta(days=2 * (meaning.parameter.form == "date"), hours=1) * (meaning.end > 0)
        if meaning.end > 0 and own:
            return max(own) + length
        if meaning.role == "ahead" or (meaning.end and not record.is_fact):
            return day(3, 20) + length
        is_present = record.is_fact and plain(name).removeprefix("current") in _PRESENT
        if record.is_new or meaning.role == "deed" or is_present:
            return known.get(UPDATED, now)
        if name == CREATED:
            return min([day(-30, -11), *(it - timedelta(days=1) for it in known.values())])
        return max(day(-9, -3) + length, known.get(CREATED, day(-9, -3)))

    def _near_the_others(self, spot: Spot, meaning: Meaning, record: Record) -> Iterator[Json]:
        """A day's opening price lies between its low and its high."""
        is_price = meaning.parameter.kind.name == "price"
        base = choose(_RANGING[meaning.parameter.kind.name], record.key)
        step = 0.03 if is_price else 0.3
        shift = meaning.end or choose(range(-60, 61), f"{record.key}/{spot.field}") / 100
        value = round(base * (1 + step * shift), 2)
        yield from (value, round(value), str(value)) if is_price else (round(value),)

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

    def adopt_sample(self, row: Spot, record: Record) -> None:
        """Give a record the values of one of the user's, so that filters can go by them."""
        sample = sample_for(self.samples_of(row) or [], row, record, self.records)
        values = sample.items() if isinstance(sample, dict) else [("", sample)] * bool(sample)
        for name, value in values:
            if is_literal(value):
                self.take(row.below(name) if name else row, record, value)

    def take(self, spot: Spot, record: Record, value: Json) -> None:
        """No two records have one id, though they were made from one sample."""
        others = (it for it in self.records.of(record.entity) if it is not record)
        if not (
            spot.provided
            and spot.provided.own
            and any(same(it.get(spot.field), value) for it in others)
        ):
            record.note(spot.field, value)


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
