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
from agent_seer.rewording.rewording import reword
from chat_server import ChatServer, calling, completion, failure, in_turn, unreachable_url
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
ALL = (SEARCH, FLAGS, TRIP, CHAIN, RAIN, TOO_MANY, FOLLOW_UP, CHINESE)


def polite(text):
    return f"{text} Thanks!" if text.isascii() else f"{text}谢谢！"


def sent(request):
    return request.last.partition("\n")[2]


def politely(request):
    return polite(sent(request))


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "seer-reword.jsonl"


@pytest.fixture
def run(tmp_path):
    def run(url, scenarios=ALL, rules=RULES, offline=False, progress=None, **settings):
        config = Config((), tmp_path, reword={"url": url, "model": "m", **settings})
        reworded, (notice,) = reword(
            scenarios, TOOLS, rules, config, offline=offline, progress=progress
        )
        return reworded, f"{notice.subject}: {notice.reason}"

    return run


def by_function(scenario, function):
    (reworded,), (notice,) = reword([scenario], TOOLS, RULES, Config(()), reworder=function)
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


def test_nothing_happens_unless_rewording_is_asked_for():
    assert reword(ALL, TOOLS, RULES, Config(())) == (ALL, [])


def test_a_source_follows_its_words_into_another_case():
    rewrite = "Leaving out archived ones, show the tickets that are on hold."
    reworded, _ = by_function(FLAGS, lambda _: rewrite)
    assert reworded.task == rewrite
    assert reworded.calls[0].sources["/archived"].text == "Leaving out archived ones"


def test_each_turn_is_judged_by_itself():
    rewrites = {FOLLOW_UP.task: polite(FOLLOW_UP.task), "Now close it.": "Now close it, 4821."}
    reworded, reason = by_function(FOLLOW_UP, rewrites.get)
    assert reworded.messages == (polite(FOLLOW_UP.task), "Now close it.")
    assert "withheld value (1)" in reason


def test_a_rewrite_must_pass_validation_too():
    (call,) = TRIP.calls
    broken = replace(TRIP, expected_tool_calls=(replace(call, after=(5,)),))
    assert by_function(broken, polite) == (
        broken,
        "the others stay as written: the rewrite fails validation (1)",
    )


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
        ('Find the ticket about "broken seal" and close it in 5 minutes.', "a number"),
        ('Find the ticket about "broken seal" and close it for Priya.', "adds a name"),
        ('Find the ticket about "broken seal" and close it as "fixed".', "a quotation"),
        ("Find the ticket and close it.", "drops or changes a value"),
        ('找到关于"broken seal"的工单并关闭。', "another language"),
        ('I\'ve closed the ticket about "broken seal".', "no longer a request"),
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
        first, second = run(server.url, [CHAIN]), run(server.url, [CHAIN])
    assert first == second
    assert first[0] == (CHAIN,)
    assert f"{reason} (1)" in first[1]
    assert len(server.requests) == 1


def test_the_model_is_told_nothing_that_is_withheld(run):
    with ChatServer(politely) as server:
        _, summary = run(server.url, [CHAIN, MISSING])
    bodies = json.dumps([request.body for request in server.requests])
    assert "broken seal" in bodies
    assert not any(secret in bodies for secret in ("4821", "billing", "close_ticket"))
    assert "only a value (1)" in summary


def test_reviewed_wording_and_unknown_languages_are_not_sent(run):
    scenarios = (replace(TRIP, template_task="Plan it."), replace(SEARCH, language="fr"))
    with unreachable_url() as url:
        reworded, summary = run(url, scenarios)
    assert reworded == scenarios
    assert "a review worded it (1); the rules have no reword.fr.prompt (1)" in summary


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
    assert [sent(request) for request in server.requests[2:]] == [changed.task, SEARCH.task]


def test_the_cache_does_not_depend_on_the_order_of_answers(run, cache, tmp_path):
    with ChatServer(politely) as server:
        run(server.url)
        run(server.url, ALL[::-1], cache="more/other.jsonl", concurrency=1)
    assert cache.read_bytes() == (tmp_path / "more/other.jsonl").read_bytes()


def test_new_word_rules_apply_to_cached_answers(run, tmp_path):
    mine = tmp_path / "rules.yaml"
    mine.write_text("reword: {en: {synonyms: {trip: [journey]}}}")
    with ChatServer(lambda request: sent(request).replace("trip", "journey")) as server:
        assert run(server.url, [TRIP])[0] == (TRIP,)
        assert "journey" in run(server.url, [TRIP], load_rules([mine]))[0][0].task
    assert len(server.requests) == 1


def test_offline_uses_the_cache_alone(run, cache):
    with ChatServer(politely) as server:
        assert run(server.url, offline=True)[0] == ALL
        assert not cache.exists()
        (trip,), _ = run(server.url, [TRIP])
        reworded, summary = run(server.url, [TRIP, SEARCH], offline=True)
    assert reworded == (trip, SEARCH)
    assert "no answer is cached (1)" in summary
    assert len(server.requests) == 1


def test_requests_run_at_once_and_progress_is_told(run):
    together, told = threading.Barrier(3, timeout=20), []

    def script(request):
        together.wait()
        return politely(request)

    with ChatServer(script) as server:
        run(server.url, ALL[:3], concurrency=3, progress=lambda *counts: told.append(counts))
    assert told == [(0, 3), (1, 3), (2, 3), (3, 3)]
    assert not together.broken


def test_it_works_inside_a_running_event_loop(run):
    async def notebook(url):
        return run(url, [TRIP])

    with ChatServer(politely) as server:
        assert asyncio.run(notebook(server.url))[0][0].task == polite(TRIP.task)


def test_a_failed_request_is_retried_now_and_in_the_next_run(run):
    script = in_turn(polite(SEARCH.task), failure(429), failure(503), polite(TRIP.task))
    with ChatServer(script) as server:
        _, first = run(server.url, [SEARCH, TRIP], concurrency=1, retries=1)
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
from agent_seer.rewording.rewording import reword
from reword_cases import *
signal.signal(signal.SIGINT, signal.default_int_handler)
settings = {"url": sys.argv[1], "model": "m", "concurrency": 1, "cache": sys.argv[2]}
reword([SEARCH, FLAGS, TRIP, CHAIN, RAIN], TOOLS, load_rules(), Config((), reword=settings))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "saved"), [("SIGINT", 3), ("SIGKILL", 2)])
def test_an_interrupted_run_loses_no_answer(cache, name, saved):
    def script(request):
        if sent(request) == TRIP.task:
            process.send_signal(getattr(signal, name))
            threading.Event().wait(0.7)
        return politely(request)

    with ChatServer(script) as server:
        command = [sys.executable, "-c", PROGRAM, server.url, cache]
        folder = Path(reword_cases.__file__).parent
        process = subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL)
        assert process.wait(60) == -getattr(signal, name)
    assert len(cache.read_text("utf-8").splitlines()) == saved
