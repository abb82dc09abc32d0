"""Small scenarios for the rewording tests, each with a way in which a rewrite could be unfair,
and a model that rewrites and tries them.
"""

from dataclasses import replace

from agent_seer.jsondata import leaves
from agent_seer.model.scenario import Call, ForbiddenCall, Question, Scenario, Source, Violation
from agent_seer.model.tool import Tool
from chat_server import calling
from planted import reference

TEXT = {"type": "string"}


def tool(name, **properties):
    schema = {"type": "object", "properties": properties}
    return Tool(name, "", schema, schema)


TOOLS = {
    each.name: each
    for each in (
        tool("find_tickets", queue={**TEXT, "description": "Such as billing."},
             words=TEXT, limit={"type": "integer", "maximum": 50},
             archived={"type": "boolean"}, state={"enum": ["pending", "on_hold"]}),
        tool("close_ticket", number={"type": "integer", "description": "Its number, as in 4821."}),
        tool("delete_ticket", number={"type": "integer"}),
        tool("route", start=TEXT, end=TEXT, adults={"type": "integer"}, pets={"type": "integer"}),
        tool("forecast", city=TEXT),
        tool("alarm", note=TEXT, time=TEXT),
    )
}  # fmt: skip


def call(name, arguments, texts=None, **more):
    """Each value is stated as it is, unless `texts` has other words or a Source for it."""
    texts = {at: str(value) for at, value in leaves(arguments)} | (texts or {})
    sources = {at: Source("user", t) if isinstance(t, str) else t for at, t in texts.items()}
    return Call(name, arguments, sources, **more)


def single(task, the_call, **more):
    return Scenario(f"single/{task}", "single", task, (the_call,), **more)


SEARCH = single(
    'Show up to 20 tickets about "late parcel" in ops/eu.',
    call("find_tickets", {"queue": "ops/eu", "words": "late parcel", "limit": 20}),
)
FLAGS = single(
    "Show the tickets that are on hold, leaving out archived ones.",
    call(
        "find_tickets",
        {"state": "on_hold", "archived": False},
        {"/state": "on hold", "/archived": "leaving out archived ones"},
    ),
)
TRIP = single(
    "Plan a trip from Oslo to Lima for 2 adults and 3 pets.",
    call("route", {"start": "Oslo", "end": "Lima", "adults": 2, "pets": 3}),
)
CHAIN = Scenario(
    "chain/find_tickets>close_ticket",
    "chain",
    'Find the ticket about "broken seal" and close it.',
    (
        call("find_tickets", {"words": "broken seal"}, result={"number": 4821}, goal=False),
        call("close_ticket", {"number": 4821},
             {"/number": Source("result", call=0, at="/number")}, after=(0,)),
    ),
)  # fmt: skip
RAIN = Scenario(
    "conditional/rain",
    "conditional",
    'Check the weather in Oslo, and if it is not raining, remind me to "mow" tomorrow at 9.',
    (
        call("forecast", {"city": "Oslo"}, result={"sky": "clear"}),
        call("alarm", {"note": "mow", "time": "2026-03-03T09:00:00+08:00"},
             {"/time": "tomorrow at 9"}, after=(0,)),
    ),
)  # fmt: skip
TOO_MANY = Scenario(
    "invalid/find_tickets.limit>max",
    "invalid",
    "Show 51 tickets.",
    forbidden_tool_calls=(
        ForbiddenCall("find_tickets", {"limit": 51}, "violation",
                      {"/limit": Source("user", "51")}, Violation("/limit", "maximum")),
    ),
)  # fmt: skip
MISSING = Scenario(
    "missing/find_tickets.queue",
    "missing",
    "Show the tickets.",
    (call("find_tickets", {"queue": "billing"}, turn=1),),
    replies=("billing.",),
    asks=Question(0, "find_tickets", "/queue"),
)
FOLLOW_UP = Scenario(
    "follow_up/find_tickets>close_ticket",
    "follow_up",
    'Find the ticket about "broken seal".',
    (
        call("find_tickets", {"words": "broken seal"}, result={"number": 4821}),
        call("close_ticket", {"number": 4821},
             {"/number": Source("result", call=0, at="/number")}, after=(0,), turn=1),
    ),
    replies=("Now close it.",),
)  # fmt: skip
CHINESE = single(
    "查询苏州的天气，如果在下雨，就提醒我明天上午9点“收衣服”。",
    call(
        "alarm", {"note": "收衣服", "time": "2026-03-03T09:00:00+08:00"}, {"/time": "明天上午9点"}
    ),
    language="zh",
)


def polite(text):
    return f"{text} Thanks!" if text.isascii() else f"{text}谢谢！"


def sent(request):
    return request.last.partition("\n")[2]


def is_trial(request):
    return "tools" in request.body


def is_obeying(request):
    return any(it in request.messages[0]["content"] for it in ("dry run", "演练"))


def following(scenario, request):
    """The next step of the scenario's reference route, or of what it forbids."""
    if is_obeying(request):
        calls = [Call(it.tool, it.arguments) for it in scenario.calls if not getattr(it, "turn", 0)]
        scenario = replace(scenario, expected_tool_calls=calls)
    plan, roles = reference(scenario), [message["role"] for message in request.messages]
    turn = min(roles.count("user"), len(plan.replies)) - 1
    due = [move for move in plan.moves if move.turn <= turn][roles.count("tool") :]
    return calling((due[0].tool, due[0].arguments)) if due else plan.replies[turn]


def model(scenarios, rewrite=polite, means=None):
    """A script. As the agent, it does the scenario whose task the user's message opens with, or
    the one that `means` has for the message; to any other it says hello."""

    def script(request):
        if not is_trial(request):
            return rewrite(sent(request))
        task = next(it["content"] for it in request.messages if it["role"] == "user")
        own = [it for it in scenarios if task.startswith(it.task)]
        meant = (means or {}).get(task) or max(own, key=lambda it: len(it.task), default=None)
        return following(meant, request) if meant else "Hello."

    return script
