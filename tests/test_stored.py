"""What users keep from a release must open whole in every later one. Never regenerate these."""

import json
import shutil

import pytest

import agent_seer
from agent_seer.rewording.cache import Cache
from agent_seer.upkeep.review import read_reviews
from corpus import ROOT
from recorded import read_traces

STORED = sorted((ROOT / "tests" / "stored").iterdir())


@pytest.fixture(params=STORED, ids=lambda path: path.name)
def project(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "project")


def lines(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def test_an_output_folder_loads_with_nothing_lost(project):
    out = project / "seer-out"
    suite = agent_seer.load_suite(out)
    stored = {
        name: json.loads((out / f"{name}.json").read_bytes())
        for name in ("tools", "graph", "coverage")
    }
    assert [scenario.to_json() for scenario in suite.scenarios] == lines(out / "scenarios.jsonl")
    assert [tool.to_json() for tool in suite.tools.values()] == stored["tools"]["tools"]
    for row in stored["coverage"]["summary"].values():
        row.setdefault("sure", row["covered"])
    assert (suite.graph.to_json(), suite.coverage.to_json()) == (
        stored["graph"],
        stored["coverage"],
    )


def test_stored_traces_get_their_stored_verdicts_and_serve_as_a_baseline(project):
    results = project / "seer-results"
    config = agent_seer.load_config(project / "seer.yaml")
    agent_seer.score(config, results / "traces.jsonl", results=project / "again", baseline=results)
    before, after = (
        json.loads((it / "results.json").read_bytes()) for it in (results, project / "again")
    )
    assert len(read_traces(results / "traces.jsonl")) == len(before["scenarios"])
    assert {it["id"]: it["status"] for it in after["scenarios"]} == {
        it["id"]: it["status"] for it in before["scenarios"]
    }


def test_a_review_file_keeps_its_verdicts(project):
    verdicts = [review.decision for review in read_reviews(project / "seer-review.yaml")]
    assert {"accept", "reject"} <= {*verdicts}


def test_a_rewording_cache_keeps_its_answers(project):
    file = project / "seer-reword.jsonl"
    cache = Cache(file)
    assert lines(file)
    assert all(cache.get(line["key"]) == line["answer"] for line in lines(file))
