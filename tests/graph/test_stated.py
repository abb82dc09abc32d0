import json

import pytest
from jsonschema import validate

from agent_seer.config.rules import load_rules
from agent_seer.config.schemas import rules_schema
from agent_seer.errors import SeerError
from sketches import TEXT, built, link_ids, record, tool

DESK = (
    tool("list_tickets"),
    tool("get_ticket", "ticket_id"),
    tool("close_ticket", "ticket_id"),
    tool("escalate", "case"),
    tool("inbox", returns=record(text=TEXT)),
)
WORKFLOW = (
    "workflows:\n  stale: {check: get_ticket, field: /x, met: 1, unmet: 2, when: old, then: %s}"
)


def test_the_built_in_rules_fit_their_schemas():
    for name in ("verbs", "entities", "related"):
        validate({name: load_rules().section(name)}, rules_schema())


def test_rules_add_links_by_wildcard_and_forbid_others(study):
    rules = """
    links: [{from: "list_*", to: "esc*", param: case, why: cases are tickets}]
    forbid_links: [{to: "close_*"}]
    """
    _, graph = study(*DESK, rules=rules)
    assert link_ids(graph) == {"list_tickets>escalate.case", "list_tickets>get_ticket.ticket_id"}
    assert (graph.links[0].field, graph.links[0].why) == ("/items/*/ticket_id", "cases are tickets")


def test_identifies_names_a_record_or_says_that_none_is_named(study):
    rules = """
    tools:
      escalate: {parameters: {case: {identifies: ticket}}}
      "*_ticket": {parameters: {ticket_id: {identifies: false}}}
    """
    assert link_ids(study(*DESK, rules=rules)[1]) == {
        "list_tickets>escalate.case",
        "get_ticket>escalate.case",
    }


def test_a_pasted_response_is_the_schema_and_its_values_are_examples(study):
    response = {"rows": [{"id": "T-1", "cost": 1}, {"id": "T-2", "cost": 2.5, "note": None}]}
    tools, graph = study(
        *DESK, rules=json.dumps({"tools": {"list_tickets": {"response": response}}})
    )
    shape = tools["list_tickets"].behaviour.assumed_outputs
    assert shape.at("/rows/*/id").keywords["examples"] == ["T-1", "T-2"]
    assert shape.accepts(response)
    assert {link.field for link in graph.links} == {"/rows/*/id"}


def test_rules_say_what_a_tool_does_and_links_follow(study):
    rules = "tools: {escalate: {action: list, entity: ticket}, get_ticket: {effect: write}}"
    tools, graph = study(*DESK, rules=rules)
    assert tools["escalate"].behaviour.effect == "read"
    assert (tools["get_ticket"].behaviour.effect, tools["get_ticket"].behaviour.action) == (
        "write",
        "act",
    )
    assert "escalate>close_ticket.ticket_id" in link_ids(graph)


def test_a_user_adds_a_verb(study):
    tools, _ = study(tool("zap_ticket", "ticket_id"), rules="verbs: {actions: {delete: [zap]}}")
    assert tools["zap_ticket"].behaviour.effect == "destructive"


def test_a_workflow_has_two_branches(study):
    _, graph = study(*DESK, rules=WORKFLOW % "close_ticket")
    assert built(graph, "branch") == {"stale.met", "stale.unmet"}


@pytest.mark.parametrize(
    ("rules", "mend"),
    [
        ("links:\n- {from: list_ticket, to: escalate, param: case}", "'list_tickets'"),
        ("links:\n- {from: list_tickets, to: escalate, param: cse}", "'case'"),
        ("links:\n- {from: inbox, field: /id, to: escalate, param: case}", "`response`"),
        ("forbid_links:\n- {to: close_tiket}", "'close_ticket'"),
        ("tools:\n  escalate: {preconditions: [get_tiket]}", "'get_ticket'"),
        ("tools:\n  inbox: {response: {text: 1}}", "real call"),
        (WORKFLOW % "close_tiket", "'close_ticket'"),
    ],
)
def test_a_wrong_rule_is_told_with_its_line_and_a_mend(study, rules, mend):
    with pytest.raises(SeerError) as raised:
        study(*DESK, rules=rules)
    assert raised.value.place.endswith("rules.yaml:2")
    assert mend in raised.value.mend
