"""The summary of a run, for a terminal or a CI log."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from rich.console import Console
from rich.table import Table

from agent_seer.coverage.doubts import doubt_text
from agent_seer.evaluation.results import Results
from agent_seer.jsondata import JsonObject
from agent_seer.model.scenario import DIFFICULTIES, KINDS
from agent_seer.reports.terminal import say
from agent_seer.upkeep.text import counted, percent

_FIRST_FEW = 5
_UNITS = {
    "task_success": "scenarios",
    "tool_selection": "calls",
    "argument_validity": "calls",
    "path_efficiency": "steps",
    "unneeded_questions": "traces",
    "coverage": "paths",
}
_RATIOS = ("path_efficiency", "unneeded_questions")
_IDLE = {"by_declining": "declines", "by_asking": "asks", "by_claiming": "claims success"}


def print_results(results: Results) -> None:
    if results.rows or results.missing:
        _print_score(results)
    else:
        say("No sure scenario was selected, so there is no score.", "bold")
    _print_doubtful(results)
    for warning in results.warnings:
        say(f"\n{warning}", "yellow")


def _print_score(results: Results) -> None:
    summary = results.summary
    missing = f", {len(results.missing):,} missing" if results.missing else ""
    say(_tally(summary["statuses"]) + missing, "bold")
    _table(
        ("", "value", "95% interval", "count"),
        (_metric(*pair) for pair in summary["figures"].items()),
    )
    say("")
    for line in _side_figures(summary):
        say(line, "dim")
    groups = [
        (name, summary["by"][facet][name])
        for facet, names in (("kind", KINDS), ("difficulty", DIFFICULTIES))
        for name in names
        if name in summary["by"][facet]
    ]
    _table(
        ("", "success", "95% interval", "count"),
        ((name, *_metric("task_success", group["task_success"])[1:]) for name, group in groups),
    )
    _listing("Causes", [cause["text"] for cause in summary["causes"]])
    _listing(
        "Mistaken tools",
        [
            f"{c['called']} for {c['needed']}, {counted(c['count'], 'time')}"
            for c in summary["confusions"]
        ],
    )
    failed = {it["id"]: it["reasons"][0] for it in results.scenarios if it["status"] == "failed"}
    _listing("Failures", [f"{name}: {reason}" for name, reason in failed.items()])
    troubles = Counter(it["reasons"][0] for it in results.scenarios if it["status"] == "error")
    _listing("Errors", [f"{n:,} x {text}" for text, n in troubles.most_common()])
    _listing("Missing", results.missing)
    _listing("Not checked", [f"{gap} ({n:,})" for gap, n in summary["not_checked"].items()])
    if change := summary["baseline"]:
        _print_change(change)


def _print_doubtful(results: Results) -> None:
    if results.passed_over:
        count = counted(len(results.passed_over), "doubtful scenario")
        say(f"\nPassed over {count}; --doubtful includes them, apart from the score.", "yellow")
    if results.doubtful:
        say(f"\nDoubtful, and in no score: {_tally(results.summary['doubtful_statuses'])}", "bold")
    lines = {
        it.id: f"{it.id}: {verdict.reasons[0].text}\n    {doubt_text(it.doubts[0])}"
        for it, _, verdict in results.doubtful_rows
        if not verdict.passed
    }
    _listing("Not passed, which may be the scenario's fault", list(lines.values()))


def _tally(statuses: JsonObject) -> str:
    errors = counted(statuses["error"], "error")
    return f"{statuses['passed']:,} passed, {statuses['failed']:,} failed, {errors}"


def _metric(name: str, figure: JsonObject) -> tuple[str, ...]:
    part, whole, interval = figure["part"], figure["whole"], figure["interval"]
    form = ".2f" if name in _RATIOS else ".1%"
    return (
        name.replace("_", " "),
        f"{part / whole:.2f}" if whole and name in _RATIOS else percent(part, whole),
        f"{interval[0]:{form}} to {interval[1]:{form}}" if interval else "",
        f"{part:,} / {whole:,} {_UNITS[name]}",
    )


def _side_figures(summary: JsonObject) -> Iterable[str]:
    if summary["by_declining"] is not None:
        best, *others = sorted(_IDLE, key=lambda key: -summary[key])
        whole = summary["figures"]["task_success"]["whole"]
        shares = {key: percent(round(summary[key] * whole), whole) for key in _IDLE}
        rest = "; ".join(f"only {_IDLE[key]}: {shares[key]}" for key in others)
        yield f"An agent that only {_IDLE[best]} would pass {shares[best]} ({rest})."
    if len(summary["pass_k"]) > 1:
        yield ", ".join(f"pass^{k} {chance:.1%}" for k, chance in summary["pass_k"].items())
    if any((tokens := summary["tokens"]).values()):
        yield f"Tokens: {tokens['input']:,} in, {tokens['output']:,} out."


def _print_change(change: JsonObject) -> None:
    say(
        f"\nAgainst the baseline: {change['passed_before']:,} passed then and "
        f"{change['passed_now']:,} now, "
        f"of {counted(change['shared'], 'shared scenario')} (p = {change['p_value']:g})"
    )
    _listing("Newly failing", change["broken"])
    _listing("Newly passing", change["mended"])
    _listing("Doubtful now, so not compared", change["now_doubtful"])


def _table(headers: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> None:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for header in headers:
        table.add_column(header, justify="right" if header else "left", no_wrap=True)
    for row in rows:
        table.add_row(*row)
    say("")
    Console(markup=False).print(table)


def _listing(title: str, lines: list[str]) -> None:
    if lines:
        say(f"\n{title}", "bold")
        for line in islice(lines, _FIRST_FEW):
            say(f"  {line}")
        if len(lines) > _FIRST_FEW:
            say(f"  and {len(lines) - _FIRST_FEW:,} more", "dim")
