"""What `seer-gen run` and `seer-gen score` have in common."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click

from agent_seer.cli.options import doubtful_option, stale_option, with_options
from agent_seer.errors import SeerError
from agent_seer.evaluation.results import Results
from agent_seer.evaluation.results_folder import REPORT
from agent_seer.model.scenario import DIFFICULTIES, KINDS
from agent_seer.reports.results_terminal import print_results
from agent_seer.reports.terminal import say
from agent_seer.upkeep.text import as_share, counted


def _shard(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d+)/(\d+)", text):
        return int(found[1]), int(found[2])
    raise ValueError("write it as 1/4")


set_option = click.option(
    "--set", "set_file", type=Path, metavar="FILE", help="Another scenario set for the same tools."
)
_OPTIONS = (
    click.option(
        "--results", type=Path, metavar="DIR", help="Where to write. [default: seer-results]"
    ),
    set_option,
    stale_option,
    click.option(
        "--id", "ids", multiple=True, metavar="GLOB", help="Only these scenarios. Filters repeat."
    ),
    click.option(
        "--kind",
        "kinds",
        multiple=True,
        type=click.Choice(KINDS),
        metavar="KIND",
        help="Only this kind.",
    ),
    click.option(
        "--tool", "names", multiple=True, metavar="GLOB", help="Only scenarios for these tools."
    ),
    click.option("--difficulty", "difficulties", multiple=True, type=click.Choice(DIFFICULTIES)),
    click.option(
        "--budget",
        type=click.IntRange(min=1),
        help="Only so many scenarios, those that cover most.",
    ),
    click.option("--shard", type=_shard, metavar="I/N", help="Only part I of N, for a CI matrix."),
    doubtful_option,
    click.option(
        "--baseline", type=Path, metavar="DIR", help="Compare with these earlier results."
    ),
    click.option(
        "--fail-under",
        type=as_share,
        metavar="SHARE",
        help="Exit 1 below this task success, as 0.8 or 80%.",
    ),
    click.option(
        "--fail-on-regression",
        is_flag=True,
        help="Exit 1 if a scenario that passed in the baseline doesn't now.",
    ),
)


def results_options(command: Callable[..., Any]) -> Callable[..., Any]:
    return with_options(command, _OPTIONS)


class Gates(NamedTuple):
    fail_under: float | None
    fail_on_regression: bool


def gates_from(options: dict[str, Any]) -> Gates:
    """Takes them out of the command's options."""
    gates = Gates(*map(options.pop, Gates._fields))
    if gates.fail_on_regression and not options["baseline"]:
        raise click.UsageError("--fail-on-regression needs --baseline DIR.")
    return gates


def conclude(found: Results, folder: Path, gates: Gates) -> None:
    print_results(found)
    say(f"\nReport: {folder / REPORT}")
    is_gated = gates.fail_under is not None or gates.fail_on_regression
    if is_gated and not found.figures["task_success"].whole:
        problem = "no sure scenario was selected, so there is nothing to gate on"
        raise SeerError(
            problem, mend="Select more, gate once the shards are joined, or settle doubts."
        )
    if gates.fail_on_regression and not (found.change and found.change.shared):
        problem = "the baseline has a verdict for none of these scenarios, so none could regress"
        raise SeerError(problem, place="--baseline", mend="Name the results of the same set.")
    if complaints := list(_complaints(found, gates)):
        click.echo("\n".join(complaints), err=True)
        raise SystemExit(1)


def _complaints(found: Results, gates: Gates) -> Iterator[str]:
    success = found.figures["task_success"]
    if success.whole and all(entry["status"] == "error" for entry in found.scenarios):
        yield "No sure scenario could be graded."
    if gates.fail_under is not None and not found.meets(gates.fail_under):
        yield (
            f"{success.part:,} of {counted(success.whole, 'scenario')} passed, "
            f"which is under {100 * gates.fail_under:g}%."
        )
    if gates.fail_on_regression and found.regressions:
        yield f"{counted(len(found.regressions), 'scenario')} passed in the baseline, and not now."
