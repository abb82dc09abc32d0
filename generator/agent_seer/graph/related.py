"""Pairs of tools that belong in one task, though no value flows between them."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from agent_seer.jsondata import child, stable_hash
from agent_seer.model.graph import Related
from agent_seer.model.profile import Profile


def related_pairs(tools: Sequence[Profile], joined: Container[tuple[str, str]]) -> list[Related]:
    pairs = (*_about_one_thing(tools), *_followed_up(tools))
    return [it for it in pairs if it.tools not in joined and it.tools[::-1] not in joined]


def _about_one_thing(tools: Sequence[Profile]) -> Iterator[Related]:
    """Reads of different things that each need the same one record or place."""
    groups = defaultdict(list)
    for tool in (it for it in tools if it.behaviour.effect == "read"):
        places = (child("", name) for name in tool.inputs.required)
        own = [at for at in places if at not in tool.behaviour.scope]
        if len(own) == 1 and (taken := tool.takes.get(own[0])) and tool.behaviour.key != own[0]:
            groups[taken.value].append((tool, own[0]))
    for (entity, _), group in groups.items():
        group.sort(key=lambda it: stable_hash(it[0].name))
        for (one, ours), (other, theirs) in pairwise(group):
            if one.behaviour.entity != other.behaviour.entity:
                yield Related(
                    (one.name, other.name), f"both are about one {entity}", ((ours, theirs),)
                )


def _followed_up(tools: Sequence[Profile]) -> Iterator[Related]:
    """A look at the weather or the calendar, and a reminder or a message."""
    makers = [
        it for it in tools if "follow-up" in it.traits and it.behaviour.action in ("create", "act")
    ]
    free = [it for it in makers if not it.behaviour.identifiers][:1]
    for read in (it for it in tools if "occasion" in it.traits and it.behaviour.effect == "read"):
        yield from (Related((read.name, it.name), "one may be worth the other") for it in free)
