"""How a request singles out one item of a list without giving its id away."""

from agent_seer.jsondata import Json, JsonObject, child, find, name_at, parent
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context
from agent_seer.scenarios.skeleton import Pick, Unbuildable
from agent_seer.schema import Node
from agent_seer.words import split_name
from agent_seer.world.layout import plain
from agent_seer.world.results import Staging


def _field_among(names: tuple[str, ...], node: Node | None, other_than: str) -> str:
    nodes = [node, *node.branches[:1]] if node else []
    fields = {
        plain(name): name
        for holder in nodes
        for name, field in holder.properties.items()
        if field.type == "string" and not field.choices and name != other_than
    }
    if "firstname" in fields:
        fields.pop("title", None)  # A person's title is their job.
    return next((fields[name] for name in names if name in fields), "")


def label_field(context: Context, record: Node | None, other_than: str) -> str:
    """The field by which a person knows a record."""
    return _field_among(context.materials.vocabulary.labels, record, other_than)


def telling_fields(context: Context, shape: Node, field: str) -> tuple[str, str]:
    """For the list that a field lies in: the pointers of its items' label and creation date."""
    item = field[: field.index("*") + 1]
    # An item may only wrap its record, as in {"added_at": ..., "track": {...}}.
    holders = [item] + [parent(field)] * (parent(field).count("*") == 1)
    vocabulary = context.materials.vocabulary
    found = []
    for names in (vocabulary.labels, vocabulary.created):
        fields = ((at, _field_among(names, shape.at(at), name_at(field))) for at in holders)
        found.append(next((child(at, name) for at, name in fields if name), ""))
    return found[0], found[1]


def query_parameter(context: Context, tool: Tool, mode: Json, names: list[str]) -> str:
    """The one of these parameters that takes search words."""
    pointers = (child("", name) for name in names if name in tool.inputs.properties)
    slots = {at: context.slot(tool, mode, at) for at in pointers}
    texts = {
        at: slot
        for at, slot in slots.items()
        if slot.node.type == "string" and not (slot.identity or slot.node.choices)
    }
    sought = [at for at, slot in texts.items() if slot.role == "query"]
    if not sought and tool.behaviour_in(mode).action == "list":
        endings = context.slots.rules.section("spec_phrases")["sought_by"]
        endings = (
            [*endings, "name"] if split_name(tool.chosen_name)[-2:] == ("by", "name") else endings
        )
        sought = [at for at, it in texts.items() if "".join(split_name(it.name)[-1:]) in endings]
    return sought[0] if sought else ""


def query_facts(context: Context, tool: Tool, arguments: JsonObject) -> Staging | None:
    """Make a search find something that has to do with its words."""
    behaviour = tool.behaviour_of(arguments)
    shape = tool.result_shape(behaviour)
    listed = next((it.at for it in behaviour.provides if it.at.count("*") == 1), "")
    if behaviour.action != "list" or shape is None or not listed:
        return None
    query = query_parameter(context, tool, arguments.get(tool.switch), list(arguments))
    label, _ = telling_fields(context, shape, listed) if query else ("", "")
    node = shape.at(label) if label else None
    words = next((value for _, value in find(arguments, query)), None)
    if node is None or not isinstance(words, str) or not node.accepts(words):
        return None
    return Staging(facts={label.replace("*", "0"): words[:1].upper() + words[1:]})


def pick_item(
    result: Json, field: str, telling: tuple[str, str], entity: str, index: int
) -> tuple[int, Pick]:
    """An item's index, and what tells it from the rest: its label, its date or its position."""
    label, created = telling
    count = len(find(result, field[: field.index("*") + 1]))
    if not count:
        raise Unbuildable("the list is empty")
    index = min(index, count - 1)
    labels = [value for _, value in find(result, label)] if label else []
    if len(labels) == count and labels.count(labels[index]) == 1 and labels[index]:
        return index, Pick("label", entity, name_at(label), labels[index])
    dates = [str(value) for _, value in find(result, created)] if created else []
    if len(dates) == count and dates.count(max(dates)) == 1 and max(dates)[:4].isdigit():
        return dates.index(max(dates)), Pick("newest", entity)
    index = 0 if index < count - 1 else index
    return index, Pick("position", entity, value=-1 if index else 0)
