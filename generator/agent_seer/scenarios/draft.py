"""Builds a skeleton call by call, against a world of its own."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from agent_seer.arguments.filling import Filler
from agent_seer.arguments.slot import Slot
from agent_seer.arguments.slots import Slots
from agent_seer.arguments.space import Space
from agent_seer.jsondata import Json, JsonObject, child, find, is_within, name_at, parts, scalars
from agent_seer.model.behaviour import Behaviour, Identity
from agent_seer.model.graph import Graph
from agent_seer.model.recipe import Exactly, Present, Recipe, Sized
from agent_seer.model.scenario import Kind
from agent_seer.model.tool import Tool
from agent_seer.scenarios import rivals
from agent_seer.scenarios.skeleton import Skeleton, Step, Taken, Unbuildable
from agent_seer.words import split_name
from agent_seer.world.results import Staging
from agent_seer.world.world import Materials, UnknownRecord, World

_POINT = frozenset(("latitude", "longitude"))
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_KEYS = ("id", "key", "code", "slug")


@dataclass(frozen=True, eq=False)
class Context:
    """What every kind of scenario is built from."""

    tools: Mapping[str, Tool]
    spaces: Mapping[str, Space]
    graph: Graph
    slots: Slots
    filler: Filler
    materials: Materials

    @cached_property
    def id_styles(self) -> dict[Identity, Slot]:
        """For each sort of id, a parameter whose examples show what one looks like."""
        styles: dict[Identity, Slot] = {}
        for tool in self.tools.values():
            for at, identity in tool.behaviour.identifiers.items():
                node = tool.inputs.at(at) if identity.attribute == "id" else None
                if node and node.type == "string" and identity not in styles:
                    slot = self.slots.parameter(tool, tool.behaviour, at, node)
                    styles |= {identity: slot} if slot.examples else {}
        return styles

    @cached_property
    def written(self) -> set[tuple[str | None, str]]:
        """Each entity with each parameter that sets a field of it, so that it surely has one."""
        return {
            (tool.behaviour.entity, name)
            for tool in self.tools.values()
            if tool.behaviour.action in ("create", "update")
            for name in tool.inputs.properties
        }

    @cached_property
    def stand_ins(self) -> dict[str, set[str]]:
        section = self.slots.rules.section
        variants = frozenset(section("spec_phrases")["variant_words"])
        retired = re.compile(section("habits")["patterns"]["retired"], re.IGNORECASE)
        return rivals.stand_ins(self.tools, self.slots.words, variants, retired)

    @cached_property
    def advised(self) -> dict[str, Tool]:
        """For each write, the read that its description says must come first."""
        pattern = re.compile("|".join(self.slots.rules.section("spec_phrases")["call_first"]))
        return {
            name: self.tools[other]
            for name, tool in self.tools.items()
            if tool.behaviour.effect != "read"
            for found in pattern.finditer(tool.description)
            for other in found.groups()
            if other in self.tools and self.tools[other].behaviour.effect == "read"
        }

    @cached_property
    def narrow_lists(self) -> set[str]:
        return rivals.narrow_lists(self.tools, self.slots.words)

    def styled_fields(self, behaviour: Behaviour) -> dict[str, Slot]:
        """The fields of a result that hold such ids, apart from those that the call gives."""
        if id(behaviour) not in self._styled_fields:
            styles, given = self.id_styles, behaviour.identifiers.values()
            named = ((it.at, Identity(it.entity, it.attribute)) for it in behaviour.provides)
            found = {at: styles[it] for at, it in named if it in styles and it not in given}
            self._styled_fields[id(behaviour)] = found
        return self._styled_fields[id(behaviour)]

    @cached_property
    def _styled_fields(self) -> dict[int, dict[str, Slot]]:
        return {}

    def check_plain(self, tool: Tool) -> None:
        """A tool that is awkward to ask for gets the scenarios that cover it, and no others."""
        if why := self.spaces[tool.name].awkwardness:
            raise Unbuildable(why)

    def recipe(self, tool: Tool, mode: str | None = None, present: Iterable[str] = ()) -> Recipe:
        """The smallest sensible call that gives these parameters."""
        recipe = self.spaces[tool.name].recipe(tool.name, mode=mode, present=present)
        if recipe is None:
            raise Unbuildable(f"no valid call of {tool.name} gives {', '.join(present)}")
        return recipe

    def slot(self, tool: Tool, mode: Json, pointer: str) -> Slot:
        node = tool.inputs.at(pointer)
        if node is None:
            raise Unbuildable(f"{tool.name} has no parameter {pointer}")
        return self.slots.parameter(tool, tool.behaviour_in(mode), pointer, node)


def mode_of(tool: Tool, recipe: Recipe) -> Json:
    switch = recipe.wants.get(child("", tool.switch))
    return switch.value if isinstance(switch, Exactly) else None


def pinned(recipe: Recipe, values: Mapping[str, Json]) -> Recipe:
    """The recipe, with these values at these pointers."""
    if not values:
        return recipe
    kept = {at: want for at, want in recipe.wants.items() if at not in values}
    return replace(recipe, wants={**kept, **{at: Exactly(value) for at, value in values.items()}})


def _batched(tool: Tool, recipe: Recipe) -> Recipe:
    """A batch holds two items, alike in what they give, unless the recipe says how many."""
    for habit in tool.behaviour.habits:
        at = child("", habit.names[0]) if habit.kind == "many" else ""
        # One item would be a request for its twin as well.
        if habit.kind == "twin" and not habit.at and child("", habit.names[1]) in recipe.wants:
            is_list = tool.inputs.properties[habit.names[1]].type == "array"
            at = child("", habit.names[1]) if is_list else ""
        if at and recipe.wants.get(at, Present()) == Present() and not recipe.violates:
            first, wants = f"{at}/0/", recipe.wants
            second = {
                f"{at}/1/{it[len(first) :]}": wants[it] for it in wants if it.startswith(first)
            }
            if f"{at}/0" not in wants:
                recipe = replace(recipe, wants={**wants, at: Sized(2), **second})
    return recipe


def _masked(tool: Tool, recipe: Recipe) -> Recipe:
    """An update's field mask lists the very fields that the call gives."""
    for mask, *fields in (it.names for it in tool.behaviour.habits if it.kind == "mask"):
        at, given, node = child("", mask), names_in(tool, recipe), tool.inputs.properties[mask]
        changed = [name for name in fields if name in given]
        value = changed if node.type == "array" else ",".join(changed)
        is_open = mask in given and recipe.wants.get(at, Present()) == Present()
        if is_open and changed and node.accepts(value):
            wants = {it: want for it, want in recipe.wants.items() if not is_within(it, at)}
            return replace(recipe, wants={**wants, at: Exactly(value)})
    return recipe


