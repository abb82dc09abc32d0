"""Deals with the nouns of a phrase that no value has come to stand for."""

from agent_seer.jsondata import child
from agent_seer.wording.head import Head
from agent_seer.wording.mentions import Mention


def settle(head: Head, withheld: str) -> None:
    if head.grammar.finds("open_mention", head.phrase):
        _drop_absent(head, withheld)
    # Where the agent has to ask which one, "a" is the right word.
    if not withheld:
        head.phrase = head.grammar.rewritten(head.phrase, "unfilled")
        _close_open_nouns(head)
    else:
        head.phrase = head.grammar.rewritten(head.phrase, "withheld")


def _drop_absent(head: Head, withheld: str) -> None:
    """Remove "for a user" where the call has no user."""
    speech = head.speech
    by_preposition = bool(head.grammar.prepositions)
    for name, node in speech.step.tool.inputs.properties.items():
        at = child("", name)
        if name in speech.step.arguments and at != withheld:
            continue
        mention = head.find(speech.term(speech.slot(at, node, None)).mentions, False)
        if mention is None or mention.is_definite or mention.is_plural or mention.is_object:
            continue
        is_about = mention.preposition in head.grammar.table("topic_prepositions")
        if is_about and (at == withheld or head.is_topic(mention)):
            continue
        if mention.preposition if by_preposition else mention.is_indefinite:
            head.remove(mention)


def _close_open_nouns(head: Head) -> None:
    """A request is about "the review on pull request 7", and not about any review."""
    grammar = head.grammar
    for mention in reversed(head.noun_phrases()):
        opening = grammar.pattern("open_determiners").match(head.phrase, mention.start)
        if mention.is_object:
            is_one_in_mind = head.says("on_existing") and not _could_name_one(head)
        else:
            is_one_in_mind = mention.preposition in grammar.table("places_of_work")
        if not (opening and is_one_in_mind):
            continue
        if _can_be_spared(head, mention):
            head.remove(mention)
        else:
            words = grammar.parts(head.phrase[opening.end() : mention.end])[0]
            article = grammar.link("definite")
            head.replace(mention.start, mention.end, f"{article} {words}")


def _could_name_one(head: Head) -> bool:
    """A call with no arguments is about any one, unless its tool has no way to say which."""
    step = head.speech.step
    return not step.arguments and bool(step.tool.inputs.properties or not step.tool.operation)


def _can_be_spared(head: Head, mention: Mention) -> bool:
    """It can if the name doesn't speak of it, and the words before it tell the tool."""
    if mention.is_object or mention.is_possessed or head.is_topic(mention):
        return False
    roots = head.grammar.roots
    named = head.speech.voice.actions.name_roots(head.speech.step.tool.name)
    is_told = bool(head.entities or roots(head.phrase[: mention.start]) & named)
    return is_told and not roots(mention.noun) & named
