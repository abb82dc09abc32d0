"""No command replaces one of its inputs, or a file that Agent Seer didn't write."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from agent_seer.errors import SeerError

#: Says of a file that exists whether Agent Seer wrote it.
IsOurs: TypeAlias = Callable[[Path], bool]

_HEAD = 2**20


def require_replaceable(files: Mapping[Path, IsOurs], inputs: Iterable[Path], option: str) -> None:
    """`option` is the one that names another place to write, if there is one."""
    read = {_identity(path) for path in inputs}
    for path in files:
        if _identity(path) in read:
            problem = "this file is an input, and would be replaced"
            raise SeerError(problem, place=str(path), mend=f"Name another place with {option}.")
    for path, is_ours in files.items():
        if not is_replaceable(path, is_ours):
            problem = "this would be replaced, but it isn't as Agent Seer wrote it"
            mend = f"Move or delete it{option and f', or name another place with {option}'}."
            raise SeerError(problem, place=str(path), mend=mend)


def is_replaceable(path: Path, is_ours: IsOurs) -> bool:
    if not os.path.lexists(path):
        return True
    with suppress(OSError, SeerError):
        return path.is_file() and (path.stat().st_size == 0 or is_ours(path))
    return False


def _identity(path: Path) -> object:
    """The same by any link, and in any case where the file system ignores it."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return os.path.realpath(path)
    return status.st_dev, status.st_ino


def marked(pattern: str) -> IsOurs:
    """For files that say near their start who wrote them, as they still do after a merge."""

    def is_ours(path: Path) -> bool:
        with path.open(encoding="utf-8-sig", errors="replace") as stream:
            return bool(re.search(pattern, stream.read(_HEAD), re.DOTALL))

    return is_ours


def marked_page(title: str) -> IsOurs:
    return marked(f"<title>{title} · Agent Seer</title>")


def marked_json(key: str) -> IsOurs:
    """An object that opens with `format`, and has this key."""
    return marked(rf'\A\s*\{{\s*"format":\s*\d+,.*?"{key}":')


def marked_lines(keys: str) -> IsOurs:
    """Records that all open with `format`, `id` and one of these keys. The last may be torn."""
    ours = re.compile(rf'\{{"format": ?\d+, ?"id": ?".*?", ?"({keys})":')

    def is_ours(path: Path) -> bool:
        with path.open(encoding="utf-8-sig", errors="replace") as lines:
            return all(ours.match(line) or _holds_no_record(line) for line in lines)

    return is_ours


def _holds_no_record(line: str) -> bool:
    is_torn = line.startswith("{") and not line.rstrip(" ").endswith(("\n", "}"))
    return (
        is_torn or not line.strip() or line.startswith(("<<<<<<<", "=======", ">>>>>>>", "|||||||"))
    )
