"""Coverage, findings and faults, for a terminal or a CI log."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

from agent_seer.files.terminal import printable
from agent_seer.model.coverage import MEASURES, Coverage
from agent_seer.model.notice import Notice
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
    say(
        f"{counted(len(suite.scenarios), 'scenario')} for {counted(len(suite.tools), 'tool')}",
        "bold",
    )
    say(", ".join(f"{kinds[kind]:,} {kind}" for kind in KINDS if kinds[kind]), "dim")
    say("")
    print_measures(suite.coverage, reasons=True)
    print_notices([*suite.coverage.notices, *suite.rewording])


def print_measures(coverage: Coverage, *, reasons: bool) -> None:
    """A row for each measure, and if asked, the commonest reason for its gaps."""
    gaps: dict[str, Counter[str]] = defaultdict(Counter)
    for target in coverage.targets:
        if reasons and not target.scenario:
            gaps[target.measure][target.reason] += 1
    table = Table(box=None, pad_edge=False, header_style="dim", expand=True)
    table.add_column("", no_wrap=True)
    for header in ("covered", "total", "share"):
        table.add_column(header, justify="right", no_wrap=True)
    table.add_column("commonest gap" if gaps else "", style="dim", no_wrap=True, ratio=1)
    for measure, row in coverage.summary.items():
        covered, total = row["covered"], row["total"]
        table.add_row(
            f"{measure} ({row['accepted']:,} accepted)" if row.get("accepted") else measure,
            f"{covered:,}",
            f"{total:,}",
            Text(percent(covered, total), "green" if covered == total else "yellow"),
            *(Text(printable(reason)) for reason, _ in gaps[measure].most_common(1)),
        )
    Console().print(table)


def print_notices(notices: Iterable[Notice]) -> None:
    """Each topic with its count, and its first few notices with their mends."""
    topics = defaultdict(list)
    for notice in notices:
        topics[notice.topic].append(notice)
    for topic, found in topics.items():
        say("")
        say(f"{topic} ({len(found):,})", "yellow")
        for notice in found[:_FIRST_FEW]:
            say(f"  {notice.subject}: {notice.reason}")
            if notice.mend:
                say(f"    {notice.mend}", "dim")
        if len(found) > _FIRST_FEW:
            say(f"  and {len(found) - _FIRST_FEW:,} more", "dim")


def print_gaps(coverage: Coverage, most: int | None) -> None:
    """The targets that nothing covers, by measure."""
    missed = defaultdict(list)
    for target in coverage.targets:
        if not target.scenario:
            missed[target.measure].append(target.id.partition("/")[2])
    for measure in filter(missed.get, MEASURES):
        names = missed[measure]
        say("")
        say(f"missed {measure} ({len(names):,})", "yellow")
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
    Console(soft_wrap=True).print(Text(printable(line), style))
