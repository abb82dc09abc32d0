"""`seer-gen compare`."""

from pathlib import Path

import click

from agent_seer.api.comparing import PAGE, compare
from agent_seer.reports.results_terminal import print_comparison
from agent_seer.reports.terminal import say


@click.command("compare")
@click.argument("results", nargs=-1, required=True, type=Path)
@click.option("--to", type=Path, default=PAGE, metavar="FILE", help=f"The page. [default: {PAGE}]")
# Every subcommand takes it; results folders need no settings.
@click.option("--config", hidden=True, expose_value=False)
def command(results: tuple[Path, ...], to: Path) -> None:
    """Show two or more results folders side by side, such as the runs of two models."""
    print_comparison(compare(results, to=to))
    say(f"\nReport: {to}")
