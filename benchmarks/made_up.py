"""Tools of any number and any width, under names that no rule knows."""

from itertools import cycle, islice, product

_SYLLABLES = ["".join(pair) for pair in product("bdgklmnprtvz", "aeiou")]
_NOUNS = ["".join(three) + "n" for three in islice(product(_SYLLABLES, repeat=3), 0, None, 37)]
_TEXT, _FLAG = {"type": "string"}, {"type": "boolean"}
_STATE = {"enum": ["open", "closed", "draft"]}
_LIMIT = {"type": "integer", "minimum": 1, "maximum": 50}


def _tool(name: str, required: dict, optional: dict) -> dict:
    schema = {"type": "object", "properties": required | optional, "required": [*required]}
    description = name.replace("_", " " if name.startswith("list") else " a ").capitalize()
    return {"name": name, "description": f"{description}.", "inputSchema": schema}


def linked_tools(count: int) -> list[dict]:
    """Five tools for each entity, and each entity belongs to another."""
    tools = []
    for index, noun in enumerate(_NOUNS[: count // 5]):
        key, owner = f"{noun}_id", f"{_NOUNS[index // 2] if index else 'account'}_id"
        tools += [
            _tool(f"list_{noun}s", {owner: _TEXT}, {"state": _STATE, "limit": _LIMIT}),
            _tool(f"get_{noun}", {key: _TEXT}, {}),
            _tool(f"create_{noun}", {owner: _TEXT, "title": _TEXT}, {"private": _FLAG}),
            _tool(f"update_{noun}", {key: _TEXT}, {"title": _TEXT, "state": _STATE}),
            _tool(f"delete_{noun}", {key: _TEXT}, {}),
        ]
    return tools


def wide_tool(options: int) -> list[dict]:
    """Its options are texts, flags, choices and bounded numbers in turn."""
    optional = dict(zip(_NOUNS[:options], cycle((_TEXT, _FLAG, _STATE, _LIMIT))))
    return [_tool("list_items", {}, optional)]
