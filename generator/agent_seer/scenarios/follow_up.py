"""`follow_up`: a later turn says "it", and means something from an earlier result."""

from collections.abc import Iterator
from functools import partial

from agent_seer.model.graph import Path
from agent_seer.model.profile import Profile
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.draft import Draft
from agent_seer.scenarios.following import follow
from agent_seer.scenarios.skeleton import Plan, Skeleton


def undoes(tool: Profile) -> bool:
    return tool.behaviour.action in ("delete", "remove") or "ends" in tool.traits


def is_afterthought(context: Context, path: Path) -> bool:
    """No one asks in one breath to make a thing and undo it, or to be shown it again."""
    if path.shape != "link":
        return False
    [link] = path.links
    first = context.tools[link.producer].in_mode(link.producer_mode).behaviour
    then = context.tools[link.consumer].in_mode(link.consumer_mode)
    second = then.behaviour
    revisits = second.action in ("get", "update") and second.entity == first.entity
    return first.effect != "read" and first.action != "login" and (revisits or undoes(then))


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
    draft = Draft(context, key, context.tools[path.tools[-1]])
    follow(draft, path, last_turn=1)
    return draft.skeleton(id, "follow_up")
