"""Remembers the files that can carry no mark of ours, such as those in another tool's format."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path

from agent_seer.files.limits import MAX_RECORDS_BYTES
from agent_seer.files.ownership import IsOurs, marked_json, require_replaceable
from agent_seer.files.reading import read_data, read_text
from agent_seer.files.writing import json_text, replace_files
from agent_seer.jsondata import mapping
from agent_seer.model.forms import FORMAT

LEDGER = ".seer-written.json"


def replace_recorded(
    folder: Path,
    files: Mapping[str, Iterable[str]],
    *,
    inputs: Iterable[Path],
    option: str,
    unrecorded: IsOurs,
    private: bool,
) -> None:
    """Replaces a file only if no one has changed it since it was written.

    `unrecorded` judges those that the ledger doesn't list: the first release kept none.
    """
    require_replaceable({folder / LEDGER: marked_json("written")}, (), option)
    recorded = _entries(folder / LEDGER)
    texts = {name: "".join(pieces) for name, pieces in files.items()}
    digests = {name: _digest(text) for name, text in texts.items()}

    def is_ours(path: Path) -> bool:
        name = path.relative_to(folder).as_posix()
        found = _digest(read_text(path, limit=MAX_RECORDS_BYTES))
        if found in (recorded.get(name), digests[name]):
            return True
        return name not in recorded and unrecorded(path)

    require_replaceable({folder / name: is_ours for name in texts}, inputs, option)
    written = recorded | digests
    ledger = json_text({"format": FORMAT, "written": dict(sorted(written.items()))})
    whole = {name: [text] for name, text in {**texts, LEDGER: ledger}.items()}
    replace_files(folder, whole, private=private)


def _entries(file: Path) -> dict[str, str]:
    return mapping((read_data(file) or {}).get("written")) if file.exists() else {}


def _digest(text: str) -> str:
    return sha256(text.encode(errors="backslashreplace")).hexdigest()