def _repeats(tool: Tool, arguments: JsonObject) -> Iterator[tuple[str, str]]:
    """Each place that must hold the value of a parameter again, and that parameter."""
    for habit in (it for it in tool.behaviour.habits if it.kind == "same"):
        name, other = habit.names
        node = tool.inputs.at(child(habit.at, name))
        if node and other in arguments and node.accepts(arguments[other]):
            yield from ((at, other) for at, _ in find(arguments, child(habit.at, name)))


def _check_distinct(recipe: Recipe, arguments: JsonObject) -> None:
    """No one fills a list to its limit by naming the same few things again."""
    for at in (
        at for at, want in recipe.wants.items() if isinstance(want, Sized) and want.size > 2
    ):
        for _, items in find(arguments, at):
            texts = [it for it in items if isinstance(it, str)] if isinstance(items, list) else []
            if 2 * len({*texts}) <= len(texts) > 0:
                raise Unbuildable(f"too few values are known for so long a list of {name_at(at)}")


def names_in(tool: Tool, recipe: Recipe) -> list[str]:
    """The parameters that a recipe's call gives."""
    return list(dict.fromkeys([*tool.inputs.required, *(parts(at)[0] for at in recipe.wants)]))


def _is_key(name: str) -> bool:
    """A `project_key` says where a call works, even if no tool is about projects."""
    words = split_name(name)
    return bool(words[1:]) and words[-1] in _KEYS and words[0] != "new"


def _places(tool: Tool, behaviour: Behaviour, recipe: Recipe) -> Iterable[tuple[str, str]]:
    """The call's parameters, and the ids and keys that an object such as `path` requires."""
    for name in names_in(tool, recipe):
        if (node := tool.inputs.properties.get(name)) is not None:
            yield (at := child("", name)), name
            yield from (
                (child(at, it), it)
                for it in node.required
                if child(at, it) in behaviour.identifiers or (it in node.properties and _is_key(it))
            )


