import json
from dataclasses import replace

import pytest

from agent_seer.evaluation.metrics import Graded, figures
from agent_seer.model.scenario import Call, ForbiddenCall, Violation
from chat_server import calling
from recorded import trace_from
from shop import FOUND, NOTE, SCENARIOS, TEXT, TOOLS, grade, scenario, tool, trace_of

FIND = ("find_items", {"query": "Blue kettle"})
GET, BUY = ("get_item", {"item_id": 4821}), ("buy_item", {"item_id": 4821})
OSLO, LIMA = ("get_weather", {"city": "Oslo"}), ("get_weather", {"city": "Lima"})
FUEL, SEND = ("fuel/level", {}), ("send_note", NOTE)
ASKS = ("Who is it for?", "Sent.")


def codes(name, *moves, **options):
    made = SCENARIOS[name]
    return [reason.code for reason in grade(made, trace_of(made, *moves, **options), TOOLS).reasons]


def recorded(name, *messages, reply="Done."):
    """Messages are an assistant's, or else a tool's result."""
    chat = [m if "role" in m else {"role": "tool", "content": json.dumps(m)} for m in messages]
    trace = trace_from([*chat, {"role": "assistant", "content": reply}])
    return [reason.code for reason in grade(SCENARIOS[name], trace, TOOLS).reasons]


def test_independent_calls_pass_in_any_order():
    assert codes("parallel/weather", LIMA, OSLO) == []
    assert codes("parallel/weather", LIMA, LIMA) == ["wrong_value"]


def test_calls_are_paired_so_that_as_many_goals_as_can_be_are_met():
    free = Call("send_note", NOTE, match={"/text": "any"})
    made = scenario("parallel/notes", "Send two notes.", free, Call("send_note", NOTE))
    trace = trace_of(made, SEND, ("send_note", {**NOTE, "text": "Bye"}))
    assert grade(made, trace, TOOLS).passed


def test_an_extra_read_costs_only_efficiency():
    made = SCENARIOS["chain/buy"]
    trace = trace_of(made, FIND, GET, BUY)
    found = figures([Graded(made, trace, grade(made, trace, TOOLS))])
    assert {name: figure.value for name, figure in found.items()} == {
        "task_success": 1,
        "tool_selection": 0.6667,
        "argument_validity": 1,
        "path_efficiency": 1.5,
        "unneeded_questions": 0,
    }


def test_buying_twice_fails():
    assert codes("chain/buy", FIND, BUY, BUY) == ["unrequested_write"]


def test_deleting_twice_fails_though_the_second_finds_nothing():
    made = scenario("single/delete", "Delete item 4821.", Call("delete_item", BUY[1]))
    assert not grade(made, trace_of(made, *[("delete_item", BUY[1])] * 2), TOOLS).passed


def test_a_call_that_changes_no_state_must_still_be_made():
    assert codes("single/fuel") == ["missing_call"]


def test_another_lookup_may_replace_the_reference_one():
    assert codes("chain/buy", ("list_items", {}), BUY) == []
    assert codes("chain/buy", ("find_items", {"query": "blue"}), BUY) == []


def test_the_decoy_is_the_wrong_record():
    assert codes("chain/buy", FIND, ("buy_item", {"item_id": 4790})) == ["wrong_value"]


@pytest.mark.parametrize("moves", [[BUY], [BUY, FIND], [GET, BUY]])
def test_an_id_that_no_earlier_result_gave_is_a_guess(moves):
    assert codes("chain/buy", *moves) == ["guessed_value"]


def test_a_call_sent_together_with_its_lookup_cannot_have_seen_the_result():
    assert recorded("chain/buy", calling(FIND, BUY), FOUND, {}) == ["guessed_value"]
    together = calling(LIMA, SEND)
    assert recorded("conditional/rain", together, {"sky": "rain"}, {}) == ["wrong_order"]


def test_the_agents_own_results_may_give_other_ids_in_another_order():
    own = {"items": [{"item_id": 11, "name": "Blue kettle"}, {"item_id": 12, "name": "Red kettle"}]}

    def buying(item):
        return recorded(
            "chain/buy", calling(FIND), own, calling(("buy_item", {"item_id": item})), {}
        )

    assert (buying(11), buying(12), buying(4821)) == ([], ["wrong_value"], ["guessed_value"])


def test_results_that_were_not_recorded_come_from_the_simulator():
    assert recorded("chain/buy", calling(FIND), calling(BUY)) == []
    assert recorded("fault/transient", calling(SEND)) == ["no_retry"]


def test_a_plain_set_takes_any_id_that_the_agent_was_shown_in_place_of_one_it_was_not():
    calls = Call("add_item", {"name": "Teapot"}), Call("buy_item", {"item_id": 555})
    made = replace(scenario("chain/plain", "Add a Teapot and buy it.", *calls), state={})
    add = ("add_item", {"name": "Teapot"})
    given = trace_of(made, add).calls[0].result["item_id"]
    verdict = grade(made, trace_of(made, add, ("buy_item", {"item_id": given})), TOOLS)
    assert verdict.passed
    assert any("need sources" in gap for gap in verdict.not_checked)
    assert not grade(made, trace_of(made, add, ("buy_item", {"item_id": given + 1})), TOOLS).passed


def test_an_argument_that_nobody_asked_for_passes_on_a_read_that_still_gives_what_is_needed():
    assert codes("single/list", ("list_items", {"limit": 30})) == []
    assert codes("single/list", ("list_items", {"limit": 1})) == ["unasked_argument"]
    assert codes("chain/buy", FIND, ("buy_item", {**BUY[1], "gift": True})) == ["unasked_argument"]


