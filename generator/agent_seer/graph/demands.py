"""The records that a call must name, though its schema leaves them optional."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from agent_seer.graph.contents import Contents
from agent_seer.graph.forms import Form
from agent_seer.jsondata import child
from agent_seer.model.behaviour import Habit

_Names = tuple[str, ...]


class Demands:
    def __init__(self, form: Form) -> None:
        self._form, self._words, self._behaviour = form, form.words, form.behaviour
        self._action = form.behaviour.action

    def alternatives(self) -> Iterator[Habit]:
        for group in self._groups:
            if group[1:]:
                yield Habit("apart", group, "they are ways to name one thing")
                links = (it for it in group[1:] if self._words.said(it).split()[-1] == "url")
                yield from (Habit("once", (it,), f"it stands in for {group[0]}") for it in links)
        for one, many in self._form.twins():
            yield Habit("twin", (one, many), "one is a list of the other")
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
                Habit("target", (it,), "it says where") for it in places if self._form.is_place(it)
            )
            # The list that a deletion needs to find a task in is no new value in an update.
            first = takewhile(lambda it: child("", it) != self._behaviour.key, form.properties)
            holders = (it for it in first if it in form.optional and it in form.keys)
            for name in filter(form.picks_record, holders) if form.names_a_record else ():
                yield Habit("target", (name,), "it says where")
        if self._parents:
            yield Habit("target", self._parents, f"a {self._behaviour.entity} is about something")
            return
        if self._ways and not form.required:
            yield Habit("target", self._ways, "the call is about a place")
            return
        is_local = not form.required and self._action == "get" and form.has_verb(self._words.local)
        if is_local and (place := tuple(filter(form.is_vital, self._places))):
            yield Habit("target", place, "the call is about a place")
        needed: list[_Names] = []
        for group in self._groups:
            if self._is_subject(group) or self._is_container(group, needed):
                needed.append(group)
        if not needed and not form.names_a_record and (any_of := self._any_record()):
            needed.append(any_of)
        yield from (Habit("target", it, "the call is about that record") for it in needed)
        scope = [
            name for name in form.optional if form.is_scope(name) and self._form.is_vital(name)
        ]
        if len(scope) == 1 and needed and not any(scope[0] in group for group in needed):
            yield Habit("target", (scope[0],), "an id is an id in some place")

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
        records = [it for it in groups if form.picks_record(it[0])]
        if len(records) == 1 and self._action != "list":
            records[0] += loose
        return [tuple(group) for group in groups]

    def _noun(self, name: str) -> str:
        """What a parameter names, apart from how: "issue" for `issue_url`."""
        form, words = self._form, self._words
        said, node = words.said(name), form.properties[name]
        if node.type in ("boolean", "object") or node.choices:
            return name
        # In a write, a `filename` is what to call the file.
        is_given = said == "file name" and self._behaviour.effect != "read"
        if (is_given or words.says("fresh", node.description)) and not form.identity(name):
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
        form, words, ways = self._form, self._words, self._places
        points = {half for half, _ in words.halves}
        has_point = any(words.said(it) in points for it in ways) or any(
            (it := form.identity(name)) and it.attribute == "coordinates" for name in ways
        )
        return ways if ways[1:] and has_point and self._behaviour.effect == "read" else ()

    @cached_property
    def _places(self) -> _Names:
        """The optional parameters that say where."""
        words = self._words
        return tuple(it for it in self._form.optional if words.says("whereabouts", words.said(it)))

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
        if not identity or not self._form.is_vital(group[0]):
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
            is_mine = is_mine and not form.has_verb(frozenset({"by"}))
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
        if (
            len(identities) < 2
            or identities[0].entity == "user"
            or not self._form.is_vital(group[0])
        ):
            return False
        before = names[: min(map(names.index, group))]
        return all(any(name in it for it in needed) for name in before)

    def _any_record(self) -> _Names:
        """A call that names no record otherwise takes one of those that it can."""
        form = self._form
        groups = [it for it in self._groups if form.picks_record(it[0])]
        names = tuple(name for group in groups for name in group)
        if self._action in ("get", "delete") and len(names) > 1:
            return () if form.has_verb(self._words.lexicon.summing) else names
        # An order with no required field is still an order for something.
        others = [it for it in groups if not self._is_own(it)]
        is_bare = self._action == "create" and not form.required and len(others) == 1
        is_bare = is_bare and not any(Contents(form).letter())
        return others[0] if is_bare and self._form.is_vital(others[0][0]) else ()
