import json

import pytest

from agent_seer import SeerError
from agent_seer.evaluation.messages import tool_call
from recorded import read_traces, trace_from

TASK, FOUND = "Buy it.", '{"id": 7}'
CHAT = {
    "messages": [
        {"role": "developer", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": TASK}]},
        {
            "role": "assistant",
            "content": None,
            "tool_calls": [{"id": "a", "function": {"name": "find", "arguments": ""}}],
        },
        {"role": "tool", "tool_call_id": "a", "content": FOUND},
        {
            "role": "assistant",
            "tool_calls": [{"id": "b", "function": {"name": "buy", "arguments": FOUND}}],
        },
        {"role": "tool", "tool_call_id": "b", "content": "Error: sold out"},
        {"role": "assistant", "content": "Sorry."},
    ]
}
RESPONSES = {
    "input": TASK,
    "output": [
        {"type": "reasoning", "summary": []},
        {"type": "function_call", "call_id": "a", "name": "find", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "a", "output": FOUND},
        {"type": "mcp_call", "id": "b", "name": "buy", "arguments": FOUND, "error": "sold out"},
        {
            "type": "message",
            "role": "assistant",
            "content": [{"type": "output_text", "text": "Sorry."}],
        },
    ],
}
ANTHROPIC = {
    "messages": [
        {"role": "user", "content": TASK},
        {
            "role": "assistant",
            "content": [
                {"type": "thinking", "thinking": "Hm."},
                {"type": "tool_use", "id": "a", "name": "find", "input": {}},
            ],
        },
        {
            "role": "user",
            "content": [
                {
                    "type": "tool_result",
                    "tool_use_id": "a",
                    "content": [{"type": "text", "text": FOUND}],
                }
            ],
        },
        {
            "role": "assistant",
            "content": [{"type": "tool_use", "id": "b", "name": "buy", "input": {"id": 7}}],
        },
        {
            "role": "user",
            "content": [
                {"type": "tool_result", "tool_use_id": "b", "content": "sold out", "is_error": True}
            ],
        },
        {"role": "assistant", "content": [{"type": "text", "text": "Sorry."}]},
    ]
}
ASKED = json.dumps([{"role": "user", "parts": [{"type": "text", "content": TASK}]}])
SPANS = [
    (5, {"gen_ai.tool.name": "buy", "gen_ai.tool.call.arguments": FOUND, "error.type": "sold out"}),
    (
        3,
        {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": "find",
            "gen_ai.tool.call.result": FOUND,
        },
    ),
    (1, {"gen_ai.operation.name": "chat", "gen_ai.input.messages": ASKED, "seer.scenario.id": "s"}),
]
OTLP_SPANS = [
    {
        "traceId": "t",
        "startTimeUnixNano": str(start),
        "endTimeUnixNano": str(start + 1),
        "attributes": [{"key": key, "value": {"stringValue": text}} for key, text in known.items()],
    }
    for start, known in SPANS
]
CONSOLE_SPANS = [
    {
        "context": {"trace_id": "0x1"},
        "start_time": f"2026-03-02T10:00:0{start}Z",
        "end_time": f"2026-03-02T10:00:0{start + 1}Z",
        "attributes": known,
    }
    for start, known in SPANS
]
FILES = {
    "chat": [{"id": "s", **CHAT}],
    "responses": [{"id": "s", **RESPONSES}],
    "anthropic": [{"id": "s", **ANTHROPIC}],
    "otlp": [{"resourceSpans": [{"scopeSpans": [{"spans": OTLP_SPANS}]}]}],
    "console": CONSOLE_SPANS,
}


def read(tmp_path, *records):
    path = tmp_path / "traces.jsonl"
    path.write_text("".join(json.dumps(record) + "\r\n" for record in records), "utf-8-sig")
    return read_traces(path)


@pytest.mark.parametrize("form", FILES)
def test_every_format_gives_the_same_conversation(tmp_path, form):
    (trace,) = read(tmp_path, *FILES[form])
    (turn,) = trace.turns
    find, buy = turn.calls
    assert (trace.id, turn.request) == ("s", TASK)
    assert (find.tool, find.arguments, find.result, find.failed) == ("find", {}, {"id": 7}, False)
    assert (buy.tool, buy.arguments, buy.failed) == ("buy", {"id": 7}, True)
    assert find.batch < buy.batch
    assert turn.final_reply == ("" if trace.calls_only else "Sorry.")
    assert trace.calls_only == (form in ("otlp", "console"))
    assert trace_from(json.loads(trace.to_line())) == trace


def test_a_bare_list_of_messages_is_one_trace_without_an_id(tmp_path):
    (trace,) = read(tmp_path, CHAT["messages"])
    assert (trace.id, len(trace.calls)) == ("", 2)


def test_results_find_their_calls_by_id():
    calls = [{"id": name, "function": {"name": name}} for name in "ab"]
    results = [{"role": "tool", "tool_call_id": name, "content": name.upper()} for name in "ba"]
    trace = trace_from([{"role": "assistant", "tool_calls": calls}, *results])
    assert [(step.tool, step.result) for step in trace.calls] == [("a", "A"), ("b", "B")]


def test_a_turn_opens_only_after_the_agent_has_had_the_word():
    roles = ["user", "user", "assistant", "user", "assistant"]
    trace = trace_from([{"role": role, "content": str(n)} for n, role in enumerate(roles)])
    assert [(turn.request, turn.replies) for turn in trace.turns] == [
        ("0\n1", ("2",)),
        ("3", ("4",)),
    ]


@pytest.mark.parametrize(
    "record",
    [
        {"id": "s"},
        {"messages": "hello"},
        {"messages": [3]},
        {"messages": [{}]},
        {"resourceSpans": [3]},
    ],
)
def test_a_record_that_is_no_trace_is_refused_with_its_line(tmp_path, record):
    with pytest.raises(SeerError, match=r"traces.jsonl:2: "):
        read(tmp_path, CHAT, record)


AS_STORED = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": TASK},
    {"role": "assistant", "content": None, "tool_calls": [tool_call("a", "buy_item", FOUND)]},
    {"role": "tool", "tool_call_id": "a", "content": FOUND},
    {"role": "assistant", "content": "Done."},
]
OTHERS = ["", None, 1, [], {"id": 7}, ["Hi"], "tool", "developer", "final_result", "transfer_to_x"]
MORE = {"is_error": 1, "finish_reason": "length", "name": "x", "function_call": {"name": "x"}}


def with_one_change(value):
    yield from OTHERS
    if isinstance(value, dict):
        yield from (value | {key: it} for key, it in MORE.items())
        for key, item in value.items():
            yield {other: it for other, it in value.items() if other != key}
            yield from (value | {key: it} for it in with_one_change(item))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield value[:index] + value[index + 1 :]
            yield from ([*value[:index], it, *value[index + 1 :]] for it in with_one_change(item))


def test_messages_that_need_no_reading_are_what_reading_would_give():
    def outcome(record):
        try:
            return trace_from(record)
        except SeerError as error:
            return str(error)

    assert outcome({"messages": AS_STORED}).messages is AS_STORED
    for messages in (AS_STORED, *with_one_change(AS_STORED)):
        # A key that isn't ours makes it read them all.
        assert outcome({"messages": messages}) == outcome({"messages": messages, "note": 1})
