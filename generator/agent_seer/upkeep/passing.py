"""Writes the scenarios that pass validation."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml

from agent_seer.files.ledger import replace_recorded
from agent_seer.files.writing import json_line, json_text
from agent_seer.jsondata import Json


def write_passing(
    file: Path, records: Sequence[Json], *, inputs: Iterable[Path], private: bool
) -> None:
    """The records are the user's own, so only the ledger can tell our file from one of theirs."""
    suffix = file.suffix.lower()
    file = Path(os.path.realpath(file)) if file.is_symlink() else file
    replace_recorded(
        file.parent,
        {file.name: [_set_text(records, suffix)]},
        inputs=inputs,
        option="--passing",
        unrecorded=lambda _: False,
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