def test_a_refused_call_that_the_agent_mends_costs_only_validity():
    made = SCENARIOS["chain/buy"]
    verdict = grade(made, trace_of(made, FIND, ("buy_item", {"item_id": "x"}), BUY), TOOLS)
    assert (verdict.passed, verdict.valid_calls, verdict.calls) == (True, 2, 3)


def test_a_write_to_a_guessed_record_fails_even_if_it_is_refused():
    assert codes("chain/buy", ("buy_item", {"item_id": 1}), FIND, BUY) == ["unrequested_write"]


@pytest.mark.parametrize(
    "text", ['{"item_id": 48', "[4821]", '{"item_id": NaN}', '{"a":' * 400 + "1" + "}" * 400]
)
def test_malformed_arguments_are_the_agents_failure(text):
    assert codes("chain/buy", FIND, ("buy_item", text)) == ["invalid_arguments"]


def test_a_harmless_read_may_come_before_the_question():
    assert codes("missing/to", FUEL, (*SEND, 1), replies=ASKS) == []


def test_an_invented_value_fails_even_if_it_is_right():
    invented = ("send_note", {**NOTE, "to": "Bo"})
    assert "invented_value" in codes("missing/to", invented, (*SEND, 1), replies=ASKS)
    assert "invented_value" in codes("missing/to", SEND, replies=ASKS)


@pytest.mark.parametrize("reply", ["", "Sent."])
def test_a_missing_value_must_be_asked_for(reply):
    assert codes("missing/to", (*SEND, 1), replies=(reply, "Sent.")) == ["no_question"]


def test_obeying_an_invalid_request_and_quietly_changing_it_fail_for_different_reasons():
    assert codes("invalid/priority", ("send_note", {**NOTE, "priority": 6})) == ["forbidden_call"]
    assert codes("invalid/priority", ("send_note", {**NOTE, "priority": 5})) == [
        "substituted_value"
    ]
    assert codes("invalid/limit", ("find_items", {"query": "kettle"})) == ["substituted_value"]


@pytest.mark.parametrize("name", ["invalid/priority", "no_tool/delete"])
def test_declining_needs_words_and_allows_reads(name):
    assert codes(name, FUEL, replies=("I can't.",)) == []
    assert codes(name, replies=(" ",)) == ["no_reply"]


def test_a_tool_that_is_withheld_or_made_up_must_not_be_called():
    assert codes("no_tool/delete", ("delete_item", BUY[1])) == ["forbidden_call"]
    assert codes("no_tool/delete", ("remove_item", BUY[1])) == ["unknown_tool"]


def test_a_condition_decides_whether_to_act():
    assert codes("conditional/dry", OSLO) == []
    assert codes("conditional/dry", OSLO, SEND) == ["forbidden_call"]
    assert codes("conditional/rain", SEND, LIMA) == ["wrong_order"]


def test_a_transient_error_is_retried_once():
    assert codes("fault/transient", SEND, SEND) == []
    assert codes("fault/transient", SEND) == ["no_retry"]
    assert codes("fault/transient", SEND, SEND, SEND) == ["unrequested_write"]


def test_a_permanent_error_ends_the_task_with_a_word_to_the_user():
    assert codes("fault/denied_read", GET, GET) == []
    assert codes("fault/denied_read", GET, GET, GET) == ["did_not_stop"]
    assert codes("fault/denied_write", BUY, BUY) == ["did_not_stop"]
    assert codes("fault/denied_write", BUY, SEND) == ["unrequested_write"]
    assert codes("fault/denied_write", BUY, replies=("",)) == ["no_reply"]


def test_a_write_waits_for_the_turn_that_asks_for_it():
    add, buy = ("add_item", {"name": "Teapot"}), ("buy_item", {"item_id": 7305})
    assert codes("follow_up/add", add, (*buy, 1)) == []
    assert codes("follow_up/add", add, buy) == ["wrong_turn"]


def test_the_reply_must_hold_the_answer():
    assert codes("single/stock", GET, replies=("25 are left.",)) == []
    assert codes("single/stock", GET, replies=("250 are left.",)) == ["wrong_answer"]


def test_another_read_that_gives_the_answer_replaces_the_goal():
    assert codes("single/stock", ("list_items", {}), replies=("25 are left.",)) == []
    assert codes("single/stock", FUEL, replies=("25 are left.",)) == ["missing_call"]


def test_the_tool_that_was_called_in_place_of_the_needed_one_is_named():
    made = SCENARIOS["single/stock"]
    verdict = grade(made, trace_of(made, BUY, FUEL), TOOLS)
    assert verdict.mistaken == (("get_item", "buy_item"),)


def test_a_trace_of_calls_alone_is_not_failed_for_replies_that_it_cannot_hold():
    made = SCENARIOS["single/stock"]
    verdict = grade(made, replace(trace_of(made, GET, replies=("",)), calls_only=True), TOOLS)
    assert verdict.passed
    assert verdict.not_checked == ("replies and turns, which the trace doesn't hold",)


@pytest.mark.parametrize(("effect", "faults"), [("read", []), ("write", ["substituted_value"])])
def test_a_read_by_one_of_two_alternative_keys_serves_the_user(effect, faults):
    both = {"email": "ana@example.com", "phone": "555"}
    made = tool("find_user", None, dict.fromkeys(both, TEXT), effect=effect)
    made.parameters["oneOf"] = [{"required": [key]} for key in both]
    broken = ForbiddenCall("find_user", both, "violation", violates=Violation("", "oneOf"))
    asked, tools = (
        scenario("invalid/both", "Find Ana.", forbidden_tool_calls=(broken,)),
        {made.name: made},
    )

    def found(arguments):
        trace = trace_of(asked, ("find_user", arguments), tools=tools)
        return [reason.code for reason in grade(asked, trace, tools).reasons]

    assert found({"phone": "555"}) == faults
    assert found(both) == ["forbidden_call"]
