"""Makes the calls along a path, carrying each link's value from a result into a later call."""

from collections.abc import Sequence
from dataclasses import replace

from agent_seer.jsondata import Json, child, choose, find, is_within, name_at, parent, parts
from agent_seer.model.behaviour import Identity
from agent_seer.model.graph import Link, Path
from agent_seer.model.recipe import Recipe, Sized
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Draft, mode_of, names_in, pinned
from agent_seer.scenarios.picking import pick_item, query_parameter, telling_fields
from agent_seer.scenarios.skeleton import Pick, Taken, Unbuildable
from agent_seer.schema import Node
from agent_seer.words import split_name
from agent_seer.world.results import Staging, fit

#: The item that is meant, and two decoys.
_ROWS = 3


def follow(draft: Draft, path: Path, *, last_turn: int = 0) -> None:
    """Add the path's calls to the draft. The last is made in `last_turn`."""
    carried: dict[Link, tuple[Json, Taken]] = {}
    for position, name in enumerate(path.tools):
        tool = draft.context.tools[name]
        incoming = [link for link in path.links if link in carried and link.consumer == name]
        outgoing = [link for link in path.links if link not in carried and link.producer == name]
        recipe = _recipe(draft, tool, incoming, outgoing)
        taken = {_first(link.param): carried[link][1] for link in incoming}
        recipe = pinned(recipe, {_first(link.param): carried[link][0] for link in incoming})
        if outgoing:
            carried[outgoing[0]] = _produce(draft, tool, recipe, outgoing[0], taken, last_turn > 0)
        else:
            turn = last_turn if position else 0
            draft.call(tool, draft.fill(tool, recipe), taken=taken, turn=turn)
    if not last_turn:
        _imply_lookups(draft)


def _first(pattern: str) -> str:
    return pattern.replace("*", "0")


def _recipe(draft: Draft, tool: Tool, incoming: Sequence[Link], outgoing: Sequence[Link]) -> Recipe:
    context = draft.context
    modes = [link.consumer_mode for link in incoming] + [link.producer_mode for link in outgoing]
    modes = [mode for mode in modes if mode is not None]
    if len(set(modes)) > 1:
        raise Unbuildable(f"its links need {tool.name} in two modes at once")
    mode = modes[0] if modes else None
    behaviour = tool.behaviour_in(mode)
    linked = [_first(link.param) for link in incoming]
    # A lookup stays in the place that the next call works in, even where it needn't.
    needed = {name for link in outgoing for name in context.tools[link.consumer].inputs.required}
    scope = [at for at in behaviour.scope if parts(at)[0] in needed]
    recipe = context.spaces[tool.name].recipe(tool.name, mode=mode, present=linked + scope)
    recipe = recipe or context.recipe(tool, mode, linked)
    arrays = {
        _first(link.param[: link.param.index("/*")]) for link in incoming if "*" in link.param
    }
    recipe = replace(recipe, wants={**recipe.wants, **{at: Sized(1) for at in sorted(arrays)}})
    return pinned(recipe, _agreeing(draft, tool, recipe, [*incoming, *outgoing]))


def _agreeing(draft: Draft, tool: Tool, recipe: Recipe, links: Sequence[Link]) -> dict[str, Json]:
    """Choices that name the linked entity: a search that yields a track has `type: track`."""
    stems = draft.context.slots.words.stems
    entities = {stems(_identity(draft, link).entity) for link in links}
    values = {}
    for name in names_in(tool, recipe):
        node = tool.inputs.properties.get(name)
        if node and name != tool.switch:
            choices = node.items.choices if node.type == "array" else node.choices
            for choice in (c for c in choices if stems(str(c)) in entities):
                values[child("", name)] = [choice] if node.type == "array" else choice
    return values


def _identity(draft: Draft, link: Link) -> Identity:
    """What a link's value names, in the producer's words where it has any."""
    tools = draft.context.tools
    for provided in tools[link.producer].behaviour_in(link.producer_mode).provides:
        if provided.at == link.field:
            return Identity(provided.entity, provided.attribute)
    identifiers = tools[link.consumer].behaviour_in(link.consumer_mode).identifiers
    noun = " ".join(draft.context.slots.words.stems(name_at(link.param)))
    return identifiers.get(link.param) or Identity(noun, "id")


