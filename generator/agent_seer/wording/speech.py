"""Says one call's values, and keeps the words that state each as its source."""

from decimal import Decimal
from operator import eq

from agent_seer.arguments.filling import twin_of
from agent_seer.arguments.slot import Slot
from agent_seer.jsondata import Json, canonical, child, find, is_within, leaves, parent, starred
from agent_seer.model.scenario import Source
from agent_seer.scenarios.skeleton import Step, Taken
from agent_seer.schema import Node
from agent_seer.wording.terms import Term
from agent_seer.wording.voice import Voice


class Speech:
    def __init__(self, voice: Voice, step: Step, earlier: tuple[Step, ...]) -> None:
        self.voice = voice
        self.step = step
        self.behaviour = step.tool.behaviour_of(step.arguments)
        self.sources: dict[str, Source] = {}
        #: (label, value) for each value that goes into `env`.
        self.held: list[tuple[str, str]] = []
        #: By entity, a narrower noun that a reference has to use: "SMS template".
        self.narrowed: dict[str, str] = {}
        self.says_a_date = False
        self._earlier = earlier
        originals = ((name, twin_of(name, step.arguments)) for name in step.arguments)
        self._twins = {child("", name): child("", it) for name, it in originals if it}

    def slot(self, at: str, node: Node, value: Json) -> Slot:
        node = node.branch_for(value) if node.branches and value is not None else node
        return self.voice.slots.parameter(self.step.tool, self.behaviour, at, node)

    def term(self, slot: Slot) -> Term:
        return self.voice.terms.of(slot, self.behaviour.entity or "")

    def stated(self, at: str, text: str) -> str:
        self.sources[at] = Source("user", text)
        return text

    def goes_without_saying(self, known: str) -> bool:
        """A place that was named before does; so does the home of a new record, or of a part."""
        if known != "record":
            return known == "place"
        fresh = [
            (it, self._earlier[it.call]) for it in self.step.taken.values() if not it.is_repeated
        ]
        return any(
            not taken.is_subject or step.tool.behaviour_of(step.arguments).effect != "read"
            for taken, step in fresh
        )

    def is_taken(self, at: str) -> bool:
        """Is this value, or the only item of this list, taken from a result?"""
        return at in self.step.taken or f"{at}/0" in self.step.taken

    def is_silent(self, at: str, slot: Slot, value: Json, required: bool) -> bool:
        """Give a source to a value that the user needn't bring up, and say if this is one."""
        if slot.is_held and at in self.step.taken:
            self.value(at, slot, value)
            return True
        # A named constant tells which branch of a union is meant, so the user has to say it.
        is_fixed = required or slot.node.keywords.get("default") == value
        if is_fixed and slot.node.choices == (value,) and not slot.node.title_of(value):
            self.sources[at] = Source("spec")
            return True
        if required and value == {}:
            self.sources[at] = Source("spec")
            return True
        if slot.is_held and slot.role != "upload" and value not in (None, [], {}):
            # No one types these. An optional one is asked for as a system prompt would.
            self._hold(at, slot, value, always=not required)
            return True
        return False

    def _hold(self, at: str, slot: Slot, value: Json, *, always: bool = False) -> None:
        label, upload = self.term(slot).label, slot.role == "upload"
        text = value if isinstance(value, str) else canonical(value)
        heading = self.voice.templates.word("held", label=label, upload=upload, always=always)
        self.held.append((heading, text))
        self.sources[at] = Source("env", text)

    def _decimals(self, at: str, slot: Slot) -> int:
        """How many of a sum's digits stand after the point when a person says it."""
        grammar = self.voice.grammar
        decimals: int = grammar.table("scaled_sums").get(slot.concept.name, 0)
        if decimals == 2:
            [(_, fields)] = find(self.step.arguments, parent(at))
            beside = fields.values() if isinstance(fields, dict) else ()
            known = grammar.table("currency_decimals")
            return next((known[it.upper()] for it in map(str, beside) if it.upper() in known), 2)
        return decimals

    def value(self, at: str, slot: Slot, value: Json, *, pronoun: bool = False) -> str:
        """The words that stand for a value in a sentence; with `pronoun`, "it" may do."""
        word = self.voice.templates.word
        if taken := self.step.taken.get(at):
            self.sources[at] = Source("result", call=taken.call, at=taken.at)
            return self._reference(taken, pronoun)
        if value is None or value in ([], {}):
            return self.stated(at, word("nothing", is_list=value is not None))
        if isinstance(value, bool):
            return self.stated(at, word("truth", value=value))
        if slot.is_held:
            self._hold(at, slot, value)
            return word("my", label=self.term(slot).label, upload=slot.role == "upload")
        if isinstance(value, list):
            return self._list(at, slot, value)
        if isinstance(value, dict):
            return word(
                "object", fields=self._fields(at, slot.node, value), in_list=at[-1].isdigit()
            )
        if isinstance(value, int) and (decimals := self._decimals(at, slot)):
            amount = f"{Decimal(value).scaleb(-decimals):f}"
            return self.stated(at, amount.removesuffix("0") if decimals > 2 else amount)
        spoken, text = self.voice.spoken.say(slot, value)
        self.says_a_date |= bool(slot.moment_form)
        self.stated(at, text)
        return spoken

    def restate(self, at: str, text: str) -> None:
        """Let one phrase be the source of a whole value, unless part of it comes from elsewhere."""
        origins = {source.origin for p, source in self.sources.items() if is_within(p, at)}
        if origins & {"result", "env"}:
            return
        self.sources = {p: source for p, source in self.sources.items() if not is_within(p, at)}
        self.stated(at, text)

    def _list(self, at: str, slot: Slot, value: list[Json]) -> str:
        places = ((child(at, index), item) for index, item in enumerate(value))
        items = [self.value(p, self.slot(p, slot.node.items, item), item) for p, item in places]
        templates = self.voice.templates
        if 0 < sum(map(eq, items, value)) < len(value):  # Some stand bare, and would look unlike.
            quoted = [templates.word("quoted", text=str(item)) for item in value]
            items = quoted if any(map(eq, items, quoted)) and not self.step.taken else items
        if at[-1].isdigit() or (
            "array" in slot.concept.types and isinstance(value[0], int | float)
        ):
            return templates.word("row", items=items, label=self.term(slot).label)
        return templates.listed(items)

    def _fields(self, at: str, node: Node, value: dict[str, Json]) -> list[str]:
        """An object's fields, each as a label and a value."""
        word = self.voice.templates.word
        spoken = []
        for name, item in value.items():
            place = child(at, name)
            slot = self.slot(place, node.properties.get(name, node.additional), item)
            if not self.is_silent(place, slot, item, name in node.required and len(value) > 1):
                is_key = name not in node.properties
                label = name if is_key else self.term(slot).label
                said = self.value(place, slot, item)
                spoken.append(
                    word(
                        "field", label=label, value=said, is_key=is_key, taken=self.is_taken(place)
                    )
                )
        return spoken

    def repeat(self, at: str, value: Json, sources: dict[str, Source], theirs: str) -> None:
        """Give a value the sources that it had in an earlier call."""
        for pointer, _ in leaves([value]):
            below = pointer.removeprefix("/0")
            found = (s for p, s in sources.items() if is_within(theirs + below, p))
            if source := next(found, None):
                self.sources[at + below] = source

    def echoes(self, at: str, slot: Slot, value: Json) -> bool:
        """Does a field repeat the id that a parameter holds? Then it is stated with that."""
        if not slot.is_opaque or self.is_taken(at):
            return False
        same = (child("", name) for name, it in self.step.arguments.items() if it == value)
        if original := next(same, ""):
            self._twins[at] = original
        return bool(original)

    def source_twins(self) -> None:
        """A field that repeats a parameter is stated with it, once that has been."""
        for twin, original in self._twins.items():
            theirs = (it for at, it in self.sources.items() if is_within(at, original))
            if source := next(theirs, None):
                self.sources[twin] = source

    def _reference(self, taken: Taken, pronoun: bool) -> str:
        """Words that point to a value without giving it away."""
        voice = self.voice
        producer = self._earlier[taken.call]
        made = producer.tool.behaviour_of(producer.arguments)
        pick = taken.pick
        # "The first pending order" might be another than the first.
        narrowed = None if pick and pick.by != "label" else self.narrowed.get(taken.entity)
        item = ""
        if pick:
            item = voice.templates.word(
                f"pick by {pick.by}",
                noun=narrowed if narrowed and taken.is_subject else self._noun(pick.entity),
                field=voice.grammar.translated(" ".join(voice.grammar.expanded(pick.field))),
                key=" ".join(voice.grammar.expanded(pick.field)),
                value=voice.templates.word("quoted", text=pick.value)
                if pick.by == "label"
                else pick.value,
                in_list=made.action == "list",
                is_at_hand=not narrowed and self._is_at_hand(taken),
            )
        fresh = [it for it in self.step.taken.values() if not it.is_repeated]
        via = [w for w in voice.grammar.expanded(taken.via) if w not in voice.grammar.attributes]
        if len(via) == 1 and via[0] in voice.grammar.name_prepositions:
            via = [voice.templates.word("quoted", text=via[0]), taken.entity]
        # With another record in the clause, "its" could mean either.
        others = [at for at, _ in leaves(self.step.arguments) if at not in self.step.taken]
        named = [
            at
            for at in map(starred, others)
            if at in self.behaviour.identifiers and at not in self.behaviour.scope
        ]
        return voice.templates.word(
            "reference",
            item=item,
            pronoun=pronoun and not narrowed,
            noun=narrowed or self._noun(taken.entity),
            part="" if taken.is_subject else self._noun(" ".join(via) or taken.entity),
            whole=self._noun(made.entity or ""),
            is_alone=not named and self.behaviour.action != "create",
            is_found=made.action == "list",
            is_new=made.action == "create",
            is_me=taken.entity == "user"
            and not producer.arguments
            and voice.actions.is_mine(producer.tool),
            is_latest=taken.call == len(self._earlier) - 1 and len(fresh) == 1,
            step=taken.call + 1 if sum(it.entity == taken.entity for it in fresh) > 1 else 0,
        )

    def _is_at_hand(self, taken: Taken) -> bool:
        """After "list the boards", the next request can be for "the last one"."""
        producer, object_of = self._earlier[taken.call], self.voice.actions.object_of
        noun = taken.entity.rpartition(" ")[2]
        is_just_said = producer.voice != "implied" and taken.call == len(self._earlier) - 1
        is_listed = producer.tool.behaviour_of(producer.arguments).action == "list"
        is_object = object_of(producer.tool) == noun and object_of(self.step.tool) in (
            noun,
            "detail",
        )
        return is_just_said and is_listed and is_object and taken.is_subject

    def _noun(self, english: str) -> str:
        grammar = self.voice.grammar
        noun = grammar.translated(grammar.words.singular(english))
        return self.voice.actions.spellings.initials(noun)
