"""What every kind of scenario is built from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from agent_seer.arguments.space import Space
from agent_seer.config.rules import Rules
from agent_seer.model.behaviour import Identity
from agent_seer.model.graph import Graph
from agent_seer.model.profile import Parameter, Profile, Template
from agent_seer.model.recipe import Recipe
from agent_seer.scenarios.sides import Sides
from agent_seer.scenarios.skeleton import Step, Unbuildable
from agent_seer.schema import Node
from agent_seer.world.materials import Materials
from agent_seer.world.records import STATUS


@dataclass(frozen=True, eq=False)
class Context:
    tools: Mapping[str, Profile]
    spaces: Mapping[str, Space]
    graph: Graph
    rules: Rules
    materials: Materials
    #: The topics of `off_topic` that no tool speaks of.
    off_topic: tuple[str, ...]
    #: Prepares a rule's phrase, given its language and the parameters that it may read.
    phrasing: Callable[[Template, str, Mapping[str, Parameter]], Template]

    def phrase_for(self, template: Template, steps: Sequence[Step]) -> Template:
        parameters = {
            at: it.tool.parameter(at) for it in reversed(steps) for at in it.tool.parameters
        }
        return self.phrasing(template, steps[-1].tool.language, parameters)

    @cached_property
    def sides(self) -> Sides:
        return Sides(self.tools, self.materials, self.rules.section("fields"))

    def presumed(self, tool: Profile) -> str | int:
        """The state that its record is in, for a call to make sense and to be allowed."""
        state: str | int = self.sides.free_state(tool).get(STATUS, "")
        return tool.behaviour.presumes or state

    @cached_property
    def shown_forms(self) -> dict[Identity, tuple[Parameter, Node]]:
        """For each sort of id, a parameter whose examples or rule show what one looks like."""
        forms: dict[Identity, tuple[Parameter, Node]] = {}
        for tool in self.tools.values():
            for at, identity in tool.behaviour.identifiers.items():
                if tool.parameter(at).values and (node := tool.inputs.at(at)):
                    forms.setdefault(identity, (tool.parameter(at), node))
        return forms

    def recipe(self, tool: Profile, present: Iterable[str] = ()) -> Recipe:
        """The smallest sensible call, in the profile's mode, that gives these parameters."""
        recipe = self.spaces[tool.name].recipe(tool.name, mode=tool.mode, present=present)
        if recipe is None:
            reason = f"no valid call of {tool.name} gives {', '.join(present)}"
            raise Unbuildable(reason, "Give it a `values` rule, or correct the `constraints`.")
        return recipe
