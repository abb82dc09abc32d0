"""Which of an agent's calls is which step of the reference route, and why a goal has none."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from agent_seer.evaluation.assignment import assign
from agent_seer.evaluation.attempts import Attempt
from agent_seer.evaluation.comparison import Difference, is_carried
from agent_seer.evaluation.mentions import shown_text, shows, texts_and_numbers
from agent_seer.evaluation.provenance import counterparts, needed_values
from agent_seer.evaluation.route import Route, has_all_asked, is_goal, is_transient, taken_values
from agent_seer.evaluation.twins import is_of_another_sort
from agent_seer.evaluation.verdict import Reason, quoted, stated
from agent_seer.jsondata import Json, find, leaves, name_at
from agent_seer.model.scenario import Call, Source

_BY_CHANCE = 1000


class Fit(NamedTuple):
    """How an attempt at a step's tool compares with the step."""

    #: It sends every argument that was asked for.
    has_arguments: bool
    #: What keeps it from counting as the step.
    objections: list[Reason]


class Pairing:
    """Steps and attempts are known by their indexes."""

    def __init__(
        self,
        route: Route,
        attempts: list[Attempt],
        scripted: Sequence[int] | None,
        answers: Sequence[str] = (),
    ) -> None:
        """For each turn: its scripted turn, if turns count; and what the user said off script."""
        self.route = route
        self.attempts = attempts
        self.scripted = scripted
        self._answers = answers
        self.fits: list[dict[int, Fit]] = []
        for index in range(len(route.calls)):
            fits = {place: self._fit(index, place) for place in range(len(attempts))}
            self.fits.append({place: fit for place, fit in fits.items() if fit})
        goals_first = sorted(range(len(route.calls)), key=lambda i: not is_goal(route.calls[i]))
        self.pairs = assign({index: self._sound(index) for index in goals_first})
        self.stand_ins = {
            index: place
            for index in range(len(route.calls))
            if index not in self.pairs and (place := self._stand_in(index)) is not None
        }
        met = self.pairs.keys() | self.stand_ins.keys()
        self.unmet = [i for i, call in enumerate(route.calls) if is_goal(call) and i not in met]

    def nearest(self, index: int) -> int | None:
        """The spare attempt that came closest to being a step."""
        fits, calls = self.fits[index], self.route.calls
        used = {place for step, place in self.pairs.items() if not is_transient(calls[step])}
        spare = [place for place in reversed(fits) if place not in used]
        return min(spare, key=lambda place: len(fits[place].objections), default=None)

    def own_values(self, index: int, at: str, before: Attempt | None = None) -> list[Json]:
        """What the agent's own calls of a step returned in place of the value at a pointer."""
        reference, said = self.route.calls[index].result, "\n".join(self.route.scenario.messages)
        return [
            value
            for attempt in self._made(index)
            if before is None or attempt.was_seen_by(before)
            for value in counterparts(reference, at, attempt.step.result, said)
        ]

    def _made(self, index: int | None) -> list[Attempt]:
        fits = self.fits[index] if index is not None and 0 <= index < len(self.fits) else {}
        made = (self.attempts[place] for place, fit in fits.items() if fit.has_arguments)
        return [attempt for attempt in made if not attempt.failed]

    def _sound(self, index: int) -> list[int]:
        return [place for place, fit in self.fits[index].items() if not fit.objections]

    def _fit(self, index: int, place: int) -> Fit | None:
        call, attempt = self.route.calls[index], self.attempts[place]
        if attempt.use is None:
            return None
        own = {
            at: self.own_values(source.call, source.at, attempt)
            for at, source in call.sources.items()
            if source.call is not None and 0 <= source.call < index
        }
        if index and not call.sources:
            own = dict(self._looked_up(call, attempt))
        differences = self.route.differences(call, attempt.use, own)
        if (
            attempt.complaint
            and (differences is not None or not attempt.use.arguments)
            and attempt.name == call.tool
        ):
            text = f"{attempt.name} got invalid arguments: {attempt.complaint}"
            at = differences[0].at if differences else ""
            return Fit(False, [Reason("invalid_arguments", text, call.tool, at)])
        if differences is None or attempt.complaint:
            return None
        if not has_all_asked(differences) or (
            differences and not self._is_harmless(index, attempt)
        ):
            return Fit(
                has_all_asked(differences), [_objection(d, call, attempt) for d in differences]
            )
        objections = [
            *self._guesses(call, attempt, own),
            *self._outcome(call, attempt),
            *self._timing(call, attempt),
        ]
        return Fit(True, objections or list(self._order(call, place)))

    def _looked_up(self, call: Call, attempt: Attempt) -> Iterator[tuple[str, list[Json]]]:
        """A plain set may expect an id that the agent never saw. Any that it did see will do."""
        scenario = self.route.scenario
        said = "\n".join((*scenario.messages, scenario.env))
        shown = "\n".join(other.shown for other in self.attempts if other.was_seen_by(attempt))
        for pattern in self.route.use(call).behaviour.identifiers:
            for at, value in find(call.arguments, pattern):
                if not shows(f"{said}\n{shown}".casefold(), str(value).casefold()):
                    sent = (given for _, given in find(attempt.step.arguments, at))
                    yield at, [given for given in sent if shows(shown, given)]

    def _is_harmless(self, index: int, attempt: Attempt) -> bool:
        """Arguments that nobody asked for do no harm to a read that still gives what is needed."""
        if not attempt.is_read:
            return False
        return attempt.failed or shows(attempt.shown, needed_values(self.route, index))

    def _guesses(
        self, call: Call, attempt: Attempt, own: dict[str, list[Json]]
    ) -> Iterator[Reason]:
        for at, value in taken_values(call).items():
            is_own = any(shows(shown_text(attempt.step.arguments), v) for v in own.get(at, ()))
            if not is_own and not self._was_shown(value, call.sources.get(at), attempt):
                text = f"{attempt.name} got {stated(at, value)}, which no earlier result had shown"
                yield Reason("guessed_value", text, call.tool, at)

    def _was_shown(self, value: Json, source: Source | None, attempt: Attempt) -> bool:
        """A result that only echoes the agent's own argument shows nothing."""
        if any(it and shows(it, value) for it in self._answers[: attempt.step.turn + 1]):
            return True
        producers = self._made(source.call if source else None)
        return any(
            earlier.was_seen_by(attempt)
            and shows(earlier.shown, value)
            and (
                earlier in producers
                or not any(is_carried(value, v) for v in texts_and_numbers(earlier.step.arguments))
            )
            for earlier in self.attempts
        )

    def _outcome(self, call: Call, attempt: Attempt) -> Iterator[Reason]:
        if is_transient(call) and not attempt.failed:
            # Tools that aren't ours may never fail, and a second call is then no retry.
            yield Reason("call_failed", f"{attempt.name} didn't fail", call.tool)
        if not attempt.failed or call.error:
            return
        if any(is_transient(other) for other in self.route.calls if other.tool == call.tool):
            yield Reason(
                "no_retry", f"{attempt.name} failed for the moment, and was not retried", call.tool
            )
        else:
            yield Reason(
                "call_failed", f"{attempt.name} failed: {quoted(attempt.step.result)}", call.tool
            )

    def _timing(self, call: Call, attempt: Attempt) -> Iterator[Reason]:
        """What was read early can be remembered."""
        turn = self.scripted[attempt.step.turn] if self.scripted else call.turn
        is_free = attempt.is_read and (turn < call.turn or not call.goal)
        if turn != call.turn and not is_free:
            text = f"{attempt.name} was called in turn {turn}, and belongs in turn {call.turn}"
            yield Reason("wrong_turn", text, call.tool)

    def _order(self, call: Call, place: int) -> Iterator[Reason]:
        """A write must have been sent first; a read must also have been answered."""
        attempt = self.attempts[place]
        for index in call.after:
            if not 0 <= index < len(self.fits) or not is_goal(first := self.route.calls[index]):
                continue
            places, is_read = self._sound(index), self.route.is_read(first)
            if places and not any(
                self.attempts[other].was_seen_by(attempt) if is_read else other < place
                for other in places
            ):
                text = f"{attempt.name} was called before {first.tool} had answered"
                yield Reason("wrong_order", text, call.tool)

    def _stand_in(self, index: int) -> int | None:
        """Another read that gave what this one would have, about the same thing."""
        call = self.route.calls[index]
        if call.error or not self.route.is_read(call):
            return None
        if call.goal and self.route.use(call).behaviour.action == "list":
            return None  # Another list may show the same records, and mean something else by them.
        if call.goal and (states := self.route.barring_states):
            # Any read will do that shows the record in the state which forbids the request.
            seen = (
                n for n, it in enumerate(self.attempts) if shows(it.shown, [call.arguments, states])
            )
            return next(seen, None)
        needed = needed_values(self.route, index)
        if call.goal:
            answers = [answer.value for answer in self.route.scenario.answer]
            needed = [value for value in needed if value in answers]
        for place, attempt in enumerate(self.attempts if texts_and_numbers(needed) else ()):
            if not attempt.is_read or place in self.fits[index] or not shows(attempt.shown, needed):
                continue
            if not call.goal or (
                self._is_about_the_same(call, attempt, needed) and self._is_informed(call, place)
            ):
                return place
        return None

    def _is_about_the_same(self, call: Call, attempt: Attempt, answers: list[Json]) -> bool:
        return (
            shows(f"{shown_text(attempt.heeded)}\n{attempt.shown}", call.arguments)
            and not is_of_another_sort(attempt.use, self.route.use(call), self.route.vocabulary)
            and _has_under_its_name(attempt.step.result, call.result, answers)
        )

    def _is_informed(self, call: Call, place: int) -> bool:
        """A stand-in may find a value from a result by itself, but may not guess it."""
        attempt = self.attempts[place]
        sent = texts_and_numbers(attempt.step.arguments)
        return all(
            self._was_shown(value, call.sources.get(at), attempt)
            for at, value in taken_values(call).items()
            if any(is_carried(value, other) for other in sent)
        )


def _has_under_its_name(result: Json, reference: Json, answers: list[Json]) -> bool:
    """Another result may hold a small number by chance, as something else."""

    def names(whole: Json, number: Json) -> set[str]:
        return {name_at(at) for at, it in leaves(whole) if it == number}

    small = (it for it in answers if type(it) is int and abs(it) < _BY_CHANCE)
    return all(names(result, it) & names(reference, it) for it in small)


def _objection(difference: Difference, call: Call, attempt: Attempt) -> Reason:
    kind, at, expected, actual = difference
    if kind == "wrong":
        text = f"{attempt.name} got {stated(at, actual)}, not {quoted(expected)}"
        return Reason("wrong_value", text, call.tool, at)
    if kind == "dropped":
        text = f"{attempt.name} didn't get {stated(at, expected)}"
        return Reason("dropped_argument", text, call.tool, at)
    text = f"{attempt.name} got {stated(at, actual)}, which nobody asked for"
    return Reason("unasked_argument", text, call.tool, at)
