"""Writing files so that a run which fails, or is killed, leaves the earlier ones whole."""

import json
import os
import re
import secrets
import signal
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json

_ENCODE = json.JSONEncoder(ensure_ascii=False).encode
_STAGED = re.compile(r"\.(.+)\.[0-9a-f]{12}\.seer-new")


def json_text(data: Json) -> str:
    """JSON with a line for each top-level key and for each item under one, to suit a diff."""
    return _lines(data, "", 2) + "\n"


def json_line(data: Json) -> str:
    return _ENCODE(data) + "\n"


def _lines(data: Json, indent: str, levels: int) -> str:
    if not (levels and data and isinstance(data, dict | list | tuple)):
        return _ENCODE(data)
    inner = indent + " "
    if isinstance(data, dict):
        rows = [f"{_ENCODE(str(k))}: {_lines(it, inner, levels - 1)}" for k, it in data.items()]
    else:
        rows = list(map(_ENCODE, data))
    opening, closing = "{}" if isinstance(data, dict) else "[]"
    return f"{opening}\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}{closing}"


def write_atomic(path: str | Path, text: str) -> None:
    """Replaces a file whole, or not at all. A symbolic link is followed, and stays."""
    real = Path(os.path.realpath(path))
    replace_files(real.parent, {real.name: [text]})


def replace_files(folder: str | Path, files: Mapping[str, Iterable[str]]) -> None:
    """Writes all the files or none. Other files in the folder stay."""
    folder = Path(folder)
    made = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as cleanup:
            staged = {name: _stage(folder / name, text, cleanup) for name, text in files.items()}
            _commit(folder, staged)
    except BaseException as error:
        for path in made:
            with suppress(OSError):
                path.rmdir()
        if isinstance(error, OSError):
            problem = f"can't be written: {error.strerror}"
            raise SeerError(problem, place=str(folder), mend="Choose another path.") from None
        raise


def _stage(target: Path, chunks: Iterable[str], cleanup: ExitStack) -> Path:
    """The new content, on the disk beside the file that it will replace."""
    if target.is_dir():
        raise SeerError("a folder stands where a file must be written", place=str(target))
    target.parent.mkdir(parents=True, exist_ok=True)
    staged = target.with_name(f".{target.name}.{secrets.token_hex(6)}.seer-new")
    cleanup.callback(staged.unlink, missing_ok=True)
    # Half of a surrogate pair, which an agent can send, is written as JSON would escape it.
    with staged.open("x", encoding="utf-8", errors="backslashreplace", newline="") as stream:
        stream.writelines(chunks)
        stream.flush()
        os.fsync(stream.fileno())
    with suppress(FileNotFoundError):
        staged.chmod(target.stat().st_mode & 0o777)
    return staged


def _commit(folder: Path, staged: Mapping[str, Path]) -> None:
    with _uninterrupted():
        for name, path in staged.items():
            path.replace(folder / name)
    # What a killed run left.
    for path in folder.glob(".*.seer-new"):
        if (found := _STAGED.fullmatch(path.name)) and found[1] in staged:
            path.unlink(missing_ok=True)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C and requests to end until the block is done."""
    is_main = threading.current_thread() is threading.main_thread()
    held: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM) if is_main else ()
    before = {number: signal.signal(number, lambda got, _: held.append(got)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        for got in held:
            signal.raise_signal(got)
