import json
from dataclasses import replace
from itertools import groupby
from xml.etree import ElementTree

import pytest

import agent_seer
from agent_seer import SeerError, estimate, run, score
from chat_server import ChatServer, Raw, completion, in_turn, unreachable_url
from corpus import ROOT
from providers import following, provider
from shop import SCENARIOS, knowing_agent, project
from shop_project import seer

#: Each request costs 200 tokens.
FLAT = provider(following(SCENARIOS.values()), tokens=lambda _: 100, strict=False)


def endpoint(tmp_path, url, **settings):
    return project(tmp_path, agent={"url": url, "model": "m"}, run=settings)


@pytest.mark.parametrize(
    ("name", "api"),
    [("helpdesk", "chat"), ("helpdesk", "responses"), ("assistant-zh", "anthropic")],
)
def test_the_estimate_is_within_a_quarter_of_what_is_sent(tmp_path, name, api):
    tools = str(ROOT / "examples" / name / "tools.json")
    config = agent_seer.load_config(tools=tools, out=str(tmp_path / "out"), budget=40)
    suite = agent_seer.generate(config)
    with ChatServer(provider(following(suite.scenarios), strict=False)) as server:
        config = replace(config, agent={"url": server.url, "model": "m", "api": api})
        expected = estimate(config)
        results = run(config, results=tmp_path / "results")
    assert expected.conversations == len(results.scenarios)
    assert expected.requests == pytest.approx(len(server.requests), rel=0.05)
    assert expected.input_tokens == pytest.approx(results.to_json()["tokens"]["input"], rel=0.25)


def test_a_dry_run_needs_no_key_and_writes_nothing(tmp_path):
    with unreachable_url() as url:
        project(tmp_path, agent={"url": url, "model": "m", "api_key_env": "UNSET_KEY"})
        outcome = seer("run", "--config", tmp_path / "seer.yaml", "--dry-run", "--repeats", 2)
    assert (outcome.exit_code, (tmp_path / "seer-results").exists()) == (0, False)
    assert f"Estimate: {2 * len(SCENARIOS)} conversations" in outcome.output


def test_a_run_begins_with_its_estimate_and_may_ask_for_another_model(tmp_path):
    with ChatServer(FLAT) as server:
        endpoint(tmp_path, server.url)
        outcome = seer("run", "--config", tmp_path / "seer.yaml", "--model", "other")
    assert outcome.output.startswith(f"Estimate: {len(SCENARIOS)} conversations")
    assert {it.body["model"] for it in server.requests} == {"other"}


@pytest.mark.parametrize("concurrency", [1, 4])
def test_a_cap_stops_the_run_and_resuming_pays_for_nothing_twice(tmp_path, concurrency):
    with ChatServer(FLAT) as server:
        config = endpoint(tmp_path, server.url, concurrency=concurrency)
        whole = estimate(config)
        with pytest.raises(SeerError, match=r"the cap is 3,000.*--resume"):
            run(config, max_tokens=3000)
        spent = len(server.requests)
        assert 2000 <= 200 * spent <= 3000
        assert estimate(config, resume=True).requests == whole.requests - spent
        with pytest.raises(SeerError, match="cut short"):
            run(config)
        assert run(config, resume=True).meets(1)
    assert len(server.requests) == whole.requests


def test_under_a_cap_the_first_conversation_runs_alone(tmp_path):
    dear = provider(following(SCENARIOS.values()), tokens=lambda _: 50_000, strict=False)
    with ChatServer(dear) as server, pytest.raises(SeerError, match=f"{len(SCENARIOS) - 1} to go"):
        run(endpoint(tmp_path, server.url, concurrency=8), max_tokens=100_000)


def test_a_cap_that_is_not_reached_changes_nothing(tmp_path):
    with ChatServer(FLAT) as server:
        assert run(endpoint(tmp_path, server.url, max_tokens=1_000_000)).meets(1)


def test_a_cap_is_not_ignored_where_the_server_counts_nothing(tmp_path):
    with ChatServer(lambda _: Raw(200, {**completion("No.").body, "usage": None})) as server:
        with pytest.raises(SeerError, match="reports no token counts"):
            run(endpoint(tmp_path, server.url, concurrency=1), max_tokens=1_000_000)
        assert len(server.requests) == 1


@pytest.mark.parametrize("options", [{"max_tokens": 5}, {"model": "m"}])
def test_what_a_function_cannot_heed_is_refused(tmp_path, options):
    with pytest.raises(SeerError, match=r"^--(max-tokens|model)"):
        run(project(tmp_path), agent=knowing_agent, **options)


def test_a_wait_that_the_server_asks_for_is_not_the_agents_time(tmp_path):
    script = in_turn(Raw(429, "Later", {"Retry-After": "3"}), None)
    with ChatServer(lambda request: script(request) or FLAT(request)) as server:
        assert run(endpoint(tmp_path, server.url, timeout=2.5), ids="single/fuel").meets(1)


def test_an_endpoint_is_offered_no_more_tools_than_providers_take(tmp_path):
    schema = {"type": "object", "properties": {}}
    names = [f"get_{a}{b}_level" for a in "bcdfghjklmnpq" for b in ("an", "en", "in", "on", "un")]
    tools = [{"name": it + end, "parameters": schema} for it in names for end in ("", "_history")]
    (tmp_path / "tools.json").write_text(json.dumps(tools))
    config = agent_seer.load_config(tools=str(tmp_path / "tools.json"), out=str(tmp_path / "out"))
    suite = agent_seer.generate(replace(config, kinds=("single",)))
    options = {"results": tmp_path / "results", "doubtful": True, "tools": "get_q*"}
    with ChatServer(provider(following(suite.scenarios))) as server:
        config = replace(config, agent={"url": server.url, "model": "m"})
        results = run(config, **options)
        assert {it["status"] for it in [*results.scenarios, *results.doubtful]} == {"passed"}
        assert {len(it.body["tools"]) for it in server.requests} == {128}
        assert "offers 128 of the 130 tools" in results.warnings[0]
        run(replace(config, run={"distractors": 500}), **options)
    assert len(server.requests[-1].body["tools"]) == 130


def test_scenarios_that_offer_the_same_tools_follow_each_other(tmp_path):
    with ChatServer(FLAT) as server:
        run(endpoint(tmp_path, server.url, concurrency=1, distractors=1))
    stretches = [it for it, _ in groupby(json.dumps(it.body["tools"]) for it in server.requests)]
    assert 1 < len(stretches) == len(set(stretches))


def test_junit_has_each_conversations_time_also_after_scoring_again(tmp_path):
    def times():
        tree = ElementTree.parse(tmp_path / "seer-results/junit.xml")
        return [float(it.get("time")) for it in tree.iter() if it.tag.startswith("test")]

    with ChatServer(FLAT) as server:
        config = endpoint(tmp_path, server.url)
        run(config, kinds=["single"])
    whole, suite, *cases = first = times()
    assert whole == suite == pytest.approx(sum(cases)) and all(cases)
    score(config, tmp_path / "seer-results", kinds=["single"])
    assert times() == first
