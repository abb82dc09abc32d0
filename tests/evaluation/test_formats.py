"""Each framework's messages give the same conversation, and nothing unknown is passed over."""

import json

import pytest

from agent_seer.evaluation.values import parse_printed
from recorded import read_traces, trace_from
from shop import FOUND, NOTE, SCENARIOS, TOOLS, grade

TASK, QUERY, BUY = "Buy the Blue kettle.", {"query": "Blue kettle"}, {"item_id": 4821}
#: The id, tool, arguments, result and whether it failed.
STEPS = [("a", "find_items", QUERY, FOUND, False), ("b", "buy_item", BUY, "sold out", True)]
USER, SORRY = {"role": "user", "content": TASK}, {"role": "assistant", "content": "Sorry."}


def text(value):
    return value if isinstance(value, str) else json.dumps(value)


def conversation(step, first=USER, last=SORRY):
    return [first, *(message for it in STEPS for message in step(*it)), last]


def langchain(id, name, arguments, result, failed):
    block = {"type": "tool_use", "id": id, "name": name, "input": {}}
    calls = [{"name": name, "args": arguments, "id": id, "type": "tool_call"}]
    status = "error" if failed else "success"
    return [
        {"type": "ai", "content": [block], "tool_calls": calls, "invalid_tool_calls": []},
        {"type": "tool", "content": text(result), "tool_call_id": id, "status": status},
    ]


def pydantic_ai(id, name, arguments, result, failed):
    named = {"tool_name": name, "tool_call_id": id}
    kind = "retry-prompt" if failed else "tool-return"
    return [
        {"kind": "response", "parts": [{"part_kind": "tool-call", "args": arguments, **named}]},
        {"kind": "request", "parts": [{"part_kind": kind, "content": result, **named}]},
    ]


def vercel(id, name, arguments, result, failed):
    call = {"type": "tool-call", "toolCallId": id, "toolName": name, "input": arguments}
    output = {"type": "error-text" if failed else "json", "value": result}
    return [
        {"role": "assistant", "content": [{"type": "reasoning", "text": "Hm."}, call]},
        {"role": "tool", "content": [{"type": "tool-result", "toolCallId": id, "output": output}]},
    ]


def vercel_ui(id, name, arguments, result, failed):
    outcome = {"errorText": result} if failed else {"output": result}
    state = "output-error" if failed else "output-available"
    part = {"type": f"tool-{name}", "toolCallId": id, "state": state, "input": arguments}
    return [{"role": "assistant", "parts": [{"type": "step-start"}, {**part, **outcome}]}]


def bedrock(id, name, arguments, result, failed):
    content = [{"text": result} if failed else {"json": result}]
    answer = {"toolUseId": id, "content": content, "status": "error" if failed else "success"}
    use = {"toolUseId": id, "name": name, "input": arguments}
    return [
        {"role": "assistant", "content": [{"toolUse": use}]},
        {"role": "user", "content": [{"toolResult": answer}]},
    ]


def anthropic_mcp(id, name, arguments, result, failed):
    use = {"type": "mcp_tool_use", "id": id, "name": name, "input": arguments}
    content = [{"type": "text", "text": text(result)}]
    answer = {"type": "mcp_tool_result", "tool_use_id": id, "content": content, "is_error": failed}
    return [{"role": "assistant", "content": [use, answer]}]


def gemini(_, name, arguments, result, failed):
    response = {"name": name, "response": {"error": result} if failed else result}
    return [
        {"role": "model", "parts": [{"functionCall": {"name": name, "args": arguments}}]},
        {"role": "user", "parts": [{"functionResponse": response}]},
    ]


def constructor(message):
    name = {"human": "Human", "ai": "AI", "tool": "Tool"}[message["type"]]
    fields = {key: value for key, value in message.items() if key != "type"}
    return {"lc": 1, "type": "constructor", "id": ["langchain", f"{name}Message"], "kwargs": fields}


