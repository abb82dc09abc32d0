"""How a request singles out one item of a list without giving its id away."""

from agent_seer.jsondata import Json, JsonObject, child, values_at
from agent_seer.model.profile import Label, Profile
from agent_seer.scenarios.skeleton import Pick, Unbuildable
from agent_seer.world.results import Staging


def matching_the_query(tool: Profile, arguments: JsonObject) -> Staging:
    """Make a search find what its words, or its filter on the label, ask for."""
    queries = [
        it for name, it in arguments.items() if tool.parameter(child("", name)).kind.role == "query"
    ]
    for record, label in tool.labels.items():
        at = child(record, label.name)
        node = tool.result.at(at) if tool.result and at.count("*") == 1 else None
        sought = [it[:1].upper() + it[1:] for it in queries if isinstance(it, str)]
        words = arguments.get(label.name) or "".join(sought[:1])
        if node and words and node.accepts(words) and tool.behaviour.effect == "read":
            return Staging(facts={at.replace("*", "0"): words})
    return Staging()


def pick_item(
    result: Json, item: str, at: str, label: Label | None, index: int
) -> tuple[int, Pick]:
    """An item's index, and what tells it from the rest: its label at `at`, or else its place."""
    count = len(values_at(result, item))
    if not count:
        raise Unbuildable("the list is empty")
    index = min(index, count - 1)
    labels = values_at(result, at) if label else []
    if len(labels) == count and labels.count(labels[index]) == 1 and labels[index]:
        return index, Pick(label, labels[index])
    return 0, Pick()
