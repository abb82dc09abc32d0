"""Makes the calls along a path, carrying each link's value from a result into a later call."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import takewhile

from agent_seer.arguments.filling import twin_of
from agent_seer.jsondata import (
    Json,
    JsonObject,
    child,
    choose,
    find,
    leaves,
    parent,
    parts,
    scalars,
    starred,
)
from agent_seer.model.behaviour import Behaviour
from agent_seer.model.graph import Link, Path
from agent_seer.model.recipe import Recipe, Sized
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context, Draft, names_in, pinned
from agent_seer.scenarios.producing import Production, identity_of, indexed
from agent_seer.scenarios.skeleton import Pick, Step, Taken, Unbuildable
from agent_seer.words import split_name

#: With fewer fields than this, a record in a list is plainly only a summary.
_TELLING_FIELDS = 4


def follow(draft: Draft, path: Path, *, last_turn: int = 0) -> None:
    """Add the path's calls to the draft. The last is made in `last_turn`."""
    # One scenario covers a link, and longer paths add nothing to it.
    for name in path.tools if path.links[1:] else ():
        draft.context.check_plain(draft.context.tools[name])
    carried: dict[Link, tuple[Json, Taken]] = {}
    for position, name in enumerate(path.tools):
        tool = draft.context.tools[name]
        incoming = [link for link in path.links if link in carried and link.consumer == name]
        outgoing = [link for link in path.links if link not in carried and link.producer == name]
        recipe = _recipe(draft, tool, incoming, outgoing)
        taken = {indexed(link.param): carried[link][1] for link in incoming}
        recipe = pinned(recipe, {indexed(link.param): carried[link][0] for link in incoming})
        if outgoing:
            carried[outgoing[0]] = Production(draft, outgoing[0], recipe).call(
                taken, goal=last_turn > 0
            )
        else:
            turn = last_turn if position else 0
            arguments = draft.fill(tool, pinned(recipe, draft.pins))
            labels = [it.pick.value for it in taken.values() if it.pick and it.pick.by == "label"]
            if _changes_nothing(draft, tool, arguments, labels):
                raise Unbuildable("the only believable new value is the one that the record has")
            _check_unsaid(tool, arguments, taken)
            draft.call(tool, arguments, taken=taken, turn=turn)
    if _shows_nothing_new(draft.steps):
        draft.steps[-1] = replace(draft.steps[-1], is_recheck=True)
    if not last_turn:
        _imply_lookups(draft)


def _shows_nothing_new(steps: Sequence[Step]) -> bool:
    """Could an agent answer the last lookup from a record that it has been shown already?"""
    last = steps[-1]
    record = last.result if isinstance(last.result, dict) else {}
    behaviour = last.tool.behaviour_of(last.arguments)
    if behaviour.action != "get" or len(record) < _TELLING_FIELDS:
        return False
    holders = (
        holder
        for it in last.taken.values()
        if it.entity == behaviour.entity
        for _, holder in find(steps[it.call].result, parent(it.at))
    )
    return any(isinstance(it, dict) and record.items() <= it.items() for it in holders)


def _check_unsaid(tool: Tool, arguments: JsonObject, taken: Container[str]) -> None:
    """A trip within one city names that city at its other end, which gives the lookup away."""
    identifiers = tool.behaviour_of(arguments).identifiers.items()
    names = {at: arguments.get(at[1:]) for at, it in identifiers if it.attribute == "name"}
    found = [value for at, value in names.items() if value and at in taken]
    if any(value in found for at, value in names.items() if at not in taken):
        raise Unbuildable("the user would name it anyway, for another parameter")


def _changes_nothing(draft: Draft, tool: Tool, arguments: JsonObject, labels: list[Json]) -> bool:
    """Does an update give a record its own label, or only what an earlier call gave it?"""
    behaviour = tool.behaviour_of(arguments)
    if behaviour.action != "update":
        return False
    earlier = list(scalars([step.arguments for step in draft.steps]))
    new = [it for at, it in leaves(arguments) if starred(at) not in behaviour.identifiers]
    is_repeated = bool(new) and all(isinstance(it, str) and it in earlier for it in new)
    return is_repeated or any(it in labels for it in scalars(arguments))


