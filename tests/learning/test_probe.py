import json
import shlex
import sys
from pathlib import Path

import pytest

import agent_seer
from agent_seer.files.reading import read_data
from chat_server import ChatServer, Raw
from generating import sure
from mcp_peer import answering, result
from shop_project import seer

SERVER = [sys.executable, str(Path(__file__).with_name("sandbox_server.py")), "log.txt"]


@pytest.fixture(scope="module")
def listing(tmp_path_factory):
    folder = tmp_path_factory.mktemp("listing")
    (folder / "seer.yaml").write_text(f"tools: {{mcp: {{command: {SERVER}, save: t.json}}}}")
    agent_seer.build(agent_seer.load_config(folder / "seer.yaml"))
    assert not (folder / "log.txt").exists()
    return folder / "t.json"


@pytest.fixture
def configured(listing, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def config(rules=""):
        Path("rules.yaml").write_text(rules)
        Path("seer.yaml").write_text(f"tools: {listing}\nrules: rules.yaml")
        agent_seer.generate(agent_seer.load_config())
        return agent_seer.load_config()

    return config


def called():
    return {line.split()[0] for line in Path("log.txt").read_text().splitlines()}


def test_only_what_the_server_states_to_be_read_only_is_called(configured):
    configured()
    outcome = seer("probe", "--to", "p.jsonl", "--command", shlex.join(SERVER))
    assert outcome.exit_code == 0 and called() == {"list_crates", "get_crate"}
    assert "it writes\n  delete_crate" in outcome.output and "reads\n  get_total" in outcome.output
    assert (
        "rejected for their arguments" in outcome.output and "city must be a code" in outcome.output
    )
    assert "get_crate cr-90" in Path("log.txt").read_text()
    assert Path("p.jsonl").stat().st_mode & 0o077 == 0


def test_a_rule_wins_over_the_servers_hint_either_way(configured):
    config = configured("tools: {get_total: {effect: read}, get_crate: {effect: write}}")
    agent_seer.probe(config, to="p.jsonl", command=SERVER)
    assert called() == {"list_crates", "get_total"}


def test_learning_from_a_probe_doubts_what_was_rejected_and_gives_the_real_texts(configured):
    config = configured()
    probed = agent_seer.probe(config, to="p.jsonl", command=SERVER, allow=["*"])
    assert any(it.is_sure and it.cause == "arguments" for it in probed.calls)
    assert {it.cause for it in probed.rejected} == {"arguments", "missing"}
    after = agent_seer.learn(config, ["p.jsonl"], to="l.yaml").after
    calls = [call for it in sure(after) for call in it.expected_tool_calls]
    assert any("order" in it.arguments for it in calls) and not any(
        "city" in it.arguments for it in calls
    )
    tools, text = read_data("l.yaml")["tools"], Path("l.yaml").read_text()
    assert tools["delete_crate"]["response"] == "Crate {{ arguments.crate_id }} was deleted."
    assert tools["get_total"]["response"].startswith("Total: ") and "Owner: " in text
    assert not any(it in text for it in ("Quillon", "Ottoline", "Quist", "4471", "cr-90"))


def test_a_server_that_dies_leaves_the_traces_so_far(configured):
    configured()
    outcome = seer(
        "probe",
        "--to",
        "p.jsonl",
        "--command",
        shlex.join([*SERVER, "die"]),
        "--allow",
        "*",
        "--timeout",
        "20",
    )
    assert outcome.exit_code == 2 and "list_crates" in Path("p.jsonl").read_text()


def test_nothing_is_called_without_a_named_server_or_over_a_file_of_the_users(configured):
    config = configured()
    Path("mine.jsonl").write_text('{"messages": []}\n')
    with pytest.raises(agent_seer.SeerError, match="name the sandbox"):
        agent_seer.probe(config, to="p.jsonl")
    with pytest.raises(agent_seer.SeerError, match="isn't as Agent Seer wrote it"):
        agent_seer.probe(config, to="mine.jsonl", command=SERVER)
    assert not Path("log.txt").exists()


def test_the_sandbox_is_put_back_after_each_write_and_a_failure_to_stops_the_probe(configured):
    configured()
    probing = ["probe", "--to", "p.jsonl", "--command", shlex.join(SERVER), "--allow", "delete_*"]
    assert seer(*probing, "--reset", "sh -c 'echo reset >> log.txt'").exit_code == 0
    log = [line.split()[0] for line in Path("log.txt").read_text().splitlines()]
    assert {log[n - 1] for n, it in enumerate(log) if it == "reset"} == {"delete_crate"}
    Path("log.txt").unlink()
    outcome = seer(*probing, "--reset", "false")
    assert outcome.exit_code == 2 and "wasn't put back" in outcome.output
    assert Path("log.txt").read_text().count("delete_crate") == 1


def test_nothing_is_called_if_the_traces_cant_be_written_or_the_server_denies_a_rule(configured):
    config = configured("tools: {'*_crate': {effect: read}}")
    with pytest.raises(agent_seer.SeerError, match=r"rules\.yaml"):
        agent_seer.probe(config, to="rules.yaml/p.jsonl", command=SERVER)
    assert not Path("log.txt").exists()
    agent_seer.probe(config, to="p.jsonl", command=SERVER)
    assert "delete_crate" not in called()


def probed_over_http(config, listing, call):
    tools = json.loads(listing.read_text())
    with ChatServer(answering(list=lambda _: result(tools), call=call)) as server:
        return agent_seer.probe(config, to="p.jsonl", url=server.url)


def test_a_result_that_breaks_its_schema_is_recorded_and_is_no_rejection(configured, listing):
    answer = result({"content": [], "structuredContent": {"id": 7, "title": None}})
    probed = probed_over_http(configured(), listing, lambda _: answer)
    assert probed.calls and not probed.rejected
    assert json.loads(probed.traces[0].messages[2]["content"]) == {"id": 7, "title": None}


def test_an_http_error_rejects_one_call_and_the_probe_goes_on(configured, listing):
    answers = iter([Raw(403), Raw(503)])
    fine = result({"content": [{"type": "text", "text": "Fine."}]})
    probed = probed_over_http(configured(), listing, lambda _: next(answers, fine))
    assert [it.cause for it in probed.calls[:3]] == ["permanent", "transient", None]
