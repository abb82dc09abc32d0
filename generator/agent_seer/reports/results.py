"""The files of a results folder: results.json, report.html and junit.xml."""

from collections.abc import Iterable

from agent_seer.evaluation.metrics import Graded
from agent_seer.evaluation.results import Results
from agent_seer.evaluation.results_folder import JUNIT, REPORT, RESULTS
from agent_seer.files.writing import json_text
from agent_seer.jsondata import JsonObject
from agent_seer.reports import glossary
from agent_seer.reports.conversation import Conversations
from agent_seer.reports.figures import NO_PATTERN, RATIOS, chance, idle_shares, shown, side_figures
from agent_seer.reports.page import page
from agent_seer.reports.results_junit import junit
from agent_seer.upkeep.worksheet import HOW

_AS_STORED = (
    "statuses",
    "passed_over",
    "causes",
    "confusions",
    "not_checked",
    "warnings",
    "baseline",
    "reasons",
)


def result_files(results: Results) -> dict[str, Iterable[str]]:
    return {
        RESULTS: [json_text(results.to_json())],
        REPORT: [_report(results)],
        JUNIT: junit(results),
    }


def _report(results: Results) -> str:
    summary, conversations = results.summary, Conversations()
    rows = [*results.rows, *results.doubtful_rows]
    scenarios = {it.id: it for it in (*(row.scenario for row in rows), *results.untraced)}
    listed: dict[str, JsonObject] = {
        name: {**it.to_json(), "state": None, "traces": []} for name, it in scenarios.items()
    }
    for entry, row in zip([*results.scenarios, *results.doubtful], rows, strict=True):
        listed[row.scenario.id]["traces"].append(_trace(entry, row, conversations))
    data = {
        **{key: summary[key] for key in _AS_STORED},
        "figures": {name: _figure(name, it) for name, it in summary["figures"].items()},
        "side_figures": side_figures(results),
        "by": {facet: [_group(*it) for it in by.items()] for facet, by in summary["by"].items()},
        "chance": results.change and chance(results.change.p_value),
        "no_pattern": NO_PATTERN,
        "scenarios": list(listed.values()),
        "prompts": conversations.prompts,
        "words": {
            "kinds": glossary.KINDS,
            "metrics": glossary.METRICS,
            "reasons": glossary.REASONS,
            "rules": HOW,
        },
    }
    return page("Results", data, "scenario.js", "conversation.js", "results.js")


def _trace(entry: JsonObject, row: Graded, conversations: Conversations) -> JsonObject:
    scenario, trace, verdict = row
    return {
        **{key: entry.get(key) for key in ("repeat", "status", "reasons", "codes")},
        "mistaken": verdict.mistaken,
        "calls_only": trace.calls_only,
        "sent": max(verdict.scripted, default=0),
        "messages": conversations.of(trace, scenario.messages),
    }


def _figure(name: str, figure: JsonObject) -> JsonObject:
    return {**shown(name, figure)._asdict(), "share": None if name in RATIOS else figure["value"]}


def _group(name: str, group: JsonObject) -> JsonObject:
    figures = {it: _figure(it, group[it]) for it in glossary.METRICS if it in group}
    idle, *_ = idle_shares(group, group["task_success"]["whole"]).values()
    return {"name": name, "figures": figures, "idle": idle}
