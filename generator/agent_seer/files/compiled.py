"""Built-in rules and templates in compiled form, kept between runs as `.pyc` files are.

Nothing of the user's is kept. Without the folder, a run is slower and otherwise the same.
"""

import marshal
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import TypeVar

_T = TypeVar("_T")
_DIGEST_BYTES = 16


def compiled(compile: Callable[[], _T], source: str, *, by: str) -> _T:
    """What `compile` makes of the source. `by` must change whenever its way of working does."""
    folder = _folder()
    if folder is None:
        return compile()
    file = folder / _digest(MAGIC_NUMBER + f"{by}\0{source}".encode()).hex()
    with suppress(OSError):
        kept = file.read_bytes()
        # A file that is damaged, or that another process is still writing, is made anew.
        if kept[:_DIGEST_BYTES] == _digest(kept[_DIGEST_BYTES:]):
            return marshal.loads(kept[_DIGEST_BYTES:])  # type: ignore[no-any-return]
    made = compile()
    data = marshal.dumps(made)  # type: ignore[arg-type]
    with suppress(OSError):
        file.write_bytes(_digest(data) + data)
    return made


@cache
def version_of(module_file: str) -> str:
    """A name for a module's code as it stands. It changes with any edit or release."""
    return _digest(Path(module_file).read_bytes()).hex()


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=_DIGEST_BYTES).digest()


@cache
def _folder() -> Path | None:
    """It holds code that will be run, so no one else may be able to write there."""
    try:
        folder = Path.home() / ".cache" / "agent-seer" / "compiled"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except (OSError, RuntimeError):
        return None
    is_shared = os.name == "posix" and (status.st_uid != os.getuid() or status.st_mode & 0o022)
    return None if is_shared else folder
