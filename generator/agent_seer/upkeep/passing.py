"""Writes the scenarios that pass validation."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml

from agent_seer.files.ledger import replace_recorded
from agent_seer.files.limits import MAX_RECORDS_BYTES
from agent_seer.files.reading import read_records, read_text
from agent_seer.files.sets import read_entries
from agent_seer.files.writing import json_line, json_text
from agent_seer.jsondata import Json, canonical


def write_passing(
    file: Path, records: Sequence[Json], source: Path, *, inputs: Iterable[Path], private: bool
) -> None:
    """`source` is the set that the records are from."""
    suffix = file.suffix.lower()

    def is_a_copy(path: Path) -> bool:
        held = [record for _, record in read_records(path)]
        known = {canonical(record) for _, record, _ in read_entries(source)}
        is_ours = read_text(path, limit=MAX_RECORDS_BYTES) == _set_text(held, suffix)
        return is_ours and known.issuperset(map(canonical, held))

    file = Path(os.path.realpath(file)) if file.is_symlink() else file
    replace_recorded(
        file.parent,
        {file.name: [_set_text(records, suffix)]},
        inputs=inputs,
        option="--passing",
        unrecorded=is_a_copy,
        private=private,
    )


class _Dumper(yaml.SafeDumper):
    """Also quotes text that only YAML 1.2 reads as a number, such as `1e3` and `0o7`."""


_Dumper.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?[\d.]+[eE][-+]?\d+$|[-+]?\.\d+$|0o\d+$"), None
)


def _set_text(records: Sequence[Json], suffix: str) -> str:
    if suffix in (".jsonl", ".ndjson"):
        return "".join(map(json_line, records))
    if suffix in (".yaml", ".yml"):
        return yaml.dump(records, Dumper=_Dumper, allow_unicode=True, sort_keys=False)
    return json_text(records)
