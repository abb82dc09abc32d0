"""What the fields of results hold, and the one name that each has in a record."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache, lru_cache

from agent_seer.jsondata import JsonObject
from agent_seer.model.behaviour import KIND, Identity
from agent_seer.model.profile import Concept, Fact, Meaning, Origin, Parameter
from agent_seer.profile.concepts import Clues
from agent_seer.profile.parameters import Parameters
from agent_seer.schema import Node
from agent_seer.words import split_name

MOMENT = {"type": "string", "format": "date-time"}
_DAY = {"type": "string", "format": "date"}
_SYNONYMS = ("texts", "created", "updated", "states")
_PLACES = frozenset(("city", "zip", "zipcode", "postcode", "postalcode", "country"))
#: What these hold depends on the entity.
_OWN = (("name",), ("full", "name"), ("display", "name"), ("path",), ("symbol",))
_ENDS = {"最低": -1, "最高": 1, "开始": -1, "结束": 1}


class Fields:
    def __init__(self, parameters: Parameters) -> None:
        self._parameters, self.lexicon = parameters, parameters.lexicon
        self.concepts = parameters.concepts
        self.rules = known = self.lexicon.rules.section("fields")
        self._usual = {_plain(it): known[group][0] for group in _SYNONYMS for it in known[group]}
        self._patterns = {
            table: [(key, re.compile(it)) for key, it in reversed(known[table].items())]
            for table in ("roles", "duties", "sorts")
        }
        spans = self.lexicon.rules.section("spans")
        self._ends = {it: 1 for ends in spans.values() for it in ends} | dict.fromkeys(spans, -1)
        self._deeds = {*known["outcomes"].values(), *known["later_states"]}
        self._at_work = {
            it for sort in known["typical"].values() if sort.get("at_work") for it in sort["of"]
        }
        grammars = self.lexicon.rules.section("grammar").values()
        self._glossary = [
            it for one in grammars for it in one.get("glossary", {}).items() if not it[1].isascii()
        ]
        self.meaning = cache(self._meaning)
        self.matches = cache(self._matches)

    def _matches(self, table: str, name: str) -> list[str]:
        """The keys of one of the tables of patterns that a name falls under, best first."""
        words = " ".join(self.lexicon.inflection.stems(name))
        return [key for key, it in self._patterns[table] if it.fullmatch(words)]

    def name(self, name: str, entity: str, beside: Collection[str] = ()) -> str:
        """`newTicketState` of a ticket is its `status`. `beside` are the names around it."""
        words = split_name(name)
        words = tuple(it for it in words if it != "filter") or words
        others = _plain_names(tuple(beside)) - {_plain(name)}
        for lead in (("new",), ("current",), ("is",), (*entity.split(),), (*entity.split()[-1:],)):
            rest = words[len(lead) :] if words[: len(lead)] == lead else ()
            words = rest if rest and (lead == ("new",) or "".join(rest) not in others) else words
        usual = self._usual.get("".join(words), "")
        is_apart = _plain(usual) in others or (words == ("state",) and others & _PLACES)
        return usual if usual and not is_apart else "_".join(words) or name

    def link(self, name: str, identity: Identity, entity: str) -> str:
        """The field by which a record of the entity points to another: `issue_number`."""
        words = self.lexicon.nouns(name)
        words = words[1:] if words[1:] and words[0] == "new" else words
        is_keyed = not words or words[-1] in self.lexicon.attributes
        noun = " ".join(words[:-1] if is_keyed else words) or identity.entity
        noun = identity.entity if identity.entity.endswith(f" {noun}") else noun
        noun = "parent" if noun == entity else noun
        return "_".join([*noun.split(), *[identity.attribute] * is_keyed])

    def stem(self, name: str) -> str:
        """What a field that holds whole records calls one of them."""
        return "_".join(self.lexicon.nouns(name))

    def words(self, name: str, language: str) -> str:
        """What a request calls it."""
        words = tuple(it for it in split_name(name) if it != "is")
        return self._parameters.grammar(language).said(words)

    def sort_of(self, name: str, type: str | None = None) -> Concept | None:
        """The concept that only results have, if the name has one."""
        sorts = (self.concepts[it] for it in self.matches("sorts", name))
        return next((it for it in sorts if not type or type in it.types), None)

    def schema_for(self, name: str) -> JsonObject:
        """Of a field in an assumed result. Empty if nothing is known of such a field."""
        if sort := self.sort_of(name):
            return MOMENT if sort.days else {"type": sort.types[0], KIND: sort.name}
        if not name.isascii():
            own = (word for word, said in self._glossary if name.endswith(said))
            return self.schema_for(english) if (english := next(own, "")) else {}
        concepts = self.concepts
        found = concepts.of(Clues(name, None, domains=concepts.domains("file")))
        kind = found.value if found else None
        if kind and kind.days:
            return MOMENT if kind.generic else _DAY
        if kind and not (kind.generic or kind.role):
            # What a name is depends on whose it is.
            return {"type": kind.types[0]} | ({} if kind.name == "name" else {KIND: kind.name})
        return {"type": "string"} if split_name(name)[-1:] in (("status",), ("state",)) else {}

    def _meaning(
        self, name: str, node: Node, entity: str, identity: Identity | None, language: str
    ) -> Meaning:
        words = split_name(name)
        read = self._parameters.field(name, node, entity, identity, language)
        if kind := self._better_kind(read, name, node, entity):
            origin: Fact[Origin] = Fact("kind", "inferred", "its name")
            own = identity or Identity(entity, name)  # A value may hold the entity's noun.
            form = "date-time" if kind.days else ""
            read = replace(read, kind=kind, origin=origin, form=form, identity=own)
        is_known = bool(read.form) or not (read.origin.is_guess or (kind and kind.generic))
        role = "".join(self.matches("roles", name)[:1])
        if read.form:
            is_ahead = read.kind.days[:1] > (1,) or "".join(words[:1]).startswith("expir")
            role = "deed" if self._deeds.intersection(words[:1]) else "ahead" * is_ahead
        ends = [self._ends.get(it) or _ENDS.get(it[:2], 0) for it in words]
        return Meaning(read, is_known, role, next(filter(None, ends), 0))

    def _better_kind(self, read: Parameter, name: str, node: Node, entity: str) -> Concept | None:
        """What suits an argument may not suit a result: no record is described as "Thanks"."""
        concepts, words = self.concepts, split_name(name)
        if KIND in node.keywords:
            # The text of a log is no remark of someone's.
            is_document = node.keywords[KIND] == "text" and "document" in self.matches(
                "sorts", entity
            )
            return concepts["document" if is_document else node.keywords[KIND]]
        is_stated = read.origin.value in ("schema", "examples", "pattern") or read.form
        if is_stated or read.is_opaque or ("format" in node.keywords and node.type == "string"):
            return None
        if entity and words in _OWN:
            own = f"{entity} {words[-1]}"
            names = (own,) if read.identity else ("name", own) if "name" in words else (own,)
            domains = concepts.domains(own)
            found = [
                it.value
                for n in names
                if (it := concepts.of(Clues(n, node.type, owner=entity, domains=domains)))
            ]
            if known := [it for it in found if not it.generic and it.name != "name"]:
                return known[0]
            if "name" in words and not read.identity and node.type == "string":
                return concepts["neutral name"]
        if read.kind.name == "title" and entity and entity.rpartition(" ")[2] not in self._at_work:
            return concepts["neutral name"]  # No film is called "Budget check".
        if sort := None if read.identity or read.kind.unit else self.sort_of(name, node.type):
            return sort
        if not read.origin.is_guess or (read.kind.name and not read.kind.generic):
            return read.kind if read.origin.is_guess else None
        if node.type in ("integer", "number"):
            return concepts["measure"]
        is_key = read.identity or "".join(words[-1:]) in self.lexicon.attributes
        return concepts["code"] if is_key else None


def _plain(name: str) -> str:
    return "".join(split_name(name))


@lru_cache(maxsize=4096)
def _plain_names(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(_plain, names))
