"""Turns the clauses of a request into text, and notes which words state which argument."""

from collections.abc import Iterator
from typing import NamedTuple

from agent_seer.wording.request import Clause, Literal, Modifier, Part, Value, changed
from agent_seer.wording.speaking import Speaker, variables
from agent_seer.wording.templates import PLACES, Templates

#: Beyond these, the phrases of one place go into a sentence of their own.
_MOST_IN_A_PLACE = 4


class Said(NamedTuple):
    text: str
    notes: list[str]


class Realiser:
    def __init__(self, templates: Templates, speaker: Speaker) -> None:
        self._templates, self._speaker, self._word = templates, speaker, templates.word
        self.literals = speaker.literals

    def clause(self, clause: Clause) -> Said:
        pieces = [clause.verb, *map(self._part, clause.parts)]
        head = self._word("head", pieces=[it for it in pieces if it])
        self.literals.spans |= {(clause.call, ""): clause.verb or head, **clause.spans}
        places: dict[str, list[str]] = {place: [] for place in (*PLACES, "head")}
        for modifier in sorted(clause.modifiers, key=self._rank):
            for place, text in self._modifier(modifier, clause):
                places[place].append(text)
        notes, head = places.pop("note"), head + "".join(places.pop("head"))
        for place in ("with", "set"):
            more = places[place][_MOST_IN_A_PLACE:]
            if len(more) > 1:
                notes.insert(0, self._word(f"more to {place}", items=more))
                del places[place][_MOST_IN_A_PLACE:]
        lists = {"withs": places.pop("with"), "sets": places.pop("set"), **places}
        text = self._templates.frame(("clause",), "", head=head, **lists)
        return Said(text, [*notes, *map(self._word, clause.remarks)])

    def _rank(self, modifier: Modifier) -> int:
        """Within a place, phrases stand in the order that phrases.yaml has them."""
        return self._templates.argument(modifier.roles).rank

    def _part(self, part: Part) -> str:
        (piece, value), literals = part, self.literals
        text = piece.text
        if value:
            text = literals.record(value, piece.noun) if piece.text else literals.value(value)
        return self._word("head", pieces=[it for it in (piece.lead, text) if it])

    def _modifier(self, modifier: Modifier, clause: Clause) -> Iterator[tuple[str, str]]:
        """By its parameter's phrase; and what that leaves unsaid, by its role."""
        value, spans = modifier.value, self.literals.spans
        rest: Value | None = value
        if own := self._speaker.of_value(value, clause.verb, self.literals):
            # A flag that is off may go without saying.
            whole = _placed(own.text)[1] or spans[clause.call, ""]
            spans |= {key: whole if it == own.text else it for key, it in own.spans.items()}
            rest = changed(value, dict.fromkeys(own.spans))
            yield from [_placed(own.text)] if own.text else ()
        if rest:
            place, snippet, _ = self._templates.argument(modifier.roles)
            text = snippet.render(variables(rest, clause.step, clause.verb, self.literals))
            self._settle(rest, text)
            yield place, text

    def _settle(self, value: Value, text: str) -> None:
        """A flag or a choice may be said in other words, which are then its source."""
        key, given = value.argument.key, value.argument.value
        is_choice = isinstance(value, Literal) and (
            value.is_choice or (not isinstance(given, str | float) and type(given) is not int)
        )
        if is_choice and self.literals.spans.get(key, "") not in text:
            self.literals.spans[key] = text


def _placed(text: str) -> tuple[str, str]:
    """A rule's words join the others of their sort, by how they open."""
    for opening, place in (("with ", "with"), (",", "aside"), ("，", "aside")):
        if text.startswith(opening):
            return place, text.removeprefix(opening).lstrip()
    return "head" if text.startswith((":", "：")) else "after", text
