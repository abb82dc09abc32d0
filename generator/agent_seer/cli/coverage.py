"""`seer-gen coverage`."""

from pathlib import Path

import click

from agent_seer.api.upkeep import measure
from agent_seer.cli.options import config_options
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError, suggest
from agent_seer.files.writing import json_text
from agent_seer.model.coverage import MEASURES
from agent_seer.reports.terminal import print_gaps, print_measures, print_notices
from agent_seer.upkeep.text import as_share, percent

_FIRST_GAPS = 5


@click.command("coverage")
@click.argument("file", type=Path)
@config_options
@click.option(
    "--fail-under",
    multiple=True,
    metavar="[MEASURE=]SHARE",
    help="Exit 1 if sure scenarios cover less, as 0.8 or 80%; of paths, unless a measure is named. "
    "Repeatable.",
)
@click.option("--all", "everything", is_flag=True, help="List every target that is missed.")
@click.option("--json", "as_json", is_flag=True, help="Print it in the form of coverage.json.")
def command(
    config: Config, file: Path, fail_under: tuple[str, ...], everything: bool, as_json: bool
) -> None:
    """Measure what any scenario set, or a file of recorded traces, covers."""
    floors = dict(map(_floor, fail_under))
    coverage = measure(config, file)
    if as_json:
        click.echo(json_text(coverage.to_json()), nl=False)
    else:
        print_measures(coverage, reasons=False)
        print_gaps(coverage, None if everything else _FIRST_GAPS)
        print_notices(coverage.notices)
    if "policies" in floors.keys() - coverage.summary.keys():
        raise SeerError("the rules have no policies", place="--fail-under")
    short = [
        f"{name}: {percent(row['sure'], row['total'])} is under {100 * floors[name]:g}%"
        + ("; doubtful scenarios don't count" if row["sure"] < row["covered"] else "")
        for name, row in coverage.summary.items()
        if name in floors and row["sure"] < round(floors[name] * row["total"], 6)
    ]
    if short:
        click.echo("\n".join(short), err=True)
        raise SystemExit(1)


def _floor(text: str) -> tuple[str, float]:
    name, _, number = (part.strip() for part in text.rpartition("="))
    if name and name not in MEASURES:
        mend = suggest(name, MEASURES)
        raise SeerError(f"unknown measure {name!r}", place="--fail-under", mend=mend)
    try:
        return name or "paths", as_share(number)
    except ValueError as error:
        raise SeerError(f"{number!r}: {error}", place="--fail-under") from None
