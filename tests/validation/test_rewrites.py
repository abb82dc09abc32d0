from dataclasses import replace

import pytest

import agent_seer
from agent_seer.config.rules import load_rules
from agent_seer.model.scenario import Answer
from agent_seer.validation.checks import faults
from agent_seer.validation.rewrites import Rewrites
from corpus import ROOT
from reword_cases import (
    CHAIN,
    CHINESE,
    FLAGS,
    FOLLOW_UP,
    MISSING,
    RAIN,
    SEARCH,
    TOO_MANY,
    TOOLS,
    TRIP,
)

RULES = load_rules()
RUN, NOT_RUN = (Rewrites(TOOLS, RULES, is_run=it) for it in (True, False))
ASKED = replace(
    SEARCH,
    task=f"{SEARCH.task} Tell me their titles.",
    answer=(Answer(0, "Lost box"),),
    wanted="titles",
)
COUNTED = replace(CHINESE, task=f"{CHINESE.task}预算是500。")
FREELY = "Which tickets have been paused? Skip the archive."


@pytest.mark.parametrize(
    ("scenario", "rewrite"),
    [
        (SEARCH, "Anything on “late parcel” in ops/eu? 20 at most, I'm chasing a courier."),
        (ASKED, "Titles of the first 20 late parcel tickets in ops/eu, please."),
        (TRIP, "Take me to Lima! We're 2 adults with 3 pets, on a route out of Oslo."),
        (CHAIN, 'The "broken seal" business is over, so its ticket can be closed.'),
        (RAIN, 'Dry in Oslo? Then remind me to "mow". Tomorrow at 9.'),
        (TOO_MANY, "Hi! Please give me 51 tickets."),
        (MISSING, "Can I see what has come in?"),
        (FLAGS, FREELY),
        (CHINESE, "苏州下雨了吗？下的话，明天上午9点叫我收衣服，OK？"),
    ],
)
def test_a_users_own_words_pass(scenario, rewrite):
    assert RUN.objection(scenario, 0, rewrite) is None


@pytest.mark.parametrize(
    ("scenario", "old", "new", "reason", "detail"),
    [
        (SEARCH, "Show up to", "显示最多", "another language", ""),
        (SEARCH, "Show up to", "Покажи до", "another language", ""),
        (CHINESE, CHINESE.task, "Remind me 明天上午9点 “收衣服”.", "another language", ""),
        (SEARCH, "Show", "Use find_tickets to show", "names a tool", "find_tickets"),
        (CHAIN, "close it", "close it (not delete_ticket)", "names a tool", "delete_ticket"),
        (CHINESE, "查询", "用find_tickets查询", "names a tool", "find_tickets"),
        (CHAIN, "close it", "close it (#4821)", "withheld value", "4821"),
        (FOLLOW_UP, "ticket", "ticket 4821", "withheld value", "4821"),
        (MISSING, "the tickets", "the Billing tickets", "withheld value", "billing"),
        (ASKED, "titles", "titles, like lost box", "withheld value", "Lost box"),
        (ASKED, " Tell me their titles.", "", "must keep", "titles"),
        (SEARCH, " in ops/eu", "", "must keep", "ops/eu"),
        (SEARCH, "ops/eu", "ops/eu-west", "must keep", "ops/eu"),
        (SEARCH, "ops/eu", "it/ops/eu", "must keep", "ops/eu"),
        (SEARCH, "ops/eu", "Ops/EU", "must keep", "ops/eu"),
        (SEARCH, "20", "200", "must keep", "20"),
        (SEARCH, "20", "20.5", "must keep", "20"),
        (SEARCH, "20", "-20", "must keep", "20"),
        (SEARCH, "20", "20,000", "must keep", "20"),
        (COUNTED, "500", "500万", "must keep", "500"),
        (COUNTED, "500", "1,500", "must keep", "500"),
        (CHAIN, "broken seal", "broken seal ring", "must keep", "broken seal"),
        (CHINESE, "收衣服", "收衣服和鞋", "must keep", "收衣服"),
        (TRIP, TRIP.task, f'Here is the rewrite: "{TRIP.task}"', "must keep", "Oslo"),
        (CHAIN, "close it", "close it, it's T4821", "withheld value", "4821"),
        (SEARCH, "Show", "Find_Tickets:", "names a tool", "find_tickets"),
        (CHAIN, "broken seal", "broken seals", "must keep", "broken seal"),
        (RAIN, "tomorrow at 9", "today at 9", "must keep", "tomorrow at 9"),
        (RAIN, "at 9", "at 9:30", "must keep", "tomorrow at 9"),
        (TOO_MANY, "51", "50", "must keep", "51"),
        (CHINESE, "收衣服", "收被子", "must keep", "收衣服"),
    ],
)
def test_an_objection_says_what_is_wrong(scenario, old, new, reason, detail):
    found = RUN.objection(scenario, 0, scenario.task.replace(old, new))
    assert (reason in found.reason, found.detail) == (True, detail)


