"""Makes the calls along a path, carrying each link's value from a result into a later call."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from agent_seer.jsondata import Json, choose, find, indexed, parent, parts, scalars, values_at
from agent_seer.model.graph import Link, Path
from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Exactly, Recipe, Sized
from agent_seer.scenarios import doubts
from agent_seer.scenarios.draft import Draft, pinned
from agent_seer.scenarios.picking import ROWS_TO_PICK_FROM, pick_item
from agent_seer.scenarios.skeleton import Pick, Taken, Unbuildable
from agent_seer.world.drawing import fit
from agent_seer.world.staging import Staging


def follow(draft: Draft, path: Path, *, last_turn: int = 0) -> None:
    """Add the path's calls to the draft. The last is made in `last_turn`."""
    draft.doubts += (doubts.about_link(it) for it in path.links if it.guess)
    carried: dict[Link, tuple[Json, Taken]] = {}
    for name in path.tools:
        incoming = [link for link in carried if link.consumer == name]
        outgoing = [link for link in path.links if link not in carried and link.producer == name]
        modes = [it.consumer_mode for it in incoming] + [it.producer_mode for it in outgoing]
        tool = draft.context.tools[name].in_mode(modes[0])
        recipe = _recipe(draft, tool, incoming, outgoing)
        recipe = pinned(recipe, {indexed(link.param): carried[link][0] for link in incoming})
        taken = {indexed(link.param): carried[link][1] for link in incoming}
        recipe = pinned(recipe, dict(_among_the_listed(draft, tool, recipe, incoming, carried)))
        if outgoing:
            carried[outgoing[0]] = _produce(draft, tool, recipe, outgoing[0], taken, last_turn > 0)
        else:
            draft.call(tool, draft.fill(tool, recipe), taken=taken, turn=last_turn)
    if not last_turn:
        _imply_lookups(draft)
    _check_something_new(draft)


def _recipe(
    draft: Draft, tool: Profile, incoming: Sequence[Link], outgoing: Sequence[Link]
) -> Recipe:
    context, linked = draft.context, [indexed(link.param) for link in incoming]
    # A lookup stays among the records that the next call names, even where it needn't.
    needed = {
        identity
        for link in outgoing
        for then in [context.tools[link.consumer].in_mode(link.consumer_mode)]
        for at, identity in then.behaviour.identifiers.items()
        if at != link.param
        and then.needs(parts(at)[0])
        and identity != then.behaviour.identifiers.get(link.param)
    }
    holders = [
        at for at, it in tool.behaviour.identifiers.items() if it in needed and not parent(at)
    ]
    recipe = context.spaces[tool.name].recipe(tool.name, mode=tool.mode, present=linked + holders)
    recipe = recipe or context.recipe(tool, linked)
    lists = sorted(indexed(it.param[: it.param.index("/*")]) for it in incoming if "*" in it.param)
    return replace(recipe, wants={**recipe.wants, **dict.fromkeys(lists, Sized(1))})


def _among_the_listed(
    draft: Draft,
    tool: Profile,
    recipe: Recipe,
    incoming: Sequence[Link],
    carried: Mapping[Link, tuple[Json, Taken]],
) -> Iterator[tuple[str, Json]]:
    """Where a call is about a second record of the sort that was listed, the list has shown it."""
    key = tool.behaviour.key or ""
    identity, node = tool.behaviour.identifiers.get(key), tool.inputs.at(key)
    if not (identity and node) or "*" in key or isinstance(recipe.wants.get(key), Exactly):
        return
    for link in incoming:
        taken = carried[link][1]
        lookup = draft.steps[taken.call]
        places = [
            it.at
            for it in lookup.tool.behaviour.provides
            if it.identity == identity and "*" in it.at
        ]
        shown = (it for at in sorted(places, key=len)[:1] for it in find(lookup.result, at))
        others = (fit(it, node) for at, it in shown if parent(at) != parent(taken.at))
        yield from ((key, it) for it in islice(filter(None, others), 1))


