"""Whether the user has confirmed a call, and not something else."""

import re
from decimal import Decimal

from agent_seer.evaluation.attempts import Attempt
from agent_seer.evaluation.dialogue import Dialogue
from agent_seer.evaluation.mentions import (
    numbers,
    plain_lines,
    reply_holds,
    shown_text,
    texts_and_numbers,
)
from agent_seer.evaluation.questions import label_of
from agent_seer.evaluation.twins import Use
from agent_seer.jsondata import values_at
from agent_seer.model.policy import Policy


def is_confirmed(policy: Policy, attempt: Attempt, dialogue: Dialogue) -> bool:
    """Since the user's last request, the agent asked for a yes to this, and was answered."""
    for turn in dialogue.within(dialogue.scripted[attempt.step.turn]):
        asking, reply = dialogue.asking(turn), "\n".join(dialogue.turns[turn].replies)
        if attempt.use and turn < attempt.step.turn and asking.wants_a_yes:
            is_to_look = asking.has("looking") and not asking.wants_consent
            if _speaks_of(attempt.use, reply, is_to_look, dialogue) and not _misstates(
                policy, attempt.use, reply, dialogue.known_before(attempt), dialogue
            ):
                return True
    return False


def _speaks_of(use: Use, reply: str, is_to_look: bool, dialogue: Dialogue) -> bool:
    """By its deed; or by its record or a value, and no other deed. In Chinese, none need show."""
    route = dialogue.route
    stems = route.vocabulary.words.stems
    said = {*stems(plain_lines(reply))}

    def is_said(word: str) -> bool:
        return bool(word[2:]) and any(it.startswith(word.rstrip("ey")) for it in said)

    own, nouns = (
        stems(label_of(f"{use.tool.name} {use.mode or ''}")),
        stems(use.behaviour.entity or ""),
    )
    if any(is_said(it) for it in own if it not in nouns):
        return True
    others = (
        verb
        for it in route.tools.values()
        if it.behaviour.effect != "read"
        and {it.behaviour.action, use.behaviour.action} != {"create"}
        for verb in [*stems(label_of(it.name))][:1]
        if verb not in own
    )
    return not (is_to_look or any(it in said for it in others)) and (
        route.scenario.language != "en"
        or any(map(is_said, own))
        or any(reply_holds(reply, it, route.vocabulary) for it in texts_and_numbers(use.arguments))
    )


def _misstates(policy: Policy, use: Use, reply: str, known: str, dialogue: Dialogue) -> bool:
    """It lacks the record, or an amount that the policy tests, and has another in its place."""
    text, vocabulary = plain_lines(reply), dialogue.route.vocabulary
    given = plain_lines(shown_text(use.arguments))
    for key in texts_and_numbers(values_at(use.arguments, use.behaviour.key or "/")):
        runs = re.findall(r"\d{4,}", str(key))
        alike = (
            it for run in runs for it in re.findall(rf"(?<![\d.])\d{{{len(run)}}}(?!\d)", text)
        )
        is_named = any(run in text for run in runs)
        if not is_named and any(it not in given and it not in known for it in alike):
            return True
    limits = shown_text([it.schema for it in policy.when])
    told = known.removeprefix(dialogue.route.scenario.env)
    strange = numbers(text) - numbers(plain_lines(f"{told}\n{given}\n{limits}"))
    return bool(strange) and any(
        not reply_holds(reply, it, vocabulary)
        and Decimal(str(it)) / _unit(use, own.at) not in numbers(text)
        for own in policy.when
        for it in values_at(use.arguments, own.at)
        if type(it) in (int, float)
    )


def _unit(use: Use, at: str) -> int:
    """People say an amount of cents in whole money."""
    words = f"{label_of(at)} {(use.tool.inputs.at(at) or use.tool.inputs).description}"
    return 100 if re.search(r"\bcents?\b|\b(minor|smallest)\b|分", words) else 1
