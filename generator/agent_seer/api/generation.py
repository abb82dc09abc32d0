"""Building a suite, writing it, and reading it back."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from agent_seer import pipeline
from agent_seer.config.settings import Config
from agent_seer.files.folder import SET_FILES, read_suite, set_inputs
from agent_seer.files.ownership import require_replaceable
from agent_seer.files.writing import replace_files
from agent_seer.model.suite import Suite
from agent_seer.specs.sources import spec_files


def build(
    config: Config,
    *,
    reworder: Callable[[str], str] | None = None,
    progress: Callable[[str, int, int], None] | None = None,
    announce: Callable[[str], None] | None = None,
    offline: bool = False,
) -> Suite:
    """The suite that a configuration describes. The output folder is not touched.

    `reworder` rewords one message, in place of the configured server. `progress` gets the
    stage's name, the steps done and the total. `announce` gets a line on how many requests
    rewording needs, before the first. With `offline`, rewording uses only its cache.
    """
    return pipeline.build(
        config, reworder=reworder, progress=progress, announce=announce, offline=offline
    ).suite


def generate(
    config: Config,
    *,
    reworder: Callable[[str], str] | None = None,
    progress: Callable[[str, int, int], None] | None = None,
    announce: Callable[[str], None] | None = None,
) -> Suite:
    """Build the suite, and replace the files in the output folder with it: all of them or none."""
    inputs = [*spec_files(config), *set_inputs(config.top_up), *config.rules, config.review.file]
    require_replaceable({config.out / name: it for name, it in SET_FILES.items()}, inputs, "--out")
    suite, files = pipeline.build(config, reworder=reworder, progress=progress, announce=announce)
    replace_files(config.out, files, private=config.sensitive)
    return suite


def load_suite(folder: str | Path) -> Suite:
    """The suite in an output folder."""
    return read_suite(Path(folder))


def build_whole(config: Config) -> Suite:
    """Every scenario in the templates' words, whatever a budget or an existing set would cut."""
    return build(replace(config, budget=None, top_up=None, reword={}), offline=True)
