"""Gives a phrase to each argument that found no place in the head."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from agent_seer.jsondata import child, name_at, parent
from agent_seer.wording.argument import Argument
from agent_seer.wording.head import Head
from agent_seer.wording.sandbox import Snippet
from agent_seer.wording.sorts import Sorts, leading
from agent_seer.wording.value_sorts import of_value
from agent_seer.wording.variables import Saying

#: An object with more fields lists them without articles.
_MOST_WITH_ARTICLES = 2


class Item(NamedTuple):
    """An object's fields in words."""

    #: What it goes by: `called "Finance"`.
    lead: str
    fields: list[str]
    #: Both together.
    text: str
    #: The lead names it, noun and all: "invoice 7".
    is_named: bool


@dataclass(frozen=True, eq=False)
class Phrase:
    #: One of the places of clause.j2.
    place: str
    text: str
    argument: Argument | None = None
    sort: str = ""
    snippet: Snippet | None = None
    #: It states its value without spelling it, as a flag's phrase does.
    is_source: bool = False

    @property
    def names_record(self) -> bool:
        """Does it speak of "it", so that the record's name could stand there?"""
        return self.snippet is not None and not self.snippet.variables.isdisjoint(("it", "field"))


class Phraser:
    def __init__(self, head: Head) -> None:
        self.head = head
        self.word = head.word
        self.speech = head.speech
        self._sorts = Sorts(head)
        self._said: list[Phrase] = []

    def phrases(self) -> list[Phrase]:
        head, speech = self.head, self.speech
        for argument, sort in self._in_order():
            # Once the task points into a result, it is plain which file or board that lies in.
            is_around = argument.known and speech.step.taken and argument not in head.qualifying
            # "That issue" says its repository too.
            is_around = is_around or (argument.known and head.has_recalled)
            if is_around or speech.goes_without_saying(argument.known):
                continue
            phrase = self._own(argument) or self._by_sort(argument, sort)
            if phrase.place == "after" and sort in ("name", "title"):
                if head.takes_name(phrase.text):
                    continue
                # After another record, "called" would seem to be its name.
                if head.entities or any(it.place == "after" for it in self._said):
                    phrase = self._phrase(argument, sort, ("any",))
            elif phrase.place == "after" and self._would_mislead(phrase):
                phrase = self._plainly(argument, sort)
            if self._needs_holder(argument, sort):
                text = self.word("of object", note=phrase.text, holder=argument.term.holder)
                phrase = replace(phrase, text=text, snippet=None)
                speech.restate(argument.at, text)
            self._said.append(phrase)
        return self._said

    def _needs_holder(self, argument: Argument, sort: str) -> bool:
        """Could the flag of an object be taken for the call's own, or for another object's?"""
        if not (argument.term.holder and sort.startswith("flag")) or sort == "flag right":
            return False
        if sort == "flag switch":
            return True
        around = self.speech.step.tool.inputs.at(parent(parent(argument.at)))
        objects = (around, *around.properties.values()) if around else ()
        return sum(argument.slot.name in it.properties for it in objects) > 1

    def _would_mislead(self, phrase: Phrase) -> bool:
        """Would the phrase seem to belong to the one before it, as in a run of "for"?"""
        afters = [it.text for it in self._said if it.place == "after"]
        if phrase.sort == "kind":
            return bool(afters or self.head.entities)
        first = phrase.text.partition(" ")[0]
        if not phrase.sort or first not in self.head.grammar.table("once_in_a_clause"):
            return False
        return any(f" {first} " in f" {it}" for it in (self.head.phrase, *afters))

    def _plainly(self, argument: Argument, sort: str) -> Phrase:
        again = f"{sort} again"
        if sort == "record":
            is_after_record = self.head.entities or any(it.sort == "record" for it in self._said)
            is_whose = (
                is_after_record and argument.required and self.head.behaviour.effect == "read"
            )
            sort = "inner record" if is_whose or self._surrounds(argument) else "attached record"
        else:
            sort = (
                "other moment" if argument.slot.moment_form else of_value(self.head, argument, "")
            )
        return self._phrase(argument, sort, (again, sort, "any"))

    def apart(self, phrase: Phrase) -> Phrase:
        """The same for a sentence of its own."""
        assert phrase.argument is not None
        is_filter = self.head.is_filter(phrase.argument) and not phrase.argument.required
        endings = ("apart in list", "apart") if is_filter else ("apart",)
        keys = tuple(f"{sort} {it}" for it in endings for sort in (phrase.sort, "any"))
        return self._phrase(phrase.argument, phrase.sort, keys)

    def about(self, phrase: Phrase, record: str) -> Phrase:
        """A change, with the record's name in place of "it"."""
        assert phrase.argument is not None and phrase.snippet is not None
        return self._filled(phrase.argument, phrase.sort, phrase.place, phrase.snippet, record)

    def _in_order(self) -> list[tuple[Argument, str]]:
        """Records come first, from the innermost to the scope around them."""
        sorts, scope = self._sorts, self.head.behaviour.scope
        pairs = [(argument, sorts.of(argument)) for argument in self.head.left]
        records = [argument for argument, sort in reversed(pairs) if sort == "record"]
        records.sort(key=lambda it: (it.at in scope, self._surrounds(it), -self._in_url(it)))
        ordered = [pair for pair in pairs if pair[1] == "area"] + [(it, "record") for it in records]
        rest = [pair for pair in pairs if pair not in ordered]
        return ordered + sorted(
            rest, key=lambda pair: (not pair[0].required, pair[1] not in ("from", "to"))
        )

    def _surrounds(self, argument: Argument) -> bool:
        is_scope = argument.at in self.head.behaviour.scope
        return is_scope or self._in_url(argument) > 0 or self._sorts.contains(argument)

    def _in_url(self, argument: Argument) -> int:
        return self.speech.step.tool.operation.find(f"{{{name_at(argument.at)}}}")

    def _own(self, argument: Argument) -> Phrase | None:
        """The phrase that a user's rule gives."""
        keys = (self.speech.step.tool.name, "parameters", name_at(argument.at))
        snippet = self.speech.voice.rule_phrase(argument.slot.rule, *keys)
        return self._filled(argument, "", "after", snippet) if snippet else None

    def _by_sort(self, argument: Argument, sort: str) -> Phrase:
        keys = self._sorts.keys(argument, sort)
        phrase = self._phrase(argument, sort, keys)
        # "Assign it to Maya" would as well be asking for a tool that assigns.
        if phrase.names_record and self.speech.voice.is_another_tools(
            phrase.text.partition(" ")[0], self.speech.step.tool
        ):
            plain = ("flag option",) if sort.startswith("flag") else ("any in update",)
            return self._phrase(argument, sort, plain if "update" in keys[1] else ("any apart",))
        return phrase

    def _phrase(self, argument: Argument, sort: str, keys: tuple[str, ...]) -> Phrase:
        return self._filled(argument, sort, *self.speech.voice.templates.argument(keys))

    def _filled(
        self,
        argument: Argument,
        sort: str,
        place: str,
        snippet: Snippet,
        record: str = "",
        *,
        terse: bool = False,
    ) -> Phrase:
        speech = self.speech
        follows = any(it.place == "after" for it in self._said)
        saying = Saying(self.head, self._sorts, argument, sort, follows, record, terse)
        variables = saying.variables(snippet.variables)
        if argument.parts:
            variables["items"] = [self._item(argument, fields) for fields in argument.parts]
        elif sort == "mapping":
            variables["pairs"] = self._pairs(argument)
            variables["collides"] = self._collides(argument)
        text = snippet.render(variables)
        is_unspelled = isinstance(argument.value, bool) or variables["value"] not in text
        is_source = is_unspelled and not (argument.parts or speech.is_taken(argument.at))
        if is_source:
            speech.restate(argument.at, text)
        return Phrase(place, text, argument, sort, snippet, is_source)

    def _item(self, whole: Argument, fields: tuple[Argument, ...]) -> Item:
        """A listed object goes by the field that tells most about it."""
        noun, lead, own = self.head.grammar.words.singular(whole.term.label), None, None
        if isinstance(whole.value, list):
            plain = (it for it in fields if it.is_plain)
            own = next((it for it in plain if it.term.thing in (noun, f"{noun} name")), None)
            lead = own or leading(fields, whole.slot.node.items.properties)
        others = [it for it in fields if it is not lead]
        is_terse = len(others) > _MOST_WITH_ARTICLES or "object" in map(self._sorts.of, others)
        name = self.head.named(own, noun) if own else ""
        if lead and not own:
            name = self._phrase(lead, "", (f"{lead.term.role} of item", "any of item")).text
        said = [self._as_part(it, is_terse) for it in others]
        text = self.word("item", lead=name, fields=said, terse=is_terse)
        return Item(name, said, text, own is not None)

    def _as_part(self, field: Argument, is_terse: bool) -> str:
        """A field of an object, as it stands after "with" or in brackets."""
        sort = self._sorts.as_part(field)
        place, snippet = self.speech.voice.templates.argument(
            (f"{sort} in object", "any in object")
        )
        return self._filled(field, sort, place, snippet, terse=is_terse).text

    def _collides(self, argument: Argument) -> bool:
        """Is one of a free object's keys also the name of a parameter?"""
        assert argument.mapping is not None
        return not self.speech.step.tool.inputs.properties.keys().isdisjoint(argument.mapping[1])

    def _pairs(self, argument: Argument) -> list[tuple[str, str]]:
        """The keys and values of an object whose keys are the caller's to choose."""
        assert argument.mapping is not None
        speech, (at, fields), node = self.speech, argument.mapping, argument.slot.node
        node = node if at == argument.at else node.items
        pairs = []
        for name, item in fields.items():
            slot = speech.slot(child(at, name), node.properties.get(name, node.additional), item)
            pairs.append((self.word("key", key=name), speech.value(child(at, name), slot, item)))
        return pairs
