"""What a call must be told to write or look for, though its schema leaves that optional."""

from collections.abc import Collection, Iterator

from agent_seer.graph.forms import Form
from agent_seer.jsondata import child, name_at
from agent_seer.model.behaviour import Habit

_NOT_PLAIN = ("boolean", "array", "object")


class Contents:
    def __init__(self, form: Form) -> None:
        self._form, self._words, self._behaviour = form, form.words, form.behaviour
        self._action = form.behaviour.action
        self._changes = self._action == "update" or form.has_verb(form.words.changing)

    def habits(self, targets: Collection[str]) -> Iterator[Habit]:
        """What the call is to write or to look for."""
        form = self._form
        if form.is_patch:
            missing = (it for it in ("op", "path", "value") if it in form.optional)
            yield from (Habit("content", (it,), "a patch needs it") for it in missing)
            return
        yield from self._stated()
        yield from self._valued()
        if not form.is_record:
            yield from self._gist()
            return
        fields = [name for name in form.properties if name not in targets and self._tells(name)]
        if spot := self._spot():
            yield Habit("apart", spot, "they are ways to say where")
            yield Habit("content", spot, "the call is about some part of the text")
            fields = [it for it in fields if it not in spot and not form.is_place(it)]
        if mask := next(filter(self._is_mask, form.properties), None):
            fields = [it for it in fields if it != mask]
            yield from self._masking(mask, fields)
        wanted = [*self._wanted(fields, targets), *self._promised(fields)]
        for habit in wanted or (() if targets else self._sent(fields)):
            # What is given in place of the content will do as well.
            is_one = habit.kind == "content" and not habit.names[1:]
            others = form.stand_ins(habit.names[0]) if is_one else ()
            yield habit._replace(names=(*habit.names, *others))

    def _sent(self, fields: list[str]) -> Iterator[Habit]:
        """What requires nothing at all still isn't posted empty, and a finder needs its query."""
        form, words = self._form, self._words
        vital = [it for it in fields if it in form.optional and form.is_vital(it)]
        if form.at or form.required or form.contested or form.usage.mode:
            return
        if form.has_verb(words.finding) and self._behaviour.effect == "read":
            queries = tuple(it for it in vital if words.said(it) in words.queries)[:1]
            yield from [Habit("content", queries, "it has something to find")] if queries else ()
        elif form.usage.method == "POST" and self._action not in ("login", "logout"):
            plain = [it for it in vital if form.properties[it].type == "string"]
            spoken = {*words.texts, *words.titles, *form.tool_words}
            spoken = {"text"} if self._action == "list" else spoken  # Its filters are optional.
            if sent := [it for it in plain if words.said(it).rpartition(" ")[2] in spoken][:1]:
                yield Habit("content", tuple(sent), "something must be sent")

    def _promised(self, fields: list[str]) -> Iterator[Habit]:
        """`transfer_number` and `add_images` are nothing without their `number` and `images`."""
        form, words, lexicon = self._form, self._words, self._words.lexicon
        if form.at or self._action not in ("create", "add", "act", "update"):
            return
        head = lexicon.before_preposition(lexicon.nouns(form.usage.full_name))
        for name in fields if head[1:] and lexicon.is_verb(head[0]) else ():
            node = form.properties[name]
            is_object = words.said(name) == " ".join(head[1:]) and name in form.optional
            is_extra = node.type == "boolean" or words.says("optional", node.description)
            is_told = any(head[-1] in lexicon.nouns(it) for it in form.required)
            if is_object and form.is_vital(name) and not (is_extra or is_told or [*form.twins()]):
                yield Habit("content", (name,), "the tool's name speaks of it")

    def _stated(self) -> Iterator[Habit]:
        """A tool that creates or updates can't require what only a new record needs."""
        form = self._form
        for name in () if self._action == "update" or form.usage.tool.modes else form.optional:
            if self._words.says("needed", form.properties[name].description):
                yield Habit("content", (name,), "its description says that it is required")

    def _whole(self, fields: list[str]) -> list[str]:
        """The object that holds a call's record, the file to upload, or what to generate."""
        form, words = self._form, self._words
        if self._action in ("list", "get", "delete") or not form.required.isdisjoint(fields):
            return []
        vital = [name for name in fields if form.is_vital(name)]
        is_titled = any(self._rank(name) is not None for name in fields)
        for name in vital if self._action != "update" else ():
            node, said = form.properties[name], words.said(name)
            is_shaped = bool(node.properties or node.branches)
            is_shaped = is_shaped or (self._action == "create" and not is_titled)
            is_object = node.type in ("object", None) and is_shaped
            is_upload = node.keywords.get("format") == "binary" and not form.required
            is_all = self._action == "create" and form.optional == [name] and bool(node.properties)
            if is_all or (is_object and words.is_payload(name, self._behaviour)):
                return [name, *(many for one, many in form.twins() if one == name)]
            if said in words.prompts or (is_upload and not is_titled):
                return [name]
        return []

    def _route(self) -> Iterator[Habit]:
        """What is moved, copied or merged goes from one place to another."""
        form, words = self._form, self._words
        if not (self._action == "act" or form.has_verb(words.changing)):
            return
        by_words = {words.said(name): name for name in form.optional if form.is_vital(name)}
        for said, name in by_words.items():
            first, _, rest = said.partition(" ")
            others = (f"{end} {rest}".strip() for start, end in words.routes if start == first)
            other = next(filter(None, map(by_words.get, others)), None)
            if other and not words.says("optional", form.properties[name].description):
                yield from (Habit("content", (it,), "it has two ends") for it in (name, other))
                return

    def _masking(self, mask: str, fields: list[str]) -> Iterator[Habit]:
        yield Habit("mask", (mask, *fields), "it lists what changes")
        if mask in self._form.optional and mask in self._form.usage.description:
            yield Habit("content", (mask,), "the description asks for it")

    def _wanted(self, fields: list[str], targets: Collection[str]) -> Iterator[Habit]:
        form = self._form
        if parts := list(self.letter()) or list(self._route()):
            yield from parts
            return
        if whole := self._whole(fields):
            wanted, why = whole, "it holds what the call is about"
        elif self._changes:
            wanted, why = self._change(fields), "a change needs a new value"
        elif self._action in ("add", "remove") and (members := self._members()):
            wanted, why = members, "something must be put in or taken out"
        elif self._action in ("create", "add"):
            yield from self._period(fields)
            yield from self._essence(fields)
            wanted, why = self._substance(fields), "a new record needs a name or content"
        elif self._action == "list" and form.has_verb(self._words.searching):
            wanted, why = self._sought(fields), "a search needs something to look for"
        elif self._action == "delete" and not form.required and not targets:
            wanted = [it for it in fields if self._words.said(it) in self._words.handles][:1]
            wanted = wanted or [it for it in fields if form.properties[it].type == "array"]
            wanted += self._sweeping() if wanted else []
            why = "a deletion says what is to go"
        elif self._action != "list" and form.required.isdisjoint(fields):
            # `join_channel` is of no use without its `channel`.
            wanted = [it for it in fields if self._is_object(it)][:1]
            why = "the tool's name speaks of it"
            if not (wanted or form.required or targets or form.contested):
                yield from self._matter(fields)
        else:
            return
        if wanted:
            yield Habit("content", tuple(self._plainest_first(wanted)), why)
        if self._action == "act" and wanted[1:] and all(map(form.identity, wanted)):
            yield Habit("apart", tuple(wanted), "a record is moved to one place")

    def _plainest_first(self, names: list[str]) -> list[str]:
        """The smallest call takes the first, so that is one which people often speak of."""
        form, words = self._form, self._words
        plain = [it for it in names if form.properties[it].type not in _NOT_PLAIN]
        everyday = [
            it for it in plain if words.said(it) in words.everyday and not form.identity(it)
        ]
        titles = [it for it in everyday if words.said(it) in words.titles]
        best = (titles or everyday or plain or names)[0]
        return sorted(names, key=lambda name: name != best)

    def _valued(self) -> Iterator[Habit]:
        """What sets a key or a field needs the value to give it."""
        form, words = self._form, self._words
        by_words = {words.said(name): name for name in form.optional}
        is_keyed = any(words.says("keyed", words.said(it)) for it in form.required)
        name = by_words.get("value") if self._action in ("create", "update") else None
        # A new secret has its `secret_value`, though an update may only rename it.
        if self._action == "create" and (own := by_words.get(f"{self._behaviour.entity} value")):
            name, is_keyed = own, True
        if name and is_keyed and not form.is_preset(name) and name not in form.contested:
            yield Habit("content", (name,), "a key or a field needs a value")

    def _matter(self, fields: list[str]) -> Iterator[Habit]:
        """A call that requires nothing still needs the codes, list or text that it works on."""
        form, words = self._form, self._words
        vital = [
            name
            for name in fields
            if self._form.is_vital(name)
            and not words.says("optional", form.properties[name].description)
        ]
        why = "nothing else says what the call works on"
        codes = [it for it in vital if words.says("code", words.said(it))]
        yield from (Habit("content", (it,), why) for it in codes if len(fields) <= 2)
        free = [it for it in vital if form.properties[it].type != "boolean"]
        texts = [it for it in free if words.said(it).rpartition(" ")[2] in words.texts]
        # A name that ends as `wait_for` does is completed by an argument.
        if free and not words.lexicon.prepositions.isdisjoint(form.tool_words[-1:]):
            yield Habit("content", tuple(free), why)
        elif texts and self._action in ("act", "compute"):
            yield Habit("content", tuple(texts), why)
        elif self._action in ("act", "remove") and not (codes or form.at):
            # The first parameter is what such a call is done to, unless it is a remark or a choice.
            first = next(iter(form.properties), "")
            is_text = first in free and form.properties[first].type == "string"
            if is_text and not form.properties[first].choices:
                yield Habit("content", (first,), why)

    def letter(self) -> Iterator[Habit]:
        """What has a recipient and a text, as an email does, is written with both."""
        form, words = self._form, self._words
        said = {name: words.said(name) for name in form.properties}
        parts = [[it for it in said if part.search(said[it])] for part in words.letter]
        if self._action in ("create", "act") and parts[0] and parts[-1]:
            for names in parts:
                if names and form.required.isdisjoint(names) and self._form.is_vital(names[0]):
                    yield Habit("content", tuple(names), "a message needs it")

    def _sweeping(self) -> list[str]:
        """A flag such as `delete_all`."""
        return [
            it for it in self._form.optional if self._words.says("sweeping", self._words.said(it))
        ]

    def _members(self) -> list[str]:
        """The optional lists of records, where nothing but their collection is required."""
        form = self._form
        lists = [it for it in form.optional if form.properties[it].type == "array"]
        told = [form.identity(it) for it in form.required if not form.is_scope(it)]
        return (
            [it for it in lists if form.identity(it) not in (None, *told)] if len(told) == 1 else []
        )

    def _gist(self) -> Iterator[Habit]:
        """A part of a record, such as an address, isn't written without its main field."""
        form, words = self._form, self._words
        if form.required == {"value"} and "key" in form.optional:
            yield Habit("content", ("key",), "a value is that of some key")
        if self._behaviour.effect != "read" and not form.required and self._action != "update":
            by_words = {words.said(name): name for name in form.optional}
            own = f"{words.said(name_at(form.at))} id"
            # A line of an order is one that is there already, if it can be named.
            for names in (
                [[own]] if own in by_words and form.identity(by_words[own]) else words.gists
            ):
                if name := next(filter(None, map(by_words.get, names)), None):
                    yield Habit("content", (name,), "the rest only describes it")

    def _tells(self, name: str) -> bool:
        """Is the parameter a value to write or match, and not where or how to do it?"""
        form = self._form
        identity = form.identity(name)
        # The key of a new record is a field of the result.
        is_key = child(form.at, name) == self._behaviour.key and self._action != "create"
        is_place = form.is_scope(name) or is_key
        if name in form.required:
            is_place |= identity is not None or self._form.is_place(name)
        return not (
            (is_place and self._action != "list")
            or (name not in form.required and name not in form.optional)
            or len(form.properties[name].choices) == 1
            or self._words.says("manner", self._words.said(name))
            or (self._words.says("method", self._words.said(name)) and self._form.is_preset(name))
        )

    def _essence(self, fields: list[str]) -> Iterator[Habit]:
        """An order is for some amount, and a link leads somewhere."""
        form, noun = self._form, (self._behaviour.entity or "").rpartition(" ")[2]
        known = self._words.essentials.get(noun, ()) if self._action == "create" else ()
        names = tuple(it for it in fields if self._words.said(it) in known)
        is_copy = form.has_verb(self._words.lexicon.deriving)
        if (
            names
            and form.required.isdisjoint(names)
            and self._form.is_vital(names[0])
            and not is_copy
        ):
            yield Habit("content", names, f"a new {noun} needs it")

    def _period(self, fields: list[str]) -> Iterator[Habit]:
        """A record that has no name, but a start and an end, is a period."""
        form, words = self._form, self._words
        ends = [it for it in fields if words.says("period", words.said(it))]
        is_named = any(words.said(name) in words.titles for name in form.properties)
        is_timed = (self._behaviour.entity or "").rpartition(" ")[2] in words.timed
        if len(ends) == 2 and (is_timed or (not is_named and form.required.isdisjoint(fields))):
            ends = [it for it in ends if it in form.optional and (is_timed or form.is_vital(it))]
            yield from (Habit("content", (it,), "a period needs both its ends") for it in ends)

    def _is_mask(self, name: str) -> bool:
        said = f"{self._words.said(name)}: {self._form.properties[name].description}"
        is_one = name.lower() == "field"
        is_update = self._action == "update" and not self._form.at
        return is_update and not is_one and self._words.says("mask", said)

    def _is_object(self, name: str) -> bool:
        form = self._form
        is_named = self._words.said(name) == self._behaviour.entity and not form.names_a_record
        return is_named and form.properties[name].type == "string" and self._form.is_vital(name)

    def _change(self, fields: list[str]) -> list[str]:
        form = self._form
        # A second record is where it goes, unless other tools need that one to find it.
        records = [it for it in form.required if form.picks_record(it)]
        is_found = sum(it not in form.keys for it in records) <= 1 and len(form.keys) > 1
        is_moved = self._action != "update" and len(records) > 1 and not is_found
        return [] if is_moved or not form.required.isdisjoint(fields) else fields

    def _spot(self) -> tuple[str, ...]:
        """The ways to say where in a text a write is made: by position, or by what stands there."""
        form, words = self._form, self._words
        found = [it for it in form.optional if words.said(it) in words.locators]
        counted = [it for it in form.optional if words.says("position", words.said(it))]
        is_write = self._behaviour.effect != "read" and not form.at
        return (found[0], counted[0]) if found and counted and is_write else ()

    def _substance(self, fields: list[str]) -> list[str]:
        form, words, entity = self._form, self._words, self._behaviour.entity or ""
        own = any((it := form.identity(name)) and it.entity == entity for name in form.required)
        if own or form.has_verb(words.lexicon.deriving) or not form.contested.isdisjoint(fields):
            return []
        if any(self._rank(name) is not None for name in form.required):
            return []
        # Where the required values say enough, only a part that the name promises is missing.
        is_told = not form.required.isdisjoint(fields)
        ranked = sorted((rank, name) for name in fields if (rank := self._rank(name)) is not None)
        for _, name in ranked:
            is_promised = words.lexicon.nouns(name)[0] in form.tool_words
            if self._form.is_vital(name) and (is_promised or not is_told):
                return [name]
        # Two records are enough for a relation, unless they only say where the new one goes.
        joined = [it for it in form.required if form.identity(it)]
        is_nested = all(f"{{{it}}}" in form.usage.segments[:-1] for it in joined)
        if is_told or any(self._essence(fields)) or (joined[1:] and not is_nested):
            return []
        if named := [name for _, name in ranked if not form.is_preset(name)]:
            return named[:1]
        if not entity:
            return []
        free = [name for name in fields if not form.properties[name].choices]
        texts = [name for name in free if form.properties[name].type in ("string", "array")]
        texts = [
            name for name in texts if not form.is_preset(name) or words.said(name) in words.texts
        ]
        texts += [one for one, _ in self._form.twins() if one not in texts]
        is_bare = form.required <= form.keys - {*joined}
        return texts or [it for it in fields if is_bare and not self._form.is_preset(it)]

    def _rank(self, name: str) -> int | None:
        """How well a parameter stands for a new record's name or content; lower is better."""
        form, words = self._form, self._words
        node, said = form.properties[name], words.lexicon.nouns(name)
        is_other = (it := form.identity(name)) and it.entity != self._behaviour.entity
        if is_other or node.choices or node.type not in ("string", "array"):
            return None
        if words.said(name) in words.locators:
            return None
        order = [*words.titles, *words.texts]
        own = " ".join(word for word in said[:-1] if word not in form.tool_words)
        last = f"{own} {said[-1]}".strip() if said else ""
        return order.index(last) if last in order else None

    def _sought(self, fields: list[str]) -> list[str]:
        form = self._form
        by_words = {self._words.said(name): name for name in fields}
        query = next((by_words[it] for it in self._words.queries if it in by_words), None)
        if query:
            return [query] if query not in form.required and self._form.is_vital(query) else []
        # The place that is searched is not what is looked for.
        fields = [it for it in fields if not (it in form.required and form.identity(it))]
        return fields if form.required.isdisjoint(fields) else []
