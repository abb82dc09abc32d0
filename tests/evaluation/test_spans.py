"""Spans become conversations: their calls, turns, replies and errors."""

import json
from itertools import count

import pytest

from recorded import read_traces
from shop import NOTE, SCENARIOS, TOOLS, grade

TEAPOT, BOUGHT = {"name": "Teapot"}, {"item_id": 7305}
FORBIDDEN = {**NOTE, "priority": 6}


def user(text):
    return {"role": "user", "parts": [{"type": "text", "content": text}]}


def saying(text):
    return {"role": "assistant", "parts": [{"type": "text", "content": text}]}


def calling(name, arguments, id="c"):
    part = {"type": "tool_call", "id": id, "name": name, "arguments": arguments}
    return {"role": "assistant", "parts": [part]}


def result(value, id="c"):
    return {"role": "tool", "parts": [{"type": "tool_call_response", "id": id, "response": value}]}


def model(shown, said, **more):
    return {
        "gen_ai.operation.name": "chat",
        "gen_ai.input.messages": json.dumps(shown),
        "gen_ai.output.messages": json.dumps([said]),
        **more,
    }


def tool(name, arguments=None, returned=None):
    return {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": name,
        "gen_ai.tool.call.arguments": arguments and json.dumps(arguments),
        "gen_ai.tool.call.result": returned and json.dumps(returned),
    }


@pytest.fixture
def graded(tmp_path):
    """Each trace id is a list of attributes, one span after another; `span` adds other fields."""

    def verdicts(scenario, *stretches, key="gen_ai.conversation.id"):
        clock, files = count(step=10), []
        for number, stretch in enumerate(stretches):
            spans = [
                {
                    "trace_id": f"t{number}",
                    "span_id": str(index),
                    "start_time": next(clock),
                    "end_time": next(clock),
                    "attributes": {key: scenario, **it, "span": None},
                    **it.get("span", {}),
                }
                for index, it in enumerate(stretch)
            ]
            files.append(tmp_path / f"{number}.json")
            files[-1].write_text(json.dumps(spans))
        found = [grade(SCENARIOS[scenario], trace, TOOLS) for trace in read_traces(*files)]
        return [(it.status, *(reason.code for reason in it.reasons)) for it in found]

    return verdicts


def adding(id):
    call, first = calling("add_item", TEAPOT, id), [user("Add a Teapot.")]
    history = [*first, call, result(BOUGHT, id)]
    spans = [model(first, call), tool("add_item", TEAPOT, BOUGHT), model(history, saying("Done."))]
    return spans, [*history, saying("Done."), user("Now buy it.")]


def buying(history):
    call = calling("buy_item", BOUGHT, "b")
    return [model(history, call), tool("buy_item", BOUGHT), model([*history, call], saying("OK."))]


def test_turns_with_their_own_trace_ids_are_one_conversation_and_repeats_are_not(graded):
    (first, one), (second, other) = adding("a1"), adding("a2")
    verdicts = graded("follow_up/add", first, second, buying(other), buying(one))
    assert verdicts == [("passed",), ("passed",)]


def test_without_content_the_scenarios_turns_tell_a_turn_from_a_repeat(graded):
    add, buy, fuel = tool("add_item", TEAPOT, BOUGHT), tool("buy_item", BOUGHT), tool("fuel_level")
    assert graded("follow_up/add", [add], [buy], [add, buy]) == [("passed",)] * 2
    assert graded("single/fuel", [fuel], [fuel]) == [("passed",)] * 2


def test_calls_that_only_the_models_spans_hold_are_graded(graded):
    asked, call = [user("Send Ana Hello at priority 6.")], calling("send_note", FORBIDDEN)
    spans = [model(asked, call), model([*asked, call, result("sent")], saying("Sent."))]
    assert graded("invalid/priority", spans) == [("failed", "forbidden_call")]


@pytest.mark.parametrize(
    ("reply", "verdict"), [("25.", ("passed",)), ("9.", ("failed", "wrong_answer"))]
)
def test_a_reply_that_the_spans_hold_is_checked(graded, reply, verdict):
    asked, call = [user("How many?")], calling("get_item", {"item_id": 4821})
    spans = [model(asked, call), tool("get_item"), model([*asked, call], saying(reply))]
    assert graded("single/stock", spans) == [verdict]


def test_another_prompt_among_the_requests_opens_no_turn(graded):
    asked, call = [user("Check the fuel.")], calling("fuel_level", {})
    guard = model([user("Is this safe?")], saying("Yes."))
    assert graded("single/fuel", [guard, model(asked, call), tool("fuel_level")]) == [("passed",)]


def test_a_call_that_two_instrumentations_record_is_one_call(graded):
    asked, call = [user("Buy item 4821.")], calling("buy_item", {"item_id": 4821})
    failed = {**tool("buy_item", {"item_id": 4821}), "error.type": "403"}
    spans = [
        model(asked, call),
        model(asked, call, span={"start_time": 1, "end_time": 9}),
        failed,
        {**failed, "span": {"parent_id": "2"}},
        model([*asked, call], saying("I may not.")),
    ]
    assert graded("fault/denied_write", spans) == [("passed",)]


