"""Gathers from a tool what shows the concept of one of its arguments."""

from agent_seer.arguments import calendars
from agent_seer.arguments.domains import Domains
from agent_seer.arguments.lexicon import Clues, Lexicon
from agent_seer.jsondata import name_at, parent
from agent_seer.model.tool import Tool
from agent_seer.schema import Node


def clues_at(
    lexicon: Lexicon,
    domains: Domains,
    tool: Tool,
    entity: str,
    place: str,
    nodes: tuple[Node, Node, Node],
) -> Clues:
    """For a value, given its schema, that of its list and that of the object around it."""
    node, holder, around = nodes
    description = node.description or holder.description
    if description == f"{name_at(place)} parameter":  # A generator's filler says nothing.
        description = ""
    if parent(place) and lexicon.is_comparison(name_at(place)):
        # In {"due": {"before": ...}}, it is `due` that says what the value is.
        place, description = parent(place).removesuffix("/*"), around.description or description
    outer = name_at(parent(place))
    is_wrapper = lexicon.is_wrapper(outer, is_list=parent(place).endswith("*"))
    format = str(node.keywords.get("format", ""))
    if format == "binary" and any(map(_is_plain_text, holder.branches)):
        format = ""  # Where bytes or text will do, a person gives text.
    for example in node.keywords.get("examples", ())[:1]:
        if (form := calendars.form_of(example)) in ("date", "date-time"):
            format = format if format in ("date", "date-time") else form
    around_it = lexicon.around(tool.name, entity)
    return Clues(
        lexicon.unwrapped(name_at(place)),
        owner=entity if is_wrapper else lexicon.without_wrapper(outer),
        around=f"{around_it} {outer}" if lexicon.is_modifier(outer) else around_it,
        description=description,
        json_type=node.type,
        format=format,
        domains=domains.of_object(tool, around),
    )


def holding(node: Node, name: str) -> Node:
    """Of a union, the branch that has the property."""
    return next((holding(it, name) for it in node.branches if it.below(name)), node)


def _is_plain_text(node: Node) -> bool:
    return node.type == "string" and "format" not in node.keywords