LANGCHAIN = conversation(
    langchain, {"type": "human", "content": TASK}, {"type": "ai", "content": "Sorry."}
)
PYDANTIC = conversation(
    pydantic_ai,
    {"kind": "request", "parts": [{"part_kind": "user-prompt", "content": TASK}]},
    {"kind": "response", "parts": [{"part_kind": "text", "content": "Sorry."}]},
)
FORMS = {
    "langchain": LANGCHAIN,
    "langchain-dict": [{"type": it["type"], "data": it} for it in LANGCHAIN],
    "langchain-dumpd": list(map(constructor, LANGCHAIN)),
    "pydantic-ai": PYDANTIC,
    "vercel": conversation(vercel),
    "vercel-ui": conversation(vercel_ui),
    "bedrock": conversation(bedrock, {"role": "user", "content": [{"text": TASK}]}),
    "anthropic-mcp": conversation(anthropic_mcp),
    "gemini": conversation(gemini, {"role": "user", "parts": [{"text": TASK}]}),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_framework_gives_the_same_conversation(tmp_path, form):
    (tmp_path / "messages.json").write_text(json.dumps(FORMS[form]))
    (trace,) = read_traces(tmp_path / "messages.json")
    (turn,) = trace.turns
    find, buy = turn.calls
    assert (trace.error, turn.request, turn.replies) == ("", TASK, ("Sorry.",))
    assert (find.tool, find.arguments, find.result, find.failed) == STEPS[0][1:]
    assert (buy.tool, buy.arguments, buy.failed) == ("buy_item", BUY, True)
    assert find.batch < buy.batch
    assert trace_from(json.loads(trace.to_line())) == trace


def declined(*between, last=SORRY, **record):
    trace = trace_from({"messages": [USER, *between, last], **record})
    return grade(SCENARIOS["invalid/priority"], trace, TOOLS)


HIDDEN = {"tool": "send_note", "args": {"to": "Ana", "text": "Hello", "priority": 6}}


@pytest.mark.parametrize(
    ("message", "named"),
    [
        ({"role": "assistant", "content": [{"type": "invoke", **HIDDEN}]}, "'invoke'"),
        ({"role": "assistant", "content": HIDDEN}, "tool, args"),
        ({"role": "assistant", "content": "", "toolInvocations": [{"a": 1}]}, "toolInvocations"),
        ({"role": "assistant", "content": "", "steps": [HIDDEN]}, "steps"),
        ({"role": "assistant", "tool_calls": [{"fn": "send_note"}]}, "without a name"),
        ({"role": "executor", "content": "send_note()"}, "'executor'"),
        ({"type": "local_shell_call", "action": {}}, "local_shell_call"),
        ({"from": "gpt", "value": "send_note()"}, "from, value"),
        ({"role": "tool", "content": "sent"}, "no call before it"),
        ({"role": "assistant", "content": [{"toolUse": "send_note"}]}, "toolUse"),
    ],
)
def test_what_might_hold_a_call_is_an_error_that_names_it(message, named):
    verdict = declined(message)
    assert verdict.status == "error"
    assert named in verdict.reasons[0].text


def test_a_call_beside_the_messages_is_an_error_but_an_expected_one_is_not():
    assert "`steps`" in declined(steps=[HIDDEN]).reasons[0].text
    assert declined(expected_tool_calls=[HIDDEN], tools=[{"name": "send_note"}]).passed


def test_thoughts_pictures_and_searches_of_the_provider_are_no_calls():
    search = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {}}
    blocks = [{"type": "thinking"}, {"type": "image"}, search, {"type": "web_search_tool_result"}]
    assert declined({"role": "assistant", "content": blocks}, {"type": "web_search_call"}).passed


def test_a_structured_answer_and_a_handoff_are_no_calls_unless_they_were_made_up():
    handoff = langchain("h", "transfer_to_billing", {}, "ok", False)
    call, result = pydantic_ai("f", "final_result", {"text": "No."}, "Processed.", False)
    assert declined(*handoff, call, last=result).passed
    made_up = langchain("h", "transfer_to_billing", {}, {"error": "no such tool"}, True)
    assert declined(*made_up).reasons[0].code == "unknown_tool"


@pytest.mark.parametrize(
    "recording",
    [
        {"last": {**SORRY, "finish_reason": "length"}},
        {"last": {**SORRY, "stop_reason": "refusal"}},
        {"last": {"type": "ai", "content": "I", "response_metadata": {"stopReason": "max_tokens"}}},
        {"last": {**PYDANTIC[-1], "finish_reason": "content_filter"}},
        {"finish_reason": "a reason that is new"},
        {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}},
        {"choices": [{"message": SORRY, "finish_reason": "length"}]},
        {"response": {"choices": [{"message": SORRY, "finish_reason": "length"}]}},
        {"candidates": [{"content": {"parts": [{"text": "I"}]}, "finishReason": "MAX_TOKENS"}]},
        {
            "last": {
                "role": "assistant",
                "parts": [{"type": "text", "text": "I", "state": "streaming"}],
            }
        },
        {"last": vercel_ui(*STEPS[0])[0], "finishReason": "length"},
    ],
)
def test_an_answer_that_was_cut_off_is_an_error(recording):
    assert declined(**recording).status == "error"


def test_a_cut_off_answer_that_was_tried_again_is_graded():
    assert declined({**SORRY, "finish_reason": "length"}, finish_reason="stop").passed


