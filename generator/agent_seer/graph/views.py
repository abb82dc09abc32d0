"""What a mode shows, where its own verb doesn't say: `depth` and `trades` of `market_data`."""

import re

from agent_seer.graph.lexicon import Lexicon
from agent_seer.graph.usage import Usage

#: A word before one of these is a verb, even if the rules don't know it. Only English is read.
_COMMAND = re.compile(r"\w+ (?:an?|the|all|this|it|one)\b|[^\x00-\x7f]")


def is_view(usage: Usage, lexicon: Lexicon) -> bool:
    """Neither the mode nor its tool is described by a verb, and few of its siblings are verbs."""
    modes = usage.tool.modes
    about = lexicon.sentence(usage.tool.description)
    if not about or usage.method or _commands(about, lexicon):
        return False
    values = [lexicon.written(mode.value) for mode in modes]
    if 2 * sum(any(map(lexicon.is_verb, it[:1])) for it in values) >= len(modes):
        return False
    value, sentence = lexicon.written(str(usage.mode_name)), lexicon.sentence(usage.description)
    opening = lexicon.nouns(sentence)[:1]
    is_deed = any(map(lexicon.is_verb, value[:1])) and (
        not (value[1:] and opening) or any(map(lexicon.is_verb, opening))
    )
    is_named = not lexicon.verbs.keys().isdisjoint((*value[:1], *value[-1:]))
    return not (is_deed or is_named or _commands(sentence, lexicon))


def is_only_read(usage: Usage, lexicon: Lexicon) -> bool:
    """The one reading mode of `calendar_events` lists them, if it can do without an id."""
    verbs = (word for mode in usage.tool.modes for word in lexicon.written(mode.value)[:1])
    reads = [it for it in verbs if lexicon.verbs.get(it) in ("get", "list")]
    is_bare = usage.mode is not None and usage.mode.required == (usage.tool.switch,)
    return is_bare and len(reads) == 1 and lexicon.is_many(lexicon.named(usage.tool.chosen_name))


def _commands(sentence: str, lexicon: Lexicon) -> bool:
    opening = map(lexicon.inflection.singular, lexicon.written(sentence)[:1])
    return bool(_COMMAND.match(sentence)) or not lexicon.verbs.keys().isdisjoint(opening)
