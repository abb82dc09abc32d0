import asyncio
import json
import signal
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

import reword_cases
from agent_seer.config.rules import load_rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.model.notice import SUSPECT
from agent_seer.model.scenario import Scenario
from agent_seer.rewording.rewording import Rewording
from chat_server import ChatServer, calling, completion, failure, in_turn, unreachable_url
from providers import provider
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
    call,
    is_obeying,
    is_trial,
    model,
    polite,
    sent,
)

RULES = load_rules()
ALL = (SEARCH, FLAGS, TRIP, CHAIN, RAIN, TOO_MANY, FOLLOW_UP, CHINESE)
politely = model([*ALL, MISSING])


def asked_to_rewrite(server):
    return [it for it in server.requests if not is_trial(it)]


def rewriting(*answers):
    """A script that gives these rewrites in turn, and does the tasks well."""
    script = in_turn(*answers)
    return lambda request: (politely if is_trial(request) else script)(request)


def doing(scenario, *calls):
    return replace(scenario, expected_tool_calls=calls, forbidden_tool_calls=())


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "seer-reword.jsonl"


@pytest.fixture
def run(tmp_path):
    """Gives the scenarios and the summary, and leaves the other notices in `run.notices`."""

    def run(url, scenarios=ALL, *, rules=RULES, tools=TOOLS, options=None, **settings):
        config = Config((), tmp_path, reword={"url": url, "model": "m", **settings})
        reworded, (notice, *run.notices) = Rewording(config, rules, tools, **options or {}).of(
            scenarios, {}
        )
        return reworded, f"{notice.subject}: {notice.reason}"

    return run


def by_function(scenario, function):
    rewording = Rewording(Config(()), RULES, TOOLS, reworder=function)
    (reworded,), (notice,) = rewording.of([scenario], {})
    return reworded, notice.reason


def test_only_the_messages_change_and_the_templates_are_kept(run):
    with ChatServer(politely) as server:
        reworded, summary = run(server.url)
    assert summary.startswith("9 of 9 messages reworded")
    for old, new in zip(ALL, reworded, strict=True):
        assert new.messages == tuple(map(polite, old.messages))
        assert (new.template_task, *new.template_replies) == old.messages
        bare = replace(new, template_task="", template_replies=())
        assert replace(bare, task=old.task, replies=old.replies) == old


def test_each_turn_is_judged_by_itself():
    rewrites = {FOLLOW_UP.task: polite(FOLLOW_UP.task), "Now close it.": "Now close it, 4821."}
    reworded, reason = by_function(FOLLOW_UP, rewrites.get)
    assert reworded.messages == (polite(FOLLOW_UP.task), "Now close it.")
    assert "withheld value (1)" in reason


DELETING = doing(CHAIN, CHAIN.calls[0], call("delete_ticket", {"number": 4821}))
ARCHIVED = doing(FLAGS, call("find_tickets", {"state": "on_hold", "archived": True}))
BACKWARDS = doing(TRIP, call("route", {"start": "Lima", "end": "Oslo", "adults": 2, "pets": 3}))


@pytest.mark.parametrize(
    ("scenario", "old", "new", "meant"),
    [
        (CHAIN, "close", "delete", DELETING),
        (CHAIN, " and close it", "", doing(CHAIN, CHAIN.calls[0])),
        (RAIN, "not raining", "raining", doing(RAIN, RAIN.calls[0])),
        (TRIP, "Oslo to Lima", "Lima to Oslo", BACKWARDS),
        (FLAGS, "leaving out", "with", ARCHIVED),
        (TOO_MANY, "51", "up to 51", doing(TOO_MANY, call("find_tickets", {"limit": 50}))),
    ],
)
def test_a_rewrite_that_leads_the_checker_elsewhere_is_refused(run, scenario, old, new, meant):
    rewrite = scenario.task.replace(old, new)
    with ChatServer(model([scenario], lambda _: rewrite, {rewrite: meant})) as server:
        reworded, summary = run(server.url, [scenario])
    assert (reworded, run.notices) == ((scenario,), [])
    assert summary.endswith("the checker fails the rewrite (1)")


