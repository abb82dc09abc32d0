"""`seer-gen init`."""

import click

import agent_seer
from agent_seer.reports.terminal import say


@click.command("init")
@click.argument("spec", required=False)
@click.option("--refresh", is_flag=True, help="Renew the worksheet in your rule file.")
@click.option("--config", metavar="FILE", help="For --refresh.  [default: seer.yaml]")
def command(spec: str | None, refresh: bool, config: str | None) -> None:
    """Write seer.yaml and a worksheet of rules for the tools in SPEC.

    SPEC is a file, a folder or a glob. Files of yours that exist are left as they are, and
    --refresh changes no line that you wrote.
    """
    if bool(spec) == refresh or (spec and config):
        raise click.UsageError("Give either SPEC, or --refresh, which reads seer.yaml.")
    started = agent_seer.init(spec) if spec else agent_seer.refresh(agent_seer.load_config(config))
    for path in started.written:
        say(f"Wrote {path}")
    for path in started.kept:
        say(f"Kept {path}, which exists; `seer-gen init --refresh` renews the worksheet", "yellow")
    if started.unnamed:
        say(f"Add `rules: {started.unnamed.name}` to seer.yaml.", "yellow")
    say("Next: fill in the dots in the rule file, and `seer-gen` writes the set.")
