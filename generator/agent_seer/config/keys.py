"""Keys that a file may no longer have, and keys that it may not remove.

Each is named by a dotted pattern, in which `*` stands for any key or any item of a list.
"""

from collections.abc import Iterable, Mapping

from agent_seer.errors import SeerError
from agent_seer.files.checking import Place
from agent_seer.jsondata import Json, leaves, mapping, parts


def refuse_retired(data: Json, retired: Mapping[str, str], place: Place) -> None:
    for pattern, mend in retired.items():
        if found := _matching(data, pattern):
            keys = found[0]
            raise SeerError(f"{_dotted(keys)} is no longer read", place=place(keys), mend=mend)


def refuse_blanks(data: Json, place: Place) -> None:
    """Dots that are left beside a value would be taken for one."""
    for at, value in leaves(mapping(mapping(data).get("tools"))):
        if (value == "..." or at.endswith("/...")) and "response" not in parts(at)[1:4:2]:
            keys = ["tools", *(it for it in parts(at) if it != "..." and not it.isdigit())]
            problem = f"{_dotted(keys)} is only partly filled in"
            raise SeerError(problem, place=place(keys), mend="Remove the dots.")


def refuse_removed(before: Json, after: Json, needed: Iterable[str], place: Place) -> None:
    for pattern in needed:
        kept = _matching(after, pattern)
        if gone := [keys for keys in _matching(before, pattern) if keys not in kept]:
            problem = f"{_dotted(gone[0])} is needed, so it can't be left empty"
            raise SeerError(problem, place=place(gone[0]))


def _matching(data: Json, pattern: str) -> list[list[str | int]]:
    found: list[tuple[list[str | int], Json]] = [([], data)]
    for step in pattern.split("."):
        found = [
            ([*keys, key], value[key])
            for keys, value in found
            if isinstance(value, dict | list)
            for key in (value if isinstance(value, dict) else range(len(value)))
            if step in ("*", key)
        ]
    return [keys for keys, _ in found]


def _dotted(keys: Iterable[str | int]) -> str:
    return ".".join(key for key in keys if isinstance(key, str))