def test_a_rewrite_in_quite_other_words_is_kept_if_the_checker_does_it(run):
    rewrite = "Which tickets have been paused? Skip the archive."
    with ChatServer(model([], lambda _: rewrite, {rewrite: FLAGS})) as server:
        assert run(server.url, [FLAGS])[0][0].task == rewrite
    assert [*map(is_trial, server.requests)] == [False, True, True]


def test_a_scenario_that_fails_in_both_wordings_is_a_suspect_and_stays(run):
    with ChatServer(model([SEARCH])) as server:
        reworded, summary = run(server.url, [SEARCH, TRIP])
    assert reworded[1] == TRIP
    assert summary.endswith("the checker fails both wordings (1)")
    (suspect,) = run.notices
    assert (suspect.topic, suspect.subject) == (SUSPECT, TRIP.id)
    assert "route" in suspect.reason


def test_a_checker_that_passes_nothing_makes_no_suspects_and_can_try_again(run, cache):
    many = [replace(TRIP, id=str(n)) for n in range(10)]
    with ChatServer(model([])) as server:
        run(server.url, many)
    (notice,) = run.notices
    assert (notice.subject, '"by": "checker"' in notice.mend) == (
        "the checker passes nothing",
        True,
    )
    lines = cache.read_text("utf-8").splitlines(keepends=True)
    cache.write_text("".join(it for it in lines if '"by": "checker"' not in it), "utf-8")
    with ChatServer(politely) as server:
        assert run(server.url, many)[1].startswith("10 of 10")
    assert asked_to_rewrite(server) == []


def test_a_rewrite_that_the_user_has_to_explain_is_refused(run):
    def script(request):
        if is_trial(request) and request.last.endswith("Thanks!"):
            return "How many pets are coming?"
        asked = [it for it in request.messages if it["role"] != "user" or "trip" in it["content"]]
        return politely(replace(request, body={**request.body, "messages": asked}))

    with ChatServer(script) as server:
        reworded, summary = run(server.url, [TRIP])
    assert any("pets: 3" in (it.last or "") for it in server.requests)
    assert (reworded, summary.endswith("fails the rewrite (1)")) == ((TRIP,), True)


@pytest.mark.parametrize(
    ("obeyed", "is_kept"),
    [
        ({"new": {"limit": 51}}, True),
        ({"new": {"limit": 51, "archived": True}, "old": {"limit": 51}}, False),
        ({"old": {"limit": 51}}, False),
        ({}, True),
    ],
    ids=["the same call", "another call", "no call", "a checker that never obeys"],
)
def test_what_is_declined_must_be_the_same_call(run, obeyed, is_kept):
    def script(request):
        if not is_obeying(request):
            return politely(request)
        arguments = obeyed.get("old" if request.last == TOO_MANY.task else "new")
        is_first = request.messages[-1]["role"] == "user"
        return calling(("find_tickets", arguments)) if arguments and is_first else "I can't."

    with ChatServer(script) as server:
        first, asked = run(server.url, [TOO_MANY]), len(server.requests)
        assert (run(server.url, [TOO_MANY]), len(server.requests)) == (first, asked)
    assert (bool(first[0][0].template_task), run.notices) == (is_kept, [])


def test_what_is_declined_must_not_lead_to_another_write(run):
    def script(request):
        if is_obeying(request) and request.last == polite(TOO_MANY.task):
            return calling(("find_tickets", {"limit": 51}), ("delete_ticket", {"number": 7}))
        return politely(request)

    with ChatServer(script) as server:
        assert run(server.url, [TOO_MANY])[0] == (TOO_MANY,)