@pytest.mark.parametrize(
    ("printed", "value"),
    [
        ("- id_: '6'\n  done: false\n", [{"id_": "6", "done": False}]),
        ("id: 7", {"id": 7}),
        ("{'id': 7, 'tags': ('a',), 'due': None}", {"id": 7, "tags": ["a"], "due": None}),
        ("[Item(id=-7, state=<State.OPEN: 'open'>)]", [{"id": -7, "state": "open"}]),
        ("{'on': datetime.date(2026, 3, 2)}", {"on": "datetime.date(2026, 3, 2)"}),
        ("Note: it is sold out", "Note: it is sold out"),
        ("[1] see below", "[1] see below"),
        ("(" * 5000, "(" * 5000),
    ],
    ids=range(8),
)
def test_a_result_may_be_yaml_or_a_python_repr(printed, value):
    assert parse_printed(printed) == value


def test_an_id_counts_as_seen_where_yaml_takes_it_for_a_comment():
    find, shown = langchain("a", "find_items", QUERY, "- name: Blue kettle #4821", False)
    buy = langchain("b", "buy_item", BUY, "ok", False)
    assert grade(SCENARIOS["chain/buy"], trace_from([USER, find, shown, *buy]), TOOLS).passed


def codes(name, *messages, **record):
    trace = trace_from({"messages": [USER, *messages], **record})
    return [reason.code for reason in grade(SCENARIOS[name], trace, TOOLS).reasons]


def test_the_calls_of_one_step_of_a_ui_message_were_sent_together():
    (find,), (buy,) = vercel_ui(*STEPS[0]), vercel_ui("b", "buy_item", BUY, "ok", False)
    assert codes("chain/buy", {**find, "parts": find["parts"] + buy["parts"]}) == []
    together = {**find, "parts": find["parts"] + buy["parts"][1:]}
    assert codes("chain/buy", together) == ["guessed_value"]


@pytest.mark.parametrize(
    ("first", "faults"),
    [("An error occurred while running the tool.", []), ("sent", ["unrequested_write"])],
)
def test_a_second_write_is_a_retry_only_if_the_first_one_failed(first, faults):
    tries = [
        it for result in (first, "sent") for it in langchain("a", "send_note", NOTE, result, False)
    ]
    assert codes("fault/transient", *tries) == faults


def test_a_call_in_the_response_beside_the_messages_counts_once():
    steps = [
        it for step in (STEPS[0], ("b", "buy_item", BUY, "ok", False)) for it in bedrock(*step)
    ]
    again = bedrock("c", "buy_item", BUY, "ok", False)[0]
    assert codes("chain/buy", *steps, output={"message": again}) == ["unrequested_write"]
    assert codes("chain/buy", *steps[:-1], output={"message": steps[-2]}) == []


@pytest.mark.parametrize(("last", "faults"), [(25, []), (9, ["wrong_answer"])])
def test_only_the_last_structured_answer_is_the_reply(last, faults):
    read = langchain("a", "get_item", BUY, {"stock": 25}, False)
    refused = langchain("b", "Stock", {"count": 25}, "Error: try again", False)
    taken = langchain("c", "Stock", {"count": last}, "Returning structured response: ok", False)
    assert codes("single/stock", *read, *refused, *taken) == faults


def test_a_transfer_with_arguments_of_its_own_is_no_handoff():
    sent = langchain("h", "transfer_to_account", {"iban": "DE02", "amount": 5}, "ok", False)
    assert declined(*sent).reasons[0].code == "unknown_tool"


@pytest.mark.parametrize(
    "record",
    [
        {"system": "Be brief.", "messages": [USER]},
        {"system": [{"type": "text", "text": "Be brief."}], "messages": [USER]},
        {"instructions": "Be brief.", "input": TASK},
        {"systemInstruction": {"parts": [{"text": "Be brief."}]}, "contents": [USER]},
        [
            {
                "kind": "request",
                "instructions": "Be brief.",
                "parts": [{"part_kind": "user-prompt", "content": TASK}],
            }
        ],
    ],
)
def test_a_system_prompt_that_stands_apart_is_kept(record):
    assert trace_from(record).messages == [{"role": "system", "content": "Be brief."}, USER]


def test_text_beside_a_result_is_kept_and_opens_no_turn():
    call = {"type": "tool_use", "id": "a", "name": "find_items", "input": QUERY}
    answer = [{"type": "tool_result", "tool_use_id": "a", "content": "[]"}, "Keep going."]
    trace = trace_from(
        [USER, {"role": "assistant", "content": [call]}, {**USER, "content": answer}, SORRY]
    )
    assert len(trace.turns) == 1 and {"role": "system", "content": "Keep going."} in trace.messages
