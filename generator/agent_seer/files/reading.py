"""Reading the user's files: JSON, JSON Lines or YAML, told apart by content."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.files.json_values import NotJson, json_documents
from agent_seer.files.limits import MAX_INPUT_BYTES, MAX_RECORDS_BYTES, MEGABYTE
from agent_seer.jsondata import Join, Json

_OPENS_AS_JSON = re.compile(r"\s*[\[{]")
_STRAY_OPENING = re.compile(r"\s*(```|//|/\*)")


def read_text(path: str | Path, *, limit: int = MAX_INPUT_BYTES) -> str:
    """The text of a UTF-8 file, without a byte order mark, and with `\\n` ending each line."""
    file, place = Path(path), str(path)
    try:
        if file.stat().st_size <= limit:
            with file.open(encoding="utf-8-sig") as stream:
                # A pipe has no size. Asking a file for so much would set that much memory aside.
                text = stream.read(-1 if file.is_file() else limit + 1)
            if len(text) <= limit:
                return text
    except UnicodeDecodeError:
        raise SeerError("the file is not UTF-8", place=place, mend="Save it as UTF-8.") from None
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise SeerError(f"can't be read: {why}", place=place, mend="Check the path.") from None
    problem = f"the file is larger than {limit // MEGABYTE} MB, which is the limit"
    raise SeerError(problem, place=place, mend="Split it.")


def read_data(path: str | Path, *, limit: int = MAX_INPUT_BYTES, join: Join | None = None) -> Json:
    """The value in a file; a list if it holds several, as JSON Lines do; None if it is empty."""
    values = [value for _, value in _documents(read_text(path, limit=limit), path, join)]
    return values if len(values) > 1 else next(iter(values), None)


def read_records(path: str | Path) -> list[tuple[str, Json]]:
    """Each record of JSON Lines or of an array, after its place."""
    text = read_text(path, limit=MAX_RECORDS_BYTES)
    documents = _documents(text, path)
    if len(documents) == 1 and isinstance(records := documents[0][1], list):
        lines = {int(keys[0]): line for keys, line in _key_lines(text) if _is_index(keys)}
        documents = [(lines.get(index, 0), record) for index, record in enumerate(records)]
    return [
        (f"{path}:{line}" if line else f"{path}, record {number}", record)
        for number, (line, record) in enumerate(documents, 1)
    ]


def place_of(path: str | Path, keys: Sequence[str | int], join: Join | None = None) -> str:
    """ "file:line" of the value that the keys lead to, or of the nearest one around it."""
    wanted = [str(key) for key in keys]
    text = read_text(path, limit=MAX_RECORDS_BYTES)
    documents = _documents(text, path, join)
    if len(documents) > 1:
        lines = {str(index): line for index, (line, _) in enumerate(documents)}
        best = lines.get(wanted[0], 1) if wanted else 1
    else:
        found = ((len(at), line) for at, line in _key_lines(text) if at == wanted[: len(at)])
        _, best = max(found, default=(0, 1))
    return f"{path}:{best}" if best else str(path)


def _key_lines(text: str) -> Iterator[tuple[Sequence[str], int]]:
    from agent_seer.files.yaml_values import key_lines

    return key_lines(text)


def _is_index(keys: Sequence[str]) -> bool:
    return len(keys) == 1 and keys[0].isdecimal()


def _documents(text: str, path: str | Path, join: Join | None = None) -> list[tuple[int, Json]]:
    """Each top-level value, after its line, or 0 where that isn't known."""
    if stray := _STRAY_OPENING.match(text):
        what = "a Markdown code fence" if stray[1] == "```" else "a comment that JSON doesn't allow"
        raise SeerError(f"the file opens with {what}", place=f"{path}:1", mend="Remove it.")
    if _OPENS_AS_JSON.match(text):
        try:
            return list(json_documents(text, str(path)))
        except NotJson:
            # YAML's flow style opens as JSON does, but would misread a damaged JSON file.
            if Path(path).suffix.lower() not in (".yaml", ".yml"):
                raise
    from agent_seer.files.yaml_values import yaml_documents  # Slow to import.

    return [(0, value) for value in yaml_documents(text, str(path), join)]
