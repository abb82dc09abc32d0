"""Which record each object of a result is, and which fields say something of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from agent_seer.jsondata import name_at, parent, starred
from agent_seer.model.behaviour import Behaviour, Provided


@dataclass(frozen=True)
class Vocabulary:
    """Field names that mean something in any result, best first: the `fields` rules."""

    labels: tuple[str, ...]
    created: tuple[str, ...]
    states: tuple[str, ...]
    succeeded: tuple[str, ...]
    failed: tuple[str, ...]

    @cached_property
    def telling(self) -> tuple[str, ...]:
        return (*self.labels, *self.states, *self.created)

    def rank(self, name: str) -> int:
        telling = self.telling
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
        self.vocabulary = vocabulary
        self.provided: dict[str, Provided] = {it.at: it for it in behaviour.provides}
        self.entities = {parent(it.at): it.entity for it in reversed(behaviour.provides) if it.own}
        nearest = min((it.at.count("/") for it in behaviour.provides), default=0)
        self.linked = above(it.at for it in behaviour.provides if it.at.count("/") <= nearest + 1)
        self.cursors = frozenset(behaviour.cursors.values())
        self._entity = behaviour.entity or ""
        self._telling = above([*self.provided, *self.cursors])

    def detail_name(self, at: str) -> str:
        """The field's plain name if it is a mere detail: no id, label, date or state."""
        name = plain(name_at(at))
        is_fact = at.count("/") == 1 and not self.entities
        tells = name in self.vocabulary.telling and parent(at) in self.entities
        return "" if is_fact or tells or at in self._telling or at.endswith("*") else name

    def field_name(self, at: str) -> str:
        """The name under which a record keeps the value at a place."""
        provided = self.provided.get(at)
        own = provided and (provided.own or at.endswith("*"))
        return provided.attribute if provided and own else plain(name_at(at))

    def entity_around(self, at: str) -> str:
        while at and at not in self.entities:
            at = parent(at)
        return self.entities.get(at, self._entity)

    def entity_under(self, at: str) -> str:
        """The entity of a list's items, which may each wrap their record."""
        if provided := self.provided.get(at):
            return provided.entity
        inside = (e for place, e in self.entities.items() if place.startswith(at + "/"))
        return self.entities.get(at) or ("item" if next(inside, "") else "")
