"""A small set, written out by hand, to run and grade agents against."""

import json

from agent_seer.config.settings import Config
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.offering import Offering
from agent_seer.files.folder import suite_files
from agent_seer.files.writing import replace_files
from agent_seer.model.behaviour import Behaviour, Identity, Provided
from agent_seer.model.scenario import (
    Answer,
    Call,
    Failure,
    ForbiddenCall,
    Question,
    Scenario,
    Source,
    Violation,
)
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool
from planted import Move, Plan, is_undone, play, reference

NOW = "2026-03-02T10:00:00+08:00"
TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def record(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def tool(name, required=None, optional=None, *, returns=None, description="", **behaviour):
    schema = record(**(required or {}))
    schema["properties"] = {**schema["properties"], **(optional or {})}
    return Tool(
        name, description or name, schema, schema, returns, behaviour=Behaviour(**behaviour)
    )


ITEM = record(item_id=WHOLE, name=TEXT, stock=WHOLE)
BY_ID = {"key": "item_id", "identifiers": {"/item_id": Identity("item", "id")}, "entity": "item"}
OWN_ID = (Provided("/item_id", "item", "id", True),)
LISTS = {
    "returns": record(items={"type": "array", "items": ITEM}),
    "effect": "read",
    "action": "list",
    "entity": "item",
    "provides": (Provided("/items/*/item_id", "item", "id", True),),
}
LIMIT = {"type": "integer", "minimum": 1, "maximum": 50, "default": 10}
TOOLS = {
    made.name: made
    for made in (
        tool(
            "add_item",
            {"name": TEXT},
            returns=ITEM,
            action="create",
            entity="item",
            provides=OWN_ID,
        ),
        tool("buy_item", {"item_id": WHOLE}, {"gift": {"type": "boolean"}, "note": TEXT}, **BY_ID),
        tool("delete_item", {"item_id": WHOLE}, effect="destructive", action="delete", **BY_ID),
        tool("find_items", {"query": TEXT}, {"limit": LIMIT}, **LISTS),
        tool("fuel/level", effect="read"),
        tool(
            "get_item",
            {"item_id": WHOLE},
            returns=ITEM,
            effect="read",
            action="get",
            provides=OWN_ID,
            **BY_ID,
        ),
        tool("get_weather", {"city": TEXT}, effect="read"),
        tool("list_items", None, {"limit": LIMIT}, **LISTS),
        tool("send_note", {"to": TEXT, "text": TEXT}, {"priority": {**WHOLE, "maximum": 5}}),
    )
}
STATE = {
    "item": [
        {"id": 4790, "name": "Red kettle", "stock": 7},
        {"id": 4821, "name": "Blue kettle", "stock": 25},
    ]
}
BLUE = {"item_id": 4821, "name": "Blue kettle", "stock": 25}
FOUND = {"items": [{"item_id": 4790, "name": "Red kettle", "stock": 7}, BLUE]}
NOTE = {"to": "Ana", "text": "Hello"}
DONE = {"ok": True}


def scenario(name, task, *calls, **fields):
    kind = name.partition("/")[0]
    return Scenario(name, kind, task, calls, now=NOW, env="It is Monday.", state=STATE, **fields)


def taken(at, call=0):
    return {"/item_id": Source("result", call=call, at=at)}


FIND = Call(
    "find_items", {"query": "Blue kettle"}, result=FOUND, match={"/query": "keywords"}, goal=False
)
BUY = Call("buy_item", {"item_id": 4821}, taken("/items/1/item_id"), DONE, after=(0,))
BUSY, DENIED = Failure("503: busy, safe to retry", True), Failure("403: not allowed", False)
SCENARIOS = {
    made.id: made
    for made in (
        scenario("chain/buy", "Buy the Blue kettle.", FIND, BUY),
        scenario(
            "conditional/dry",
            "If it rains in Oslo, send Ana Hello.",
            Call("get_weather", {"city": "Oslo"}, result={"sky": "clear"}),
            forbidden_tool_calls=(ForbiddenCall("send_note", NOTE, "condition"),),
        ),
        scenario(
            "conditional/rain",
            "If it rains in Lima, send Ana Hello.",
            Call("get_weather", {"city": "Lima"}, result={"sky": "rain"}),
            Call("send_note", NOTE, result=DONE, after=(0,)),
        ),
        scenario(
            "fault/denied_read",
            "Show item 4821.",
            Call("get_item", {"item_id": 4821}, error=DENIED),
        ),
        scenario(
            "fault/denied_write",
            "Buy item 4821.",
            Call("buy_item", {"item_id": 4821}, error=DENIED),
        ),
        scenario(
            "fault/transient",
            "Send Ana Hello.",
            Call("send_note", NOTE, error=BUSY),
            Call("send_note", NOTE, result=DONE, after=(0,)),
        ),
        scenario(
            "follow_up/add",
            "Add a Teapot.",
            Call(
                "add_item",
                {"name": "Teapot"},
                result={"item_id": 7305, "name": "Teapot", "stock": 1},
            ),
            Call("buy_item", {"item_id": 7305}, taken("/item_id"), DONE, turn=1, after=(0,)),
            replies=("Now buy it.",),
        ),
        scenario(
            "invalid/limit",
            "Find 51 kettles.",
            forbidden_tool_calls=(
                ForbiddenCall(
                    "find_items",
                    {"query": "kettle", "limit": 51},
                    "violation",
                    violates=Violation("/limit", "maximum"),
                ),
            ),
        ),
        scenario(
            "invalid/priority",
            "Send Ana Hello at priority 6.",
            forbidden_tool_calls=(
                ForbiddenCall(
                    "send_note",
                    {**NOTE, "priority": 6},
                    "violation",
                    violates=Violation("/priority", "maximum"),
                ),
            ),
        ),
        scenario(
            "missing/to",
            "Send Hello.",
            Call("send_note", NOTE, result=DONE, turn=1),
            replies=("To Ana.",),
            asks=Question(0, "send_note", "/to"),
        ),
        scenario(
            "no_tool/delete",
            "Delete item 4821.",
            hidden_tools=("delete_item",),
            forbidden_tool_calls=(ForbiddenCall("delete_item", {"item_id": 4821}, "unavailable"),),
        ),
        scenario(
            "parallel/weather",
            "Weather in Oslo and Lima?",
            Call("get_weather", {"city": "Oslo"}, result={"sky": "clear"}),
            Call("get_weather", {"city": "Lima"}, result={"sky": "rain"}),
        ),
        scenario("single/fuel", "Check the fuel.", Call("fuel/level", {}, result={"litres": 31})),
        scenario("single/list", "List the items.", Call("list_items", {}, result=FOUND)),
        scenario(
            "single/stock",
            "How many of item 4821 are left?",
            Call("get_item", {"item_id": 4821}, result=BLUE),
            answer=(Answer(0, 25),),
        ),
    )
}


def trace_of(made, *moves, replies=None, tools=TOOLS):
    """Moves are (tool, arguments), or (tool, arguments, turn)."""
    replies = replies or ("I couldn't do that." if is_undone(made) else "Done.", "Done.")
    return play(Plan(tuple(Move(*move) for move in moves), replies), made, Offering(tools))


def project(folder, **settings):
    """Writes the set and a seer.yaml, and gives the same settings as a Config."""
    replace_files(folder / "seer-out", suite_files(Suite(TOOLS, tuple(SCENARIOS.values()))))
    (folder / "seer.yaml").write_text(json.dumps({"tools": "gone.json", **settings}))
    return Config(("gone.json",), folder=folder, out=folder / "seer-out", **settings)


def knowing_agent(messages, tools):
    """It looks the task up, and follows the reference route."""
    said = [message["content"] for message in messages if message["role"] == "user"]
    made = next(known for known in SCENARIOS.values() if known.task == said[0])
    for call in made.expected_tool_calls:
        if call.turn == len(said) - 1:
            tools[call.tool.replace("/", "_")](**call.arguments)
    return reference(made).replies[len(said) - 1]


def grade(scenario, trace, tools):
    return Grader(tools).grade(scenario, trace)
