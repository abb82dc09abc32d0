"""The parameters and the listed values of a tool, as targets."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence

from agent_seer.arguments.calls import Calls
from agent_seer.arguments.factors import (
    LARGEST_WHOLE_ENUM,
    SAMPLE_SIZE,
    label,
    spoken_branches,
    values_of,
)
from agent_seer.arguments.places import Place, lies_in_ruled
from agent_seer.arguments.sense import beyond_max_rows, left_out, shunned
from agent_seer.files.yaml_text import yaml_key
from agent_seer.jsondata import Json, JsonObject, child, keys_in, parent, starred, with_outer
from agent_seer.model.coverage import Gap, Target
from agent_seer.model.recipe import Branch, Exactly, Recipe, Want

_NO_ROOM = Gap(
    "no sensible call within `max_optional` can hold it",
    "Raise `arguments: {max_optional: ...}` in seer.yaml, or correct the tool's `constraints`.",
)
_AS_TEXT = Gap("it is the value of another branch, written as text")
_NESTED = "only the first few details of a parameter get rows of their own"


class Inventory:
    """Counts each parameter, and the properties of those that are objects or lists of them."""

    def __init__(self, calls: Calls, places: Sequence[Place]) -> None:
        self.calls = calls
        name = calls.tool.name
        never = (it for it in calls.tool.behaviour.relations if it.kind == "never")
        self._shunned = {child(it.at, it.names[0]): shunned(it) for it in never}
        self._idle: dict[tuple[str, str], Gap] = {}
        for kind, (parameter, *values), why, at in calls.tool.behaviour.relations:
            for value in map(json.loads, values if kind == "idle" else ()):
                self._idle[child(at, parameter), label(Exactly(value))] = Gap(why)
        self._places = [
            (place, f"{name}.{place.name}", self._levels(place))
            for place in places
            if len(place.names) <= 2
        ]
        self._by_last_name = defaultdict(list)
        for entry in self._places:
            self._by_last_name[entry[0].names[-1]].append(entry)

    def targets(self, rows: Sequence[Recipe]) -> Iterator[Target]:
        tool = self.calls.tool
        found: dict[str, Target] = {}
        wanted = {(_item(at), label(want)) for row in rows for at, want in row.wants.items()}
        given = with_outer(at for row in rows for at in row.wants)
        for place, name, levels in self._places:
            example = f"{{examples: [{{arguments: {{{yaml_key(place.names[0])}: ...}}}}]}}"
            to_give = f"Give a call that holds it: `tools: {{{yaml_key(tool.name)}: {example}}}`"
            reason = self.calls.unused.get(place.names[0]) or (
                _NO_ROOM if len(place.names) == 1 and not place.is_item else Gap(_NESTED, to_give)
            )
            if lies_in_ruled(tool, place) or tool.is_whole(place.at):
                reason = Gap("no value that a rule gives holds it", "Add one that does.")
            elif tool.max_rows and place.names[0] not in self.calls.unused:
                reason = beyond_max_rows(tool)
            reason = self._shunned.get(starred(place.at), reason)
            in_row = place.at in given or self._comes_with_its_owner(place)
            why = Gap("") if in_row else reason
            id = f"parameter/{name}"
            found.setdefault(id, Target(id, "parameters", tool.name, "", *why))
            if len(levels) > LARGEST_WHOLE_ENUM and in_row:
                reason = Gap(
                    f"{len(levels)} values are too many: {SAMPLE_SIZE} are sampled", to_give
                )
            unspoken = {*range(len(place.node.branches))} - {*spoken_branches(place.node)}
            self._idle |= {(starred(place.at), label(Branch(it))): _AS_TEXT for it in unspoken}
            for level in levels:
                why = self._idle.get((starred(place.at), level), reason)
                why = Gap("") if (_item(place.at), level) in wanted else why
                id = f"value/{name}={level}"
                found.setdefault(id, Target(id, "values", tool.name, "", *why))
        for name, because in left_out(tool).items():
            id = f"parameter/{tool.name}.{name}"
            found.setdefault(id, Target(id, "parameters", tool.name, "", because))
        yield from found.values()

    def hits(self, arguments: JsonObject) -> Iterator[str]:
        named = (it for key in keys_in(arguments) for it in self._by_last_name.get(key, ()))
        for place, name, levels in named:
            if values := place.values_in(arguments):
                yield f"parameter/{name}"
                for value in values if levels else ():
                    for level in map(label, _levels_of(place, value)):
                        if level in levels:
                            yield f"value/{name}={level}"

    @staticmethod
    def _levels(place: Place) -> dict[str, None]:
        node = place.node
        if node.branches:
            return dict.fromkeys(label(Branch(index)) for index in range(len(node.branches)))
        values = values_of(node)
        return dict.fromkeys(label(Exactly(value)) for value in values if len(values) > 1)

    def _comes_with_its_owner(self, place: Place) -> bool:
        owner = self.calls.tool.inputs.at(parent(place.at))
        return owner is not None and (place.is_item or place.names[-1] in owner.required)


def _levels_of(place: Place, value: Json) -> list[Want]:
    fitting = [Branch(i) for i, branch in enumerate(place.node.branches) if branch.accepts(value)]
    return [*fitting] or [Exactly(value)]


def _item(at: str) -> str:
    """The second item of a list counts as the first does."""
    return at.removesuffix("/1") + "/0" if at.endswith("/1") else at
