"""Imports the user's Python code, which runs it."""

import ast
import os
import sys
from contextlib import redirect_stdout
from functools import lru_cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import digest
from agent_seer.secrecy import is_secret_name, redacted


def imported(reference: str, folder: Path, *, place: str) -> object:
    """What `module`, `file.py` or either with `:name` names. Both are looked for in the folder."""
    where, colon, name = reference.rpartition(":")
    if not (colon and all(part.isidentifier() for part in name.split("."))):
        where, name = reference, ""
    writes, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with redirect_stdout(sys.stderr):
            found: object = _module(where, folder.absolute())
    except (Exception, SystemExit) as error:
        problem = f"{where} can't be imported: {type(error).__name__}: {first_line(error)}"
        raise SeerError(problem, place=place) from None
    finally:
        sys.dont_write_bytecode = writes
    for part in filter(None, name.split(".")):
        if not hasattr(found, part):
            known = [key for key in dir(found) if not key.startswith("_")]
            raise SeerError(f"{where} has no {name!r}", place=place, mend=suggest(part, known))
        found = getattr(found, part)
    return found


def is_written(module: str, folder: Path, value: object) -> bool:
    """Is it a literal in the module's package, or in what is loaded from the folder?

    One that is assigned to a name such as `API_KEY` doesn't count, whichever parameter gets it.
    """
    package, root = module.partition(".")[0], str(folder.absolute()) + os.sep
    for name, loaded in list(sys.modules.items()):
        file = str(getattr(loaded, "__dict__", {}).get("__file__"))
        is_local = file.startswith(root) and "site-packages" not in file
        is_own = file.endswith(".py") and (is_local or name.partition(".")[0] == package)
        if is_own and Path(file).is_file() and value in _literals(Path(file).read_bytes()):
            return True
    return False


@lru_cache(maxsize=1024)
def _literals(source: bytes) -> frozenset[object]:
    found, waiting = set[object](), list[ast.AST]([ast.parse(source)])
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Constant):
            found.add(node.value)
        targets = getattr(node, "targets", [node.target] if isinstance(node, ast.AnnAssign) else [])
        if not any(is_secret_name(ast.unparse(target)) for target in targets):
            waiting += ast.iter_child_nodes(node)
    return frozenset(found)


def first_line(error: BaseException) -> str:
    return redacted(str(error).partition("\n")[0])[:200]


def _module(where: str, folder: Path) -> ModuleType:
    file = folder / where if where.endswith(".py") else None
    # These stay on the path, as the code may import its neighbours later.
    for searched in (str(folder), str(file.parent if file else folder)):
        if searched not in sys.path:
            sys.path.insert(0, searched)
    spec = file and spec_from_file_location(f"agent_seer_user_{digest(str(file))}", file)
    if not spec or not spec.loader:
        return import_module(where)
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