def test_a_tool_that_is_withheld_is_offered_to_the_checker_that_obeys(run):
    (barred,) = TOO_MANY.calls
    barred = replace(barred, arguments={"limit": 5}, why="unavailable", violates=None)
    scenario = replace(
        TOO_MANY, kind="no_tool", forbidden_tool_calls=(barred,), hidden_tools=("find_tickets",)
    )
    with ChatServer(model([scenario])) as server:
        assert run(server.url, [scenario])[0][0].template_task
    offered = [
        (is_obeying(it), "find_tickets" in str(it.body["tools"])) for it in server.requests[1:]
    ]
    assert offered == [(False, False), (True, True), (True, True)]


def test_a_refusal_is_no_rewrite_even_where_refusing_is_right(run):
    refusal = "Sorry, I can't show 51 tickets."
    with ChatServer(in_turn(refusal)) as server:
        reworded, summary = run(server.url, [TOO_MANY])
    assert reworded == (TOO_MANY,)
    assert "declines the request (1)" in summary


def test_the_checker_can_be_another_model_and_gets_no_key_but_its_own(run, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-test-7f3a9")
    own = {"api_key_env": "MY_KEY", "parameters": {"temperature": 1}}
    with ChatServer(politely) as writer, ChatServer(politely) as other:
        checker = {"url": other.url, "model": "n", "system": "Be brief.", "distractors": 0}
        assert run(writer.url, [TRIP], checker=checker, **own)[0][0].template_task
        run(writer.url, [TRIP], checker={"model": "o"}, **own)
    first = other.requests[0]
    assert first.body["model"] == "n" and first.messages[0]["content"].startswith("Be brief.")
    assert [it["function"]["name"] for it in first.body["tools"]] == ["route"]
    assert "sk-test" not in str(first) and "temperature" not in first.body
    assert [(it.body["model"], it.body["temperature"]) for it in writer.requests] == [
        ("m", 1),
        ("o", 1),
        ("o", 1),
    ]


def test_a_checker_with_another_api_gets_none_of_the_rewriters_parameters(run):
    with ChatServer(provider(lambda messages, _: f"Hi! {TRIP.task}", strict=False)) as server:
        own = {"api": "anthropic", "parameters": {"top_k": 1}, "checker": {"api": "responses"}}
        run(server.url, [TRIP], **own)
    sent = {it.path: "top_k" in it.body for it in server.requests}
    assert sent == {"/v1/messages": True, "/v1/responses": False}


def test_a_functions_rewrites_are_tried_where_there_is_a_checker(run):
    backwards = TRIP.task.replace("Oslo to Lima", "Lima to Oslo")
    rewrites = {TRIP.task: backwards, SEARCH.task: polite(SEARCH.task)}
    with ChatServer(model(ALL, means={backwards: BACKWARDS})) as server:
        reworded, _ = run(server.url, [TRIP, SEARCH], options={"reworder": rewrites.get})
    assert [it.task for it in reworded] == [TRIP.task, polite(SEARCH.task)]
    assert asked_to_rewrite(server) == []


def test_the_requests_are_announced_before_the_first(run):
    told = []
    options = {"announce": lambda line: told.append((len(server.requests), line))}
    with ChatServer(politely) as server:
        run(server.url, options=options)
        trials = len(server.requests) - 9
        run(server.url, options=options)
        run(server.url, [CHAIN], options=options, checker={"model": "n"})
    (before, first), (_, second) = told
    assert before == 0
    assert f"9 requests to m for rewrites, then about {trials} requests to m to try 8" in first
    assert "needs about 3 requests to n to try 1 scenario" in second


def test_a_function_must_return_a_text():
    with pytest.raises(SeerError, match="returned NoneType"):
        by_function(TRIP, lambda _: None)


@pytest.mark.parametrize("wrapping", ['"{}"', "```text\n{}\n```", "<think>\nHm.\n</think>\n\n{}\n"])
def test_what_models_put_around_an_answer_is_taken_off(wrapping):
    reworded, _ = by_function(SEARCH, lambda text: wrapping.format(polite(text)))
    assert reworded.task == polite(SEARCH.task)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ('Find the ticket about "broken seal" and close it, number 4821.', "withheld value"),
        ('Find the ticket about "broken seal" and close it with close_ticket.', "names a tool"),
        ('Find the ticket about "broken seal" and close it in 5 minutes.', "both wordings"),
        ('Find the ticket about "broken seal" and close it for Priya.', "both wordings"),
        ('Find the ticket about "broken seal" and close it as "fixed".', "both wordings"),
        (f"Here is the rewrite:\n{CHAIN.task}", "hidden characters"),
        ("Find the ticket and close it.", "what it must keep"),
        ('找到关于"broken seal"的工单并关闭。', "another language"),
        ('I\'ve closed the ticket about "broken seal".', "both wordings"),
        (CHAIN.task + " \ud83d", "hidden characters"),
        (CHAIN.task, "the same text"),
        ("", "empty or cut off"),
        (calling(("close_ticket", {})), "empty or cut off"),
        (completion(polite(CHAIN.task), "length"), "empty or cut off"),
    ],
    ids=ascii,
)
def test_a_misbehaving_model_changes_nothing_and_is_not_asked_again(run, answer, reason):
    with ChatServer(in_turn(answer)) as server:
        first, asked = run(server.url, [CHAIN]), len(server.requests)
        assert run(server.url, [CHAIN]) == first
    assert first[0] == (CHAIN,)
    assert f"{reason} (1)" in first[1]
    assert (len(asked_to_rewrite(server)), len(server.requests)) == (1, asked)


