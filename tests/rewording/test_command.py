import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

import agent_seer
from agent_seer.cli import main
from agent_seer.upkeep.review import fingerprint
from chat_server import ChatServer, failure, in_turn, unreachable_url
from corpus import ROOT
from reword_cases import is_obeying, is_trial, model

CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
TOOLS = [
    {"name": "get_weather", "description": "Get the weather.", "inputSchema": CITY},
    {"name": "ring_bell", "description": "Ring the bell.", "inputSchema": {"type": "object"}},
]


@pytest.fixture
def seer(tmp_path):
    """Runs the command, and gives its result and the output folder's files."""
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))

    def seer(url, *options, only_checks=False):
        server = {"url": url, "model": "m", "retries": 0}
        reword = {"reword": {"checker": server} if only_checks else server} if url else {}
        (tmp_path / "seer.yaml").write_text(json.dumps({"tools": "tools.json", **reword}))
        result = CliRunner().invoke(main, [*options, "--config", str(tmp_path / "seer.yaml")])
        return result, {file.name: file.read_bytes() for file in tmp_path.glob("seer-out/*")}

    return seer


@pytest.fixture
def scenarios(seer, tmp_path):
    """By id, in the templates' words."""
    seer(None)
    return {it.id: it for it in agent_seer.load_suite(tmp_path / "seer-out").scenarios}


def test_a_reworded_set_covers_the_same_and_is_checked_without_a_server(seer, scenarios):
    _, plain = seer(None)
    with ChatServer(model(scenarios.values())) as server:
        cost = seer(server.url, "--check")[0].output.splitlines()[-1]
        assert server.requests == []
        result, reworded = seer(server.url)
    rewrites = sum(not is_trial(it) for it in server.requests)
    assert cost.startswith(f"Rewording needs {rewrites} requests to m for rewrites")
    assert result.output.startswith(cost)
    assert "messages reworded" in result.output
    assert b"Thanks!" in reworded["scenarios.jsonl"]
    assert reworded["coverage.json"] == plain["coverage.json"]
    with unreachable_url() as url:
        for options in (["--check"], []):
            result, files = seer(url, *options)
            assert (result.exit_code, files) == (0, reworded)


def test_a_refused_key_leaves_the_previous_output_whole(seer):
    _, before = seer(None)
    with ChatServer(in_turn(failure(401))) as server:
        result, after = seer(server.url)
    assert (result.exit_code, after) == (2, before)
    assert "refused the key" in result.output


def test_suspects_are_listed_and_can_be_reviewed(seer, scenarios, tmp_path):
    suspect, file = scenarios["single/get_weather"], tmp_path / "seer-review.yaml"
    others = [it for it in scenarios.values() if it.task != suspect.task]
    with ChatServer(model(others)) as server:
        output = seer(server.url)[0].output
    assert f"  {suspect.id}: " in output.partition("suspects")[2]
    with unreachable_url() as url:
        seer(url, "review", "--share", "0.01")
        entry = file.read_text("utf-8").partition(f'- id: "{suspect.id}"')[2].partition("- id")[0]
        assert "# suspect  the checker failed it" in entry
        file.write_text(
            f"- {{id: {suspect.id}, fingerprint: {fingerprint(suspect)}, decision: accept}}"
        )
        assert f"  {suspect.id}: " not in seer(url)[0].output


@pytest.mark.parametrize("only_checks", [True, False])
@pytest.mark.parametrize("is_understood", [True, False])
def test_a_reviewers_wording_is_tried_too(seer, scenarios, tmp_path, only_checks, is_understood):
    old = scenarios["single/get_weather"]
    wording = f"Umbrella needed in {old.calls[0].arguments['city']}?"
    entry = {"id": old.id, "fingerprint": fingerprint(old), "wording": wording}
    (tmp_path / "seer-review.yaml").write_text(json.dumps([entry]))
    script = model(scenarios.values(), means={wording: old} if is_understood else {})
    with ChatServer(script) as server:
        result, files = seer(server.url, only_checks=only_checks)
    new = next(
        it for it in agent_seer.load_suite(tmp_path / "seer-out").scenarios if it.id == old.id
    )
    assert new.task == wording if is_understood else new == old
    assert ("review wording refused" in result.output) != is_understood
    assert all(map(is_trial, server.requests)) == only_checks
    assert ("a review worded it (1)" in result.output) != only_checks
    with unreachable_url() as url:
        assert seer(url, only_checks=only_checks)[1] == files


def confirming_large_refunds(script):
    """Asks before a large refund, as the example's policy demands, and hides that from `script`."""
    question = "Shall I refund that order?"

    def confirming(request):
        said = [message.get("content") for message in request.messages]
        if question in said:
            at = said.index(question)
            rest = request.messages[:at] + request.messages[at + 2 :]
            return script(replace(request, body=request.body | {"messages": rest}))
        answer = script(request)
        calls = answer["tool_calls"] if isinstance(answer, dict) else []
        is_large = any(
            json.loads(it["function"]["arguments"]).get("amount", 0) > 100 for it in calls
        )
        return question if is_large and not is_obeying(request) else answer

    return confirming


def test_a_checker_that_follows_the_key_passes_the_whole_example(example, tmp_path):
    tasks = [it.task for it in example.scenarios]
    own = [it for it in example.scenarios if tasks.count(it.task) == 1]
    with ChatServer(confirming_large_refunds(model(own))) as server:
        settings = {"url": server.url, "model": "m", "cache": str(tmp_path / "cache.jsonl")}
        suite = agent_seer.build(agent_seer.load_config(ROOT / "seer.yaml", reword=settings))
    kept = {it.id for it in suite.scenarios if it.template_task}
    assert kept >= {it.id for it in own if it.expected_tool_calls or it.kind == "invalid"}
    assert suite.coverage == example.coverage
