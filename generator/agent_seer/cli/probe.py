"""`seer-gen probe`."""

import shlex
import subprocess
from functools import partial
from pathlib import Path

import click

from agent_seer.api.learning import probe
from agent_seer.cli.options import config_options, stale_option
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.learning.probing import Probed
from agent_seer.reports.terminal import say
from agent_seer.specs.mcp_connection import DEFAULT_TIMEOUT
from agent_seer.upkeep.text import brief, counted, percent

_CAUSES = {
    "arguments": "for their arguments",
    "missing": "for something that the sandbox lacks",
    "state": "for the state that it is in",
    "permanent": "for want of permission",
    "transient": "for the moment",
}


def _pairs(ctx: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in it for it in given):
        raise click.BadParameter("write it as NAME=VALUE")
    return dict(it.split("=", 1) for it in given)


def _reset(command: str, timeout: float) -> None:
    try:
        subprocess.run(shlex.split(command), check=True, timeout=timeout)
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        raise SeerError(f"the sandbox wasn't put back: {error}", place="--reset") from None


@click.command("probe")
@click.option("--to", required=True, type=Path, metavar="FILE", help="Where the traces go.")
@click.option("--command", "program", metavar="COMMAND", help="Starts the sandbox server.")
@click.option("--url", metavar="URL", help="Or: its Streamable HTTP address.")
@click.option(
    "--env", multiple=True, callback=_pairs, metavar="NAME=VALUE", help="For the command."
)
@click.option(
    "--header", multiple=True, callback=_pairs, metavar="NAME=VALUE", help="For the address."
)
@click.option(
    "--allow", multiple=True, metavar="GLOB", help="Also call these tools, though they may write."
)
@click.option("--reset", metavar="COMMAND", help="Puts the sandbox back after each write.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=DEFAULT_TIMEOUT,
    metavar="SECONDS",
    help="For each call.",
)
@stale_option
@config_options
def command(
    config: Config,
    to: Path,
    program: str | None,
    url: str | None,
    env: dict[str, str],
    header: dict[str, str],
    allow: tuple[str, ...],
    reset: str | None,
    timeout: float,
    allow_stale: bool,
) -> None:
    """Send the set's calls to a sandbox MCP server, and record traces for `learn`.

    This is the only command that calls real tools. Without --allow, it calls only those that the
    server or an `effect` rule states to be read-only.
    """
    found = probe(
        config,
        to=to,
        command=program,
        url=url,
        env=env,
        headers=header,
        allow=allow,
        reset=partial(_reset, reset, timeout) if reset else None,
        timeout=timeout,
        allow_stale=allow_stale,
    )
    _print(found)
    if found.calls:
        say(f"Written to {to}. Next: seer-gen learn {to} --to learned.yaml")
    if found.broken or not found.calls:
        raise SeerError(
            found.broken or "no tool was called",
            mend="" if found.broken else "In a sandbox, add --allow '*'.",
        )


def _print(found: Probed) -> None:
    for cause, words in _CAUSES.items():
        if rejected := [it for it in found.rejected if it.cause == cause]:
            say(f"rejected {words} ({len(rejected):,})", "yellow")
            for it in rejected:
                mark = "" if it.is_sure else " (doubtful)"
                say(f"  {it.scenario}{mark}: {it.tool} {brief(it.arguments, 200)}")
                say(f"    {it.error[:300]}", "dim")
    for why in dict.fromkeys(found.not_called.values()):
        say(f"not called, since {why}", "yellow")
        say("  " + ", ".join(name for name, it in sorted(found.not_called.items()) if it == why))
    sure = [it for it in found.calls if it.is_sure]
    faulted = sum(it.cause == "arguments" for it in sure)
    say(f"{counted(len(found.calls), 'call')}, {len(found.rejected):,} rejected.", "bold")
    share = percent(faulted, len(sure))
    say(f"Sure calls rejected for their arguments: {faulted:,} of {len(sure):,} ({share})", "bold")
