"""Rewrites and the checker's verdicts on them, kept in a file that can be committed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.files.reading import read_text
from agent_seer.files.writing import write_atomic
from agent_seer.jsondata import JsonObject
from agent_seer.model.forms import FORMAT

_OPENING = f'{{"format": {FORMAT}, "key": '


class Cache:
    """One answer a line, as it was given: a change to the checks costs no new request.

    Answers are appended as they arrive, so a killed process loses none. None is ever removed.
    """

    def __init__(self, path: Path, *, private: bool = False) -> None:
        self._private = private
        self._path = path
        self._entries = self._read()

    def get(self, key: str) -> str | None:
        return self._entries[key]["answer"] if key in self._entries else None

    @contextmanager
    def opened(self) -> Iterator[None]:
        """For adding to. It shows that the file can be written before anything is paid for."""
        self._tidy()
        try:
            yield
        finally:
            self._tidy()

    def add(self, key: str, text: str, answer: str, **marks: str) -> None:
        """Append an answer. Only once `opened`, in case the file ended in half a line."""
        self._entries[key] = {"format": FORMAT, "key": key, **marks, "text": text, "answer": answer}
        try:
            self._path.touch(0o600 if self._private else 0o666)
            with self._path.open("a", encoding="utf-8", newline="\n") as file:
                file.write(_line(self._entries[key]))
        except OSError as error:
            raise SeerError(f"can't write: {error.strerror}", place=str(self._path)) from None

    def _tidy(self) -> None:
        """Sort the file, so that its bytes don't depend on which answer came first.

        An empty one is written, which shows that it can be, and removed.
        """
        # Read again, for what another process has added since.
        self._entries = self._read() | self._entries
        lines = (_line(self._entries[key]) for key in sorted(self._entries))
        write_atomic(self._path, "".join(lines), private=self._private)
        if not self._entries:
            self._path.unlink()

    def _read(self) -> dict[str, JsonObject]:
        lines = read_text(self._path).split("\n") if self._path.exists() else []
        entries: dict[str, JsonObject] = {}
        for number, line in enumerate(lines, 1):
            # A last line with no end is a write that was cut short.
            is_begun = _OPENING.startswith(line[: len(_OPENING)])
            is_torn = number == len(lines) and is_begun and not line.endswith('"}')
            if line.strip() and not is_torn:
                entry = _entry(line, f"{self._path}:{number}")
                entries.setdefault(entry["key"], entry)
        return entries


def _entry(line: str, place: str) -> JsonObject:
    try:
        entry: JsonObject = json.loads(line)
        version = entry["format"]
    except (ValueError, LookupError, TypeError):
        entry, version = {}, FORMAT
    if version != FORMAT:
        mend = "Upgrade Agent Seer, or name another file in `reword.cache`."
        raise SeerError(f"this cache has format {version!r}, not {FORMAT}", place=place, mend=mend)
    if not all(isinstance(entry.get(name), str) for name in ("key", "answer")):
        mend = "Mend or delete it. After a merge, keep both sides and delete the conflict markers."
        raise SeerError("this line is no cached answer", place=place, mend=mend)
    return entry


def _line(entry: JsonObject) -> str:
    # A model may send half a surrogate pair, which UTF-8 can't hold and a JSON escape can.
    return json.dumps(entry, ensure_ascii=False).encode(errors="backslashreplace").decode() + "\n"
