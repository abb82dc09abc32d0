"""Puts one call into a clause: "close issue 317 in acme/web as not planned"."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from agent_seer.arguments.slots import Slot
from agent_seer.jsondata import Json, child, choose, find, name_at
from agent_seer.model.scenario import Source
from agent_seer.schema import Node
from agent_seer.wording.mentions import Mention
from agent_seer.wording.speech import Speech
from agent_seer.wording.templates import PLACES, Snippet
from agent_seer.wording.terms import Term

#: Values wait behind these private-use characters, so that no later step reads them as phrase.
_FIRST_MARK = 0xE000


@dataclass(frozen=True)
class Clause:
    text: str
    #: Further wishes, each of which can stand as a sentence.
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Argument:
    at: str
    value: Json
    slot: Slot
    term: Term
    required: bool
    #: Words that stand for it already: "acme/web" for an owner and a repository, "that issue".
    spoken: str = ""


class ClauseWriter:
    """Used once. `earlier` holds the speeches of the calls that the user has asked for before."""

    def __init__(self, speech: Speech, earlier: list[Speech], withheld: str, key: str) -> None:
        self._speech = speech
        self._voice = speech.voice
        self._step = speech.step
        self._behaviour = speech.behaviour
        self._earlier = earlier
        self._withheld = withheld
        self._key = key
        self._marked: list[str] = []
        self._places: dict[str, list[str]] = {place: [] for place in PLACES}

    def write(self, *, confirm: bool) -> Clause:
        tool = self._step.tool
        mode = tool.mode_named(self._step.arguments.get(tool.switch))
        arguments = self._joined(list(self._arguments(tool.inputs, "", self._step.arguments)))
        phrase, arguments = self._custom(arguments)
        if not phrase:
            phrase = self._varied(self._voice.actions.phrase(tool, mode))
            phrase, arguments = self._mentioned(phrase, arguments)
        roles = Counter(argument.term.role for argument in arguments)
        for argument in sorted(arguments, key=self._order):
            self._place(argument, argument.term.role if roles[argument.term.role] == 1 else "")
        head = " ".join(phrase.split()).translate(dict(enumerate(self._marked, _FIRST_MARK)))
        if mode:
            self._speech.stated(child("", tool.switch), head)
        notes = self._places["note"] + [self._voice.templates.word("confirmation")] * confirm
        variables = {
            f"{place}s" if place in ("with", "set") else place: texts
            for place, texts in self._places.items()
        }
        text = self._voice.templates.frame(("clause",), self._key, head=head, **variables)
        return Clause(text, tuple(notes))

    def _arguments(self, node: Node, at: str, value: dict[str, Json]) -> Iterator[_Argument]:
        """The arguments that need words. The fields of a mere wrapper count as arguments."""
        speech = self._speech
        for name, item in value.items():
            place = child(at, name)
            if place == self._withheld or (not at and name == self._step.tool.switch):
                continue
            slot = speech.slot(place, node.properties.get(name, node.additional), item)
            term = speech.term(slot)
            required = name in node.required
            if speech.is_silent(place, slot, item, required and (not at or len(value) > 1)):
                continue
            if (
                isinstance(item, dict)
                and item
                and term.role == "wrapper"
                and item.keys() <= slot.node.properties.keys()
            ):
                yield from self._arguments(slot.node, place, item)
                continue
            if isinstance(item, list) and item and not isinstance(item[0], dict | list):
                inner = speech.term(speech.slot(child(place, 0), slot.node.items, item[0]))
                term = replace(inner, role=term.role or inner.role)
            yield from self._unless_said(_Argument(place, item, slot, term, required))

    def _unless_said(self, argument: _Argument) -> Iterator[_Argument]:
        """A scope is said once. A record that was named before becomes "that issue"."""
        is_scope = argument.at in self._behaviour.scope
        if (is_scope or argument.term.is_reference) and not self._speech.is_taken(argument.at):
            for earlier in self._earlier:
                for name, value in earlier.step.arguments.items():
                    theirs = child("", name)
                    same = earlier.behaviour.identifiers.get(theirs) == argument.slot.identity
                    if value == argument.value and same and theirs in earlier.sources:
                        self._speech.repeat(argument.at, value, earlier.sources, theirs)
                        is_place = argument.slot.role in ("owner", "repository")
                        noun = "" if is_place else argument.term.noun
                        yield replace(
                            argument, spoken=self._voice.templates.word("same", noun=noun) or " "
                        )
                        return
        yield argument

    def _joined(self, arguments: list[_Argument]) -> list[_Argument]:
        """An owner and a repository are one name: acme/web."""
        owners = [a for a in arguments if a.slot.role == "owner" and isinstance(a.value, str)]
        for repository in [a for a in arguments if a.slot.role == "repository"]:
            prefix = repository.term.words.split()[:-1]
            owner = next((a for a in owners if a.term.words.split()[:-1] == prefix), None)
            if (
                owner
                and isinstance(repository.value, str)
                and not self._step.taken.keys() & {owner.at, repository.at}
            ):
                spoken = repository.spoken or "/".join(
                    self._speech.stated(a.at, a.value) for a in (owner, repository)
                )
                owners.remove(owner)
                joined = replace(repository, spoken=spoken)
                arguments = [joined if a is repository else a for a in arguments if a is not owner]
        return arguments

    def _custom(self, arguments: list[_Argument]) -> tuple[str, list[_Argument]]:
        """The user's phrase for the tool or an idiom for its action, if the call has its values."""
        tool = self._step.tool
        offered: dict[str, _Argument]
        snippet: Snippet | None
        rule = self._voice.slots.rules.tool(tool.name).get("phrase")
        if source := rule.get(self._voice.grammar.language) if isinstance(rule, dict) else rule:
            snippet = self._voice.rule_phrase(source, "tools", tool.name)
            offered = {name_at(a.at): a for a in arguments}
            if unknown := snippet.variables - tool.inputs.properties.keys():
                snippet.render(dict.fromkeys(tool.inputs.properties.keys() - unknown, ""))
        else:
            snippet = self._voice.templates.idiom(
                f"{self._behaviour.action} {self._behaviour.entity}"
            )
            offered = {a.term.role: a for a in reversed(arguments)} if snippet else {}
        if snippet is None or not snippet.variables <= offered.keys():
            return "", arguments
        used = [offered[name] for name in sorted(snippet.variables)]
        phrase = snippet.render(
            {name: self._mark(self._value(offered[name])) for name in sorted(snippet.variables)}
        )
        return self._mentioned(phrase, [argument for argument in arguments if argument not in used])

    def _varied(self, phrase: str) -> str:
        verb, space, rest = phrase.partition(" ")
        others = self._voice.grammar.table("synonyms").get(verb)
        is_read = self._behaviour.effect == "read"
        return choose(others, self._key + "/verb") + space + rest if others and is_read else phrase

    def _mark(self, text: str) -> str:
        self._marked.append(text)
        return chr(_FIRST_MARK + len(self._marked) - 1)

    def _value(self, argument: _Argument) -> str:
        return argument.spoken.strip() or self._speech.value(
            argument.at, argument.slot, argument.value
        )

    def _named(self, argument: _Argument, noun: str, *, ours: bool = False) -> str:
        """The value with its noun, as in "issue 317", unless it says what it is by itself."""
        value = self._value(argument)
        slot = argument.slot
        if isinstance(argument.value, list) and argument.value:
            slot = self._speech.slot(child(argument.at, 0), slot.node.items, argument.value[0])
        if argument.spoken or self._speech.is_taken(argument.at) or slot.is_held:
            return value
        many = isinstance(argument.value, list) and len(argument.value) > 1
        bare = slot.concept.bare or (slot.role == "owner" and not ours)
        return self._voice.templates.word(
            "named", noun=noun, value=value, many=many, bare=bare, is_record=bool(slot.identity)
        )

    def _mentioned(self, phrase: str, arguments: list[_Argument]) -> tuple[str, list[_Argument]]:
        """Put each value where the phrase speaks of it. Gives the arguments that are left."""
        left = []
        for argument in sorted(
            arguments, key=lambda a: (not a.term.is_reference, -len(a.term.noun))
        ):
            plain = (
                argument.value is not None
                and argument.value != []
                and not isinstance(argument.value, bool | dict)
            )
            plain = (
                plain
                and "phrase" not in argument.slot.rule
                and not isinstance(
                    next(iter(argument.value), 0) if isinstance(argument.value, list) else 0, dict
                )
            )
            mention = self._voice.mentions.find(phrase, argument.term.mentions) if plain else None
            text = self._in_place_of(mention, argument) if mention else None
            if mention and text is not None:
                start = mention.start - (len(mention.before) + 1) * (text == " ")
                phrase = (
                    phrase[:start]
                    + (text and self._mark(text.strip())) * (text != " ")
                    + phrase[mention.end :]
                )
            if not text:
                left.append(argument)
        return phrase, [argument for argument in arguments if argument in left]

    def _in_place_of(self, mention: Mention, argument: _Argument) -> str | None:
        """Words to replace a mention with: "" only removes it, and None leaves it as it is."""
        term, action = argument.term, self._behaviour.action
        after_preposition = mention.before in self._voice.grammar.name_prepositions
        is_own = term.noun == self._voice.grammar.translated(self._behaviour.entity or "")
        if not mention.is_whole:
            return "" if term.is_reference and not is_own else None
        if argument.spoken == " ":
            return " " if after_preposition else self._voice.templates.word("same", noun=term.noun)
        if action == "update" and not after_preposition and not (is_own and term.is_reference):
            if (
                not self._places["last"]
                and argument.at not in self._behaviour.scope
                and (mention.after or not term.is_reference)
            ):
                self._places["last"].append(
                    self._voice.templates.word("new value", value=self._value(argument))
                )
                return self._speech.voice.templates.word(
                    "the",
                    noun=mention.noun
                    if not isinstance(argument.value, list)
                    else self._voice.grammar.words.plural(mention.noun),
                )
        if term.is_reference:
            return self._named(argument, mention.noun, ours=is_own)
        if mention.before == "by" or term.role in (
            "name",
            "title",
            "text",
            "description",
            "message",
            "sort",
            "direction",
            "limit",
        ):
            return None
        if argument.slot.node.choices or not (argument.required or argument.slot.concept.bare):
            return None
        return self._named(argument, mention.noun)

    def _order(self, argument: _Argument) -> tuple[bool, bool, int]:
        """Records come first, from the innermost to the scope around them."""
        is_place = argument.term.is_reference or argument.slot.role == "repository"
        position = list(self._step.arguments).index(
            argument.at.split("/")[1].replace("~1", "/").replace("~0", "~")
        )
        return not is_place, argument.at in self._behaviour.scope, -position if is_place else 0

    def _place(self, argument: _Argument, role: str) -> None:
        """Give an argument a phrase of its own, and a place in the clause."""
        if argument.spoken == " ":
            return
        speech, term, value = self._speech, argument.term, argument.value
        action = self._behaviour.action or self._behaviour.effect
        sort = self._sort(argument, role)
        variables = {"label": term.label, "action": action, "effect": self._behaviour.effect}
        if isinstance(value, bool):
            flag = self._voice.flags.of(argument.slot, term.words, term.label)
            sort = f"flag {flag.sort}"
            variables |= {
                "words": flag.words,
                "on": value,
                "value": self._voice.templates.word("truth", value=value),
            }  # type: ignore[dict-item]
        elif sort == "record":
            variables["value"] = self._named(argument, term.noun)
            variables["noun"] = (
                argument.slot.identity.entity if argument.slot.identity else term.words
            )
        else:
            variables["value"] = self._value(argument)
        variables["many"] = isinstance(value, list) and len(value) > 1  # type: ignore[assignment]
        changes = f"any in {action}" if action == "update" else ""
        found = self._voice.templates.argument(
            (f"{sort} in {action}", *[changes] * (sort == role), sort, f"any in {action}", "any")
        )
        assert found is not None
        place, snippet = found
        if source := argument.slot.rule.get("phrase"):
            source = (
                source.get(self._voice.grammar.language) if isinstance(source, dict) else source
            )
        if source:
            keys = ("tools", self._step.tool.name, "parameters", name_at(argument.at))
            place, snippet = "after", self._voice.rule_phrase(source, *keys)
        text = snippet.render(variables)
        if (
            isinstance(value, bool)
            or value is None
            or (
                source
                and not find(value, "/*")
                and argument.at in speech.sources
                and speech.sources[argument.at].text not in text
            )
        ):
            speech.sources[argument.at] = Source("user", text)
        self._places[place].append(text)

    def _sort(self, argument: _Argument, role: str) -> str:
        """The key of the phrase for an argument."""
        value = argument.value
        is_change = self._behaviour.action == "update" and not argument.required
        if value is None:
            return "null"
        if isinstance(value, dict) or (
            isinstance(value, list) and value and isinstance(value[0], dict)
        ):
            return "object"
        if argument.slot.is_held:
            return "held"
        is_place = argument.term.is_reference or argument.term.role == "repository"
        is_key = name_at(argument.at) == self._behaviour.key or argument.at in self._behaviour.scope
        if (
            is_place
            and value != []
            and (is_key or not is_change)
            and role not in ("from", "to", "place")
        ):
            return "record"
        if self._speech.is_taken(argument.at) and role not in ("from", "to", "place"):
            return "taken"
        return role if value != [] else ""
