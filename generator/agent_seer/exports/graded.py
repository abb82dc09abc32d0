"""The copy of the set that an export grades with."""

from pathlib import Path

from agent_seer.config.rules import Rules, load_rules
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.exports.format import SUITE_FOLDER, Files
from agent_seer.files.folder import suite_files
from agent_seer.files.reading import read_data
from agent_seer.files.writing import json_text
from agent_seer.model.forms import FORMAT
from agent_seer.model.suite import Suite

_GRADING = "grading.json"


def grading_files(suite: Suite, rules: Rules) -> Files:
    files = suite_files(suite)
    files[_GRADING] = [json_text({"format": FORMAT, "grading": rules.section("grading")})]
    names = ("tools.json", "scenarios.jsonl", _GRADING)
    return {f"{SUITE_FOLDER}/{name}": files[name] for name in names}


def exported_vocabulary(folder: Path) -> Vocabulary:
    """With the `grading` rules of the export, so that its verdicts are those of `run`."""
    file = folder / _GRADING
    return Vocabulary(load_rules(), read_data(file)["grading"] if file.exists() else None)
