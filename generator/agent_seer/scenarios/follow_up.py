"""`follow_up`: a later turn says "it", and means something from an earlier result."""

from collections.abc import Iterator
from functools import partial

from agent_seer.config.rules import Rules
from agent_seer.model.behaviour import Behaviour
from agent_seer.model.graph import Path
from agent_seer.scenarios.draft import Context, Draft
from agent_seer.scenarios.following import follow
from agent_seer.scenarios.skeleton import Plan, Skeleton
from agent_seer.words import split_name


def undoes(rules: Rules, tool: str, behaviour: Behaviour) -> bool:
    verbs = rules.section("spec_phrases")["undoing_verbs"]
    return behaviour.action in ("delete", "remove") or any(it in verbs for it in split_name(tool))


def is_afterthought(context: Context, path: Path) -> bool:
    """No one asks in one breath to make a thing and undo it, or to be shown it again."""
    if path.shape != "link":
        return False
    [link] = path.links
    first = context.tools[link.producer].behaviour_in(link.producer_mode)
    second = context.tools[link.consumer].behaviour_in(link.consumer_mode)
    revisits = second.action in ("get", "update") and second.entity == first.entity
    return (
        first.effect != "read"
        and first.action != "login"
        and (revisits or undoes(context.slots.rules, link.consumer, second))
    )


def plans(context: Context) -> Iterator[Plan]:
    """Each afterthought, and for each tool that has none, its first link from a write."""
    paths = [path for path in context.graph.paths if path.shape == "link" and not path.left_out]
    chosen = [path for path in paths if is_afterthought(context, path)]
    served = {path.tools[-1] for path in chosen}
    for path in sorted(paths, key=lambda p: context.tools[p.tools[0]].behaviour.effect == "read"):
        if (
            path.tools[-1] not in served
            and context.tools[path.tools[0]].behaviour.action != "login"
        ):
            served.add(path.tools[-1])
            chosen.append(path)
    for path in chosen:
        id = f"follow_up/{path.id}"
        yield Plan(id, partial(_build, context, id, path), path.id)


def _build(context: Context, id: str, path: Path, key: str) -> Skeleton:
    for name in () if is_afterthought(context, path) else path.tools:
        context.check_plain(context.tools[name])
    draft = Draft(context, key, context.tools[path.tools[-1]])
    follow(draft, path, last_turn=1)
    return draft.skeleton(id, "follow_up")
