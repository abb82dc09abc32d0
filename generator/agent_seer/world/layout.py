"""Which fields of an output schema a result shows, and which record each object is."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from agent_seer.jsondata import Json, child, name_at, parent, starred
from agent_seer.model.behaviour import Behaviour, Provided
from agent_seer.schema import Node

#: Beyond what is required or linked, a record shows so many plain fields.
_PLAIN_FIELDS = 5


@dataclass(frozen=True)
class Vocabulary:
    """Field names that mean something in any result, best first: the `fields` rules."""

    labels: tuple[str, ...]
    created: tuple[str, ...]
    states: tuple[str, ...]
    succeeded: tuple[str, ...]
    failed: tuple[str, ...]

    def rank(self, name: str) -> int:
        telling = (*self.labels, *self.states, *self.created)
        return telling.index(plain(name)) if plain(name) in telling else len(telling)


@lru_cache(maxsize=16384)
def plain(name: str) -> str:
    """A field's name without its spelling: `createdAt` and `created_at` are one field."""
    return name.replace("_", "").replace("-", "").lower()


def above(pointers: Iterable[str]) -> set[str]:
    """The pointers, and every place on the way to them."""
    found: set[str] = set()
    for pointer in map(starred, pointers):
        while pointer:
            found.add(pointer)
            pointer = parent(pointer)
    return found


class Layout:
    """Worked out once for each behaviour."""

    def __init__(self, behaviour: Behaviour, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.provided: dict[str, Provided] = {it.at: it for it in behaviour.provides}
        self.entities = {parent(it.at): it.entity for it in reversed(behaviour.provides) if it.own}
        nearest = min((it.at.count("/") for it in behaviour.provides), default=0)
        self.linked = above(it.at for it in behaviour.provides if it.at.count("/") <= nearest + 1)
        self.cursors = frozenset(behaviour.cursors.values())
        #: The values of details, by schema, place and language.
        self.details: dict[tuple[Node, str, str], Json] = {}
        self.detail_name = cache(self._detail_name)
        self._entity = behaviour.entity or ""
        self._telling = above([*self.provided, *self.cursors])
        self.shown = cache(self._shown)
        self.unshown = cache(self._unshown)

    def _detail_name(self, at: str) -> str:
        """The field's plain name if it is a mere detail: no id, label, date or state."""
        name = plain(name_at(at))
        is_fact = at.count("/") == 1 and not self.entities
        tells = (
            self._vocabulary.rank(name) < self._vocabulary.rank("") and parent(at) in self.entities
        )
        return "" if is_fact or tells or at in self._telling or at.endswith("*") else name

    def entity_around(self, at: str) -> str:
        while at and at not in self.entities:
            at = parent(at)
        return self.entities.get(at, self._entity)

    def _unshown(self, node: Node, at: str) -> list[tuple[str, str, str, Node]]:
        """The name, plain name, place and schema of each property that is not always shown."""
        shown = self.shown(node, at)
        others = ((name, inner) for name, inner in node.properties.items() if name not in shown)
        return [(name, plain(name), child(at, name), inner) for name, inner in others]

    def _shown(self, node: Node, at: str) -> list[str]:
        """The properties that an object always shows."""
        properties = node.properties
        needed = [
            name
            for name, field in properties.items()
            if child(at, name) in self.linked or len(field.choices) == 1
        ]
        optional = [
            name
            for name, field in properties.items()
            if plain(name) not in self._vocabulary.failed
            and child(at, name) not in self.cursors
            and (
                field.type not in ("object", "array", None)
                or (len(properties) <= 3 and at.count("/") < 2)
            )
        ]
        nested = at.replace("/*", "").count("/") > 1
        telling = sorted(optional, key=self._vocabulary.rank)[: 1 if nested else _PLAIN_FIELDS]
        chosen = {*node.required, *needed, *telling}
        return [name for name in dict.fromkeys([*properties, *node.required]) if name in chosen]
