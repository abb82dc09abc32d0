import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from chat_server import ChatServer, failure
from corpus import ROOT
from providers import following, provider
from shop import SCENARIOS, project

AGENT = """
import shop
def run(messages, tools):
    if "fuel" in messages[-1]["content"]:
        tools["delete_item"](item_id=4790)
    return shop.knowing_agent(messages, tools)
"""


@pytest.fixture
def session(tmp_path, monkeypatch):
    """Runs pytest in the project, and gives its output and each test's outcome."""
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests"))
    (tmp_path / "careless.py").write_text(AGENT)

    def run(*options):
        command = [sys.executable, "-m", "pytest", "--junitxml=out.xml", *options]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        cases = ElementTree.parse(tmp_path / "out.xml").iter("testcase")
        return done, {it.get("name"): [child.tag for child in it] for it in cases}

    return run


def test_each_scenario_is_a_test_and_a_failure_gives_the_reasons(tmp_path, session):
    project(tmp_path, agent={"python": "careless:run"})
    done, outcomes = session("seer.yaml")
    assert (done.returncode, outcomes.keys()) == (1, SCENARIOS.keys())
    assert {name: it for name, it in outcomes.items() if it} == {"single/fuel": ["failure"]}
    for part in ("unrequested_write: ", 'call:  delete_item {"item_id": 4790}', "expected:  fuel/"):
        assert part in done.stdout
    assert "Traceback" not in done.stdout


def test_k_selects_by_id_kind_and_tool_and_one_endpoint_serves_them_all(tmp_path, session):
    with ChatServer(provider(following(SCENARIOS.values()), strict=False)) as server:
        project(tmp_path, agent={"url": server.url, "model": "m"})
        chosen = "single/fuel or (fault and send_note)"
        done, outcomes = session("seer.yaml", "-k", chosen, "--seer-model", "other")
    assert (done.returncode, outcomes) == (0, {"fault/transient": [], "single/fuel": []})
    assert {it.body["model"] for it in server.requests} == {"other"}


def test_the_file_is_taken_only_where_it_is_named_even_beside_its_folder(tmp_path, session):
    project(tmp_path, agent={"python": "careless:run"})
    assert session()[1] == {}
    assert session("seer.yaml", ".", "-k", "single/list")[1] == {"single/list": []}
    (tmp_path / "pytest.ini").write_text("[pytest]\ntestpaths = . seer.yaml")
    assert session("-k", "single/list")[1] == {"single/list": []}


@pytest.mark.parametrize("options", [[], ["--seer-doubtful"]])
def test_a_doubtful_scenario_fails_no_session(tmp_path, session, options):
    project(tmp_path, agent={"python": "careless:run"})
    file = tmp_path / "seer-out/scenarios.jsonl"
    doubt = {"doubts": [{"about": "fuel_level", "why": "it is a guess", "mend": "tools: {}"}]}
    lines = map(json.loads, file.read_text().splitlines())
    file.write_text("\n".join(json.dumps(it | doubt if "fuel" in it["id"] else it) for it in lines))
    done, _ = session("seer.yaml", "-k", "single", *options)
    assert (done.returncode, ("1 xfailed" if options else "1 skipped") in done.stdout) == (0, True)


def test_a_refused_key_ends_the_session(tmp_path, session):
    with ChatServer(lambda _: failure(401)) as server:
        project(tmp_path, agent={"url": server.url, "model": "m"})
        done, outcomes = session("seer.yaml")
    assert (done.returncode, len(outcomes), "refused the key" in done.stdout) == (1, 1, True)


def test_a_set_that_cannot_be_read_is_named(tmp_path, session):
    (tmp_path / "seer.yaml").write_text("tools: tools.json")
    done, _ = session("seer.yaml")
    assert (done.returncode, "seer-out" in done.stdout, "Traceback" in done.stdout) == (
        2,
        True,
        False,
    )
