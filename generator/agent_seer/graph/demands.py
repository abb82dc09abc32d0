"""What a call can't do without, though its schema leaves it optional."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from agent_seer.graph.forms import Form
from agent_seer.jsondata import child, name_at
from agent_seer.model.behaviour import Habit
from agent_seer.words import split_name

_Names = tuple[str, ...]


class Demands:
    def __init__(self, form: Form) -> None:
        self._form, self._words, self._behaviour = form, form.words, form.behaviour
        self._action = form.behaviour.action
        self._changes = self._action == "update" or form.has_verb(form.words.changing)

    def alternatives(self) -> Iterator[Habit]:
        for group in self._groups:
            if group[1:]:
                yield Habit("apart", group, "they are ways to name one thing")
                links = (it for it in group[1:] if self._words.said(it).split()[-1] == "url")
                yield from (Habit("once", (it,), f"it stands in for {group[0]}") for it in links)
        for one, many in self._twins():
            yield Habit("apart", (one, many), "one is a list of the other")
        if self._ways:
            yield Habit("apart", self._ways, "they are ways to say where")
        if self._parents:
            yield Habit("apart", self._parents, f"a {self._behaviour.entity} is about one thing")

    def targets(self) -> Iterator[Habit]:
        """The records that the call is about, each with the parameters that can name it."""
        form = self._form
        if not form.is_record or self._action is None:
            return
        if self._action == "update" and not form.at and form.optional:
            places = (it for it in form.properties if it in form.required and not form.identity(it))
            yield from (
                Habit("target", (it,), "it says where") for it in places if self._is_place(it)
            )
        if self._parents:
            yield Habit("target", self._parents, f"a {self._behaviour.entity} is about something")
            return
        if self._ways and not form.required:
            yield Habit("target", self._ways, "the call is about a place")
            return
        needed: list[_Names] = []
        for group in self._groups:
            if self._is_subject(group) or self._is_container(group, needed):
                needed.append(group)
        if not needed and not form.names_a_record and (any_of := self._any_record()):
            needed.append(any_of)
        yield from (Habit("target", it, "the call is about that record") for it in needed)
        scope = [name for name in form.optional if form.is_scope(name) and self._is_vital(name)]
        if len(scope) == 1 and needed and not any(scope[0] in group for group in needed):
            yield Habit("target", (scope[0],), "an id is an id in some place")

    def contents(self, targets: Collection[str]) -> Iterator[Habit]:
        """What the call is to write or to look for."""
        form = self._form
        if not form.is_record:
            yield from self._gist()
            return
        fields = [name for name in form.properties if name not in targets and self._tells(name)]
        if mask := next(filter(self._is_mask, form.properties), None):
            fields = [it for it in fields if it != mask]
            yield from self._masking(mask, fields)
        yield from self._wanted(fields, targets)

    def _masking(self, mask: str, fields: list[str]) -> Iterator[Habit]:
        yield Habit("mask", (mask, *fields), "it lists what changes")
        if mask in self._form.optional and mask in self._form.usage.description:
            yield Habit("content", (mask,), "the description asks for it")

    def _wanted(self, fields: list[str], targets: Collection[str]) -> Iterator[Habit]:
        form = self._form
        if letter := list(self._letter()):
            yield from letter
            return
        if self._changes:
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
            yield Habit("content", tuple(wanted), why)
        if self._action == "act" and wanted[1:] and all(map(form.identity, wanted)):
            yield Habit("apart", tuple(wanted), "a record is moved to one place")

    def _matter(self, fields: list[str]) -> Iterator[Habit]:
        """A call that requires nothing still needs the codes, list or text that it works on."""
        form, words = self._form, self._words
        vital = [
            name
            for name in fields
            if self._is_vital(name)
            and not words.says("optional", form.properties[name].description)
        ]
        why = "nothing else says what the call works on"
        codes = [it for it in vital if words.says("code", words.said(it))]
        yield from (Habit("content", (it,), why) for it in codes if len(fields) <= 2)
        if self._action in ("act", "compute"):
            texts = [it for it in vital if words.said(it).rpartition(" ")[2] in words.texts]
            if texts := [it for it in texts if form.properties[it].type != "boolean"]:
                yield Habit("content", tuple(texts), why)

    def _letter(self) -> Iterator[Habit]:
        """What has a recipient and a text, as an email does, is written with both."""
        form, words = self._form, self._words
        said = {name: words.said(name) for name in form.properties}
        parts = [[it for it in said if part.search(said[it])] for part in words.letter]
        if self._action in ("create", "act") and parts[0] and parts[-1]:
            for names in parts:
                if names and form.required.isdisjoint(names) and self._is_vital(names[0]):
                    yield Habit("content", tuple(names), "a message needs it")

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

    def _twins(self) -> Iterator[tuple[str, str]]:
        """As `label` and `labels` are."""
        form = self._form
        lists = {
            self._words.said(it): it for it in form.optional if form.properties[it].type == "array"
        }
        for name in form.optional:
            is_one = form.properties[name].type in ("string", "object")
            if is_one and (many := lists.get(self._words.said(name))):
                yield name, many

    @cached_property
    def _groups(self) -> list[_Names]:
        """The optional parameters that name a record, with those for one record together."""
        form = self._form
        by_noun: dict[str, list[str]] = defaultdict(list)
        for name in form.optional:
            by_noun[self._noun(name)].append(name)
        groups = [
            sorted(names, key=lambda name: not form.identity(name))
            for names in by_noun.values()
            if any(form.identity(name) or self._words.said(name).endswith(" id") for name in names)
        ]
        locators = [*self._words.locators, *["url"] * (self._action in ("get", "delete"))]
        grouped = {name for group in groups for name in group}
        loose = [
            it for it in form.optional if self._words.said(it) in locators and it not in grouped
        ]
        records = [it for it in groups if form.identity(it[0]) and not form.is_scope(it[0])]
        if len(records) == 1 and self._action != "list":
            records[0] += loose
        return [tuple(group) for group in groups]

    def _noun(self, name: str) -> str:
        """What a parameter names, apart from how: "issue" for `issue_url`."""
        form, words = self._form, self._words
        said, node = words.said(name), form.properties[name]
        if node.type in ("boolean", "object") or node.choices:
            return name
        if words.says("fresh", node.description) and not form.identity(name):
            return name
        handle = next((it for it in words.handles if f" {said}".endswith(f" {it}")), "")
        noun = said.removesuffix(handle).strip()
        # A bare `name` is a new value in a write, and a filter in a list.
        picks = form.identity(name) or self._action in ("get", "delete", "act", "remove")
        if not noun:
            return (self._behaviour.entity or "") if form.is_record and picks else name
        is_new = self._action == "create" and noun == self._behaviour.entity
        return noun if handle and not is_new else name

    @cached_property
    def _ways(self) -> _Names:
        """The ways to give the place that a read is about, if a point on the map is one of them."""
        form, words = self._form, self._words
        ways = tuple(it for it in form.optional if words.says("whereabouts", words.said(it)))
        points = {half for half, _ in words.halves}
        has_point = any(words.said(it) in points for it in ways) or any(
            (it := form.identity(name)) and it.attribute == "coordinates" for name in ways
        )
        return ways if ways[1:] and has_point and self._behaviour.effect == "read" else ()

    @cached_property
    def _parents(self) -> _Names:
        """The records that a comment may be on, where the call needs none of them."""
        form, entity = self._form, self._behaviour.entity or ""
        is_remark = entity.rpartition(" ")[2] in self._words.remarks
        if not (is_remark and form.is_record and self._action in ("create", "list")):
            return ()
        groups = [
            group
            for group in self._groups
            if (it := form.identity(group[0]))
            and it.entity not in (entity, "user", *self._words.remarks)
            and not form.is_scope(group[0])
            and form.properties[group[0]].type != "array"
            and it.entity not in form.tool_words
        ]
        if form.names_a_record or len(groups) < 2 or any(map(self._is_subject, self._groups)):
            return ()
        return tuple(name for group in groups for name in group)

    def _is_subject(self, group: _Names) -> bool:
        """Does the tool's name speak of this record, as `get_issue_comments` does of an issue?"""
        form, behaviour = self._form, self._behaviour
        identity = form.identity(group[0])
        if not identity or not self._is_vital(group[0]):
            return False
        if any(
            (it := form.identity(name)) and it.entity == identity.entity for name in form.required
        ):
            return False
        if any(self._words.said(name) in self._words.locators for name in group):
            return True
        if form.properties[group[0]].type == "array" and identity.entity != behaviour.entity:
            return False
        noun = self._words.lexicon.nouns(self._noun(group[0]))
        is_extra = not group[1:] and self._words.says(
            "optional", form.properties[group[0]].description
        )
        if is_extra or not {*noun} <= {
            *form.tool_words,
            *identity.entity.split(),
            *self._words.handles,
        }:
            return False
        if identity.entity == behaviour.entity:
            # One optional id may stand for "mine" when it is left out.
            is_mine = identity.entity == "user" and self._action == "get" and not group[1:]
            is_rival = any(self._is_own(it) for it in self._groups[: self._groups.index(group)])
            return self._action not in ("list", "create") and not is_mine and not is_rival
        # What follows the record's own key is a value to set or match.
        order = [child(form.at, name) for name in form.properties]
        is_value = behaviour.key in order[: order.index(child(form.at, group[0]))]
        return not is_value and f" {identity.entity} " in f" {' '.join(form.tool_words)} "

    def _is_own(self, group: _Names) -> bool:
        identity = self._form.identity(group[0])
        first = self._words.lexicon.nouns(group[0])[0]
        is_own = identity is not None and identity.entity == self._behaviour.entity
        return is_own and not self._words.lexicon.is_qualifier(first)

    def _is_container(self, group: _Names, needed: Sequence[_Names]) -> bool:
        """Two ways to name a record that open the parameters are optional only for each other."""
        form, names = self._form, list(self._form.properties)
        identities = [it for name in group if (it := form.identity(name))]
        if len(identities) < 2 or identities[0].entity == "user" or not self._is_vital(group[0]):
            return False
        before = names[: min(map(names.index, group))]
        return all(any(name in it for it in needed) for name in before)

    def _any_record(self) -> _Names:
        """A call that names no record otherwise takes one of those that it can."""
        form = self._form
        groups = [it for it in self._groups if form.identity(it[0]) and not form.is_scope(it[0])]
        names = tuple(name for group in groups for name in group)
        if self._action in ("get", "delete") and len(names) > 1:
            return names
        # An order with no required field is still an order for something.
        others = [it for it in groups if not self._is_own(it)]
        is_bare = self._action == "create" and not form.required and len(others) == 1
        is_bare = is_bare and not any(self._letter())
        return others[0] if is_bare and self._is_vital(others[0][0]) else ()

    def _is_preset(self, name: str) -> bool:
        return self._form.properties[name].keywords.get("default") not in (None, "")

    def _is_vital(self, name: str) -> bool:
        node = self._form.properties[name]
        if self._is_preset(name) or name in self._form.contested:
            return False
        return not self._words.says("dispensable", node.description)

    def _tells(self, name: str) -> bool:
        """Is the parameter a value to write or match, and not where or how to do it?"""
        form = self._form
        identity = form.identity(name)
        # The key of a new record is a field of the result.
        is_key = child(form.at, name) == self._behaviour.key and self._action != "create"
        is_place = form.is_scope(name) or is_key
        if name in form.required:
            is_place |= identity is not None or self._is_place(name)
        return not (
            (is_place and self._action != "list")
            or (name not in form.required and name not in form.optional)
            or len(form.properties[name].choices) == 1
            or self._words.says("manner", self._words.said(name))
            or (self._words.says("method", self._words.said(name)) and self._is_preset(name))
        )

    def _essence(self, fields: list[str]) -> Iterator[Habit]:
        """An order is for some amount, and a link leads somewhere."""
        form, noun = self._form, (self._behaviour.entity or "").rpartition(" ")[2]
        known = self._words.essentials.get(noun, ()) if self._action == "create" else ()
        names = tuple(it for it in fields if self._words.said(it) in known)
        is_copy = form.has_verb(self._words.deriving)
        if names and form.required.isdisjoint(names) and self._is_vital(names[0]) and not is_copy:
            yield Habit("content", names, f"a new {noun} needs it")

    def _period(self, fields: list[str]) -> Iterator[Habit]:
        """A record that has no name, but a start and an end, is a period."""
        form, words = self._form, self._words
        ends = [it for it in fields if words.says("period", words.said(it))]
        is_named = any(words.said(name) in words.titles for name in form.properties)
        if len(ends) == 2 and not is_named and form.required.isdisjoint(fields):
            yield from (Habit("content", (it,), "a period needs both its ends") for it in ends)

    def _is_place(self, name: str) -> bool:
        form, words = self._form, self._words
        if words.says("place", " ".join(split_name(name))) or f"{{{name}}}" in form.usage.segments:
            return True
        # With no id to go by, an update finds its record by a name or an address.
        said = words.said(name)
        is_handle = words.says("generic_type", said) or said.rpartition(" ")[2] in words.handles
        is_new = said.startswith("new ") or words.says("fresh", form.properties[name].description)
        is_keyless = self._action == "update" and not (form.at or form.usage.segments)
        return is_keyless and is_handle and not is_new and not form.names_a_record

    def _is_mask(self, name: str) -> bool:
        said = f"{self._words.said(name)}: {self._form.properties[name].description}"
        return self._action == "update" and not self._form.at and self._words.says("mask", said)

    def _is_object(self, name: str) -> bool:
        form = self._form
        is_named = self._words.said(name) == self._behaviour.entity and not form.names_a_record
        return is_named and form.properties[name].type == "string" and self._is_vital(name)

    def _change(self, fields: list[str]) -> list[str]:
        form = self._form
        records = [
            name for name in form.required if form.identity(name) and not form.is_scope(name)
        ]
        is_moved = self._action != "update" and len(records) > 1
        return [] if is_moved or not form.required.isdisjoint(fields) else fields

    def _substance(self, fields: list[str]) -> list[str]:
        form, words, entity = self._form, self._words, self._behaviour.entity or ""
        own = any((it := form.identity(name)) and it.entity == entity for name in form.required)
        if own or form.has_verb(words.deriving) or not form.contested.isdisjoint(fields):
            return []
        if any(self._rank(name) is not None for name in form.required):
            return []
        # Where the required values say enough, only a part that the name promises is missing.
        is_told = not form.required.isdisjoint(fields)
        ranked = sorted((rank, name) for name in fields if (rank := self._rank(name)) is not None)
        for _, name in ranked:
            is_promised = words.lexicon.nouns(name)[0] in form.tool_words
            if self._is_vital(name) and (is_promised or not is_told):
                return [name]
        if (
            is_told
            or any(self._essence(fields))
            or sum(form.identity(name) is not None for name in form.required) > 1
        ):
            return []
        free = [name for name in fields if not form.properties[name].choices]
        texts = [name for name in free if form.properties[name].type in ("string", "array")]
        texts += [one for one, _ in self._twins() if one not in texts]
        return texts or [it for it in fields if not (form.required or self._is_preset(it))]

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
            return [query] if query not in form.required and self._is_vital(query) else []
        return fields if form.required.isdisjoint(fields) else []
