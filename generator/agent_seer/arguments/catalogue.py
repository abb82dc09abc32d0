"""Finds the entries of `values` by name. A spec needs few of them, so each is read on demand."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache

from agent_seer.arguments.concepts import Concept, lineage_of, read_concept
from agent_seer.jsondata import Json

Stems = tuple[str, ...]


class Catalogue:
    """Of several concepts, later entries come first, so that a user's own win a tie."""

    def __init__(self, entries: Mapping[str, Mapping[str, Json]], stems: Callable[[str], Stems]):
        self._entries = entries
        self._stems = stems
        self.get = cache(self._read)
        self._shelf = cache(self._read_shelf)
        #: Each name with its entry, by how its last word begins, which inflection leaves alone.
        self._shelves: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._formats: dict[str, str] = {}
        #: Those that a description alone shows.
        self.described: list[Concept] = []
        self.stated: list[Concept] = []
        for key, entry in reversed(list(entries.items())):
            heirs = (entries[it] for it in lineage_of(key, entries)) if "like" in entry else [entry]
            names = next((it["names"] for it in heirs if "names" in it), ())
            if entry.get("stated"):
                self.stated.append(self.get(key))
                continue
            if entry.get("described") and not names:
                self.described.append(self.get(key))
            for name in names:
                last = name.rpartition(" ")[2]
                is_plain = last.isalpha() and last.islower() and last.isascii()
                self._shelves[last[:2] if is_plain else _shelf_of(stems(name))].append((name, key))
            for format in entry.get("formats", ()):
                self._formats.setdefault(format, key)

    def named(self, stems: Stems) -> list[Concept]:
        return [*map(self.get, self._shelf(_shelf_of(stems)).get(stems, ()))]

    def formatted(self, format: str) -> Concept | None:
        return self.get(self._formats[format]) if format in self._formats else None

    def _read(self, name: str) -> Concept:
        return read_concept(name, self._entries) if name in self._entries else Concept(name)

    def _read_shelf(self, shelf: str) -> dict[Stems, list[str]]:
        found = defaultdict(list)
        for name, key in self._shelves.get(shelf, ()):
            found[self._stems(name)].append(key)
        return found


def _shelf_of(stems: Stems) -> str:
    return stems[-1][:2] if stems else ""
