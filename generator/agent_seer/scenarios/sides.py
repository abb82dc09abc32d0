"""Values on either side of a policy's limit, as near to it as the schemas allow."""

from collections.abc import Iterator, Mapping
from itertools import islice

from agent_seer.jsondata import Json, JsonObject, indexed, leaves, name_at, parent
from agent_seer.model.behaviour import Identity
from agent_seer.model.policy import BOUNDS, Criterion, Policy
from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Exactly, Recipe
from agent_seer.schema import Node
from agent_seer.world.drawing import fit
from agent_seer.world.materials import Materials
from agent_seer.world.records import STATUS

_DRAWN = 12


class Sides:
    def __init__(self, tools: Mapping[str, Profile], materials: Materials, words: Json) -> None:
        """`words` are the `fields` rules, which name some states."""
        self._ways = [way for tool in tools.values() for way in tool.ways]
        self._materials, self._words = materials, words

    def argument(self, tool: Profile, criterion: Criterion, holds: bool, key: str) -> Json:
        """None if there is none on that side."""
        if (node := tool.inputs.at(criterion.at)) is None:
            return None
        parameter = tool.parameter(criterion.at, node)
        own = [*islice(self._materials.values.own(parameter, node, key), _DRAWN)]
        offers = (fit(it, node) for it in (*_named(criterion), *own))
        return next((it for it in offers if it is not None and criterion.holds(it) == holds), None)

    def allowed(
        self, whole: Profile, arguments: JsonObject, recipe: Recipe, key: str
    ) -> Iterator[tuple[str, Json]]:
        """In place of a value that was free, and that a policy forbids, one that it doesn't."""
        for policy in (it for it in whole.policies if it.kind == "forbid" and not it.state):
            for criterion in policy.when if policy.fits_arguments(arguments, whole.inputs) else ():
                at = indexed(criterion.at)
                value = self.argument(whole.of(arguments), criterion, False, key)
                if value is not None and not isinstance(recipe.wants.get(at), Exactly):
                    yield at, value
                    break

    def states(self, tool: Profile, policy: Policy, criterion: Criterion) -> list[Json]:
        """The values that the field can have, those in which the call makes most sense first."""
        identity = tool.behaviour.identifiers[policy.record]
        nodes = self.nodes(identity, criterion)
        known = [it for node in nodes for it in (*node.choices, *node.keywords.get("examples", ()))]
        usual: list[Json] = [False, True]
        if criterion.at == STATUS:
            kin = (it.behaviour for it in self._ways if it.behaviour.entity == identity.entity)
            known += [it.presumes for it in kin if it.presumes != ""]
            usual = [*self._words["open_states"], *self._words["later_states"]]
            known.sort(key=lambda it: it not in self._words["open_states"])
        own = [tool.behaviour.presumes] * (criterion.at == STATUS and tool.behaviour.presumes != "")
        named = [*_named(criterion)]
        offers = (
            *own,
            *named,
            *known,
            *(it for it in usual if type(it) in map(type, named or usual)),
        )
        valid = [it for it in offers if all(node.accepts(it) for node in nodes)]
        return sorted(valid, key=lambda it: it == tool.behaviour.leaves)

    def nodes(self, identity: Identity, criterion: Criterion) -> list[Node]:
        """The schemas that results have for a record's field."""
        return [it for way in self.readers(identity) for it in self._fields(way, criterion.at)]

    def free_state(self, tool: Profile) -> dict[str, Json]:
        """Fields in which none of its policies applies, as far as there are such."""
        tested = [(policy, it) for policy in tool.policies for it in policy.state]
        found: dict[str, Json] = {}
        for policy, criterion in tested:
            every = [it for _, it in tested if it.at == criterion.at]
            offers = self.states(tool, policy, criterion)
            for value in (it for it in offers if not any(own.holds(it) for own in every)):
                found.setdefault(criterion.at, value)
        return found

    def readers(self, identity: Identity) -> list[Profile]:
        """The tools that show one record of a sort, the plainest first."""
        found = (
            it
            for it in self._ways
            if (it.behaviour.effect, it.behaviour.action) == ("read", "get")
            and it.behaviour.key_identity == identity
        )
        return sorted(found, key=lambda it: ("narrow" in it.traits, len(it.inputs.required)))

    def _fields(self, tool: Profile, field: str) -> Iterator[Node]:
        own = (it.at for it in tool.behaviour.provides if it.own and "*" not in it.at)
        record = tool.result and tool.result.at(parent(next(own, "")))
        for name, node in record.properties.items() if record else ():
            if self._materials.reader.name(name, tool.behaviour.entity or "") == field:
                yield node


def _named(criterion: Criterion) -> Iterator[Json]:
    """The values that its schema speaks of, and those just beside its bounds."""
    for at, value in leaves(criterion.schema):
        if name_at(at) in BOUNDS and type(value) in (int, float):
            step = 1 if value == int(value) else 0.01
            yield from (value, round(value + step, 6), round(value - step, 6))
        elif name_at(at) in ("const", "enum"):
            yield value
