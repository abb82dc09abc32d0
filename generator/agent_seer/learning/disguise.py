"""A recorded result with the same shape, and made-up values of the same forms."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import chain, count, islice
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject, parent, stable_hash
from agent_seer.learning.forms import form_among, moment_form, sort_of
from agent_seer.learning.privacy import Privacy, field_name
from agent_seer.schema import Node
from agent_seer.secrecy import is_secret_name
from agent_seer.values import moments, shapes
from agent_seer.values.drawing import rotated
from agent_seer.words import split_name
from agent_seer.world.materials import Materials

#: Of a list at the top, and of those within it.
_MOST_ITEMS = (3, 2)
_DEEPEST = 8
_TRIES = 40
_MOST_OFFERS = 2000
_LARGEST = 10**30
_TEXT = Node({"type": "string"})
_UNIX = {10: 1, 13: 1000}


class _Place(NamedTuple):
    depth: int = 0
    #: What the object around it is, if not the tool's own record.
    noun: str = ""
    #: The fields of one object share it, so that they describe one person.
    record: str = ""


_TOP = _Place()


class Disguise:
    """A value is made from its place in the order of use, and never from the real one."""

    def __init__(self, privacy: Privacy, materials: Materials) -> None:
        self._privacy, self._materials = privacy, materials
        #: Ids and emails, which stand for the same thing wherever they are.
        self._keys: dict[Json, Json] = {}
        self.begin("en", "")

    def begin(self, language: str, entity: str) -> None:
        """For another tool's result, in which the words of the last may be used again."""
        self._language, self._entity = language, entity
        self._made: dict[Json, Json] = {}

    def of(self, value: Json, name: str = "", place: _Place = _TOP) -> Json:
        if isinstance(value, list):
            kept = value[: _MOST_ITEMS[place.depth > 1]] if place.depth < _DEEPEST else []
            return [self.of(it, name, place._replace(depth=place.depth + 1)) for it in kept]
        if isinstance(value, dict):
            return self._object(value, name, place.depth) if place.depth < _DEEPEST else {}
        is_empty = value is None or isinstance(value, bool) or value in ("", 0)
        if is_empty or self._privacy.is_vocabulary(name, value):
            return value
        if usual := self._privacy.usual_word(name):
            return usual
        if (sort := sort_of(value)) == "moment":
            return self._moment(value, name)
        made = (
            self._keys
            if sort in ("code", "email") or split_name(name)[-1:] == ("id",)
            else self._made
        )
        if value not in made:
            key = f"{place.record or len(self._keys)}/{name}.{len(self._keys) + len(self._made)}"
            alike = islice(self._offers(value, name, key, place.noun or self._entity), _MOST_OFFERS)
            # What a form keeps, such as a prefix, may be part of someone's name.
            offers = chain(alike, (shapes.expand("{word:8}", f"{key}/{n}") for n in count()))
            used = [*made.values()]
            made[value] = next(
                it for it in offers if it not in used and not self._privacy.is_real(it)
            )
        return made[value]

    def _object(self, value: JsonObject, name: str, depth: int) -> JsonObject:
        named = self._privacy.field_names(value)
        noun = self._materials.reader.stem(name).replace("_", " ") if depth > 1 else ""
        inner = _Place(depth + 1, noun, f"record {len(self._keys)}.{len(self._made)}")
        if (
            2 * len(named) >= len(value)
            or (named and len({*map(type, value.values())}) > 1)
            or (named and len(value) <= 4)
        ):
            return {it: self.of(value[it], field_name(it, value), inner) for it in named}
        # It is a map, whose keys are data.
        keys = islice(value, _MOST_ITEMS[depth > 0])
        return {
            self.of(it, "name" * (sort_of(it) == "words")): self.of(value[it], name, inner)
            for it in keys
        }

    def _moment(self, value: str, name: str) -> Json:
        """Some days before the clock, and an end an hour after its start."""
        now, is_late = (
            self._materials.values.now,
            not {"end", "updated", "until", "to"}.isdisjoint(split_name(name)),
        )
        moment = datetime.combine(now.date() - timedelta(days=5), time(10 + is_late), now.tzinfo)
        alike = (it for it in self._privacy.some_of(name) if len(it) == len(value))
        form = moment_form([value]) or moment_form([value, *alike])
        written = [*moments.written(moment, form or "date")]
        return min(written, key=lambda it: abs(len(str(it)) - len(value)))

    def _offers(self, value: Json, name: str, key: str, noun: str) -> Iterator[Json]:
        """They never run out."""
        sort = sort_of(value)
        if sort == "number":
            yield from self._numbers(value, key)
        elif sort == "file":
            ending = value.rpartition(".")[2]
            ending = ending if self._privacy.is_ending(ending) else "txt"
            yield from (f"{it}.{ending}" for it in self._pool("name", key))
            yield from (shapes.expand(f"{{word:7}}.{ending}", f"{key}/{n}") for n in count())
        elif sort == "code" or is_secret_name(name):
            shape = (
                f"{{alnum:{min(len(value), 64)}}}"
                if is_secret_name(name)
                else form_among(value, self._privacy.some_of(name), self._privacy)
            )
            yield from (shapes.expand(shape, f"{key}/{n}") for n in range(_TRIES))
            yield from (shapes.expand(shape + "{digits:4}", f"{key}/{n}") for n in count())
        elif sort in ("email", "url"):
            yield from self._pool(sort, parent(key))
            shape = (
                "{word:5}.{word:6}@example.com"
                if sort == "email"
                else "https://example.com/{word:7}"
            )
            yield from (shapes.expand(shape, f"{key}/{n}") for n in count())
        else:
            yield from self._words(value, name, key, noun)

    def _numbers(self, value: float, key: str) -> Iterator[float]:
        whole, _, fraction = f"{min(abs(value), _LARGEST):f}".rstrip("0").partition(".")
        now, decimals = self._materials.values.now, min(len(fraction), 4)
        for n in count():
            if isinstance(value, int) and whole[0] == "1" and len(whole) in _UNIX:
                yield (int(now.timestamp()) - 3600 * (n + 1)) * _UNIX[len(whole)]
                continue
            size = len(whole) + n // _TRIES
            low = 10 ** (size - 1) if whole != "0" or n >= _TRIES else 0
            number = low + stable_hash(f"{key}/{n}") % 10**6 / 10**6 * (9 * low or 1)
            sign = -1 if value < 0 else 1
            yield sign * (int(number) if isinstance(value, int) else round(number, decimals))

    def _words(self, value: str, name: str, key: str, noun: str) -> Iterator[str]:
        """Those that the field's name suggests; or else some of about the same length and case."""
        known = self._privacy.translations.items()
        english = next((it for own, it in known if name.endswith(own)), name)
        parameter, *_ = self._materials.reader.meaning(english, _TEXT, noun, None, self._language)
        kind, runs = parameter.kind, re.findall(r"\w+", value)
        if kind.name and not (kind.generic or parameter.form or parameter.is_opaque):
            yield from self._pool(kind.name, parent(key) if kind.aligned else key, noun)
        if len(runs) > 5 or len(value) > 40:
            yield from self._pool("text", key)
            yield from (it for n in range(_TRIES) for it in self._pool("remark", f"{key}/{n}"))
        elif not self._privacy.is_personal(name):
            yield from self._pool("title" if value.istitle() and runs[1:] else "any text", key)
        shape = " ".join(map(self._shape_of, runs[:5])) or "{word:6}"
        yield from (shapes.expand(shape, f"{key}/{n}") for n in range(_TRIES))
        yield from (shapes.expand(f"{shape} {{word:6}}", f"{key}/{n}") for n in count())

    def _shape_of(self, word: str) -> str:
        if self._privacy.is_a_sort_of_place(word):
            return word
        sort = "digits" if word.isdigit() else "upper" if word.isupper() else ""
        return f"{{{sort}:{len(word)}}}" if sort else "{Word:6}" if word.istitle() else "{word:6}"

    def _pool(self, concept: str, key: str, noun: str = "") -> list[str]:
        pool = self._materials.values.concept(concept).pool(self._language)
        return [shapes.expand(str(it), key, noun) for it in rotated(pool, key)]