class Draft:
    def __init__(self, context: Context, key: str, about: Tool) -> None:
        self.context = context
        self.key = key
        self.language = context.slots.language_of(about)
        self.steps: list[Step] = []
        #: Values that a result has settled for the last call, by their pointers in it.
        self.pins: dict[str, Json] = {}
        #: Other records that results have shown. The user states those that aren't `Taken`.
        self.found: dict[Identity, tuple[Json, Taken | None]] = {}
        self.world = World(
            context.tools, {}, key=key, language=self.language, materials=context.materials
        )

    def fill(
        self, tool: Tool, recipe: Recipe, *, share: bool = True, avoid_results: bool = True
    ) -> JsonObject:
        """Arguments that stay in the place where the earlier calls were, and repeat no text."""
        shared = self._shared(tool, recipe, share) if self.steps else {}
        seen = [[step.arguments, avoid_results and step.result] for step in self.steps]
        key = f"{self.key}/{len(self.steps)}"
        recipe = pinned(_masked(tool, _batched(tool, recipe)), shared)
        arguments = self.context.filler.fill(tool, recipe, key, scalars(seen))
        _check_distinct(recipe, arguments)
        pairs = _repeats(tool, arguments)
        if same := {it: arguments[name] for at, name in pairs for it in (at, child("", name))}:
            arguments = self.context.filler.fill(tool, pinned(recipe, same), key, scalars(seen))
        return arguments

    def _shared(self, tool: Tool, recipe: Recipe, records: bool) -> dict[str, Json]:
        """Earlier values of the same scope or token and, if `records`, of the same record."""
        mode = mode_of(tool, recipe)
        behaviour = tool.behaviour_in(mode)
        shared: dict[str, Json] = {}
        fixed = [want.value for want in recipe.wants.values() if isinstance(want, Exactly)]
        places = list(_places(tool, behaviour, recipe))
        dates = [it for at, _ in places if (it := self.context.slot(tool, mode, at)).moment_form]
        sole_date = dates[0] if len(dates) == 1 else None
        for at, name in places:
            if isinstance(recipe.wants.get(at), Exactly):
                continue
            slot = self.context.slot(tool, mode, at)
            constant = at in behaviour.scope or (slot.is_held and slot.role != "upload")
            constant |= records and slot.role == "file" and not slot.identity
            # An id or a sort that no tool produces is still the same one throughout a task.
            is_unlinked = (slot.is_opaque and name != "id") or _is_key(name)
            is_new = behaviour.action == "update" and name not in behaviour.targets
            is_unlinked |= slot.concept.vague and not slot.role and not (is_new and name == "name")
            constant |= at.count("/") == 1 and self._is_setting(tool, name, slot)
            # Whoever searches around one point goes on from that point.
            constant |= behaviour.action != "update" and not _POINT.isdisjoint(slot.concept.lineage)
            is_same = records and (slot.identity or is_unlinked) and not self._is_destination(slot)
            if slot is sole_date and (day := self._day_of_new(behaviour, slot)):
                shared[at] = day
            elif constant or is_same:
                earlier = (v for v in self._earlier(at, slot) if slot.node.accepts(v))
                for value in earlier:
                    if constant or value not in (*fixed, *shared.values()):
                        shared[at] = value
                        break
        return shared

    def _day_of_new(self, behaviour: Behaviour, slot: Slot) -> Json:
        """A ticket for a new event is for the day of that event."""
        before = self.steps[-1]
        if (
            behaviour.action != "create"
            or slot.moment_form != "date"
            or before.tool.behaviour.action != "create"
        ):
            return None
        days = [it for it in scalars(before.arguments) if _DAY.fullmatch(str(it))]
        return days[0] if days and slot.node.accepts(days[0]) else None

    def _is_setting(self, tool: Tool, name: str, slot: Slot) -> bool:
        """Is it a choice that both calls must make, or a code that says where both work?"""
        before = self.steps[-1].tool.inputs
        if name not in tool.inputs.required or name not in before.required or name == tool.switch:
            return False
        if slot.node.choices:
            return tool.behaviour.action != "update"
        is_code = name.lower() in _KEYS and name.lower() != "id" and not slot.identity
        theirs = before.properties.get(name)
        is_alike = theirs is not None and theirs.description == slot.node.description != ""
        return is_code and is_alike and tool is not self.steps[-1].tool

    def _is_destination(self, slot: Slot) -> bool:
        """A record is moved to another place than the one where it was found."""
        said = " ".join((*split_name(slot.name), slot.node.description.lower()))
        patterns = self.context.slots.rules.section("spec_phrases")["destination"]
        return any(re.search(it, said) for it in patterns)

    def _earlier(self, at: str, slot: Slot) -> Iterable[Json]:
        for step in reversed(self.steps):
            identifiers = step.tool.behaviour_of(step.arguments).identifiers
            alike = [p for p, identity in identifiers.items() if identity == slot.identity]
            if slot.role == "owner":  # One tool's `owner` is another's `org`.
                scope = step.tool.behaviour_of(step.arguments).scope
                alike += [
                    it for it in scope if self.context.slot(step.tool, None, it).role == "owner"
                ]
            if not slot.identity or at not in identifiers:
                alike.append(at)
            for pointer in sorted(alike, key=lambda pointer: pointer != at):
                yield from (value for _, value in find(step.arguments, pointer))
        if slot.identity and slot.identity in self.found:
            yield self.found[slot.identity][0]

    def call(
        self, tool: Tool, arguments: JsonObject, staging: Staging | None = None, **traits: Any
    ) -> int:
        """Add a step, with its result unless it fails or is forbidden. Gives its index."""
        before = self._preconditions(tool)
        if not (self.steps or any(map(traits.get, ("forbidden", "taken", "turn")))):
            self._read_first(tool, arguments)
        taken = {**self._repeated(tool, arguments), **traits.pop("taken", {})}
        for at, name in _repeats(tool, arguments):
            if source := taken.get(child("", name)):
                taken[at] = replace(source, is_repeated=True)
        after = {*traits.pop("after", ()), *(it.call for it in taken.values()), *before}
        self.world.mention(tool.name, arguments)
        result = None
        if not (traits.get("error") or traits.get("forbidden")):
            staging = self._styled(tool.behaviour_of(arguments), staging or Staging())
            try:
                result = self.world.call(tool.name, arguments, None, staging)
            except UnknownRecord as error:
                raise Unbuildable(str(error)) from None
        self.steps.append(
            Step(tool, arguments, result, taken=taken, after=tuple(sorted(after)), **traits)
        )
        return len(self.steps) - 1

    def _styled(self, behaviour: Behaviour, staging: Staging) -> Staging:
        """Let the ids that a result shows look as the spec's examples of them do."""
        takers = self.context.styled_fields(behaviour)
        return replace(staging, takers={**takers, **staging.takers}) if takers else staging

    def _repeated(self, tool: Tool, arguments: JsonObject) -> dict[str, Taken]:
        """Shared values that only a result has shown, so that the user can't state them."""
        if not self.steps:
            return {}
        shown = [
            (value, replace(taken, is_repeated=True))
            for earlier in self.steps
            for at, taken in earlier.taken.items()
            for _, value in find(earlier.arguments, at)
        ]
        behaviour = tool.behaviour_of(arguments)
        repeated: dict[str, Taken] = {}
        places = (at for at in behaviour.identifiers if "*" not in at)
        for at, value in (found for place in places for found in find(arguments, place)):
            identity = behaviour.identifiers[at]
            # A value that the user has stated stays the user's, though a result shows it too.
            is_stated = any(value in earlier.arguments.values() for earlier in self.steps)
            near, own = self.found.get(identity, (None, None))
            if own and at not in behaviour.scope and not is_stated:
                shown.append((near, replace(own, is_repeated=own.pick is None)))
            repeated.update((at, taken) for theirs, taken in shown if theirs == value)
        return repeated

    def reveal(self, index: int, pointer: str, value: Json) -> None:
        """Put a field that no schema tells of into a step's result."""
        for key in reversed(parts(pointer)):
            value = {key: value}
        step = self.steps[index]
        known = step.result if isinstance(step.result, dict) else {}
        self.steps[index] = replace(step, result={**known, **value})

    def _preconditions(self, tool: Tool) -> list[int]:
        """The steps that rules say must come first, added if they aren't there yet."""
        indexes = []
        for name in self.context.slots.rules.tool(tool.name).get("preconditions", ()):
            first = self.context.tools.get(name)
            if first is None or first is tool:
                continue
            made = [index for index, step in enumerate(self.steps) if step.tool is first]
            if not made:
                arguments = self.fill(first, self.context.recipe(first))
                self.world.mention(name, arguments)
                result = self.world.call(name, arguments)
                self.steps.append(Step(first, arguments, result, goal=False, voice="precondition"))
            indexes.append(made[0] if made else len(self.steps) - 1)
        return indexes

    def _read_first(self, tool: Tool, arguments: JsonObject) -> None:
        """The read that a description insists on. A route without it passes too."""
        first = self.context.advised.get(tool.name)
        if first is None:
            return
        given = {it: arguments.get(at[1:]) for at, it in tool.behaviour.identifiers.items()}
        named = first.behaviour.identifiers.items()
        values = {at[1:]: given.get(it) for at, it in named if at[1:] in first.inputs.required}
        if values and None not in values.values() and first.inputs.accepts(values):
            self.world.mention(first.name, values)
            result = self.world.call(first.name, values)
            self.steps.append(Step(first, values, result, goal=False, voice="precondition"))

    def skeleton(self, id: str, kind: Kind, **traits: Any) -> Skeleton:
        state = self.world.records.at_start()
        called = {step.tool.name for step in self.steps}
        others = {it for name in called for it in self.context.stand_ins.get(name, ())} - called
        traits["hidden_tools"] = tuple(sorted(others.union(traits.get("hidden_tools", ()))))
        return Skeleton(id, kind, self.language, self.key, tuple(self.steps), state, **traits)
