"""What the first release wrote, and real frameworks' traces of it, from beside the checkout."""

import json
import shutil

import pytest

import agent_seer
from agent_seer.rewording.cache import Cache
from agent_seer.upkeep.review import read_reviews
from corpus import SHARED, needs_corpus

pytestmark = needs_corpus
RELEASED = SHARED / "released"
VERDICTS = {
    "pydantic-nocontent": "error",
    "otel-model-down": "error",
    "responses-incomplete": "error",
    "openinference-bad-agent": "failed",
}


def records(file):
    text = file.read_text("utf-8")
    return json.loads(text) if file.suffix == ".json" else list(map(json.loads, text.splitlines()))


def copied(name, tmp_path):
    folder = shutil.copytree(RELEASED / name, tmp_path / name)
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    return agent_seer.load_config(folder / "seer.yaml")


@pytest.mark.parametrize(
    "file", sorted((SHARED / "cases" / "traces").glob("*")), ids=lambda file: file.name
)
def test_a_frameworks_trace_gets_its_verdict(tmp_path, file):
    (entry,) = agent_seer.score(copied("helpdesk", tmp_path), file).scenarios
    assert entry["status"] == VERDICTS.get(file.name.partition(".")[0], "passed"), entry


def test_links_are_found_in_results_that_were_recorded_as_yaml():
    traffic = SHARED / "corpus" / "traffic"
    every_link = {"producers_per_parameter": 16}
    config = agent_seer.load_config(
        tools=traffic / "agentdojo-workspace.tools.json", graph=every_link
    )
    found = agent_seer.measure(config, traffic / "agentdojo-workspace.traces.jsonl")
    assert found.summary["links"]["covered"] >= 6


@pytest.mark.parametrize("name", ["helpdesk", "assistant-zh"])
def test_a_stored_set_loads_whole_runs_and_is_replaced_as_our_own(tmp_path, name):
    config = copied(name, tmp_path)
    suite, stored = agent_seer.load_suite(config.out), config.out / "scenarios.jsonl"
    assert [it.to_json() for it in suite.scenarios] == records(stored)
    assert [it.to_json() for it in suite.tools.values()] == records(config.out / "tools.json")[
        "tools"
    ]
    assert suite.graph.to_json() == records(config.out / "graph.json")
    coverage = records(config.out / "coverage.json")
    for row in coverage["summary"].values():
        row["sure"] = row["covered"]
    assert suite.coverage.to_json() == coverage
    results = agent_seer.run(config, agent=lambda *_: "No.")
    assert results.to_json()["statuses"]["error"] == 0
    assert len(results.scenarios) == len(suite.scenarios)
    assert agent_seer.generate(config).scenarios


def test_stored_results_score_as_they_did_and_serve_as_a_baseline(tmp_path):
    config = copied("helpdesk", tmp_path)
    folder = config.folder / "seer-results"
    before = records(folder / "results.json")
    results = agent_seer.score(config, folder, baseline=folder)
    pairs = zip(results.scenarios, before["scenarios"], strict=True)
    # These never say that they lack the tool.
    untold = [
        f"no_tool/{it}"
        for it in ("add_comment", "create_voucher", "off_topic.parcel.en", "refund_order")
    ]
    assert {now["id"]: now["codes"] for now, then in pairs if now != then} == {
        "invalid/find_customer.email+phone": [],  # A read by one of two alternative keys.
        **{name: ["not_admitted"] for name in untold},
    }
    assert results.regressions == untold
    assert records(folder / "previous/1/results.json") == before


def test_a_stored_review_and_rewording_cache_load(tmp_path):
    folder = copied("helpdesk", tmp_path).folder
    written = (folder / "seer-review.yaml").read_text("utf-8")
    assert len(read_reviews(folder / "seer-review.yaml")) == written.count("- id:") > 0
    cache, entries = Cache(folder / "seer-reword.jsonl"), records(folder / "seer-reword.jsonl")
    assert [cache.get(it["key"]) for it in entries] == [it["answer"] for it in entries] != []


@pytest.mark.parametrize("path", sorted((RELEASED / "manual").glob("*")), ids=lambda it: it.name)
def test_the_released_manuals_rules_and_templates_work(path):
    named = {"templates" if path.is_dir() else "rules": path}
    if path.stem == "rewording-1":
        with pytest.raises(agent_seer.SeerError, match=r"no longer read.*reword\.checker"):
            agent_seer.build(
                agent_seer.load_config(tools=RELEASED / "helpdesk/tools.json", **named)
            )
        return
    suite = agent_seer.build(
        agent_seer.load_config(tools=RELEASED / "helpdesk/tools.json", **named)
    )
    assert suite.scenarios
    assert [it for it in suite.coverage.notices if it.topic == "scenario dropped"] == []
