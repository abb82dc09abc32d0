"""What the first release wrote, and real frameworks' traces of it, from beside the checkout."""

import shutil

import pytest

import agent_seer
from corpus import SHARED, needs_corpus

pytestmark = needs_corpus
VERDICTS = {
    "pydantic-nocontent": "error",
    "otel-model-down": "error",
    "responses-incomplete": "error",
    "openinference-bad-agent": "failed",
}


def copied(name, tmp_path):
    folder = shutil.copytree(SHARED / "released" / name, tmp_path / name)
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
    config = agent_seer.load_config(tools=traffic / "agentdojo-workspace.tools.json")
    found = agent_seer.measure(config, traffic / "agentdojo-workspace.traces.jsonl")
    assert found.summary["links"]["covered"] >= 6
