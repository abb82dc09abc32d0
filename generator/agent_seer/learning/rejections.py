"""What refused calls show: a tool's real errors, and which of the set's values it won't take."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from agent_seer.config.rules import Rules
from agent_seer.jsondata import canonical, child, scalars
from agent_seer.learning.arguments import evidence
from agent_seer.learning.lessons import Lesson
from agent_seer.learning.messages import GAP, message
from agent_seer.learning.privacy import Privacy
from agent_seer.learning.traffic import ENOUGH, Seen, conversations
from agent_seer.validation.sources import mentions

_MOST_MESSAGES = 3


def error_lessons(calls: Sequence[Seen], rules: Rules, privacy: Privacy) -> Iterator[Lesson]:
    """`calls` are those of one tool. An error that the simulator has no use for is only noted."""
    groups: dict[str, dict[str, list[Seen]]] = defaultdict(lambda: defaultdict(list))
    for call in calls:
        if call.cause:
            text = message(call.error, call.arguments, privacy)
            groups[call.cause][text if call.cause == "missing" else _fixed(text)].append(call)
    for cause, texts in groups.items():
        ranked = sorted(texts.items(), key=lambda it: (not it[0], -len(it[1])))[:_MOST_MESSAGES]
        tool = ranked[0][1][0].tool
        keys = ("tools", tool.name, "errors", cause)
        if cause in rules.tool(tool.name).get("errors", {}):
            continue
        for text, own in ranked[: 1 if cause == "missing" else None]:
            # A careful agent may well not repeat a write that the message doesn't call safe.
            is_used = cause in ("missing", "permanent") or (
                cause == "transient" and tool.behaviour.effect == "read"
            )
            if text and is_used:
                holds = conversations(own) >= ENOUGH
                yield Lesson(keys, text, evidence(own), holds, is_item=cause != "missing")
            else:
                said = f'"{text}"' if text else "in words that may be private"
                yield Lesson(
                    (*keys[:-1], "others"),
                    None,
                    f"{evidence(own)} refused ({cause}): {said}",
                    False,
                )


def _fixed(text: str) -> str:
    return re.sub(r"\{\{.*?\}\}", GAP, text)


def doubt_lessons(calls: Sequence[Seen], rules: Rules, privacy: Privacy) -> Iterator[Lesson]:
    """Where `probe` was refused a call that rests on no guess, something in it is one after all."""
    accepted = [it for it in calls if not it.cause]
    blamed: dict[str, list[Seen]] = defaultdict(list)
    for call in (it for it in calls if it.is_probe and it.cause == "arguments"):
        nodes = ((child("", it), call.tool.inputs.below(it)) for it in call.arguments)
        if not any(call.tool.is_guess(at, node) for at, node in nodes if node):
            for name in _suspects(call, accepted, rules) or [""]:
                blamed[name].append(call)
    for name, own in blamed.items():
        said = _fixed(message(own[0].error, own[0].arguments, privacy))
        why = f"the server rejected {'it' if name else 'a call'}{said and f': {said}'}"
        keys = ("tools", own[0].tool.name, *(("parameters", name) if name else ()), "doubt")
        yield Lesson(keys, why, evidence(own))


def _suspects(call: Seen, accepted: Sequence[Seen], rules: Rules) -> list[str]:
    """Those that the message names; or else those with a value that was never accepted."""
    ruled = {
        it
        for it in call.arguments
        if {"values", "form", "kind"} & {*rules.parameter(call.tool.name, child("", it))}
    }
    taken = {(name, canonical(it)) for other in accepted for name, it in other.arguments.items()}
    own = {name: it for name, it in call.arguments.items() if name not in ruled}
    new = [name for name, it in own.items() if (name, canonical(it)) not in taken]
    named = [
        name
        for name in new or own
        if any(
            mentions(call.error, it)
            for it in (name, *scalars([own[name]]))
            if isinstance(it, str) and it[2:]
        )
    ]
    options = [it for it in own if it not in call.tool.inputs.required]
    return named or (accepted and ([it for it in new if it in options] or new or options)) or []
