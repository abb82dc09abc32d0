"""What `seer-gen run` and `seer-gen score` have in common."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from agent_seer.cli.options import with_options
from agent_seer.evaluation.journal import REPORT
from agent_seer.evaluation.results import Results
from agent_seer.reports.results_terminal import print_results
from agent_seer.reports.terminal import say
from agent_seer.upkeep.text import as_share

set_option = click.option(
    "--set", "set_file", type=Path, metavar="FILE", help="Another scenario set for the same tools."
)
_OPTIONS = (
    click.option(
        "--results", type=Path, metavar="DIR", help="Where to write. [default: seer-results]"
    ),
    set_option,
    click.option(
        "--baseline", type=Path, metavar="DIR", help="Compare with these earlier results."
    ),
    click.option(
        "--fail-under",
        type=as_share,
        metavar="SHARE",
        help="Exit 1 below this task success, as 0.8 or 80%.",
    ),
)


def results_options(command: Callable[..., Any]) -> Callable[..., Any]:
    return with_options(command, _OPTIONS)


def conclude(found: Results, folder: Path, fail_under: float | None) -> None:
    print_results(found)
    say(f"\nReport: {folder / REPORT}")
    passed = found.figures["task_success"]
    if found.rows and not passed.whole:
        click.echo("Nothing could be graded.", err=True)
    elif fail_under is not None and not found.meets(fail_under):
        click.echo(
            f"{passed.part:,} of {len(found.rows):,} passed, which is under {100 * fail_under:g}%.",
            err=True,
        )
    else:
        return
    raise SystemExit(1)