def _produce(
    draft: Draft, tool: Tool, recipe: Recipe, link: Link, taken: dict[str, Taken], goal: bool
) -> tuple[Json, Taken]:
    """Make the producer's call, and find in its result the value that the link carries."""
    context = draft.context
    behaviour = tool.behaviour_in(mode_of(tool, recipe))
    shape = tool.result_shape(behaviour)
    if shape is None or shape.at(link.field) is None:
        raise Unbuildable(f"the result of {tool.name} has no field {link.field}")
    taker = context.slot(context.tools[link.consumer], link.consumer_mode, link.param)
    if (
        "default" in split_name(link.field)
        and parts(link.param)[0] not in context.tools[link.consumer].inputs.required
    ):
        raise Unbuildable("it would pass a default, which an agent may rightly leave out")
    listed = "*" in link.field and behaviour.action != "create"
    telling = telling_fields(context, shape, link.field) if listed else ("", "")
    index = choose(range(_ROWS), f"{draft.key}/{link.id}") if listed else 0
    item = link.field[: link.field.find("*") + 1]
    layout = context.materials.layout(behaviour)
    entity = _identity(draft, link).entity
    item_entity = layout.entities.get(parent(telling[0]) if telling[0] else item)
    if not item_entity:
        is_part = listed and link.field != item and parent(link.field) not in layout.entities
        item_entity = " ".join(context.slots.words.stems(name_at(item))) if is_part else entity
    facts = {}
    query = query_parameter(context, tool, mode_of(tool, recipe), names_in(tool, recipe))
    if query and telling[0] and (node := shape.at(telling[0])):
        slot = context.slots.field(name_at(telling[0]), node, item_entity, None, draft.language)
        for label in context.filler.values.draw(slot, f"{draft.key}/{link.id}"):
            recipe = pinned(recipe, {query: label})
            facts[telling[0].replace("*", str(index), 1)] = label
            break
    facts |= _expected_state(draft, link, shape, index)
    shown = tuple(filter(None, (link.field, *telling)))
    staging = Staging(facts, shown, {link.field: taker}, _ROWS)
    is_goal = goal or behaviour.effect != "read"
    call = draft.call(tool, draft.fill(tool, recipe), staging, taken=taken, goal=is_goal)
    result = draft.steps[call].result
    pick: Pick | None = None
    if listed:
        index, pick = pick_item(result, link.field, telling, item_entity, index)
    at = _first(link.field.replace("*", str(index), 1))
    value = next((fit(value, taker.node) for _, value in find(result, at)), None)
    if value is None:
        raise Unbuildable(f"{link.param} doesn't accept what {tool.name} gives")
    about = item_entity if listed else behaviour.entity
    _note_neighbours(draft, Taken(call, item, about or entity, pick=pick), index, link)
    is_subject = about == entity or len(behaviour.provides) == 1
    holder = parent(link.field) if layout.entities.get(parent(link.field)) == entity else link.field
    return value, Taken(call, at, entity, is_subject, pick, "" if is_subject else name_at(holder))


def _expected_state(draft: Draft, link: Link, shape: Node, index: int) -> dict[str, Json]:
    """The record that goes on to `cancel_pending_order` is a pending one."""
    named = {*split_name(link.consumer)} & {
        *draft.context.slots.rules.section("spec_phrases")["state_words"]
    }
    holder = shape.at(parent(link.field))
    fields = holder.properties.items() if holder and named else ()
    return {
        _first(child(parent(link.field), name).replace("*", str(index), 1)): state
        for name, node in fields
        for state in sorted(named)
        if name in draft.context.materials.vocabulary.states and node.accepts(state)
    }


def _note_neighbours(draft: Draft, item: Taken, index: int, link: Link) -> None:
    """Keep the other records that the result shows, which the consumer's arguments must match."""
    step = draft.steps[item.call]
    consumer = draft.context.tools[link.consumer].behaviour_in(link.consumer_mode)
    linked = consumer.identifiers.get(link.param) or _identity(draft, link)
    # A second record of the linked sort is another one, unless the link only carries its token.
    is_held = draft.context.slot(
        draft.context.tools[link.consumer], link.consumer_mode, link.param
    ).is_held
    scope = {consumer.identifiers.get(at) for at in consumer.scope}
    for provided in step.tool.behaviour_of(step.arguments).provides:
        identity = Identity(provided.entity, provided.attribute)
        is_own = provided.entity == item.entity and parent(provided.at) == item.at
        is_near = is_within(provided.at, item.at) and (is_own or identity in scope)
        is_sibling = not is_within(provided.at, item.at) or not item.at
        is_linked = provided.at == link.field or (provided.entity == linked.entity and not is_held)
        if (is_near or (is_sibling and provided.attribute == "id")) and not is_linked:
            at = _first(provided.at.replace("*", str(index if is_near else 0), 1))
            for _, value in find(step.result, at):
                draft.found.setdefault(identity, (value, replace(item, at=at) if is_own else None))


def _imply_lookups(draft: Draft) -> None:
    """Leave a lookup unsaid where the rest of the request holds all that it needs."""
    for step in list(draft.steps):
        for taken in step.taken.values():
            lookup = draft.steps[taken.call]
            if (
                lookup.goal
                or lookup.taken
                or taken.is_repeated
                or not taken.pick
                or taken.pick.by == "position"
            ):
                continue
            known = [
                *step.arguments.values(),
                taken.pick.value,
                lookup.arguments.get(lookup.tool.switch),
            ]
            stems = draft.context.slots.words.stems
            evident = all(
                value in known or stems(str(value)) == stems(taken.pick.entity)
                for value in lookup.arguments.values()
            )
            is_search = taken.pick.value in lookup.arguments.values()
            if evident and (is_search or choose((True, True, False), f"{draft.key}/{taken.call}")):
                draft.steps[taken.call] = replace(lookup, voice="implied")
