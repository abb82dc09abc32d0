"""Turns a skeleton into a scenario: the user's messages, `env`, and the source of every value."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import cache
from itertools import groupby
from pathlib import Path

from agent_seer.config.rules import Rules
from agent_seer.jsondata import child, is_within, leaves
from agent_seer.model.profile import Profile, Template
from agent_seer.model.scenario import Answer, Call, ForbiddenCall, Question, Scenario, Source
from agent_seer.sandbox import Snippet
from agent_seer.scenarios.difficulty import difficulty
from agent_seer.scenarios.follow_up import undoes
from agent_seer.scenarios.skeleton import Skeleton, Step
from agent_seer.wording.matching import matchers
from agent_seer.wording.planning import plan
from agent_seer.wording.policies import policy_text
from agent_seer.wording.realiser import Realiser, Said
from agent_seer.wording.request import Key, Request
from agent_seer.wording.speaking import Speaker
from agent_seer.wording.templates import Templates
from agent_seer.wording.variables import sandbox


class Renderer:
    def __init__(
        self, rules: Rules, folder: Path | None, now: datetime, tools: Mapping[str, Profile]
    ) -> None:
        self._rules, self._now = rules, now
        self._templates = cache(lambda language: Templates(language, folder, rules, sandbox()))
        #: The keys of the rules whose phrases have been used.
        self.used: set[tuple[str | int, ...]] = set()
        self._snippet = cache(self._compiled)
        self._policies = cache(lambda it: policy_text(tools, rules, self._templates(it), it))

    def variables(self, language: str, template: Template) -> frozenset[str]:
        """Those that a rule's phrase reads. Raises if it is broken."""
        return self._snippet(language, template).variables

    def _compiled(self, language: str, template: Template) -> Snippet:
        return self._templates(language).snippet(
            template.source, lambda: self._rules.place(*template.keys)
        )

    def render(self, skeleton: Skeleton) -> Scenario:
        language, steps = skeleton.language, skeleton.steps
        templates = self._templates(language)
        speaker = Speaker(steps, templates, lambda it: self._snippet(language, it), self._now)
        request, realiser = plan(skeleton, speaker), Realiser(templates, speaker)
        messages = (
            [skeleton.off_topic]
            if skeleton.off_topic
            else _messages(skeleton, request, realiser, templates)
        )
        spoken = "\n".join(messages)
        self.used |= speaker.used
        # A user's template may leave the question out.
        is_asked = skeleton.asked is not None and skeleton.asked.words in spoken
        calls = [
            (it, dict(_sources(skeleton, n, request, realiser.literals.spans, spoken)))
            for n, it in enumerate(steps)
        ]
        held = dict.fromkeys((it.parameter.label.value, str(it.value)) for it in request.held)
        # The clock would answer a request for the time, and no call would be needed.
        clock = not all("tells the time" in it.tool.traits for it in steps) or not steps
        clock |= any(it.tool.parameter(at).form for it in steps for at, _ in leaves(it.arguments))
        now = self._now.isoformat()
        env = templates.frame(
            ("env",), "", now=self._now, zone=now[-6:], held=tuple(held), clock=clock
        )
        return Scenario(
            id=skeleton.id,
            kind=skeleton.kind,
            language=language,
            difficulty=difficulty(skeleton),
            task=messages[0],
            replies=tuple(messages[1:]),
            now=now,
            env="\n".join(filter(None, (self._policies(language), env))),
            expected_tool_calls=tuple(_expected(*it) for it in calls if not it[0].forbidden),
            forbidden_tool_calls=tuple(
                ForbiddenCall(it.tool.name, it.arguments, it.forbidden, sources, it.violates)
                for it, sources in calls
                if it.forbidden
            ),
            state=skeleton.state,
            answer=tuple(Answer(steps[-1].turn, it) for it in skeleton.answers if is_asked),
            asks=Question(0, steps[-1].tool.name, skeleton.withheld) if skeleton.withheld else None,
            hidden_tools=skeleton.hidden_tools,
            doubts=tuple(dict.fromkeys((*skeleton.doubts, *request.doubts))),
            wanted=skeleton.asked.words if skeleton.asked and is_asked else "",
            pinned=tuple(filter(None, _pinned(skeleton, request, templates))),
        )


def _pinned(skeleton: Skeleton, request: Request, templates: Templates) -> Iterator[str]:
    """What a condition tests, and the sentences that set a test."""
    if skeleton.condition and isinstance(skeleton.condition.value, str):
        yield skeleton.condition.value
    remarks = [skeleton.remark, *(it for clause in request.clauses for it in clause.remarks)]
    yield from map(templates.word, filter(None, remarks))
    if skeleton.reply:
        yield templates.word(skeleton.reply, clause="").rstrip(".。")


