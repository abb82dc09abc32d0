"""Writing files so that a run which fails, or is killed, leaves the earlier ones whole."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, encoder

_ENCODE = encoder(", ", ": ")
_ROWS_IN_A_PIECE = 64
_STAGING = ".seer-staging"
#: While this file is in the staging folder, the files around may be of two different runs.
_UNDER_WAY = "under-way"


def json_text(data: Json) -> str:
    """JSON with a line for each top-level key and for each item under one, to suit a diff."""
    return "".join(json_pieces(data))


def json_pieces(data: Json) -> Iterator[str]:
    """The same text in pieces, which spares copying the whole of it again and again."""
    yield from _lines(data, "", 2)
    yield "\n"


def json_line(data: Json) -> str:
    return _ENCODE(data) + "\n"


def _lines(data: Json, indent: str, levels: int) -> Iterator[str]:
    if not (levels and data and isinstance(data, dict | list | tuple)):
        yield _ENCODE(data)
        return
    inner = indent + " "
    between = f",\n{inner}"
    if isinstance(data, dict):
        for index, (key, value) in enumerate(data.items()):
            yield (between if index else f"{{\n{inner}") + f"{_ENCODE(str(key))}: "
            yield from _lines(value, inner, levels - 1)
        yield f"\n{indent}}}"
    else:
        for start in range(0, len(data), _ROWS_IN_A_PIECE):
            yield between if start else f"[\n{inner}"
            yield between.join(map(_ENCODE, data[start : start + _ROWS_IN_A_PIECE]))
        yield f"\n{indent}]"


def write_atomic(path: str | Path, text: str, *, private: bool = False) -> None:
    """Replaces a file whole, or not at all. A symbolic link is followed, and stays."""
    target = Path(os.path.realpath(path))
    staged = target.with_name(f".seer-{os.urandom(6).hex()}")
    with writing_in(target.parent, str(path), private=private):
        try:
            _stage(staged, [text], target, private)
            staged.replace(target)
        finally:
            staged.unlink(missing_ok=True)


def is_private(path: str | Path) -> bool:
    """Is it for its owner alone? Then so is what is made from it."""
    return not Path(path).stat().st_mode & 0o077


def replace_files(
    folder: str | Path, files: Mapping[str, Iterable[str]], *, private: bool = False
) -> None:
    """Writes all the files or none, for their owner alone if `private`. Other files stay."""
    folder = Path(folder)
    staging = folder / _STAGING
    with writing_in(folder, str(folder), private=private), _locked(folder):
        _settle(folder)
        try:
            for name, chunks in files.items():
                _stage(staging / "new" / name, chunks, folder / name, private)
                _keep_old(folder, name)
            staging.mkdir(exist_ok=True)
            (staging / _UNDER_WAY).touch()
            for name in files:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (staging / "new" / name).replace(folder / name)
            (staging / _UNDER_WAY).unlink()
        finally:
            _settle(folder)


def recover(folder: Path) -> None:
    """Waits for a run that is replacing the folder's files, or undoes what a killed one began."""
    if (folder / _STAGING / _UNDER_WAY).exists():
        with writing_in(folder, str(folder)), _locked(folder):
            _settle(folder)


def _stage(staged: Path, chunks: Iterable[str], target: Path, private: bool) -> None:
    if target.is_dir():
        raise SeerError("a folder stands where a file must be written", place=str(target))
    staged.parent.mkdir(parents=True, exist_ok=True)
    staged.touch(0o600 if private else 0o666, exist_ok=False)
    # Half of a surrogate pair, which an agent can send, is written as JSON would escape it.
    with staged.open("w", encoding="utf-8", errors="backslashreplace", newline="") as stream:
        stream.writelines(chunks)
        stream.flush()
        os.fsync(stream.fileno())
    if target.exists() and not private:
        shutil.copymode(target, staged)


def _keep_old(folder: Path, name: str) -> None:
    """Records what `_settle` must put back: the old file, or that there was none."""
    exists = (folder / name).exists()
    kept = folder / _STAGING / ("old" if exists else "absent") / name
    kept.parent.mkdir(parents=True, exist_ok=True)
    if not exists:
        kept.touch()
        return
    try:
        kept.hardlink_to(folder / name)
    except OSError:  # Not every file system has hard links.
        shutil.copy2(folder / name, kept)


def _settle(folder: Path) -> None:
    """Undoes a replacement that is half done, and removes the staging folder."""
    staging = folder / _STAGING
    if staging.is_symlink():
        raise SeerError("this name is needed for writing", place=str(staging), mend="Remove it.")
    if (staging / _UNDER_WAY).exists():
        for name in _files_in(staging / "old"):
            (staging / "old" / name).replace(folder / name)
        for name in _files_in(staging / "absent"):
            (folder / name).unlink(missing_ok=True)
        (staging / _UNDER_WAY).unlink()
    shutil.rmtree(staging, ignore_errors=True)


def _files_in(folder: Path) -> list[Path]:
    return [path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir()]


@contextmanager
def writing_in(folder: Path, place: str, *, private: bool = False) -> Iterator[None]:
    """Makes the folder, and on a failure takes away again what it made."""
    made = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        folder.mkdir(0o700 if private else 0o777, parents=True, exist_ok=True)
        yield
    except BaseException as error:
        for path in made:
            with suppress(OSError):
                path.rmdir()
        if isinstance(error, OSError):
            why = (
                "a file stands where the folder must be"
                if isinstance(error, FileExistsError)
                else error.strerror
            )
            raise SeerError(f"can't be written: {why}", place=place) from None
        raise


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Makes runs on one folder take turns, where the system can lock a folder."""
    with ExitStack() as stack:
        with suppress(ImportError, OSError):
            import fcntl

            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