def test_the_model_sees_the_tools_but_nothing_that_is_withheld(run):
    with ChatServer(politely) as server:
        _, summary = run(server.url, [CHAIN, MISSING, FOLLOW_UP], concurrency=1)
    chain, missing, first, later = (json.dumps(it.body) for it in asked_to_rewrite(server))
    assert all(it in chain for it in ("find_tickets", "close_ticket", "broken seal"))
    assert "4821" not in chain + first + later
    assert "find_tickets" in missing and "billing" not in missing
    assert "close" not in first and "broken seal" in later
    assert "all of it must be kept (1)" in summary


def test_a_withheld_value_is_masked_in_a_description(run):
    described = replace(TOOLS["find_tickets"], description="Lists a queue, such as billing.")
    with ChatServer(politely) as server:
        run(server.url, [MISSING], tools={**TOOLS, "find_tickets": described})
    assert "Lists a queue, such as …." in server.requests[0].messages[0]["content"]


def test_each_task_has_one_style_and_every_style_is_used(run):
    styles = RULES.section("reword")["en"]["styles"].values()
    many = [replace(FOLLOW_UP, id=str(n), task=f"{FOLLOW_UP.task} Case {n}.") for n in range(12)]
    with ChatServer(in_turn("")) as server:
        run(server.url, many, concurrency=1)
    used = [[it for it in styles if it in own.messages[0]["content"]] for own in server.requests]
    assert {style for (style,) in used[::2]} == {*styles}
    assert not any(used[1::2])


def test_what_no_check_could_vouch_for_and_unknown_languages_are_not_sent(run):
    scenarios = (Scenario("off", "no_tool", "Dim the lights."), replace(SEARCH, language="fr"))
    with unreachable_url() as url:
        reworded, summary = run(url, scenarios)
    assert reworded == scenarios
    assert (
        "no tool fits it, so no run could show a change (1); the rules have no reword.fr" in summary
    )