def _messages(
    skeleton: Skeleton, request: Request, realiser: Realiser, templates: Templates
) -> list[str]:
    said = [*map(realiser.clause, request.clauses)]
    steps = [it.step for it in request.clauses]
    wanted, is_list = (
        (skeleton.asked.words, "*" in skeleton.asked.at) if skeleton.asked else ("", False)
    )
    if wanted and (is_list or said[1:]):
        said[-1].notes.append(templates.word("wanted", wanted=wanted, is_list=is_list))
        wanted = ""
    opening_notes = said[0 if skeleton.kind == "follow_up" else -1].notes
    opening_notes += _told(request, realiser, templates)
    opening_notes += [templates.word(skeleton.remark)] if skeleton.remark else []
    if skeleton.reply:
        # A request that the user takes back comes last, after any read that they ask for instead.
        rest = [(it, step) for it, step in zip(said, steps, strict=True) if not step.turn]
        opening = _opening(skeleton, [it for it, _ in rest], [it for _, it in rest], templates, "")
        instead = (
            templates.word("noted", text=said[-2].text, notes=said[-2].notes)
            if len(rest) < len(said)
            else ""
        )
        return [opening, templates.word(skeleton.reply, clause=instead)]
    if skeleton.kind == "follow_up":
        regrets = undoes(steps[-1].tool) and steps[-2].tool.behaviour.effect != "read"
        reply = _frame(templates, skeleton, ("follow_up_reply",), said[-1:], steps, undoes=regrets)
        return [_opening(skeleton, said[:-1], steps[:-1], templates, ""), reply]
    opening = _opening(skeleton, said, steps, templates, wanted)
    if request.withheld is None:
        return [opening]
    parameter = request.withheld.argument.parameter
    noun = parameter.noun if parameter.is_opaque else ""
    value, label, role = (
        realiser.literals.value(request.withheld),
        parameter.label.value,
        parameter.role.value,
    )
    return [
        opening,
        templates.frame(
            ("missing_reply",), skeleton.key, value=value, label=label, role=role, noun=noun
        ),
    ]


def _told(request: Request, realiser: Realiser, templates: Templates) -> Iterator[str]:
    for step, pairs in groupby(request.asides, key=lambda it: it[0]):
        values = [
            (it.argument.parameter.label.value, realiser.literals.value(it)) for _, it in pairs
        ]
        yield templates.word("told", values=values, is_own="finds a person" in step.tool.traits)


def _opening(
    skeleton: Skeleton, said: list[Said], steps: list[Step], templates: Templates, wanted: str
) -> str:
    if condition := skeleton.condition:
        text = condition.phrase or templates.word(
            "condition", label=condition.label, value=condition.value
        )
        noted = [
            Said(templates.word("noted", text=it.text, notes=it.notes), []) for it in said[:-1]
        ]
        return _frame(
            templates, skeleton, ("conditional",), [*noted, said[-1]], steps, condition=text
        )
    if any(it.notes for it in said[:-1]):
        return _frame(templates, skeleton, ("steps",), said, steps)
    if said[1:]:
        return _frame(templates, skeleton, (skeleton.kind, "chain"), said, steps)
    own = () if skeleton.kind in ("chain", "follow_up", "parallel", "policy") else (skeleton.kind,)
    return _frame(templates, skeleton, (*own, "request"), said, steps, wanted=wanted)


def _frame(
    templates: Templates,
    skeleton: Skeleton,
    names: tuple[str, ...],
    said: list[Said],
    steps: list[Step],
    **variables: object,
) -> str:
    notes = [templates.word("notes", notes=it.notes) for it in said]
    texts = [it.text for it in said]
    reads = [step.tool.behaviour.effect == "read" for step in steps]
    return templates.frame(
        names,
        f"{skeleton.key}/{names[-1]}",
        clauses=texts,
        clause=texts[0],
        notes=notes[-1],
        steps=list(zip(texts, notes, strict=True)),
        is_read=all(reads),
        opens_with_read=reads[0],
        **variables,
    )


def _sources(
    skeleton: Skeleton, call: int, request: Request, spans: dict[Key, str], spoken: str
) -> Iterator[tuple[str, Source]]:
    """A value that a call's own clause doesn't state is one that another's does."""
    step = skeleton.steps[call]
    yield from ((at, Source("result", call=it.call, at=it.at)) for at, it in step.taken.items())
    held = [it.at for it in request.held if it.call == call]
    for at, value in leaves(step.arguments):
        if any(is_within(at, it) for it in step.taken):
            continue
        same = (
            (n, p)
            for n, it in enumerate(skeleton.steps)
            for p, other in leaves(it.arguments)
            if other == value
        )
        is_mode = at == child("", step.tool.switch) and step.tool.mode
        keys = ((n, "") for n in range(call, -1, -1)) if is_mode else same
        text = spans.get((call, at)) or next(filter(None, map(spans.get, keys)), "")
        if any(is_within(at, it) for it in held):
            yield at, Source("env", str(value))
        elif text:
            # Words that open a sentence have gained a capital.
            yield at, Source("user", text if text in spoken else text[:1].upper() + text[1:])
        else:
            yield at, Source("spec")


def _expected(step: Step, sources: dict[str, Source]) -> Call:
    return Call(
        tool=step.tool.name,
        arguments=step.arguments,
        sources=sources,
        result=step.result,
        error=step.error,
        turn=step.turn,
        match=matchers(step),
        after=step.after,
        goal=step.goal,
    )
