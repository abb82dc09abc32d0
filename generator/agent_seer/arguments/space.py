"""What there is to test in a tool's arguments, and the recipes that test it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property

from agent_seer.arguments.calls import Calls, Wants
from agent_seer.arguments.conflicts import conditional_limits, exclusions
from agent_seer.arguments.edges import REPEATS, Edge, place_edges
from agent_seer.arguments.inventory import Inventory
from agent_seer.arguments.limits import Limit
from agent_seer.arguments.places import Place, lies_in_ruled, places
from agent_seer.arguments.rows import DETAIL_ROWS, Rows, details_of, named_recipe, subtype_rows
from agent_seer.arguments.ruled_rows import choice_rows, example_rows, within_cap
from agent_seer.arguments.sense import beyond_max_rows
from agent_seer.config.settings import ArgumentSettings
from agent_seer.jsondata import JsonObject, child, keys_in, starred
from agent_seer.model.coverage import Target
from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Exactly, Present, Recipe
from agent_seer.model.scenario import Violation

#: Each boundary and violation states every required value, so their size grows with the square.
MAX_REQUIRED_FOR_EDGES = 64


def spaces(tools: Mapping[str, Profile], settings: ArgumentSettings) -> dict[str, "Space"]:
    """Each tool's space. A limit that tools share is tested where it takes the shortest call."""
    testers: dict[tuple[str, str], tuple[int, int, str]] = {}
    found = {name: Space(tool, settings, testers) for name, tool in tools.items()}
    for space in () if settings.repeats else found.values():
        for edge in space.own_edges:
            if edge.key and not edge.reason:
                claim = (len(edge.wants), len(space.tool.inputs.required), edge.name)
                key = (edge.measure, edge.key)
                testers[key] = min(testers.get(key, claim), claim)
    return found


