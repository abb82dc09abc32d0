"""Is an output folder what generation would write now?"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.files.limits import MAX_RECORDS_BYTES
from agent_seer.files.reading import read_text


@dataclass(frozen=True)
class Check:
    stale: bool
    summary: str


def stale_files(folder: Path, files: Mapping[str, Iterable[str]]) -> list[str]:
    """Each file that is missing or differs. Line ends don't count, as git may convert them."""
    stale = []
    for name, chunks in files.items():
        try:
            if read_text(folder / name, limit=MAX_RECORDS_BYTES) != "".join(chunks):
                stale.append(f"{name} differs")
        except SeerError:
            stale.append(f"{name} {'is unreadable' if (folder / name).exists() else 'is missing'}")
    return stale
