"""Every published spec generates a set in which an independent check finds no fault."""

import json
import subprocess
import sys

import pytest

import agent_seer
from corpus import AWKWARD, SHARED, SPECS, needs_corpus


@needs_corpus
@pytest.mark.parametrize("spec", [*SPECS, AWKWARD], ids=lambda path: path.stem)
def test_a_published_spec_gives_a_faultless_set_that_calls_every_tool(spec, tmp_path):
    agent_seer.generate(agent_seer.load_config(tools=str(spec), out=str(tmp_path)))
    audit = [sys.executable, SHARED / "tools" / "audit.py", tmp_path, "--spec", spec]
    report = json.loads(subprocess.run(audit, capture_output=True, check=False).stdout)
    assert report["faults"] == {}
    assert report["coverage"]["tools"] == 1
    assert report["coverage"]["parameters"] >= 0.9
    for smell in ("filler_values", "robotic_tasks", "values_not_in_their_source_text"):
        assert (report["smells"][smell] or 0) <= 0.01, smell
