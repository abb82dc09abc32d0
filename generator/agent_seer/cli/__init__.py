"""The `seer-gen` command. Private: see `agent_seer.__all__`."""

import atexit
import gc
import io
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from agent_seer.cli.options import location_options
from agent_seer.errors import SeerError
from agent_seer.files.terminal import printable

# Listed here, so that `--help` needn't import them.
_COMMANDS = {
    "init": "Write seer.yaml and a worksheet of rules, or refresh it.",
    "explain": "Print what is known of a tool, as rules.",
    "learn": "Write rules from recorded traffic.",
    "probe": "Call a sandbox MCP server, and record traffic to learn from.",
    "lint": "Say what in the specs limits the scenarios.",
    "validate": "Check any scenario set against the tools.",
    "coverage": "Measure any scenario set, or recorded traces.",
    "diff": "Compare two output folders.",
    "review": "Draw a sample to accept or reject.",
    "run": "Run the agent in the simulator, and score it.",
    "score": "Score recorded traces.",
    "compare": "Show the results of several runs side by side.",
    "serve": "Offer the simulated tools over MCP.",
    "export": "Write the set in another tool's format.",
}
_NO_MEMORY = "out of memory. Allow it more, or give it less at a time (`include`, --shard)."


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in _COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] == "check" or (Path(args[0]).exists() and args[0] not in _COMMANDS):
            meant = "--check" if args[0] == "check" else f"--tools {printable(args[0])}"
            raise click.UsageError(f"There is no such command. Did you mean: seer-gen {meant}", ctx)
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # A terminal may not take every character.
        # Most of what a command makes lives to its end, so a look for garbage finds little.
        gc.set_threshold(100_000, 50, 100)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except SeerError as error:
            problem = printable(str(error))
        except (MemoryError, ImportError) as error:
            # A library that finds no room to be loaded says so only in the loader's words.
            if isinstance(error, ImportError) and "failed to map segment" not in str(error):
                raise
            problem = _NO_MEMORY
        # Out here, the error no longer holds on to all that the command had made.
        click.echo(f"Error: {problem}", err=True)
        sys.exit(2)


@click.group("seer-gen", cls=_Commands, invoke_without_command=True)
@location_options
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if the output is stale.")
@click.version_option(package_name="agent-seer")
@click.pass_context
def main(ctx: click.Context, /, check: bool, **locations: str | None) -> None:
    """Write an agent's evaluation set from its tool specifications."""
    if ctx.invoked_subcommand is None:
        from agent_seer.cli.generate import generate

        generate(check=check, **locations)
    elif check or any(locations.values()):
        raise click.UsageError(
            f"Options go after the command: seer-gen {ctx.invoked_subcommand} ..."
        )
