"""Gives scenarios doubts that a test chooses, whatever the generator thinks of them."""

import json
from dataclasses import replace

from agent_seer import pipeline
from agent_seer.model.scenario import Doubt
from agent_seer.upkeep.review import apply_reviews


def values_doubt(tool, parameter):
    mend = f"tools: {{{json.dumps(tool)}: {{parameters: {{{parameter}: {{values: [...]}}}}}}}}"
    return Doubt(f"{tool}.{parameter}", "its values are made up", mend)


DOUBT = values_doubt("cancel_order", "reason")


def doubted(scenario, *doubts):
    return replace(scenario, doubts=doubts or (DOUBT,))


def resting_on(*doubts):
    """Gives each doubt to the scenarios whose calls have the tool or parameter that it is about."""

    def doubts_of(scenario):
        used = {call.tool for call in scenario.calls}
        used |= {f"{call.tool}.{name}" for call in scenario.calls for name in call.arguments}
        return tuple(doubt for doubt in doubts if doubt.about in used)

    return doubts_of


def generate_with(monkeypatch, *doubts):
    """From now on, generated scenarios have these doubts and no others."""
    doubts_of = resting_on(*doubts)

    def reviewed(scenarios, *others):
        return apply_reviews([replace(it, doubts=doubts_of(it)) for it in scenarios], *others)

    monkeypatch.setattr(pipeline, "apply_reviews", reviewed)


def mark_set(folder, is_doubtful, doubt=DOUBT):
    """Edits an output folder's lines. `is_doubtful` takes a scenario's id."""
    file = folder / "scenarios.jsonl"
    lines = map(json.loads, file.read_text("utf-8").splitlines())
    marked = ({**it, "doubts": [doubt._asdict()] * is_doubtful(it["id"])} for it in lines)
    file.write_text("".join(f"{json.dumps(line)}\n" for line in marked), "utf-8")