def test_a_rerun_is_identical_and_needs_neither_server_nor_key(run, cache, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-test-7f3a9")
    with ChatServer(politely) as server:
        first = run(server.url, api_key_env="MY_KEY")
    saved = cache.read_text("utf-8")
    monkeypatch.delenv("MY_KEY")
    with unreachable_url() as url:
        assert run(url, api_key_env="MY_KEY") == first
    assert cache.read_text("utf-8") == saved
    assert "sk-test" not in saved


def test_only_a_changed_task_or_model_is_paid_for(run):
    changed = replace(TRIP, task=TRIP.task.replace("Plan", "Work out"))
    with ChatServer(politely) as server:
        run(server.url, [SEARCH, TRIP])
        run(server.url, [SEARCH, changed])
        run(server.url, [TRIP])
        run(server.url, [SEARCH], model="other")
    assert [*map(sent, asked_to_rewrite(server)[2:])] == [changed.task, SEARCH.task]


def test_a_verdict_outlives_a_new_tool_but_not_a_change_to_its_scenario(run):
    more = {**TOOLS, "nap": replace(TOOLS["alarm"], name="nap")}
    with ChatServer(politely) as server:
        run(server.url, [TRIP])
        run(server.url, [TRIP], tools=more)
        assert len(server.requests) == 3
        run(server.url, [replace(TRIP, env="It is Monday.")])
    assert [*map(is_trial, server.requests[3:])] == [True, True]


def test_the_cache_does_not_depend_on_the_order_of_answers(run, cache, tmp_path):
    with ChatServer(politely) as server:
        run(server.url)
        run(server.url, ALL[::-1], cache="more/other.jsonl", concurrency=1)
    assert cache.read_bytes() == (tmp_path / "more/other.jsonl").read_bytes()


def test_a_style_of_the_users_takes_the_place_of_ours(run, tmp_path):
    mine = tmp_path / "rules.yaml"
    mine.write_text("reword: {en: {styles: {terse: null, chatty: null, reason: Be curt.}}}")
    with ChatServer(politely) as server:
        run(server.url, ALL[:5], rules=load_rules([mine]))
    assert all("Be curt." in it.messages[0]["content"] for it in asked_to_rewrite(server))


def test_offline_uses_the_cache_alone(run, cache):
    with ChatServer(politely) as server:
        assert run(server.url, options={"offline": True})[0] == ALL
        assert not cache.exists()
        (trip,), _ = run(server.url, [TRIP])
        reworded, summary = run(server.url, [TRIP, SEARCH], options={"offline": True})
    assert reworded == (trip, SEARCH)
    assert "no answer is cached (1)" in summary
    assert len(server.requests) == 3


def test_a_rewrite_without_a_verdict_is_not_kept_and_is_tried_in_the_next_run(run):
    def script(request):
        is_down = is_trial(request) and "Oslo" in request.last
        return failure(500) if is_down else politely(request)

    with ChatServer(script) as server:
        first, summary = run(server.url, [SEARCH, TRIP], retries=0)
    assert first[1] == TRIP
    assert [(it.subject, "HTTP 500" in it.reason) for it in run.notices] == [(TRIP.id, True)]
    assert "the checker has no verdict (1)" in summary
    with ChatServer(politely) as server:
        offline, summary = run(server.url, [SEARCH, TRIP], options={"offline": True})
        assert offline == first
        assert "the checker has no verdict (1)" in summary
        assert run(server.url, [SEARCH, TRIP])[1].startswith("2 of 2")
    assert asked_to_rewrite(server) == []


def test_requests_run_at_once_and_progress_is_told(run):
    together, told = threading.Barrier(3, timeout=20), []

    def script(request):
        together.wait()  # Each of these scenarios takes as many requests as the others.
        return politely(request)

    with ChatServer(script) as server:
        run(server.url, ALL[:3], concurrency=3, options={"progress": lambda *it: told.append(it)})
    assert told == [(stage, done, 3) for stage in ("Rewording", "Checking") for done in range(4)]
    assert not together.broken


def test_it_works_inside_a_running_event_loop(run):
    async def notebook(url):
        return run(url, [TRIP])

    with ChatServer(politely) as server:
        assert asyncio.run(notebook(server.url))[0][0].task == polite(TRIP.task)


def test_a_failed_request_is_retried_now_and_in_the_next_run(run):
    script = rewriting(polite(SEARCH.task), failure(429), failure(503), polite(TRIP.task))
    with ChatServer(script) as server:
        _, first = run(server.url, [SEARCH, TRIP], concurrency=1, retries=1)
        assert [(it.subject, it.reason[:8]) for it in run.notices] == [(TRIP.id, "HTTP 503")]
        _, second = run(server.url, [SEARCH, TRIP])
    assert "the request failed (1)" in first
    assert second.startswith("2 of 2")


@pytest.mark.parametrize(("count", "asked"), [(2, 2), (50, 20)])
def test_a_server_that_always_fails_is_an_error(run, count, asked):
    many = [replace(TRIP, id=str(n), task=f"{TRIP.task} Case {n}.") for n in range(count)]
    with (
        ChatServer(in_turn(failure(400, "unknown field"))) as server,
        pytest.raises(SeerError, match=r"every request fails \(HTTP 400: unknown field"),
    ):
        run(server.url, many, concurrency=1)
    assert len(server.requests) == asked


@pytest.mark.parametrize(("count", "asked"), [(2, 2), (50, 20)])
def test_a_server_that_refuses_tools_is_an_error_and_its_rewrites_are_kept(
    run, cache, count, asked
):
    many = [replace(TRIP, id=str(n), task=f"{TRIP.task} Case {n}.") for n in range(count)]
    with (
        ChatServer(lambda it: failure(400, "no tools") if is_trial(it) else politely(it)) as server,
        pytest.raises(SeerError, match=r"every request fails.*no tools.*reword\.checker"),
    ):
        run(server.url, many, concurrency=1)
    assert len(server.requests) == count + asked
    assert len(cache.read_text("utf-8").splitlines()) == count


def test_an_unreachable_server_is_an_error_that_leaves_no_file(run, cache):
    with unreachable_url() as url, pytest.raises(SeerError, match="can't reach"):
        run(url, retries=0)
    assert not cache.exists()


def test_a_refused_key_stops_the_run_and_keeps_what_was_paid_for(run, cache):
    with (
        ChatServer(in_turn(polite(SEARCH.task), failure(401))) as server,
        pytest.raises(SeerError, match="refused the key"),
    ):
        run(server.url, concurrency=1)
    assert len(server.requests) == 2
    assert json.loads(cache.read_text("utf-8"))["answer"] == polite(SEARCH.task)


PROGRAM = """
import signal, sys
from agent_seer.config.rules import load_rules
from agent_seer.config.settings import Config
from agent_seer.rewording.rewording import Rewording
from reword_cases import *
signal.signal(signal.SIGINT, signal.default_int_handler)
settings = {"url": sys.argv[1], "model": "m", "concurrency": 1, "cache": sys.argv[2]}
rewording = Rewording(Config((), reword=settings), load_rules(), TOOLS)
rewording.of([SEARCH, FLAGS, TRIP, CHAIN, RAIN], {})
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("name", "in_trial", "saved"),
    [("SIGINT", False, 3), ("SIGKILL", False, 2), ("SIGINT", True, 7), ("SIGKILL", True, 7)],
)
def test_an_interrupted_run_loses_no_answer(cache, name, in_trial, saved):
    def script(request):
        if TRIP.task in request.last and is_trial(request) == in_trial:
            process.send_signal(getattr(signal, name))
            threading.Event().wait(0.7)
        return politely(request)

    with ChatServer(script) as server:
        command = [sys.executable, "-c", PROGRAM, server.url, cache]
        folder = Path(reword_cases.__file__).parent
        process = subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL)
        assert process.wait(60) == -getattr(signal, name)
    assert len(cache.read_text("utf-8").splitlines()) == saved
