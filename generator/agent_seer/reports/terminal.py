"""The coverage summary, for a terminal or a CI log."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from agent_seer.files.terminal import printable
from agent_seer.model.coverage import Coverage
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import KINDS
from agent_seer.model.suite import Suite
from agent_seer.upkeep.text import counted, percent

_FIRST_FEW = 3


def print_coverage(suite: Suite) -> None:
    """What the set holds, how much it covers, and what the run wants the user to know."""
    kinds = Counter(scenario.kind for scenario in suite.scenarios)
    say(
        f"{counted(len(suite.scenarios), 'scenario')} for {counted(len(suite.tools), 'tool')}",
        "bold",
    )
    say(", ".join(f"{kinds[kind]:,} {kind}" for kind in KINDS if kinds[kind]), "dim")
    print_measures(suite.coverage)
    print_notices(suite.coverage.notices)


def print_measures(coverage: Coverage) -> None:
    """A row for each measure, with the commonest reason for its gaps."""
    reasons: dict[str, Counter[str]] = defaultdict(Counter)
    for target in coverage.targets:
        if not target.scenario:
            reasons[target.measure][target.reason] += 1
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("", no_wrap=True)
    for header in ("covered", "total", "share"):
        table.add_column(header, justify="right", no_wrap=True)
    table.add_column("commonest gap" if reasons else "", style="dim")
    for measure, row in coverage.summary.items():
        covered, total = row["covered"], row["total"]
        table.add_row(
            f"{measure} ({row['accepted']:,} accepted)" if row.get("accepted") else measure,
            f"{covered:,}",
            f"{total:,}",
            Text(percent(covered, total), "green" if covered == total else "yellow"),
            *(Text(printable(reason)) for reason, _ in reasons[measure].most_common(1)),
        )
    say("")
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


def say(line: str, style: str = "") -> None:
    """Print text as it is: never as markup, and unbroken, so that a mend can be copied."""
    Console(soft_wrap=True).print(Text(printable(line), style))