class Space:
    def __init__(
        self,
        tool: Profile,
        settings: ArgumentSettings,
        testers: Mapping[tuple[str, str], tuple[int, int, str]],
    ) -> None:
        self.tool = tool
        self._settings = settings
        self._testers = testers
        self._calls = Calls(tool)
        every = places(tool.inputs)
        self._places = [it for it in every if not lies_in_ruled(tool, it)]
        self._inventory = Inventory(self._calls, every)
        self._smallest = cache(self._find_smallest)

    @cached_property
    def rows(self) -> tuple[Recipe, ...]:
        """The covering rows, smallest call first."""
        details = details_of(self._calls, self._places)
        rows = [recipe for array in self._arrays for recipe in array.recipes(details)]
        for at, queue in details.items() if self._settings.max_optional else ():
            for detail in [it for it in queue if it][:DETAIL_ROWS]:
                if wants := self._calls.smallest({at: Present(), **detail}):
                    rows.append(named_recipe(self._calls, wants))
        rows += subtype_rows(self._calls, self._places, rows)
        rows += choice_rows(self._calls)
        # Where the clauses find no row, the solver may still find a call.
        distinct = [*{row.name: row for row in rows}.values()] or [Recipe(self.tool.name)]
        return (*within_cap(distinct, self.tool), *example_rows(self.tool))

    @cached_property
    def boundaries(self) -> tuple[Recipe, ...]:
        return self._recipes("boundaries")

    @cached_property
    def violations(self) -> tuple[Recipe, ...]:
        return self._recipes("violations")

    def recipe(
        self,
        name: str,
        *,
        mode: str | None = None,
        present: Iterable[str] = (),
        absent: Iterable[str] = (),
    ) -> Recipe | None:
        """The smallest sensible valid call that holds those pointers and lacks these."""
        found = self._smallest(mode, tuple(present), tuple(absent))
        return None if found is None else Recipe(name, found, may_grow=True)

    def _find_smallest(
        self, mode: str | None, present: tuple[str, ...], absent: tuple[str, ...]
    ) -> Wants | None:
        wants: Wants = {at.replace("/*", "/0"): Present() for at in present}
        if mode is not None and self.tool.modes:
            wants[child("", self.tool.switch)] = Exactly(mode)
        return self._calls.smallest(wants, absent)

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        """Each has a reason already if no recipe is meant to cover it."""
        name = self.tool.name
        tuples = dict.fromkeys(target for array in self._arrays for target in array.targets())
        if self.tool.max_rows:
            reason, mend = beyond_max_rows(self.tool)
            capped = (it if it.reason else it._replace(reason=reason, mend=mend) for it in tuples)
            tuples = dict.fromkeys(capped)
        return (
            *self._inventory.targets(self.rows),
            *(Target(e.id, e.measure, name, "", e.reason, e.mend) for e in self._edges),
            *tuples,
        )

    def hits(self, arguments: JsonObject) -> Iterator[str]:
        """The targets that a valid call covers."""
        yield from self._inventory.hits(arguments)
        for array in self._arrays:
            yield from array.hits(arguments)
        named = (it for key in keys_in(arguments) for it in self._limits.get(key, ()))
        for id, place, limit in named:
            if any(map(limit.is_on, place.values_in(arguments))):
                yield id

    @cached_property
    def _limits(self) -> dict[str, list[tuple[str, Place, Limit]]]:
        """The boundaries, by the name of their place."""
        found = defaultdict(list)
        for edge in self.own_edges:
            if edge.place and edge.limit and not edge.violates:
                found[edge.place.names[-1]].append((edge.id, edge.place, edge.limit))
        return found

    def violation_hits(self, arguments: JsonObject, violates: Violation | None) -> Iterator[str]:
        """The targets that a call covers by breaking one constraint."""
        if violates is None or len(self.tool.inputs.errors(arguments)) != 1:
            return
        broken = (starred(violates.at), violates.keyword)
        for edge in self.own_edges:
            if edge.violates and (starred(edge.violates.at), edge.violates.keyword) == broken:
                pair = edge.name.removeprefix(f"{self.tool.name}.").split("+")
                if edge.place or all(name in arguments for name in pair):
                    yield edge.id

    @cached_property
    def own_edges(self) -> tuple[Edge, ...]:
        """The boundaries and violations, before those that other tools test are set aside."""
        calls, settings = self._calls, self._settings
        found: dict[str, Edge] = {}
        for place in self._places:
            for edge in place_edges(calls, place, settings):
                if edge.id not in found:
                    found[edge.id] = edge if edge.reason else self._in_call(edge)
        for edge in (*exclusions(calls), *conditional_limits(calls, settings)):
            found.setdefault(edge.id, edge)
        return tuple(found.values())

    def _in_call(self, edge: Edge) -> Edge:
        if (required := len(self.tool.inputs.required)) > MAX_REQUIRED_FOR_EDGES:
            most = f"limits are tested in tools with up to {MAX_REQUIRED_FOR_EDGES}"
            return edge._replace(reason=f"{required} required parameters are too many: {most}")
        if wants := self._calls.holding(edge.wants):
            return edge._replace(wants=wants)
        return edge._replace(reason="no sensible call can hold the value")

    @cached_property
    def _arrays(self) -> list[Rows]:
        return [Rows(self._calls, *top, self._settings) for top in self._calls.tops]

    @cached_property
    def _edges(self) -> tuple[Edge, ...]:
        return tuple(map(self._settled, self.own_edges))

    def _settled(self, edge: Edge) -> Edge:
        if edge.reason:
            return edge
        tester = self._testers.get((edge.measure, edge.key))
        if tester and tester[-1] != edge.name:
            return edge._replace(reason=f"the same is tested at {tester[-1]}", mend=REPEATS)
        return edge

    def _recipes(self, measure: str) -> tuple[Recipe, ...]:
        edges = (edge for edge in self._edges if edge.measure == measure and not edge.reason)
        return tuple(Recipe(edge.name, edge.wants, edge.violates) for edge in edges)