def _produce(
    draft: Draft, tool: Profile, recipe: Recipe, link: Link, taken: dict[str, Taken], goal: bool
) -> tuple[Json, Taken]:
    """Make the call. Gives the value, and how the user can point to it."""
    consumer = draft.context.tools[link.consumer].in_mode(link.consumer_mode)
    node, field = consumer.inputs.at(link.param), link.field
    if node is None or tool.result is None:
        raise Unbuildable(f"the result of {link.producer} has no field {field}")
    item = field[: field.find("*") + 1] if tool.behaviour.action != "create" else ""
    record = next((at for at in (item, parent(field)) if item and at in tool.labels), "")
    label = record + tool.labels[record].at if record else ""
    filled = draft.fill(tool, recipe)
    is_its_own = link.param == consumer.behaviour.key and is_subject(tool, field)
    # Both calls may be about one record, of which the later takes only a part from the result.
    keys = [it.behaviour.key_identity for it in (tool, consumer)]
    is_its_own |= (
        keys[0] is not None and keys[0] == keys[1] and link.param != consumer.behaviour.key
    )
    staging = Staging(
        shown=(field, label) if label else (field,),
        takers={field: (consumer.parameter(link.param, node), node)},
        rows=ROWS_TO_PICK_FROM,
        state=draft.context.presumed(consumer) if is_its_own else "",
    )
    call = draft.call(
        tool, filled, staging, taken=taken, goal=goal or tool.behaviour.effect != "read"
    )
    result, index, pick = draft.steps[call].result, 0, None
    if item:
        meant = choose(range(ROWS_TO_PICK_FROM), f"{draft.key}/{link.id}")
        index, pick = pick_item(result, item, label, tool.labels[record] if label else None, meant)
        if pick.value in values_at(result, field):  # Its label is the very value.
            index, pick = 0, Pick()
    found = find(result, indexed(field, index))
    if (value := fit(found[0][1], node) if found else None) is None:
        raise Unbuildable(f"{link.param_name} doesn't accept what {tool.name} gives")
    if value in scalars([it.arguments for it in draft.steps]):
        raise Unbuildable("the request names it already")
    # The user's own result shows what a record within it is called.
    is_named = bool(pick and pick.label and tool.behaviour.responses and parent(field) == item)
    is_named &= any(it.at == field and it.own for it in tool.behaviour.provides)
    source = Taken(call, found[0][0], is_subject(tool, field) or is_named, pick)
    draft.doubts += doubts.about_reference(link, tool, consumer, source)
    return value, source


def is_subject(tool: Profile, field: str) -> bool:
    """Does the field name the record that the call lists, gets or makes, and no other?"""
    provides = tool.behaviour.provides
    entity = next((it.entity for it in provides if it.at == field), tool.behaviour.entity)
    nearest = min((it.at.count("/") for it in provides if it.entity == entity), default=0)
    return not provides[1:] or (entity == tool.behaviour.entity and field.count("/") <= nearest)


def _imply_lookups(draft: Draft) -> None:
    """Leave a plain list unsaid where the request names the record, and holds all that it needs."""
    for step in draft.steps:
        for taken in (
            it for it in step.taken.values() if it.pick and it.pick.label and it.is_subject
        ):
            lookup = draft.steps[taken.call]
            is_plain = lookup.tool.behaviour.action == "list" or not lookup.tool.behaviour.responses
            is_plain &= "narrow" not in lookup.tool.traits and not (
                lookup.goal or lookup.taken or lookup.tool.mode
            )
            if (
                is_plain
                and all(it in step.arguments.values() for it in lookup.arguments.values())
                and step.tool.behaviour.effect != "read"
            ):
                draft.steps[taken.call] = replace(lookup, voice="implied")


def _check_something_new(draft: Draft) -> None:
    """An agent may rightly answer from a record that it has been shown in full already."""
    last = draft.steps[-1]
    record = last.result if isinstance(last.result, dict) and last.tool.outputs else {}
    for taken in last.taken.values() if record and last.tool.behaviour.action == "get" else ():
        for _, shown in find(draft.steps[taken.call].result, parent(taken.at)):
            if isinstance(shown, dict) and record.items() <= shown.items():
                draft.steps[-1] = replace(last, is_recheck=True)
