"""The summary of a run, for a terminal or a CI log."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from rich.console import Console
from rich.table import Table

from agent_seer.coverage.doubts import doubt_text
from agent_seer.evaluation.results import Results
from agent_seer.evaluation.side_by_side import SideBySide
from agent_seer.jsondata import JsonObject
from agent_seer.model.scenario import DIFFICULTIES, KINDS
from agent_seer.reports.figures import NO_PATTERN, chance, shown, side_figures
from agent_seer.reports.terminal import say
from agent_seer.upkeep.text import counted, percent

_FIRST_FEW = 5


def print_results(results: Results) -> None:
    if results.rows or results.missing:
        _print_score(results)
    else:
        say("No sure scenario was selected, so there is no score.", "bold")
    _print_doubtful(results)
    for warning in results.warnings:
        say(f"\n{warning}", "yellow")


def print_comparison(compared: SideBySide) -> None:
    shared, changes = len(compared.shared), compared.changes
    say(f"Of the {counted(shared, 'sure scenario')} that all these runs have:", "bold")
    for name, passed in compared.passed.items():
        say(f"  {name}: {passed:,} passed ({percent(passed, shared)})")
        if change := changes.get(name):
            counts = f"{len(change.mended):,} newly passing, {len(change.broken):,} newly failing"
            say(f"    {counts} against the first ({chance(change.p_value)})", "dim")


def _print_score(results: Results) -> None:
    summary = results.summary
    missing = f", {len(results.missing):,} missing" if results.missing else ""
    unit = "Traces: " * (len(results.pass_k) > 1)
    say(unit + _tally(summary["statuses"]) + missing, "bold")
    _table(
        ("", "value", "95% interval", "count"),
        ((name.replace("_", " "), *shown(name, it)) for name, it in summary["figures"].items()),
    )
    say("")
    for line in side_figures(results).values():
        say(line, "dim")
    groups = [
        (name, summary["by"][facet][name])
        for facet, names in (("kind", KINDS), ("difficulty", DIFFICULTIES))
        for name in names
        if name in summary["by"][facet]
    ]
    _table(
        ("", "success", "95% interval", "count"),
        ((name, *shown("task_success", group["task_success"])) for name, group in groups),
    )
    reasons = summary["reasons"].items()
    _listing("Reasons", [f"{code}: {counted(count, 'trace')}" for code, count in reasons])
    causes = [cause["text"] for cause in summary["causes"]]
    _listing("Causes", causes or [NO_PATTERN] * bool(reasons))
    _listing(
        "Mistaken tools",
        [
            f"{c['called']} for {c['needed']}, in {counted(c['count'], 'trace')}"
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


def _print_change(change: JsonObject) -> None:
    say(
        f"\nAgainst the baseline: {change['passed_before']:,} passed then and "
        f"{change['passed_now']:,} now, "
        f"of {counted(change['shared'], 'shared scenario')} ({chance(change['p_value'])})"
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
