"""`seer-gen learn`."""

from pathlib import Path

import click

from agent_seer.api.learning import learn
from agent_seer.cli.options import config_options
from agent_seer.config.rules import rule_files
from agent_seer.config.settings import Config
from agent_seer.model.suite import Suite
from agent_seer.reports.terminal import say
from agent_seer.upkeep.text import counted


@click.command("learn")
@click.argument("traces", nargs=-1, required=True, type=Path)
@click.option("--to", required=True, type=Path, metavar="FILE", help="The rule file to write.")
@config_options
def command(config: Config, traces: tuple[Path, ...], to: Path) -> None:
    """Write a rule file from recorded TRACES, in any format that `score` reads.

    No model is used, and no name, id or free text is copied.
    """
    found = learn(config, traces, to=to)
    say(f"Read {counted(found.calls, 'call')}.")
    for why, count in found.skipped.items():
        say(f"Passed over {why}: {count:,}", "yellow")
    say(f"Wrote {counted(found.rules, 'rule')} to {to}, and {found.guesses:,} more as comments.")
    say(f"Sure without them: {_sure(found.before)}")
    say(f"Sure with them:    {_sure(found.after)}", "bold")
    if to.resolve() not in (it.resolve() for it in rule_files(config.rules)):
        say("Next: read it, and name it first under `rules` in seer.yaml, so that yours win.")


def _sure(suite: Suite) -> str:
    sure, row = sum(not it.doubts for it in suite.scenarios), suite.coverage.summary["parameters"]
    scenarios = counted(len(suite.scenarios), "scenario")
    return f"{sure:,} of {scenarios}, {row['sure']:,} of {counted(row['total'], 'parameter')}"
