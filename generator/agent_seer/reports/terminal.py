"""Coverage, findings and faults, for a terminal or a CI log."""

import os
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import TYPE_CHECKING

import click

from agent_seer.coverage.doubts import doubt_text
from agent_seer.coverage.mends import best_gains
from agent_seer.files.terminal import printable
from agent_seer.model.coverage import MEASURES, Coverage
from agent_seer.model.notice import NO_EFFECT, SUSPECT, WORDING_REFUSED, Notice
from agent_seer.model.scenario import KINDS
from agent_seer.model.suite import Suite
from agent_seer.upkeep.text import brief, counted, percent

if TYPE_CHECKING:
    from agent_seer.upkeep.lint import Finding
    from agent_seer.upkeep.validating import Validation

_FIRST_FEW = 3


def print_coverage(suite: Suite) -> None:
    """What the set holds, how much it covers, and what the run wants the user to know."""
    kinds = Counter(scenario.kind for scenario in suite.scenarios)
    total, doubtful = len(suite.scenarios), sum(bool(it.doubts) for it in suite.scenarios)
    say(
        f"{counted(total, 'scenario')} for {counted(len(suite.tools), 'tool')}: "
        f"{total - doubtful:,} sure, {doubtful:,} doubtful",
        "bold",
    )
    say(", ".join(f"{kinds[kind]:,} {kind}" for kind in KINDS if kinds[kind]), "dim")
    say("")
    print_measures(suite.coverage, reasons=True)
    print_notices([*suite.coverage.notices, *suite.rewording])


def print_gains(suite: Suite) -> None:
    """The few rules that would make the most scenarios sure."""
    if not (best := best_gains(suite.scenarios, suite.tools)):
        return
    rules, sure = sum(len(it.doubts) for it in best), sum(it.scenarios for it in best)
    say("")
    say("Doubtful scenarios are in no score. `seer-gen init --refresh` writes their worksheet.")
    say(f"{counted(rules, 'rule')} would make {sure:,} more sure:", "yellow")
    for gain in best:
        for index, doubt in enumerate(gain.doubts):
            say(f"{'and' if index else f'+{gain.scenarios:,}':>6}  {doubt_text(doubt)}")
            say(f"        {doubt.mend}", "dim")


def print_measures(coverage: Coverage, *, reasons: bool) -> None:
    """A row for each measure, and if asked, the commonest reason for its gaps."""
    gaps: dict[str, Counter[str]] = defaultdict(Counter)
    for target in coverage.targets:
        if reasons and not target.scenario:
            gaps[target.measure][target.reason] += 1
    rows = [["", "sure", "covered", "total", "% sure", "commonest gap" if gaps else ""]]
    styles = [["dim"] * 6]
    for measure, row in coverage.summary.items():
        sure, covered, total = row["sure"], row["covered"], row["total"]
        name = f"{measure} ({row['accepted']:,} accepted)" if row.get("accepted") else measure
        gap = "".join(reason for reason, _ in gaps[measure].most_common(1))
        rows.append([name, f"{sure:,}", f"{covered:,}", f"{total:,}", percent(sure, total), gap])
        styles.append(["", "", "", "", "green" if sure == total else "yellow", "dim"])
    first, *widths, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    room = max(shutil.get_terminal_size().columns - sum(it + 2 for it in (first, *widths)), 2)
    for (name, *numbers, gap), style in zip(rows, styles, strict=True):
        cells = [name.ljust(first), *map(str.rjust, numbers, widths)]
        cells += [gap if len(gap) <= room else f"{gap[: room - 1]}…"] * bool(gap)
        click.echo("  ".join(map(_styled, cells, style)))


def print_notices(notices: Iterable[Notice]) -> None:
    """Each topic with its count, and its first few notices with their mends."""
    topics = defaultdict(list)
    for notice in notices:
        topics[notice.topic].append(notice)
    for topic, found in topics.items():
        say("")
        say(f"{topic} ({len(found):,})", "yellow")
        most = len(found) if topic in (NO_EFFECT, SUSPECT, WORDING_REFUSED) else _FIRST_FEW
        for notice in found[:most]:
            say(f"  {notice.subject}: {notice.reason}")
            if notice.mend:
                say(f"    {notice.mend}", "dim")
        if len(found) > most:
            say(f"  and {len(found) - most:,} more", "dim")


def print_gaps(coverage: Coverage, most: int | None) -> None:
    """By measure, the targets that nothing covers, and then those that no sure scenario does."""
    missed = defaultdict(list)
    for target in coverage.targets:
        if not target.is_sure:
            how = "doubtful" if target.scenario else "missed"
            missed[how, target.measure].append(target.id.partition("/")[2])
    for how, measure in filter(missed.get, product(("missed", "doubtful"), MEASURES)):
        names = missed[how, measure]
        say("")
        say(f"{how} {measure} ({len(names):,})", "yellow")
        say("\n".join(f"  {name}" for name in names[:most]))
        if most and len(names) > most:
            say(f"  and {len(names) - most:,} more; --all lists them", "dim")


def print_findings(findings: Sequence["Finding"], most: int | None) -> None:
    """Each finding with its cost and its mend, then the count for each check."""
    for finding in findings[:most]:
        first, *others = finding.tools
        subject = ".".join(filter(None, [first, finding.parameter]))
        also = f" (and in {counted(len(others), 'more tool')})" if others else ""
        touched = counted(finding.scenarios, "scenario")
        say(f"{finding.check}: cost {finding.cost:g}, in {touched}", "yellow")
        say(f"  {subject}{also}: {finding.problem}")
        say(f"  {finding.mend}\n", "dim")
    checks = Counter(finding.check for finding in findings)
    counts = ", ".join(f"{count:,} {check}" for check, count in checks.most_common())
    say(f"{counted(len(findings), 'finding')}: {counts}" if findings else "No findings.", "bold")
    if most and len(findings) > most:
        say(f"These are the {most} that cost the most; --all lists the rest.", "dim")


def print_validation(validation: "Validation") -> None:
    for faulty in validation.faulty:
        say(f"{faulty.place}: {brief(faulty.task, 80)}", "red")
        say("\n".join(f"  {fault}" for fault in faulty.faults))
    say(validation.summary, "bold")
    for check, count in validation.not_checked.items():
        say(f"Not checked in {counted(count, 'scenario')}: {check}", "dim")


def say(line: str, style: str = "") -> None:
    """Print text as it is: never as markup, and unbroken, so that a mend can be copied."""
    click.echo(_styled(line, style))


def _styled(text: str, style: str) -> str:
    """The style is `bold`, `dim` or a colour. `click.echo` removes it where there's no terminal."""
    text = printable(text)
    if style in ("bold", "dim"):
        return click.style(text, bold=True) if style == "bold" else click.style(text, dim=True)
    return click.style(text, fg=style) if style and not os.environ.get("NO_COLOR") else text
