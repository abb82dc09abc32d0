"""A small specification to change and look at, and ways to run commands on it."""

import json

from click.testing import CliRunner

import agent_seer
from agent_seer.cli import main

#: Means something to HTML, Markdown, rich, YAML, Nunjucks and a terminal.
HOSTILE = (
    '</script><img src=x onerror="window.owned=1"><!-- [bold]`@all` {{ 7*7 }} {% raw %} \x1b[2J'
)
_ORDER_ID = {"type": "integer", "description": "The number printed on the receipt."}
_STATUS = {"type": "string", "enum": ["open", "shipped", "returned"]}
_CITY = {"type": "string", "description": "Where the parcel goes."}
_ORDER = {
    "type": "object",
    "properties": {"order_id": _ORDER_ID, "status": _STATUS, "city": _CITY},
    "required": ["order_id", "status", "city"],
}


def tool(name, description, properties, required=(), **more):
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return {"name": name, "description": description, "inputSchema": schema, **more}


_TOOLS = [
    tool(
        "list_orders",
        "List the orders that a customer has placed.",
        {
            "status": _STATUS,
            "limit": {"type": "integer", "minimum": 1, "maximum": 50, "description": "Page size."},
        },
        outputSchema={
            "type": "object",
            "properties": {"orders": {"type": "array", "items": _ORDER}},
        },
    ),
    tool(
        "get_order",
        "Get the details of an order.",
        {"order_id": _ORDER_ID},
        ["order_id"],
        outputSchema=_ORDER,
    ),
    tool(
        "cancel_order",
        "Cancel an order that has not shipped.",
        {"order_id": _ORDER_ID, "reason": {"type": "string", "description": "Why it is unwanted."}},
        ["order_id"],
    ),
    tool(
        "get_shipping_price",
        "Get the price of sending a parcel to a city.",
        {"city": _CITY, "express": {"type": "boolean"}},
        ["city"],
    ),
]


def shop():
    """A fresh copy of the tools, by name, in which no two places share a value."""
    return {entry["name"]: json.loads(json.dumps(entry)) for entry in _TOOLS}


def properties(tools, name):
    return tools[name]["inputSchema"]["properties"]


def project(folder, tools=None, settings=""):
    """Writes the tools and a seer.yaml into a folder, and gives the config."""
    folder.mkdir(parents=True, exist_ok=True)
    spec = json.dumps({"tools": list((tools or shop()).values())})
    (folder / "tools.json").write_text(spec, encoding="utf-8")
    (folder / "seer.yaml").write_text(f"tools: tools.json\n{settings}", encoding="utf-8")
    return agent_seer.load_config(folder / "seer.yaml")


def seer(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
