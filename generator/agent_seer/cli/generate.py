"""`seer-gen` without a subcommand."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import agent_seer
from agent_seer.reports.terminal import print_coverage, print_gains, say


def generate(*, check: bool, **locations: str | None) -> None:
    config = agent_seer.load_config(locations.pop("config"), **locations)
    if check:
        outcome = agent_seer.check(config)
        for line in outcome.summary.splitlines():
            say(line)
        sys.exit(1 if outcome.stale else 0)
    with _progress_bar() as progress:
        suite = agent_seer.generate(config, progress=progress, announce=say)
    print_coverage(suite)
    say("")
    say(f"Written to {config.out}; open report.html there.")
    print_gains(suite)


@contextmanager
def _progress_bar() -> Iterator[Callable[[str, int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Refreshing by itself takes a thread, beside which no worker can be forked.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Reading the specs", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total, refresh=True
        )
