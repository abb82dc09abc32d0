"""Pairs of tools that belong in one task, though no value flows between them."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import islice

from agent_seer.graph.lexicon import Lexicon
from agent_seer.graph.usage import Usage
from agent_seer.jsondata import Json
from agent_seer.model.graph import Related

#: The most pairs of one kind that end at a tool, and how many tools are tried to find them.
_PARTNERS = 3
_TRIED = 12


def related_pairs(
    tools: Sequence[Usage],
    linked: Container[tuple[str, str]],
    concepts: Mapping[str, Json],
    lexicon: Lexicon,
) -> list[Related]:
    """Best first. `linked` has each producer and consumer that a link joins."""
    tools = [usage for usage in tools if not usage.is_probe]
    reads = [
        usage for usage in tools if usage.behaviour.effect == "read" and not _acts(usage, lexicon)
    ]
    pairs: dict[frozenset[str], Related] = {}
    for pair in (
        *_same_topic(reads, concepts["topics"], lexicon),
        *_follow_ups(reads, tools, concepts, lexicon),
    ):
        if pair.tools not in linked and pair.tools[::-1] not in linked:
            pairs.setdefault(frozenset(pair.tools), pair)
    return list(pairs.values())


def _acts(usage: Usage, lexicon: Lexicon) -> bool:
    """`start_session` does something, even where it is sent as a GET."""
    verb = "".join(lexicon.written(usage.tool.chosen_name)[:1])
    action = lexicon.verbs.get(verb) or lexicon.noun_verbs.get(verb)
    said = lexicon.nouns(lexicon.sentence(usage.description))[:1]
    return action == "act" and said == (verb,)


def _same_topic(
    reads: Sequence[Usage], topics: Mapping[str, list[str]], lexicon: Lexicon
) -> Iterator[Related]:
    topic_of = {word: topic for topic, words in topics.items() for word in words}
    about: dict[tuple[str, ...], list[tuple[Usage, str]]] = defaultdict(list)
    for usage in reads:
        for key, at in _topics(usage, topic_of, lexicon):
            about[key].append((usage, at))
    for (topic, *_), members in sorted(about.items()):
        for index, (usage, at) in enumerate(members):
            earlier = reversed(members[max(0, index - _TRIED) : index])
            partners = (it for it in earlier if _differ(it, (usage, at), lexicon))
            for other, other_at in islice(partners, _PARTNERS):
                names = (other.tool.name, usage.tool.name)
                yield Related(names, f"two reads about one {topic}", ((other_at, at),))


def _topics(
    usage: Usage, topic_of: Mapping[str, str], lexicon: Lexicon
) -> Iterator[tuple[tuple[str, ...], str]]:
    """What a read is about, as a key that others share, and the parameter that names it."""
    needed, identifiers = usage.needs, usage.behaviour.identifiers
    for field in usage.fields:
        words = lexicon.nouns(field.name)
        if field.at.count("/") > 1 or not words or needed.keys() - {field.at}:
            continue
        kind = str(field.node.type)
        word = words[-2] if words[1:] and words[-1] == "name" else words[-1]
        if field.at in needed:
            if identifiers[field.at].entity not in lexicon.scopes:
                yield (*identifiers[field.at], kind), field.at
        elif word in topic_of and field.at not in identifiers:
            yield (topic_of[word], word, kind), field.at


def _differ(one: tuple[Usage, str], other: tuple[Usage, str], lexicon: Lexicon) -> bool:
    """Two reads are worth asking for together if neither is a variant of the other."""
    (first, first_at), (second, second_at) = one, other
    if first is second or not (first.requires(first_at) or second.requires(second_at)):
        return False
    if any(lexicon.is_retired(usage.tool) for usage in (first, second)):
        return False
    if lexicon.contrast(first.full_name, second.full_name):
        return False
    jobs = {(usage.behaviour.action, usage.behaviour.entity) for usage in (first, second)}
    if len(jobs) == 2:
        return True
    ours, theirs = (lexicon.nouns(usage.tool.chosen_name) for usage in (first, second))
    return ours[-1:] != theirs[-1:] and not ({*ours} <= {*theirs} or {*theirs} <= {*ours})


def _follow_ups(
    reads: Sequence[Usage], tools: Sequence[Usage], concepts: Mapping[str, Json], lexicon: Lexicon
) -> Iterator[Related]:
    occasions = frozenset(concepts["occasions"])
    by_name = [it for it in reads if occasions.intersection(_head(it)) and not it.needs]
    by_parameter = [
        usage
        for usage in reads
        if not usage.needs
        and any(
            occasions.intersection(lexicon.nouns(field.name)[-1:]) and usage.requires(field.at)
            for field in usage.fields
        )
    ]
    worth_telling = list(dict.fromkeys((*by_name, *by_parameter)))[:_PARTNERS]
    for usage in tools:
        behaviour = usage.behaviour
        makes = behaviour.action in ("create", "act", "update") and not usage.needs
        has_text = any(it.node.type == "string" and usage.requires(it.at) for it in usage.fields)
        if makes and has_text and set(_head(usage)) & set(concepts["follow_ups"]):
            for read in worth_telling:
                why = f"a read, then the {behaviour.entity} that it prompts"
                yield Related((read.tool.name, usage.tool.name), why)


def _head(usage: Usage) -> list[str]:
    return (usage.behaviour.entity or "").split()[-1:]