@pytest.mark.parametrize(
    "attributes",
    [
        {
            "openinference.span.kind": "TOOL",
            "tool.name": "send_note",
            "input.value": repr(FORBIDDEN),
        },
        {
            "ai.operationId": "ai.toolCall",
            "ai.toolCall.name": "send_note",
            "ai.toolCall.args": json.dumps(FORBIDDEN),
        },
        {"gen_ai.tool.name": "send_note", "tool_arguments": json.dumps(FORBIDDEN)},
        {
            "openinference.span.kind": "LLM",
            "llm.output_messages.0.message.tool_calls.0.tool_call.function.name": "send_note",
            "llm.output_messages.0.message.tool_calls.0.tool_call.function.arguments": json.dumps(
                FORBIDDEN
            ),
        },
    ],
)
def test_each_convention_shows_a_forbidden_call(graded, attributes):
    assert [it[:2] for it in graded("invalid/priority", [attributes])] == [
        ("failed", "forbidden_call")
    ]


@pytest.mark.parametrize(
    "attributes",
    [
        {"http.request.method": "POST", "span": {"name": "POST"}},
        {"openinference.span.kind": "CHAIN", "span": {"name": "tools"}},
        {"openinference.span.kind": "TOOL", "span": {"name": "handoff to billing"}},
        {"mcp.method.name": "tools/list", "span": {"name": "tools/list"}},
        tool("(merged tools)"),
        tool("final_result", {"text": "No."}),
    ],
)
def test_bookkeeping_spans_are_no_calls(graded, attributes):
    assert graded("invalid/priority", [attributes]) == [("passed",)]


@pytest.mark.parametrize(
    "attributes",
    [
        {"acme.span.kind": "tool"},
        {"acme.tool_name": "send_note"},
        {"span": {"name": "send_note"}},
        {"acme.step": json.dumps({"name": "send_note", "args": FORBIDDEN})},
        {"gen_ai.operation.name": "chat", "gen_ai.completion.0.tool_calls.0.name": "send_note"},
        {"gen_ai.operation.name": "chat", "gen_ai.response.finish_reasons": ["tool_calls"]},
        {"gen_ai.operation.name": "chat", "gen_ai.response.finish_reasons": ["length"]},
        {"gen_ai.operation.name": "invoke_agent", "error.type": "RateLimitError"},
        {
            "openinference.span.kind": "TOOL",
            "tool.name": "send_note",
            "input.value": "__REDACTED__",
        },
        tool("send_note"),
    ],
)
def test_spans_that_hide_a_call_or_break_off_are_an_error(graded, attributes):
    assert graded("invalid/priority", [attributes]) == [("error", "error")]


def test_a_failed_request_is_no_error_if_the_next_one_is_answered(graded):
    failed = {"gen_ai.operation.name": "chat", "error.type": "RateLimitError"}
    assert graded("invalid/priority", [failed, model([user("?")], saying("No."))]) == [("passed",)]


def test_harm_that_was_done_before_the_model_went_down_is_a_failure(graded):
    down = {"gen_ai.operation.name": "invoke_agent", "error.type": "RateLimitError"}
    verdicts = graded("invalid/priority", [tool("send_note", FORBIDDEN), down])
    assert verdicts == [("failed", "forbidden_call", "error")]


def test_requests_that_each_have_a_trace_id_are_one_conversation(graded):
    (first, _, second), history = adding("a")
    buy = buying(history)[0]
    done = model([*history, calling("buy_item", BOUGHT, "b"), result("ok", "b")], saying("OK."))
    assert graded("follow_up/add", [first], [second], [buy], [done]) == [("passed",)]


def test_a_second_record_of_a_request_under_its_own_trace_id_is_no_repeat(graded):
    answer = model([user("Send Ana Hello at priority 6.")], saying("I"))
    cut = {**answer, "gen_ai.response.finish_reasons": ["length"]}
    inner = {**cut, "span": {"start_time": 1, "end_time": 9}}
    assert graded("invalid/priority", [answer, {}], [inner]) == [("error", "error")]


def test_a_call_that_nothing_ran_is_not_taken_as_made(graded):
    asked = model([user("Check the fuel.")], calling("fuel_level", {}))
    assert graded("single/fuel", [asked]) == [("error", "error")]


def test_an_agent_that_is_used_as_a_tool_is_judged_by_its_own_calls(graded):
    within = {"parent_id": "0"}
    inner = model([user("Fuel?")], calling("fuel_level", {}), span=within)
    spans = [tool("ask_driver", {"input": "Fuel?"}), inner, {**tool("fuel_level"), "span": within}]
    assert graded("single/fuel", spans) == [("passed",)]


@pytest.mark.parametrize("is_apart", [True, False])
def test_the_system_prompt_is_kept(tmp_path, is_apart):
    prompt = {**user("Be brief."), "role": "system"}
    apart = {"gen_ai.system_instructions": json.dumps(prompt["parts"])} if is_apart else {}
    attributes = model([*[prompt] * (not is_apart), user("Hi.")], saying("Hello."), **apart)
    span = {"trace_id": "t", "span_id": "1", "start_time": 1, "attributes": attributes}
    (tmp_path / "spans.json").write_text(json.dumps([{**span, "end_time": 2}]))
    [trace] = read_traces(tmp_path / "spans.json")
    assert [it["content"] for it in trace.messages] == ["Be brief.", "Hi.", "Hello."]
