"""The head of a clause: the action phrase, with values standing where it speaks of them."""

from agent_seer.jsondata import child, name_at
from agent_seer.wording.gathering import Argument
from agent_seer.wording.mentions import Mention
from agent_seer.wording.speech import Speech
from agent_seer.wording.templates import Snippet

#: Values wait behind these private-use characters, so that no later step reads them as phrase.
_FIRST_MARK = 0xE000
#: These read better in a phrase of their own than in place of a noun.
_OWN_PHRASE = ("name", "title", "text", "description", "query", "sort", "direction", "limit")


class Head:
    """Built once for each clause. `left` holds the arguments that found no place in it."""

    def __init__(self, speech: Speech, arguments: list[Argument], withheld: str, key: str) -> None:
        self._speech = speech
        self._voice = speech.voice
        self._behaviour = speech.behaviour
        self._word = speech.voice.templates.word
        self._marked: list[str] = []
        self.left = list(arguments)
        #: The entities of the records that it names.
        self.entities: set[str] = set()
        #: The new value of what the phrase says is changed: "update the title of issue 7".
        self.new_value: Argument | None = None
        tool = speech.step.tool
        mode = tool.mode_named(speech.step.arguments.get(tool.switch))
        self._phrase = self._custom() or self._voice.actions.varied(tool, mode, key)
        self._drop_evident()
        self._describe_entity()
        self._name_mark = self._leave_room_for_name()
        for argument in sorted(
            self.left, key=lambda a: (not a.term.is_reference, -len(a.term.noun))
        ):
            self._fit(argument)
        self._drop_absent(withheld)
        self._find_new_value()

    @property
    def text(self) -> str:
        tidy = self._voice.grammar.tidied(self._phrase)
        marks = dict(enumerate(self._marked, _FIRST_MARK))
        for unused in (chr(mark) for mark, text in marks.items() if not text):
            tidy = tidy.replace(f" {unused}", "")
        return tidy.translate(marks)

    @property
    def lone_verb(self) -> str:
        """The verb, if only its object follows, so that "to" or "from" has still to come."""
        words = self._phrase.split()
        return words[0] if words and self._voice.grammar.prepositions.isdisjoint(words) else ""

    def _mark(self, text: str) -> str:
        self._marked.append(text)
        return chr(_FIRST_MARK + len(self._marked) - 1)

    def _replace(self, start: int, end: int, text: str) -> None:
        self._phrase = " ".join((self._phrase[:start] + text + self._phrase[end:]).split())

    def _custom(self) -> str:
        """The user's phrase for the tool or an idiom for its action, if the call has its values."""
        tool = self._speech.step.tool
        snippet: Snippet | None
        if snippet := self._voice.rule_phrase(self._voice.slots.rules.tool(tool.name), tool.name):
            offered = {name_at(argument.at): argument for argument in self.left}
            if not snippet.variables <= tool.inputs.properties.keys():
                snippet.render(dict.fromkeys(tool.inputs.properties, ""))  # Names the unknown one.
        else:
            snippet = self._voice.templates.idiom(
                f"{self._behaviour.action} {self._behaviour.entity}"
            )
            offered = {argument.term.role: argument for argument in reversed(self.left)}
        if snippet is None or not snippet.variables <= offered.keys():
            return ""
        used = {name: offered[name] for name in sorted(snippet.variables)}
        self.left = [argument for argument in self.left if argument not in used.values()]
        return snippet.render(
            {name: self._mark(self.value(it, pronoun=True)) for name, it in used.items()}
        )

    def _drop_evident(self) -> None:
        """A type that only says what sort of record is named is stated by that record's noun."""
        nouns = {
            a.term.entity: a.term.noun for a in self.left if a.term.is_reference and a.required
        }
        for argument in list(self.left):
            if (
                argument.term.role == "kind"
                and isinstance(argument.value, str)
                and argument.value in nouns
            ):
                self._speech.stated(argument.at, nouns[argument.value])
                self.left.remove(argument)

    def _describe_entity(self) -> None:
        """A kind or a state goes before the noun: "a rocket reaction", "the closed issues"."""
        action, mention = self._behaviour.action, self._entity_mention()
        is_batch = any(argument.is_many and not argument.is_plain for argument in self.left)
        if mention and mention.is_plural and action == "create" and not is_batch:
            self._replace(mention.start, mention.end, self._word("one", noun=mention.noun))
            mention = self._entity_mention()
        if (
            not mention
            or action not in ("create", "add", "list")
            or (action != "list" and " " in mention.noun)
        ):
            return
        if any(a.term.is_reference and a.term.entity == self._behaviour.entity for a in self.left):
            return
        roles = ("state", "kind") if action == "list" else ("kind",)
        for argument in [a for role in roles for a in self.left if a.term.role == role][:1]:
            if argument.slot.node.choices and "phrase" not in argument.slot.rule:
                said = self.value(argument)
                is_new = not {*said.split()} & {*self._phrase.split()}
                # "All issues" wouldn't say that an optional filter must be given.
                if (
                    self._voice.grammar.pattern("adjective").fullmatch(said)
                    and is_new
                    and (said != "all" or argument.required)
                ):
                    self._replace(mention.words_start, mention.words_start, said + " ")
                    self.left.remove(argument)

    def _leave_room_for_name(self) -> int | None:
        """A new record's name follows its noun: "a branch called x in acme/web"."""
        mention = self._entity_mention()
        names = [it for it in self.left if it.term.role in ("name", "title")]
        is_named = any(
            it.term.is_reference and it.term.entity == self._behaviour.entity for it in self.left
        )
        if not mention or not names or is_named or self._behaviour.effect == "read":
            return None
        self._replace(mention.end, mention.end, " " + self._mark(""))
        return len(self._marked) - 1

    def takes_name(self, text: str) -> bool:
        """Put a name's phrase after the noun, if there is room for it."""
        if self._name_mark is None or self._marked[self._name_mark]:
            return False
        self._marked[self._name_mark] = text
        return True

    def _entity_mention(self) -> Mention | None:
        """Where the tool's own entity is the verb's object."""
        entity = self._behaviour.entity
        mention = (
            self._voice.mentions.find(self._phrase, (entity, entity.split()[-1]), None)
            if entity
            else None
        )
        return mention if mention and mention.is_whole and mention.is_object else None

    def value(self, argument: Argument, *, pronoun: bool = False) -> str:
        return argument.joined or self._speech.value(
            argument.at, argument.slot, argument.value, pronoun=pronoun
        )

    def named(self, argument: Argument, noun: str, mention: Mention | None = None) -> str:
        """The value with its noun, as in "issue 317", unless it says by itself what it is."""
        if argument.known:
            return self._word("same", noun=noun)
        value = self.value(argument, pronoun=mention is not None and mention.preposition != "of")
        slot = argument.slot
        if isinstance(argument.value, list) and argument.value:
            slot = self._speech.slot(child(argument.at, 0), slot.node.items, argument.value[0])
        if self._speech.is_taken(argument.at) or slot.is_held:
            return value
        return self._word(
            "named",
            noun=noun,
            value=value,
            many=argument.is_many,
            bare=(slot.concept.bare or slot.role in ("owner", "money"))
            and (slot.role != "repository" or "/" in value),
            is_object=mention is not None
            and mention.is_object
            and slot.role not in ("place", "money", "selector"),
            is_record=bool(slot.identity),
            is_choice=bool(slot.node.choices),
        )

    def _fit(self, argument: Argument) -> None:
        """Put a value where the phrase speaks of it."""
        if not argument.is_plain or "phrase" in argument.slot.rule or argument.slot.is_held:
            return
        is_list = isinstance(argument.value, list)
        mention = self._voice.mentions.find(self._phrase, argument.term.mentions, is_list)
        if mention is None:
            self._fit_by_entity(argument)
        elif not mention.is_whole:
            # "get the issue comments" becomes "get the comments for issue 7".
            if argument.term.is_reference and self._voice.grammar.verbs:
                self._replace(mention.start, mention.end, "")
        elif mention.preposition == "by" and not argument.term.is_reference:
            self._replace(mention.start - len("by "), mention.end, "")
        elif self._is_changed(mention, argument):
            self.new_value = argument
            self.left.remove(argument)
        elif mention.preposition and self._speech.goes_without_saying(argument.known):
            self._replace(mention.start - len(mention.preposition) - 1, mention.end, "")
            self.left.remove(argument)
        elif self._stands_for(mention, argument):
            # With the issue named too, "issue comment 5 on issue 7" says it twice.
            others = {a.term.entity for a in self.left if a is not argument and a.term.is_reference}
            nouns = (mention.noun.removeprefix(f"{other} ") for other in others)
            text = self.named(
                argument, min(nouns, key=lambda it: (len(it), it), default=mention.noun), mention
            )
            if (
                mention.is_object
                and self._behaviour.action == "get"
                and self._speech.is_taken(argument.at)
            ):
                # Otherwise the earlier result might fairly pass for an answer.
                text = self._word("in full", record=text)
            elif (
                self._speech.is_taken(argument.at)
                and mention.is_object
                and not argument.term.is_reference
                and argument.term.entity not in mention.noun
            ):
                text = self._word("as", value=text, noun=mention.noun)
            self._replace(mention.start, mention.end, self._mark(text))
            self.entities.add(argument.term.entity)
            self.left.remove(argument)

    def _fit_by_entity(self, argument: Argument) -> None:
        """In "send a message to a user", the only user that the call names is the `receiver_id`."""
        entity = argument.term.entity
        if (
            not (entity and argument.required)
            or sum(a.term.entity == entity for a in self.left) > 1
        ):
            return
        mention = self._voice.mentions.find(self._phrase, (entity,), None)
        is_made = mention and mention.is_object and self._behaviour.action in ("create", "list")
        if mention and mention.is_whole and mention.is_indefinite and not is_made:
            self._replace(
                mention.start, mention.end, self._mark(self.named(argument, mention.noun, mention))
            )
            self.left.remove(argument)

    def _is_changed(self, mention: Mention, argument: Argument) -> bool:
        is_own = argument.term.entity == self._behaviour.entity
        is_key = (
            argument.term.is_reference
            and (argument.required or is_own)
            and not mention.is_possessed
        )
        return (
            self._behaviour.action == "update"
            and mention.is_object
            and mention.noun.rpartition(" ")[2] in self._voice.slots.words.stems(argument.slot.name)
            and not (is_key or self.new_value or argument.at in self._behaviour.scope)
            and name_at(argument.at) != self._behaviour.key
        )

    def _stands_for(self, mention: Mention, argument: Argument) -> bool:
        """Is the mention this very value, and not what the call makes or finds?"""
        action, slot = self._behaviour.action, argument.slot
        if mention.relation and mention.relation not in f"{slot.name} {slot.description}".lower():
            return False
        if action == "list" and mention.is_plural and not isinstance(argument.value, list):
            return False
        if argument.term.is_reference:
            is_own = argument.term.entity == self._behaviour.entity
            is_result = (action == "create" and is_own) or (
                action == "add" and not argument.required
            )
            return not (mention.is_object and is_result and not isinstance(argument.value, list))
        if action == "update" and mention.is_object:
            return False
        if argument.term.role in _OWN_PHRASE or (mention.is_object and action == "list"):
            return False
        return argument.required or bool(mention.preposition)

    def _drop_absent(self, withheld: str) -> None:
        """Remove "for a user" where the call has no user."""
        speech = self._speech
        tool = speech.step.tool
        is_foreign = not self._voice.grammar.verbs
        if not self._voice.grammar.pattern("open_mention").search(self._phrase):
            return
        for name, node in tool.inputs.properties.items():
            at = child("", name)
            if name in speech.step.arguments and not (is_foreign and at == withheld):
                continue
            term = speech.term(speech.slot(at, node, None))
            mention = self._voice.mentions.find(self._phrase, term.mentions, False)
            if (
                mention
                and mention.is_whole
                and (mention.preposition if not is_foreign else mention.is_indefinite)
                and not (mention.is_definite or mention.is_plural or mention.is_object)
            ):
                gap = len(mention.preposition) + bool(mention.preposition)
                self._replace(mention.start - gap, mention.end, "")

    def _find_new_value(self) -> None:
        """After "set the volume", the only value that is left is the volume."""
        values = [
            a for a in self.left if not a.term.is_reference and a.at not in self._behaviour.scope
        ]
        sets = self._voice.grammar.pattern("sets_one_thing").match(self._phrase)
        if (
            sets
            and not self.new_value
            and len(values) == 1
            and values[0].is_plain
            and values[0].required
        ):
            self.new_value = values[0]
            self.left.remove(values[0])
