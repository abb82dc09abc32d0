"""`seer-gen lint`."""

import click

from agent_seer.api.upkeep import lint
from agent_seer.cli.options import config_options
from agent_seer.config.settings import Config
from agent_seer.files.writing import json_text
from agent_seer.model.forms import FORMAT
from agent_seer.reports.terminal import print_findings

_COSTLIEST = 15


@click.command("lint")
@config_options
@click.option("--all", "everything", is_flag=True, help=f"List more than the first {_COSTLIEST}.")
@click.option("--json", "as_json", is_flag=True, help="Print every finding as JSON.")
@click.option("--strict", is_flag=True, help="Exit 1 if there is any finding.")
def command(config: Config, everything: bool, as_json: bool, strict: bool) -> None:
    """Say what in the specs limits the scenarios, and how to mend it."""
    findings = lint(config)
    if as_json:
        data = {"format": FORMAT, "findings": [finding.to_json() for finding in findings]}
        click.echo(json_text(data), nl=False)
    else:
        print_findings(findings, None if everything else _COSTLIEST)
    if strict and findings:
        raise SystemExit(1)
