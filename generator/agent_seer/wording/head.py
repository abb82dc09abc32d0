"""The head of a clause: an action phrase, while values are being put into it."""

import re

from agent_seer.jsondata import child, name_at
from agent_seer.wording.argument import Argument
from agent_seer.wording.mentions import Mention
from agent_seer.wording.speech import Speech

#: Values wait behind these private-use characters, so that no later step reads them as phrase.
_FIRST_MARK = 0xE000
#: Even as a verb's object these need no noun: "withdraw 80", "click #submit". A code does.
_ALWAYS_BARE = ("place", "money", "selector")


class Head:
    def __init__(self, speech: Speech, arguments: list[Argument], key: str) -> None:
        self.speech = speech
        self.behaviour = speech.behaviour
        self.grammar = speech.voice.grammar
        self.word = speech.voice.templates.word
        #: The arguments that have found no place in it yet.
        self.left = list(arguments)
        #: The entities of the records that it names.
        self.entities: set[str] = set()
        #: The new value of what the phrase says is changed: "update the title of issue 7".
        self.new_value: Argument | None = None
        #: The arguments whose nouns were taken out of it, as "issue" is from "issue comments".
        self.qualifying: list[Argument] = []
        #: It has pointed back to a record with "that".
        self.has_recalled = False
        #: A vague noun, the argument that says what it is, and that in words.
        self._specified: tuple[str, Argument, str] | None = None
        self._marked: list[str] = []
        self._name_mark: int | None = None
        tool = speech.step.tool
        mode = tool.mode_named(speech.step.arguments.get(tool.switch))
        self.phrase = self._custom() or speech.voice.actions.varied(tool, mode, key)

    @property
    def text(self) -> str:
        phrase = self.phrase
        if self._specified and (it := self.find(self._specified[:1])) and it.is_whole:
            noun = self._specific(self._specified[0], it.is_plural)
            # A count that was put before the noun stays.
            count = re.match(r"\d+ ", phrase[it.words_start :])
            phrase = (
                phrase[: it.words_start + (count.end() if count else 0)] + noun + phrase[it.end :]
            )
        tidy = self.grammar.tidied(phrase)
        if self._name_mark is not None and not self._marked[self._name_mark]:
            tidy = tidy.replace(f" {chr(_FIRST_MARK + self._name_mark)}", "")
        return tidy.translate(dict(enumerate(self._marked, _FIRST_MARK)))

    @property
    def is_specified(self) -> bool:
        return self._specified is not None

    @property
    def verb(self) -> str:
        return self.phrase.partition(" ")[0]

    @property
    def lone_verb(self) -> str:
        """The verb, if only its object follows, so that "to" or "from" has still to come."""
        words = self.phrase.split()
        return words[0] if words and self.grammar.prepositions.isdisjoint(words) else ""

    @property
    def makes_its_object(self) -> bool:
        """Is the verb's object something new, which no value can name yet?"""
        if self.says("on_existing") or self.says("changes"):
            return False
        return self.behaviour.action in ("create", "add") or self.says("makes")

    def find(self, nouns: tuple[str, ...], plural: bool | None = None) -> Mention | None:
        return self.speech.voice.mentions.find(self.phrase, nouns, plural)

    def noun_phrases(self) -> list[Mention]:
        return self.speech.voice.mentions.all(self.phrase)

    def says(self, rule: str) -> bool:
        """Does the phrase begin as one of the grammar's patterns says?"""
        return self.grammar.opens(rule, self.phrase)

    def is_topic(self, mention: Mention) -> bool:
        """Would the phrase have nothing to be about without it, as in "the details of"?"""
        return self.grammar.pattern("needs_topic").search(self.phrase[: mention.start]) is not None

    def replace(self, start: int, end: int, words: str) -> None:
        self.phrase = " ".join((self.phrase[:start] + words + self.phrase[end:]).split())

    def remove(self, mention: Mention) -> None:
        """Take a mention out, with the preposition before it."""
        gap = len(mention.preposition) + bool(mention.preposition)
        self.replace(mention.start - gap, mention.end, "")

    def put(self, argument: Argument, mention: Mention, text: str) -> None:
        """Let the text, which says an argument, stand in a mention's place."""
        # After a record that is named already, "called" would seem to be its present name.
        if self._name_mark is not None and not self._marked[self._name_mark]:
            room = f" {chr(_FIRST_MARK + self._name_mark)}"
            if self.phrase.startswith(room, mention.end):
                mention, self._name_mark = mention._replace(end=mention.end + len(room)), None
        every = re.search(self.grammar.source("every"), self.phrase[: mention.start])
        self.replace(every.start() if every else mention.start, mention.end, self._mark(text))
        self.entities.add(argument.term.entity)
        self.left.remove(argument)

    def insert(self, argument: Argument, position: int, link: str, text: str) -> None:
        """Say an argument at a place where the phrase didn't speak of it."""
        self.replace(position, position, f" {link} {self._mark(text)}")
        self.entities.add(argument.term.entity)
        self.left.remove(argument)

    def leave_room_for_name(self, position: int) -> None:
        self.replace(position, position, " " + self._mark(""))
        self._name_mark = len(self._marked) - 1

    def takes_name(self, text: str) -> bool:
        """Put a name's phrase in the room left for it, if there is any."""
        if self._name_mark is None or self._marked[self._name_mark]:
            return False
        self._marked[self._name_mark] = text
        return True

    def specify(self, argument: Argument, noun: str, kind: str) -> None:
        """From now on, say the kind in place of the noun."""
        self._specified = noun, argument, kind

    def _specific(self, noun: str, many: bool) -> str:
        if not (self._specified and noun.endswith(self._specified[0])):
            return noun
        _, argument, kind = self._specified
        words = self.grammar.words
        inflected = words.plural(kind) if many else words.singular(kind)
        # Unless the spec lists its spellings, the agent can only copy the value.
        if not argument.slot.node.choices and inflected != argument.value:
            noun = words.plural(self._specified[0]) if many else self._specified[0]
            return f"{self.value(argument)} {noun}"
        return self.speech.stated(argument.at, inflected)

    def is_own(self, argument: Argument) -> bool:
        """Does the argument name a record of the tool's own entity?"""
        return argument.term.is_reference and argument.term.entity == self.behaviour.entity

    def is_filter(self, argument: Argument) -> bool:
        """Does it say which records a list gives, and not how it gives them?"""
        return self.behaviour.action == "list" and not argument.term.is_setting

    def locates(self, argument: Argument) -> bool:
        """Does a read need this parameter too? Then it says where, and is nothing to change."""
        if argument.term.role == "name" and self.behaviour.entity in self.entities:
            return False
        voice, name = self.speech.voice, argument.slot.name
        is_address = (
            argument.term.is_reference and (self.behaviour.entity, name) in voice.addressing
        )
        is_place = name in voice.locating and not argument.slot.role
        return argument.required and (is_address or is_place)

    def value(self, argument: Argument, *, pronoun: bool = False) -> str:
        said = argument.joined
        return said or self.speech.value(
            argument.at, argument.slot, argument.value, pronoun=pronoun
        )

    def named(self, argument: Argument, noun: str, mention: Mention | None = None) -> str:
        """The value with its noun, as in "issue 317", unless it says by itself what it is."""
        specific = self._specific(noun, argument.is_many)
        noun = self.speech.voice.actions.spellings.initials(noun) if specific == noun else specific
        if argument.known:
            self.has_recalled = True
            return self.word("same", noun=noun)
        value = self.value(argument, pronoun=mention is not None and mention.preposition != "of")
        slot = argument.slot
        if isinstance(argument.value, list) and argument.value:
            slot = self.speech.slot(child(argument.at, 0), slot.node.items, argument.value[0])
        if self.speech.is_taken(argument.at) or slot.is_held:
            return value
        if argument.term.unit and isinstance(argument.value, int | float) and not argument.joined:
            amount = self.word("measure", value=value, unit=argument.term.unit)
            return self.word("measured", noun=self.grammar.translated(noun), amount=amount)
        is_numbered = isinstance(argument.value, int) and argument.term.words.endswith(
            (" index", " number")
        )
        if slot.identity and slot.identity.attribute == "id":
            is_unclear = slot.identity.entity in self.speech.voice.numbered
            noun = self.word("by id", noun=noun) if is_unclear else noun
        bare = slot.concept.bare or slot.role in ("owner", "money")
        needs_no_noun = slot.role in _ALWAYS_BARE and not str(argument.value).isupper()
        return self.word(
            "named",
            noun=self.grammar.translated(noun),
            value=value,
            many=argument.is_many,
            bare="/" in value if slot.role == "repository" else bare,
            is_object=mention is not None and mention.is_object and not needs_no_noun,
            is_record=bool(slot.identity) or slot.is_opaque or is_numbered,
            is_choice=bool(slot.node.choices),
        )

    def _mark(self, text: str) -> str:
        self._marked.append(text)
        return chr(_FIRST_MARK + len(self._marked) - 1)

    def _custom(self) -> str:
        """The user's phrase for the tool or an idiom for its action, if the call has its values."""
        voice, tool = self.speech.voice, self.speech.step.tool
        if snippet := voice.rule_phrase(voice.slots.rules.tool(tool.name), tool.name):
            offered = {name_at(argument.at): argument for argument in self.left}
            if not snippet.variables <= tool.inputs.properties.keys():
                snippet.render(dict.fromkeys(tool.inputs.properties, ""))  # Names the unknown one.
        else:
            snippet = voice.templates.idiom(f"{self.behaviour.action} {self.behaviour.entity}")
            offered = {argument.term.role: argument for argument in reversed(self.left)}
        if snippet is None or not snippet.variables <= offered.keys():
            return ""
        used = {name: offered[name] for name in sorted(snippet.variables)}
        self.left = [argument for argument in self.left if argument not in used.values()]
        marks = {name: self._mark(self.value(it, pronoun=True)) for name, it in used.items()}
        phrase = snippet.render(marks)
        # In "trip {{ trip_id }}", a reference such as "the newest trip" brings its own noun.
        for name, argument in used.items():
            if self.speech.is_taken(argument.at):
                phrase = phrase.replace(f" {argument.term.noun} {marks[name]}", f" {marks[name]}")
        return phrase
