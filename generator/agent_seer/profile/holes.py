"""Cuts the words after a verb into noun phrases, and finds the argument that each speaks of."""

import re
from collections.abc import Iterator, Mapping, Sequence

from agent_seer.model.behaviour import Behaviour
from agent_seer.model.profile import Parameter, Piece
from agent_seer.profile.lexicon import Lexicon
from agent_seer.words import with_article

ARTICLES = ("a", "an", "the", "one", "another")
_POSSESSIVE = re.compile(r"(.+?)['’]s (.+)")
Run = tuple[str, list[str]]


class Holes:
    def __init__(
        self, behaviour: Behaviour, parameters: Mapping[str, Parameter], lexicon: Lexicon
    ) -> None:
        """`parameters` are those that a phrase may have holes for, by pointer."""
        self._behaviour, self._parameters, self._lexicon = behaviour, parameters, lexicon

    def runs(self, words: Sequence[str]) -> Iterator[Run]:
        """Each noun phrase after its preposition. "An order's items" are the items of an order."""
        leads = self._lexicon["prepositions"]
        starts = [i for i, it in enumerate(words) if it in leads or not i]
        for start, end in zip(starts, [*starts[1:], len(words)], strict=False):
            lead = words[start] if words[start] in leads else ""
            run = [*words[start + bool(lead) : end]]
            owned = _POSSESSIVE.fullmatch(" ".join(run))
            if owned and self.of(owned[1].split()):
                yield from ((lead, ["the", *owned[2].split()]), ("of", owned[1].split()))
            elif not (lead or start) and (cut := self._owner_in(run)):
                # "The order status" is the status of the order.
                article = run[:1] if run[0] in ARTICLES else []
                is_new = self._behaviour.action in ("create", "add", "act")
                yield "", [*(article or ([] if is_new else ["the"])), *run[cut:]]
                yield "for" if is_new else "of", ["a", *run[len(article) : cut]]
            else:
                yield lead, run

    def _owner_in(self, run: list[str]) -> int:
        cuts = range(len(run) - 1, 0, -1) if not self.of(run, is_object=True) else ()
        owners = (n for n in cuts if self.of(run[:n]) in self._behaviour.identifiers)
        return next((n for n in owners if run[n] not in ("and", "or")), 0)

    def of(self, run: Sequence[str], *, is_object: bool = False) -> str:
        """The pointer of the parameter that a noun phrase speaks of."""
        lexicon, behaviour = self._lexicon, self._behaviour
        text = " ".join(it for it in run if it not in ARTICLES)
        said, is_many = f" {' '.join(lexicon.nouns(text))}", lexicon.inflection.is_plural(text)
        if not text or {"and", "or", "my"} & {*run}:
            return ""
        for at, parameter in self._parameters.items():
            place = at.removesuffix("/*")
            if parameter.noun and parameter.identity:
                entity = f" {parameter.identity.entity}"
                # A create's own object is new, and "the latest release" is none that it names.
                is_own = is_object and entity[1:] == behaviour.entity and at != behaviour.key
                fits = entity.endswith(said) or (
                    said.endswith(entity) and (at == behaviour.key or not is_object)
                )
                if fits and not is_own and "new" not in run and is_many == (at != place):
                    return place
            elif at == place and not parameter.identity:
                label = f" {' '.join(lexicon.nouns(parameter.label.value))}"
                if said == label and not (is_object and behaviour.action in ("update", "list")):
                    return place
        return ""

    def pieces(self, runs: Sequence[Run]) -> list[Piece]:
        found: list[Piece] = []
        for index, (lead, run) in enumerate(runs):
            is_partitive = not lead and [it[0] for it in runs[index + 1 :][:1]] == ["of"]
            hole = "" if is_partitive else self.of(run, is_object=not (index or lead))
            is_free = all(hole != it.hole for it in found)
            said = self._lexicon.inflection.singular(
                " ".join(it for it in run if it not in ARTICLES)
            )
            own = self._parameters.get(f"{hole}/*") or self._parameters.get(hole)
            noun = said if own and own.noun and len(said.split()) > len(own.noun.split()) else ""
            found.append(Piece(with_article(run), hole if is_free else "", lead, noun=noun))
        return found

    def new_value(self, pieces: Sequence[Piece]) -> list[Piece]:
        """ "Update the title of an issue" goes on with "to" and the title."""
        nouns, first = self._lexicon.nouns, pieces[0] if pieces else Piece()
        if (
            self._behaviour.action != "update"
            or first.hole
            or any(it.lead == "to" for it in pieces)
        ):
            return []
        for at, it in self._parameters.items():
            own = tuple(word for word in nouns(it.label.value) if word != "new")
            if own and not it.identity and nouns(first.text)[-len(own) :] == own:
                return [Piece("", at.removesuffix("/*"), "to")]
        return []
