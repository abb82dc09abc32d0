"""Comparing stored runs."""

from collections.abc import Iterable
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.evaluation.results_folder import FILES, RESULTS
from agent_seer.evaluation.side_by_side import SideBySide, read_run
from agent_seer.files.ownership import marked_page, require_replaceable
from agent_seer.files.writing import is_private, write_atomic
from agent_seer.reports.side_by_side import TITLE, comparison_page

PAGE = "seer-compare.html"


def compare(results: Iterable[str | Path], *, to: str | Path = PAGE) -> SideBySide:
    """Writes a page with two or more results folders side by side, each against the first."""
    folders = [Path(results)] if isinstance(results, str | Path) else list(map(Path, results))
    if len({it.resolve() for it in folders}) < max(2, len(folders)):
        raise SeerError("a comparison needs two or more results folders, each given once")
    compared = SideBySide(list(map(read_run, folders)))
    if not compared.shared:
        mend = "Compare runs of one set, with the same filters."
        raise SeerError("no sure scenario is in all of these runs", mend=mend)
    inputs = [folder / name for folder in folders for name in FILES]
    require_replaceable({Path(to): marked_page(TITLE)}, inputs, "--to")
    private = any(is_private(it / RESULTS) for it in folders)
    write_atomic(to, comparison_page(compared), private=private)
    return compared
