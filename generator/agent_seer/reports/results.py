"""The files of a results folder: results.json, report.html and junit.xml."""

from collections.abc import Iterable

from agent_seer.evaluation.metrics import Graded
from agent_seer.evaluation.results import Results
from agent_seer.evaluation.results_folder import JUNIT, REPORT, RESULTS
from agent_seer.files.writing import json_text
from agent_seer.jsondata import JsonObject
from agent_seer.reports.page import page
from agent_seer.reports.results_junit import junit


def result_files(results: Results) -> dict[str, Iterable[str]]:
    return {
        RESULTS: [json_text(results.to_json())],
        REPORT: [_report(results)],
        JUNIT: junit(results),
    }


def _report(results: Results) -> str:
    rows = [*results.rows, *results.doubtful_rows]
    scenarios = {row.scenario.id: row.scenario for row in rows}
    data = {
        "summary": results.summary,
        "scenarios": {name: {**s.to_json(), "state": None} for name, s in scenarios.items()},
        "traces": [
            {**entry, "turns": _turns(row)}
            for entry, row in zip([*results.scenarios, *results.doubtful], rows, strict=True)
        ],
    }
    return page("Results", data, "results.js")


def _turns(row: Graded) -> list[JsonObject]:
    return [
        {
            "request": turn.request,
            "scripted": scripted,
            "calls": [step.to_json() for step in turn.calls],
            "replies": turn.replies,
        }
        for turn, scripted in zip(row.trace.turns, row.verdict.scripted, strict=True)
    ]
