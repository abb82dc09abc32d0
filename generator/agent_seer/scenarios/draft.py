"""Builds a skeleton call by call, against a world of its own."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject, find, scalars
from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Exactly, Recipe
from agent_seer.model.scenario import Doubt, Kind
from agent_seer.scenarios.answers import answers
from agent_seer.scenarios.binding import (
    acted_on,
    applies,
    describe,
    hand_to,
    is_about_the_same,
    known_of,
    person_in,
    shared_with,
)
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.doubts import about_call, about_check
from agent_seer.scenarios.sharing import repeated, shared
from agent_seer.scenarios.skeleton import Contradicted, Skeleton, Step, Unbuildable
from agent_seer.secrecy import redacted
from agent_seer.values.filling import Filled, Unfillable, fill
from agent_seer.world.invocation import Refused
from agent_seer.world.samples import Unanswered
from agent_seer.world.staging import Staging
from agent_seer.world.world import World


def pinned(recipe: Recipe, values: Mapping[str, Json]) -> Recipe:
    """The recipe, with these values at these pointers."""
    if not values:
        return recipe
    kept = {at: want for at, want in recipe.wants.items() if at not in values}
    return replace(recipe, wants={**kept, **{at: Exactly(value) for at, value in values.items()}})


class Draft:
    def __init__(self, context: Context, key: str, about: Profile) -> None:
        self.context, self.key, self.language = context, key, about.language
        self.steps: list[Step] = []
        #: Those that no one call accounts for.
        self.doubts: list[Doubt] = []
        #: The user has said in which state the calls make sense.
        self.is_ruled = False
        self.world = World(
            context.tools, {}, key=key, language=self.language, materials=context.materials
        )

    def fill(
        self, tool: Profile, recipe: Recipe, *, share: bool = True, avoid_results: bool = True
    ) -> Filled:
        """Arguments that stay with the records of the earlier calls, and repeat no text."""
        recipe = pinned(recipe, dict(shared(self.steps, tool, recipe)) if share else {})
        seen = [[step.arguments, avoid_results and step.result] for step in self.steps]
        key, whole = f"{self.key}/{len(self.steps)}", self.context.tools[tool.name]
        named = {
            identity: value
            for step in (self.steps if share else ())
            for at, identity in step.tool.behaviour.identifiers.items()
            for _, value in find(step.arguments, at)
            if step.tool.parameter(at).noun and "*" not in at
        }
        values = self.context.materials.values
        filled = fill(values, whole, recipe, key, scalars(seen), named)
        if allowed := dict(self.context.sides.allowed(whole, filled.arguments, recipe, self.key)):
            return fill(values, whole, pinned(recipe, allowed), key, scalars(seen), named)
        return filled

    def call(
        self, tool: Profile, filled: Filled, staging: Staging | None = None, **traits: Any
    ) -> int:
        """Add a step, with its result unless it fails or is forbidden. Gives its index."""
        arguments, tool = filled.arguments, self.context.tools[tool.name].of(filled.arguments)
        own = traits.pop("taken", {})
        taken = {**repeated(self.steps, Step(tool, arguments, taken=own)), **own}
        before = self._preconditions(tool)
        if traits.get("forbidden") != "withheld":
            before += self.keep_to_policies(
                Step(tool, arguments, taken=taken, turn=traits.get("turn", 0))
            )
        if not traits.get("forbidden"):
            self._require_allowed(tool, arguments)
        after = {*traits.pop("after", ()), *(it.call for it in taken.values()), *before}
        is_made = not (traits.get("error") or traits.get("forbidden"))
        result = self._result(tool, arguments, staging or Staging(), is_made=is_made)
        step = Step(
            tool,
            arguments,
            result,
            taken=taken,
            after=tuple(sorted(after)),
            makeshift=filled.makeshift,
            vouched=filled.vouched,
            **traits,
        )
        self.steps.append(step)
        return len(self.steps) - 1

    def keep_to_policies(self, step: Step) -> list[int]:
        """Puts its record in a state that they allow, and gives the calls that they put first."""
        tool, arguments, records = step.tool, step.arguments, self.world.records
        free = self.context.sides.free_state(tool)
        for record in (
            it for policy in tool.policies for it in acted_on(policy, tool, arguments, records)
        ):
            for field, value in free.items():
                record.note(field, value)
        indexes = []
        for policy in tool.policies:
            if policy.kind == "before" and applies(policy, tool, arguments, records):
                made = (
                    index
                    for index, it in enumerate(self.steps)
                    if it.tool.name in policy.first
                    and not it.error
                    and is_about_the_same(it, tool, arguments)
                )
                index = next(made, None)
                indexes.append(self._first(policy.first[0], step) if index is None else index)
                hand_to(self.steps[indexes[-1]], tool, arguments, records)
        return indexes

    def _first(self, name: str, later: Step) -> int:
        first = self.context.tools[name].ways[0]
        common = dict(shared_with(first, later.tool, later.arguments))
        values = {at: find(later.arguments, ours)[0][1] for at, ours in common.items()}
        calls = [(it.tool, it.arguments) for it in (later, *self.steps)]
        person = person_in(first, calls, self.world.records)
        recipe = self.context.recipe(first)
        known = known_of(person, first, recipe.wants) if person else {}
        filled = self.fill(first, pinned(recipe, known | values))
        if person:
            describe(person, first, filled.arguments)
        taken = {at: later.taken[ours] for at, ours in common.items() if ours in later.taken}
        index = self.call(first, filled, taken=taken, goal=False, voice="policy", turn=later.turn)
        self.doubts += about_check(self.steps[index])
        return index

    def _require_allowed(self, tool: Profile, arguments: JsonObject) -> None:
        for policy in tool.policies:
            if policy.kind == "forbid" and applies(policy, tool, arguments, self.world.records):
                raise Contradicted(f"the policy {policy.name!r} forbids the call")

    def _result(
        self, tool: Profile, arguments: JsonObject, staging: Staging, *, is_made: bool = True
    ) -> Json:
        """The request for a call presumes the same, whether the call is made or not."""
        try:
            self.world.expect(tool.name, arguments)
            against = self.world.mention(tool.name, arguments)
            if against and is_made and not self.is_ruled:
                raise Contradicted(against)
            return (
                self.world.call(tool.name, arguments, self._in_form(tool, arguments, staging))
                if is_made
                else None
            )
        except Unanswered as error:
            if tool.fake:  # A function may well refuse some arguments.
                raise Unfillable(redacted(f"the fake of {tool.name} failed: {error}")) from None
            place = self.context.rules.place(
                *self.context.rules.keys(tool.name, tool.mode, "response")
            )
            mend = "A response can read `arguments`, `record` and `now`."
            raise SeerError(str(error), place=place, mend=mend) from None
        except Refused as error:
            raise Unbuildable(str(error)) from None

    def _in_form(self, tool: Profile, arguments: JsonObject, staging: Staging) -> Staging:
        """Let the ids that a result shows look as the spec's examples of them do."""
        forms, given = self.context.shown_forms, tool.behaviour.identifiers.values()
        named = ((at, it.value) for at, it in tool.provided.items() if at[1:] not in arguments)
        takers = {at: forms[it] for at, it in named if it in forms and it not in given}
        return replace(staging, takers={**takers, **staging.takers}) if takers else staging

    def _preconditions(self, tool: Profile) -> list[int]:
        """The steps that rules say must come first, added if they aren't there yet."""
        indexes = []
        for first in (self.context.tools[it] for it in tool.preconditions if it != tool.name):
            made = [index for index, step in enumerate(self.steps) if step.tool.name == first.name]
            if not made:
                arguments, makeshift, vouched = self.fill(first, self.context.recipe(first))
                result = self._result(first.of(arguments), arguments, Staging())
                self.steps.append(
                    Step(
                        first.of(arguments),
                        arguments,
                        result,
                        goal=False,
                        voice="precondition",
                        makeshift=makeshift,
                        vouched=vouched,
                    )
                )
            indexes.append(made[0] if made else len(self.steps) - 1)
        return indexes

    def skeleton(self, id: str, kind: Kind, **traits: Any) -> Skeleton:
        calls = Counter(step.tool.name for step in self.steps if step.voice == "asked")
        doubts = [
            doubt
            for step in self.steps
            for doubt in about_call(
                step,
                withheld=traits.get("withheld", ""),
                is_repeated=calls[step.tool.name] > 1,
                is_worded=bool(traits.get("phrase") or step.phrase) or step.voice == "policy",
            )
        ]
        state, unique = self.world.records.at_start(), tuple(dict.fromkeys((*self.doubts, *doubts)))
        asked, values = answers(self.steps, kind)
        traits |= {"doubts": unique, "answers": values, "asked": asked}
        return Skeleton(id, kind, self.language, self.key, tuple(self.steps), state, **traits)
