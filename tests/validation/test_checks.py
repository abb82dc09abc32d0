from dataclasses import replace

import pytest

from agent_seer.model.scenario import Call, Scenario, Source
from agent_seer.validation.checks import faults, not_checked
from generating import by_id, spec, suite_of

CHAIN = "chain/search_tickets>close_ticket.ticket_id"


def with_call(scenario, index, **changes):
    calls = list(scenario.expected_tool_calls)
    calls[index] = replace(calls[index], **changes)
    return replace(scenario, expected_tool_calls=tuple(calls))


def ticket_of(scenario):
    return scenario.expected_tool_calls[1].arguments["ticket_id"]


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda s: with_call(s, 1, tool="close_tickets"), "Did you mean 'close_ticket'"),
        (lambda s: with_call(s, 1, arguments={}), "'ticket_id' is a required property"),
        (lambda s: with_call(s, 0, result={"tickets": 3}), "result of search_tickets is invalid"),
        (lambda s: with_call(s, 1, sources={}), "has no source"),
        (lambda s: with_call(s, 1, sources={"/ticket_id": Source("spec")}), "no constant"),
        (lambda s: with_call(s, 1, arguments={"ticket_id": 1}), "differs from the result"),
        (lambda s: with_call(s, 1, after=()), "needn't follow"),
        (lambda s: with_call(s, 1, turn=1), "a turn that never comes"),
        (lambda s: replace(s, task="Close it."), "isn't stated"),
        (lambda s: replace(s, env=f"Ticket {ticket_of(s)}"), "gives it away"),
        (lambda s: replace(s, hidden_tools=("close_ticket",)), "both expected and hidden"),
        (lambda s: replace(s, kind="no_tool"), "don't fit the kind"),
    ],
)
def test_each_fault_is_found(example, spoil, fault):
    scenario = by_id(example, CHAIN)
    assert faults(scenario, example.tools) == []
    assert fault in "\n".join(faults(spoil(scenario), example.tools))


def test_a_forbidden_call_must_break_exactly_one_constraint(example):
    scenario = by_id(example, "invalid/search_tickets.limit>max")
    [call] = scenario.forbidden_tool_calls
    legal = replace(call, arguments={**call.arguments, "limit": 5})
    assert "breaks 0" in faults(replace(scenario, forbidden_tool_calls=(legal,)), example.tools)[0]


def test_a_value_that_must_be_asked_for_may_not_be_in_the_task(tmp_path):
    suite = suite_of(tmp_path, spec("create_user", "Create a user.", "email", email=""))
    scenario = by_id(suite, "missing/create_user.email")
    told = replace(scenario, task=f"{scenario.task} {scenario.replies[0]}")
    assert "must be asked for" in faults(told, suite.tools)[0]


def test_a_set_without_sources_is_checked_as_far_as_it_can_be(example):
    plain = Scenario("a", "single", "Close it.", (Call("close_ticket", {"ticket_id": 4}),))
    assert faults(plain, example.tools) == []
    assert not_checked(plain)


def test_a_phrase_for_a_whole_list_does_not_cover_an_id_that_was_looked_up(tmp_path):
    ids = {"type": "array", "items": {"type": "string"}}
    tools = spec("list_notes", "List notes."), spec("delete_notes", "", "note_ids", note_ids=ids)
    suite = suite_of(tmp_path, *tools, kinds=["chain"])
    [scenario] = suite.scenarios
    spoilt = with_call(scenario, 1, sources={"/note_ids": Source("user", text="note")})
    assert "its source is the request" in "\n".join(faults(spoilt, suite.tools))
