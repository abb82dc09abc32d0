"""`seer-gen diff`."""

from pathlib import Path

import click

from agent_seer.api.upkeep import diff
from agent_seer.files.writing import json_text
from agent_seer.reports.differences import as_markdown, as_text


@click.command("diff")
@click.argument("old", type=Path)
@click.argument("new", type=Path)
@click.option("--format", "form", type=click.Choice(["text", "markdown", "json"]), default="text")
# Every subcommand takes it; two output folders need no settings.
@click.option("--config", hidden=True, expose_value=False)
def command(old: Path, new: Path, form: str) -> None:
    """Say what changed between two output folders, and which spec change caused it."""
    found = diff(old, new)
    if form == "json":
        click.echo(json_text(found.to_json()), nl=False)
    else:
        click.echo(as_markdown(found) if form == "markdown" else as_text(found))
