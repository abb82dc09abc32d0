"""A diff for people: as text for a terminal, and as Markdown for a pull request."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from agent_seer.files.terminal import printable
from agent_seer.upkeep.diff import STATUSES, Diff, ScenarioChange
from agent_seer.upkeep.text import counted, percent

# GitHub refuses a comment of more than 65,536 characters.
_MOST_MARKDOWN = 60_000


def as_text(diff: Diff, most: int | None = None) -> str:
    """`most` limits each list."""
    lines = [diff.summary]
    if diff.tools:
        lines += ["", "Tools", *_first([f"  {it.text}" for it in diff.tools], most, "  ")]
    groups = _by_cause(diff)
    for causes, changes in groups[:most]:
        rows = [f"  {it.status:<8} {it.id}{_detail(it)}" for it in changes]
        lines += ["", *(f"Cause: {cause}" for cause in causes[:most]), *_first(rows, most, "  ")]
    if most is not None and len(groups) > most:
        lines += ["", f"and {counted(len(groups) - most, 'more cause')}"]
    if diff.coverage:
        lines += ["", "Coverage"]
        lines += [f"  {name:<13}{old} -> {new}" for name, old, new in _coverage(diff)]
    return printable("\n".join(lines))


def as_markdown(diff: Diff) -> str:
    """The whole diff if a comment can hold it, or else the start of each list."""
    for most in (None, 50, 20, 8):
        text = "\n".join(_markdown(diff, most))
        if len(text) <= _MOST_MARKDOWN:
            break
    return text


def _markdown(diff: Diff, most: int | None) -> Iterator[str]:
    yield from ("## Evaluation set", "", diff.summary)
    if diff.coverage:
        yield from ("", "| Coverage | Before | After |", "|---|--:|--:|")
        yield from (f"| {' | '.join(row)} |" for row in _coverage(diff))
    if diff.tools:
        yield from ("", "### Tools", "")
        yield from _first([f"- {_code(it.text)}" for it in diff.tools], most, "- ")
    groups = _by_cause(diff)
    if groups:
        yield from ("", "### Scenarios, by cause")
    for causes, changes in groups[:most]:
        yield from ("", ", ".join(map(_code, causes[:most])), "")
        yield from (f"<details><summary>{counted(len(changes), 'scenario')}</summary>", "")
        rows = [f"- {it.status}: {_code(it.id + _detail(it))}" for it in changes]
        yield from (*_first(rows, most, "- "), "", "</details>")
    if most is not None and len(groups) > most:
        yield from ("", f"and {counted(len(groups) - most, 'more cause')}")


def _by_cause(diff: Diff) -> list[tuple[tuple[str, ...], list[ScenarioChange]]]:
    """The gravest come first, both within a group and among the groups."""
    groups = defaultdict(list)
    for change in sorted(diff.scenarios, key=lambda change: STATUSES.index(change.status)):
        groups[change.causes].append(change)
    return list(groups.items())


def _detail(change: ScenarioChange) -> str:
    now = f"; now {change.became}" if change.became else ""
    if change.faults:
        return f" ({change.faults[0]}; {'replaced' if change.fields else 'not replaced'}{now})"
    return f" ({', '.join(change.fields)}{now})" if change.fields else ""


def _coverage(diff: Diff) -> Iterator[tuple[str, str, str]]:
    def cell(row: Mapping[str, int]) -> str:
        sure, covered, total = row["sure"], row["covered"], row["total"]
        text = f"{covered:,}/{total:,} ({percent(covered, total)})"
        return f"{text}, {sure:,} sure" if sure < covered else text

    for measure, rows in diff.coverage.items():
        yield measure, cell(rows["old"]), cell(rows["new"])


def _first(rows: Sequence[str], most: int | None, prefix: str) -> Sequence[str]:
    if most is None or len(rows) <= most:
        return rows
    return [*rows[:most], f"{prefix}and {len(rows) - most:,} more"]


def _code(text: str) -> str:
    """A code span, in which Markdown, HTML and @mentions are only text."""
    line = " ".join(printable(text).split())
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"
