"""The copy of the set that an export grades with, and all else that decides its verdicts."""

import os
from pathlib import Path
from typing import NamedTuple

from agent_seer.config.rules import Rules, load_rules
from agent_seer.config.settings import Config
from agent_seer.evaluation.checks import load_checks
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.exports.format import SUITE_FOLDER, Files
from agent_seer.files.folder import read_suite, suite_files
from agent_seer.files.reading import read_data
from agent_seer.files.writing import json_text
from agent_seer.model.forms import FORMAT
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite
from agent_seer.wording.answers import Answers

_GRADING = "grading.json"


class Exam(NamedTuple):
    suite: Suite
    scenarios: dict[str, Scenario]
    grader: Grader
    answers: Answers


def grading_files(
    suite: Suite, rules: Rules, answers: Answers, config: Config, folder: Path
) -> Files:
    """Checks stay where they are, since they may import their neighbours."""
    saved = {"format": FORMAT, "grading": rules.section("grading"), "answers": answers.to_json()}
    if load_checks(config.checks, config.folder):
        home = os.path.relpath(config.folder.resolve(), (folder / SUITE_FOLDER).resolve())
        saved |= {"checks": list(config.checks), "checks_in": Path(home).as_posix()}
    files = {**suite_files(suite), _GRADING: [json_text(saved)]}
    names = ("tools.json", "scenarios.jsonl", _GRADING)
    return {f"{SUITE_FOLDER}/{name}": files[name] for name in names}


def read_exam(folder: Path) -> Exam:
    """With the user's rules, answers and checks, so that its verdicts are those of `run`."""
    suite, file = read_suite(folder), folder / _GRADING
    saved = read_data(file) if file.exists() else {}
    vocabulary = Vocabulary(load_rules(), saved.get("grading"))
    checks = load_checks(saved.get("checks", ()), (folder / saved.get("checks_in", "")).resolve())
    languages = (scenario.language for scenario in suite.scenarios)
    return Exam(
        suite,
        {scenario.id: scenario for scenario in suite.scenarios},
        Grader(suite.tools, vocabulary, checks),
        Answers.from_json(saved["answers"], file)
        if "answers" in saved
        else Answers.load(languages),
    )
