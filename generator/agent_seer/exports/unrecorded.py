"""Knows an export's files where no ledger lists them, by their keys and their exact layout."""

from pathlib import Path

from agent_seer.exports.format import SUITE_FOLDER
from agent_seer.files.folder import SET_FILES
from agent_seer.files.limits import MAX_RECORDS_BYTES
from agent_seer.files.reading import read_records, read_text
from agent_seer.files.writing import json_line, json_text

#: The keys that each record of a file has. Scripts are known by being what would be written.
_KEYS = {
    "dataset.jsonl": {"id", "input", "target", "metadata"},
    "eval_scenarios.json": {"task", "env", "expected_tool_calls", "difficulty"},
    "goldens.json": {"name", "input", "expected_tools", "additional_metadata"},
    "offered-tools.json": {"type", "function"},
    "tests.json": {"description", "vars", "metadata"},
}


def is_exported(path: Path) -> bool:
    if path.name in SET_FILES:
        # With this beside it, it belongs to an output folder.
        is_whole = (path.parent / "coverage.json").exists()
        return not is_whole and SET_FILES[path.name](path)
    if path.name not in _KEYS:
        return False
    records = [record for _, record in read_records(path)]
    if not all(isinstance(it, dict) and it.keys() >= _KEYS[path.name] for it in records):
        return False
    if path.suffix != ".jsonl":
        return read_text(path, limit=MAX_RECORDS_BYTES) == json_text(records)
    # Anyone's `json.dumps` gives this layout, but only our export has the set beside it.
    is_ours = (path.parent / SUITE_FOLDER / "tools.json").exists()
    return is_ours and read_text(path, limit=MAX_RECORDS_BYTES) == "".join(map(json_line, records))
