"""A rule file as the user wrote it, and the way back from its rules to its lines."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from agent_seer.files.reading import place_of, read_data
from agent_seer.jsondata import Json

Keys = tuple[str | int, ...]
#: What a worksheet or a doubt's mend has where the user is to fill it in.
BLANKS: tuple[Json, ...] = ("...", ["..."], {"...": None})
_OF_WHOLE_ENTRIES = ("links", "forbid_links", "workflows", "policies")
#: Under these keys stand the user's own values, in which dots are text.
_DATA = ("response", "examples")


class Entry(NamedTuple):
    """One rule, which can be left out while the others hold."""

    file: Path
    keys: Keys


class RulePlace(str):
    """ "file:line", and the rule that stands there."""

    entry: Entry


class Written:
    def __init__(self, file: Path, skipped: Collection[Entry]) -> None:
        self.file = file
        self._skipped = {it.keys for it in skipped if it.file == file}
        self._whole = read_data(file, join=joined)
        #: Without its blanks, and the rules to skip.
        self.data = self._without_skipped(without_blanks(self._whole), ())

    def _without_skipped(self, data: Json, at: Keys) -> Json:
        if not any(it[: len(at)] == at for it in self._skipped):
            return data
        pairs = data.items() if isinstance(data, dict) else enumerate(data)
        kept = {
            key: self._without_skipped(it, (*at, key))
            for key, it in pairs
            if (*at, key) not in self._skipped
        }
        return kept if isinstance(data, dict) else [*kept.values()]

    def place(self, keys: Sequence[str | int]) -> RulePlace:
        """The keys lead into `data`, whose lists may have lost items."""
        real: Keys = ()
        for key in keys:
            if isinstance(key, int):
                for gone in sorted(int(it[-1]) for it in self._skipped if it[:-1] == real):
                    key += gone <= key
            real = (*real, key)
        place = RulePlace(place_of(self.file, real, joined))
        place.entry = Entry(self.file, _entry(real[: depth_reached(self._whole, real)]))
        return place


def _entry(keys: Keys) -> Keys:
    if keys[:1] != ("tools",):
        index = next((n for n, it in enumerate(keys) if isinstance(it, int)), len(keys))
        return keys[: 2 if keys[:1] and keys[0] in _OF_WHOLE_ENTRIES else index + 1]
    length = 2
    while keys[length : length + 1] in (("modes",), ("parameters",)):
        length += 2
    return keys[: length + 1 + (keys[length : length + 1] in (("constraints",), ("examples",)))]


def joined(first: Json, second: Json, keys: tuple[str, ...] = ()) -> Json:
    """A section that stands twice, as it does once a doubt's mend is pasted into a file."""
    if first in (*BLANKS, second) or (first is None and not keys):
        return second
    if second in BLANKS or (second is None and not keys):
        return first
    if isinstance(first, dict) and isinstance(second, dict):
        both = (key for key in first if key in second)
        return first | second | {it: joined(first[it], second[it], (*keys, it)) for it in both}
    if (
        isinstance(first, list)
        and isinstance(second, list)
        and all(isinstance(it, dict) for it in first + second)
    ):
        return first + second  # Each item is a rule of its own, as a link or a constraint is.
    raise ValueError(*keys)


def without_blanks(data: Json) -> Json:
    """Without the keys that aren't filled in, and those that lead to nothing else."""
    if not isinstance(data, dict):
        return data
    filled = {key: it for key, it in data.items() if it not in BLANKS}
    kept = {key: it if key in _DATA else without_blanks(it) for key, it in filled.items()}
    return {key: it for key, it in kept.items() if it != {} or data[key] == {}}


def depth_reached(data: Json, keys: Sequence[str | int]) -> int:
    for depth, key in enumerate(keys):
        if not isinstance(data, dict | list):
            return depth
        try:
            data = data[key]  # type: ignore[index]
        except (LookupError, TypeError):
            return depth
    return len(keys)
