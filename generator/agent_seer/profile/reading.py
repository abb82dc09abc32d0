"""Reads a set of tools into their profiles."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import get_args

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json
from agent_seer.model.behaviour import Effect
from agent_seer.model.profile import Fact, Parameter, Phrase, Profile, Template
from agent_seer.model.tool import Tool
from agent_seer.profile.drafting import Drafter
from agent_seer.profile.headings import headings
from agent_seer.profile.labels import Grammar
from agent_seer.profile.lexicon import Lexicon
from agent_seer.profile.own_phrases import OwnPhrases
from agent_seer.profile.policies import with_policies
from agent_seer.profile.records import records
from agent_seer.profile.rivals import Rivals
from agent_seer.profile.usage import Usage
from agent_seer.words import split_name


def read_profiles(
    tools: Mapping[str, Tool], rules: Rules, language: str = "auto"
) -> dict[str, Profile]:
    lexicon = Lexicon(rules)
    ways = {
        name: [Usage(it), *(Usage(it, mode) for mode in it.modes)] for name, it in tools.items()
    }
    read = headings([usage for each in ways.values() for usage in each], lexicon)
    found = records(read, lexicon)
    drafter = Drafter(found, lexicon, language)
    drafts = {usage: drafter.draft(usage, read[usage], it) for usage, it in found.items()}
    uses = Counter(_said(options[0], profile) for profile, options in drafts.values())
    profiles = {usage: it for usage, (it, _) in drafts.items()}
    for usage, (it, (first, *others)) in drafts.items():
        # Where a phrase would fit several tools, the next may tell them apart.
        if uses[_said(first, it)] > 1 and others and not others[0].is_guess:
            profiles[usage] = replace(it, phrase=others[0])
    live = [(it, read[it], profiles[it]) for it in profiles if it.mode or not it.tool.modes]
    rivals = Rivals(live, lexicon)
    for usage, _, it in live:
        profiles[usage] = replace(it, rivals=rivals.of(it), stand_ins=rivals.stand_ins(it))
    whole = {name: _with_modes(*map(profiles.__getitem__, each)) for name, each in ways.items()}
    return with_policies(whole, rules, drafter.fields)


def _said(phrase: Fact[Phrase], profile: Profile) -> tuple[str, Json, tuple[str, ...]]:
    return str(phrase.value), profile.mode, profile.inputs.required


def _with_modes(whole: Profile, *modes: Profile) -> Profile:
    if not modes:
        return whole
    actions = {it.behaviour.action for it in modes}
    effect = max((it.behaviour.effect for it in modes), key=get_args(Effect).index)
    action = actions.pop() if len(actions) == 1 else None
    kept = tuple(it for it in whole.behaviour.relations if not it.is_need)
    return replace(
        whole,
        modes=modes,
        behaviour=replace(whole.behaviour, effect=effect, action=action, relations=kept),
    )


def phrasing(rules: Rules) -> Callable[[Template, str, Mapping[str, Parameter]], Template]:
    """Prepares the phrase of a request that spans several tools."""
    phrases = cache(lambda language: OwnPhrases(Grammar(language, Lexicon(rules))))
    return lambda template, language, parameters: phrases(language).of_call(template, parameters)


def unspoken_topics(tools: Mapping[str, Tool], rules: Rules) -> tuple[str, ...]:
    """The topics of `off_topic` of which no tool speaks."""
    texts = (
        f"{' '.join(split_name(it.name))} {it.title} {it.description}" for it in tools.values()
    )
    text, topics = " ".join(texts).lower(), rules.section("off_topic").items()
    return tuple(name for name, it in topics if not any(word in text for word in it["unless"]))
