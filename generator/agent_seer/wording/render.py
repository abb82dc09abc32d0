"""Turns a skeleton into a scenario: the user's messages, `env`, and the source of every value."""

from collections.abc import Mapping
from datetime import datetime
from functools import cache
from pathlib import Path

from agent_seer.arguments.slots import Slots
from agent_seer.jsondata import child, find, leaves
from agent_seer.model.scenario import Answer, Call, ForbiddenCall, Question, Scenario, Source
from agent_seer.model.tool import Tool
from agent_seer.scenarios.difficulty import difficulty
from agent_seer.scenarios.follow_up import undoes
from agent_seer.scenarios.skeleton import Skeleton
from agent_seer.wording.clauses import Clause, write_clause
from agent_seer.wording.matching import matchers
from agent_seer.wording.speech import Speech
from agent_seer.wording.voice import Voice
from agent_seer.words import split_name


class Renderer:
    def __init__(
        self, tools: Mapping[str, Tool], slots: Slots, folder: Path | None, now: datetime
    ) -> None:
        self._now, self._clock = now, now.isoformat()
        self._voice = cache(lambda language: Voice(language, tools.values(), slots, folder, now))
        self._env = cache(self._render_env)

    def render(self, skeleton: Skeleton) -> Scenario:
        request = _Request(self._voice(skeleton.language), skeleton)
        task, *replies = messages = request.messages()
        held = tuple(dict.fromkeys(pair for speech in request.speeches for pair in speech.held))
        spoken = "\n".join(messages)
        calls = [(speech, _as_written(speech.sources, spoken)) for speech in request.speeches]
        last = skeleton.steps[-1] if skeleton.steps else None
        return Scenario(
            id=skeleton.id,
            kind=skeleton.kind,
            language=skeleton.language,
            difficulty=difficulty(skeleton),
            task=task,
            replies=tuple(replies),
            now=self._clock,
            env=self._env(skeleton.language, held, not request.asks_the_time),
            expected_tool_calls=tuple(
                _expected(s, src) for s, src in calls if not s.step.forbidden
            ),
            forbidden_tool_calls=tuple(
                ForbiddenCall(
                    step.tool.name, step.arguments, step.forbidden, sources, step.violates
                )
                for speech, sources in calls
                if (step := speech.step).forbidden is not None and step.forbidden
            ),
            state=skeleton.state,
            answer=() if skeleton.answer is None else (Answer(0, skeleton.answer),),
            asks=Question(0, last.tool.name, skeleton.withheld)
            if last and skeleton.withheld
            else None,
            hidden_tools=request.hidden_tools,
        )

    def _render_env(self, language: str, held: tuple[tuple[str, str], ...], clock: bool) -> str:
        zone = self._clock[-6:]
        return self._voice(language).templates.frame(
            ("env",), "", now=self._now, zone=zone, held=held, clock=clock
        )


def _expected(speech: Speech, sources: dict[str, Source]) -> Call:
    step = speech.step
    return Call(
        tool=step.tool.name,
        arguments=step.arguments,
        sources=sources,
        result=step.result,
        error=step.error,
        turn=step.turn,
        match=matchers(speech),
        after=step.after,
        goal=step.goal,
    )


def _as_written(sources: dict[str, Source], text: str) -> dict[str, Source]:
    """Words that open a sentence have gained a capital since they were recorded."""
    return {
        at: Source("user", source.text[:1].upper() + source.text[1:])
        if source.origin == "user" and source.text not in text
        else source
        for at, source in sources.items()
    }