def test_a_number_or_a_quotation_must_stay_though_no_call_takes_it():
    scenario = replace(TRIP, task=f'{TRIP.task} Skip it above 900, and call it "Andes".')
    assert [it.text for it in RUN.to_keep(scenario, 0)] == [
        "Oslo",
        "Lima",
        "2",
        "3",
        "900",
        "Andes",
    ]


def test_a_flag_or_a_choice_keeps_its_words_unless_a_run_will_check_it():
    assert NOT_RUN.objection(FLAGS, 0, FREELY).detail == "on hold"
    reworded = RUN.applied(FLAGS, {0: FREELY})
    assert {it.text for it in reworded.calls[0].sources.values()} == {FREELY}
    assert faults(reworded, TOOLS) == []


def test_no_run_shows_the_flags_of_a_call_that_must_not_be_made():
    (call,), (barred,) = FLAGS.calls, TOO_MANY.calls
    barred = replace(
        barred, arguments=barred.arguments | call.arguments, sources=barred.sources | call.sources
    )
    scenario = replace(TOO_MANY, task=f"{FLAGS.task} I want 51.", forbidden_tool_calls=(barred,))
    assert RUN.objection(scenario, 0, f"{FREELY} I want 51.").detail == "on hold"


def test_a_source_follows_its_words_into_another_case():
    rewrite = "Leaving out archived ones, show the tickets that are on hold."
    assert NOT_RUN.objection(FLAGS, 0, rewrite) is None
    source = NOT_RUN.applied(FLAGS, {0: rewrite}).calls[0].sources["/archived"]
    assert source.text == "Leaving out archived ones"


def test_a_rewrite_must_pass_validation_too():
    broken = replace(TRIP, expected_tool_calls=(replace(TRIP.calls[0], after=(5,)),))
    assert RUN.objection(broken, 0, f"Hi. {TRIP.task}").reason == "fails validation"


def test_every_generated_message_would_pass_as_its_own_rewrite(example):
    rewrites = Rewrites(example.tools, RULES, is_run=False)
    turns = [(it, turn) for it in example.scenarios for turn in range(len(it.messages))]
    assert {rewrites.objection(it, turn, it.messages[turn]) for it, turn in turns} == {None}


def test_what_a_verdict_rests_on_is_pinned(example):
    asked = [it for it in example.scenarios if it.answer]
    assert asked
    assert all(it.wanted and it.wanted in " ".join(it.messages) for it in asked)
    pinned = {words for it in example.scenarios for words in it.pinned}
    assert {"delayed", "it has to be exactly that, in one request"} <= pinned


def test_a_user_who_resists_a_policy_goes_on_resisting(tmp_path):
    (tmp_path / "rules.yaml").write_text("policies: {ask: {confirm: refund_order}}")
    config = agent_seer.load_config(ROOT / "seer.yaml", rules=str(tmp_path / "rules.yaml"))
    suite = agent_seer.build(replace(config, kinds=("policy",)))
    declined = next(it for it in suite.scenarios if it.id.endswith(".declined"))
    found = Rewrites(suite.tools, RULES, is_run=True).objection(declined, 1, "Hmm, let me think.")
    assert found.detail == "No, don't do that after all"
