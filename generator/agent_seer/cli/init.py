"""`seer-gen init`."""

import click

from agent_seer.api.upkeep import init
from agent_seer.reports.terminal import say


@click.command("init")
@click.argument("spec")
def command(spec: str) -> None:
    """Write seer.yaml and starter rules for the tools in SPEC.

    SPEC is a file, a folder or a glob. Files of yours that exist are left as they are.
    """
    started = init(spec)
    for path in started.written:
        say(f"Wrote {path}")
    for path in started.kept:
        say(f"Kept {path}, which exists; remove it to get a new one", "yellow")
    say("Next: `seer-gen` writes the set, and `seer-gen lint` says what would improve it.")