class _Request:
    """The user's side of one scenario."""

    def __init__(self, voice: Voice, skeleton: Skeleton) -> None:
        self._voice = voice
        self._skeleton = skeleton
        self.speeches = [
            Speech(voice, step, skeleton.steps[:index]) for index, step in enumerate(skeleton.steps)
        ]

    @property
    def asks_the_time(self) -> bool:
        """Then the clock in `env` would answer the request, and no call would be needed."""
        names = (" ".join(split_name(step.tool.chosen_name)) for step in self._skeleton.steps)
        asks = any(self._voice.grammar.spec_says("tells_the_time", name) for name in names)
        # A date in the request is said by that clock.
        return asks and not any(it.says_a_date for it in self.speeches)

    @property
    def hidden_tools(self) -> tuple[str, ...]:
        """With those that the words of the request don't tell from the tools that are meant."""
        steps = self._skeleton.steps
        alike = {
            it for step in steps for it in self._voice.lookalikes.of(step.tool, step.arguments)
        }
        alike -= {step.tool.name for step in steps}
        return tuple(sorted(alike.union(self._skeleton.hidden_tools)))

    def messages(self) -> list[str]:
        skeleton = self._skeleton
        if skeleton.off_topic:
            return [skeleton.off_topic]
        clauses = self._clauses()
        if skeleton.kind == "follow_up":
            *first, last = clauses
            *_, made, then = self.speeches
            regrets = undoes(self._voice.slots.rules, then.step.tool.name, then.behaviour)
            regrets = regrets and made.behaviour.effect != "read"
            reply = self._frame(("follow_up_reply",), [last], undoes=regrets)
            return [self._opening(first), reply]
        if skeleton.withheld:
            return [self._opening(clauses), self._supplied()]
        return [self._opening(clauses)]

    def _clauses(self) -> list[Clause]:
        clauses = []
        spoken: list[Speech] = []
        for index, speech in enumerate(self.speeches):
            step = speech.step
            if step.voice in ("together", "retry", "next_page"):
                self._repeat(speech, spoken[-1])
                clauses += [Clause(self._voice.templates.word("next page"))] * (
                    step.voice == "next_page"
                )
            elif step.voice != "implied":
                withheld = self._skeleton.withheld if speech is self.speeches[-1] else ""
                twin = next(
                    (it for it in self.speeches[index + 1 :][:1] if it.step.voice == "together"),
                    None,
                )
                key = f"{self._skeleton.key}/{index}"
                clauses.append(write_clause(speech, spoken, withheld, key, twin))
                spoken = [*spoken, speech]
        for index, speech in enumerate(self.speeches):
            if speech.step.voice == "implied":
                self._imply(index, speech, spoken)
        return clauses

    def _repeat(self, speech: Speech, first: Speech) -> None:
        speech.sources = {**first.sources, **speech.sources}
        for at, taken in speech.step.taken.items():
            speech.sources[at] = Source("result", call=taken.call, at=taken.at)

    def _imply(self, index: int, speech: Speech, spoken: list[Speech]) -> None:
        """An unsaid lookup's values are those of the call that it serves, or of the pick."""
        served = next(s for s in spoken if any(it.call == index for it in s.step.taken.values()))
        pick = next(it.pick for it in served.step.taken.values() if it.call == index and it.pick)
        noun = self._voice.grammar.translated(self._voice.slots.words.singular(pick.entity))
        for name, value in speech.step.arguments.items():
            theirs = (n for n, other in served.step.arguments.items() if other == value)
            if (twin := next(theirs, None)) is not None:
                speech.repeat(child("", name), value, served.sources, child("", twin))
            else:
                for at, leaf in leaves([value]):
                    speech.stated(child("", name) + at[2:], leaf if leaf == pick.value else noun)

    def _opening(self, clauses: list[Clause]) -> str:
        skeleton = self._skeleton
        grammar = self._voice.grammar
        if condition := skeleton.condition:
            label = grammar.translated(
                " ".join(w for w in grammar.expanded(condition.field) if w != "is")
            )
            value = grammar.translated(" ".join(grammar.expanded(str(condition.value))))
            text = condition.phrase or self._voice.templates.word(
                "condition", label=label, value=value, is_flag=condition.value is True
            )
            return self._frame(("conditional",), clauses, condition=text)
        if any(it.notes for it in clauses[:-1]):
            return self._frame(("steps",), clauses)
        if len(clauses) > 1:
            return self._frame((skeleton.kind, "chain"), clauses)
        wanted = grammar.translated(" ".join(grammar.expanded(skeleton.answer_field)))
        own = () if skeleton.kind in ("chain", "follow_up", "parallel") else (skeleton.kind,)
        return self._frame((*own, "request"), clauses, wanted=wanted)

    def _frame(self, names: tuple[str, ...], clauses: list[Clause], **variables: object) -> str:
        templates = self._voice.templates
        asides = [templates.word("notes", notes=it.notes) if it.notes else "" for it in clauses]
        texts = [it.text for it in clauses]
        if names == ("conditional",):
            texts[:-1] = (
                templates.word("noted", text=it.text, notes=it.notes) for it in clauses[:-1]
            )
        opening = [it for it in self.speeches if not it.step.turn] or self.speeches
        is_read = all(speech.behaviour.effect == "read" for speech in opening)
        key = f"{self._skeleton.key}/{names[0] if len(names) == 1 else ''}"
        return templates.frame(
            names,
            key,
            clauses=texts,
            clause=texts[0],
            notes=asides[-1],
            steps=list(zip(texts, asides, strict=True)),
            is_read=is_read,
            opens_with_read=opening[0].behaviour.effect == "read",
            **variables,
        )

    def _supplied(self) -> str:
        speech, at = self.speeches[-1], self._skeleton.withheld
        [(_, value)] = find(speech.step.arguments, at)
        node = speech.step.tool.inputs.at(at)
        assert node is not None
        slot = speech.slot(at, node, value)
        said, term = speech.value(at, slot, value), speech.term(slot)
        speech.source_twins()
        return self._voice.templates.frame(
            ("missing_reply",),
            self._skeleton.key,
            value=said,
            label=term.label,
            role=term.role,
            noun=term.thing if term.is_reference and slot.is_opaque else "",
        )
