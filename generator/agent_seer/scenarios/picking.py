"""How a request singles out one item of a list without giving its id away."""

from agent_seer.jsondata import Json, values_at
from agent_seer.model.profile import Label
from agent_seer.scenarios.skeleton import Pick, Unbuildable

#: The item that is meant, and two decoys.
ROWS_TO_PICK_FROM = 3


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