def _recipe(draft: Draft, tool: Tool, incoming: Sequence[Link], outgoing: Sequence[Link]) -> Recipe:
    context = draft.context
    if any(twin_of(parts(link.param)[0], tool.inputs.required) for link in incoming):
        raise Unbuildable("the body only repeats a parameter, which has a link of its own")
    modes = [link.consumer_mode for link in incoming] + [link.producer_mode for link in outgoing]
    modes = [mode for mode in modes if mode is not None]
    if len(set(modes)) > 1:
        raise Unbuildable(f"its links need {tool.name} in two modes at once")
    mode = modes[0] if modes else None
    behaviour = tool.behaviour_in(mode)
    linked = [indexed(link.param) for link in incoming]
    # A lookup stays in the place that the next call works in, even where it needn't.
    needed = {name for link in outgoing for name in context.tools[link.consumer].inputs.required}
    scope = [at for at in behaviour.scope if parts(at)[0] in needed]
    scope += (
        at for link in outgoing for at in _holders(context, behaviour, link) if at not in scope
    )
    recipe = context.spaces[tool.name].recipe(tool.name, mode=mode, present=linked + scope)
    recipe = recipe or context.recipe(tool, mode, linked)
    arrays = {
        indexed(link.param[: link.param.index("/*")]) for link in incoming if "*" in link.param
    }
    recipe = replace(recipe, wants={**recipe.wants, **{at: Sized(1) for at in sorted(arrays)}})
    return pinned(recipe, _agreeing(draft, tool, recipe, [*incoming, *outgoing]))


def _holders(context: Context, lookup: Behaviour, link: Link) -> list[str]:
    """The lookup's parameters for the records that the next call needs before the linked one."""
    consumer = context.tools[link.consumer]
    then = consumer.behaviour_in(link.consumer_mode)
    identifiers, required = then.identifiers, {*consumer.inputs.required}
    # Of several ways to name a record, the call may take any.
    required |= {it.names[0] for it in then.habits if it.kind == "target" and not it.names[1:]}
    earlier = takewhile(lambda at: at != link.param, identifiers)
    needed = {identifiers[at] for at in earlier if at[1:] in required}
    needed -= {identifiers.get(link.param)}
    return [at for at, it in lookup.identifiers.items() if it in needed and at.count("/") == 1]


def _agreeing(draft: Draft, tool: Tool, recipe: Recipe, links: Sequence[Link]) -> dict[str, Json]:
    """Choices that name the linked entity: a search that yields a track has `type: track`."""
    stems = draft.context.slots.words.stems
    entities = {stems(identity_of(draft.context, link).entity) for link in links}
    values = {}
    for name in names_in(tool, recipe):
        node = tool.inputs.properties.get(name)
        if node and name != tool.switch:
            inner = node.items if node.type == "array" else node
            for choice in (
                c for c in inner.choices if stems(inner.title_of(c) or str(c)) in entities
            ):
                values[child("", name)] = [choice] if node.type == "array" else choice
    return values


def _imply_lookups(draft: Draft) -> None:
    """Leave a lookup unsaid where the rest of the request holds all that it needs."""
    for step in [it for it in draft.steps if not it.is_recheck]:
        for taken in step.taken.values():
            lookup, pick = draft.steps[taken.call], taken.pick
            if pick and not (lookup.goal or lookup.taken or taken.is_repeated):
                # A name is all that a person would give; "the newest" may follow a list.
                wanted = pick.by == "label" or choose(
                    (True, True, False), f"{draft.key}/{taken.call}"
                )
                if wanted and _is_evident(draft, lookup, step, pick):
                    draft.steps[taken.call] = replace(lookup, voice="implied")


def _is_evident(draft: Draft, lookup: Step, served: Step, pick: Pick) -> bool:
    stems = draft.context.slots.words.stems
    known = [*scalars(served.arguments), pick.value, lookup.arguments.get(lookup.tool.switch)]
    # Nothing would point the agent to `list_pending_orders`, where it could list the orders.
    narrowing = draft.context.slots.rules.section("spec_phrases")["narrowing_words"]
    is_narrow = any(word in narrowing for word in split_name(lookup.tool.chosen_name))
    is_narrow = is_narrow or lookup.tool.name in draft.context.narrow_lists
    # Nor to a read whose name doesn't say that it gives such records.
    name = stems(f"{lookup.tool.name} {lookup.arguments.get(lookup.tool.switch, '')}")
    is_search = pick.value in scalars(lookup.arguments)
    own, is_plural = {*stems(pick.entity)}, draft.context.slots.words.is_plural
    listed = {
        stem
        for it in split_name(lookup.tool.chosen_name)[-1:]
        if is_plural(it)
        for stem in stems(it)
    }
    is_narrow = is_narrow or not (is_search or (own & {*name} and listed <= own))
    return (
        pick.by != "position"
        and not is_narrow
        and all(
            value in known or stems(str(value)) == stems(pick.entity)
            for value in scalars(lookup.arguments)
        )
    )
