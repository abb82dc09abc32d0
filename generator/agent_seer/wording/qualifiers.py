"""Fits a value whose noun only qualifies another, as "issue" does in "the issue comments"."""

from agent_seer.wording.argument import Argument
from agent_seer.wording.head import Head
from agent_seer.wording.mentions import Mention


def fit_qualifier(head: Head, argument: Argument, mention: Mention) -> None:
    around = next((it for it in head.noun_phrases() if it.start < mention.end < it.end), None)
    is_reference = argument.term.is_reference
    if around and argument.required and _is_its_label(head, mention, around):
        head.put(argument, around, head.named(argument, mention.noun, around))
    elif around and _is_the_record(head, argument, around):
        head.put(argument, around, head.named(argument, around.noun, around))
    elif around and around.is_indefinite and not head.grammar.words.is_countable(around.noun):
        return  # "a protection" is nothing without its "branch".
    elif is_reference or (around and _is_owner(head, argument, around)):
        head.remove(mention)
        _put_after(head, argument, argument.term.noun if is_reference else mention.noun, around)


def _put_after(head: Head, argument: Argument, noun: str, around: Mention | None) -> None:
    """Turn "the order status" into "the status of order 7"; other records find their own place."""
    thing = next((it for it in head.noun_phrases() if around and it.start == around.start), None)
    is_part = thing and thing.is_definite and head.grammar.pattern("parts").search(thing.noun)
    follows = thing and is_part and not thing.is_possessed and not argument.known
    if thing and (follows or not argument.term.is_reference):
        link = head.grammar.link("part" if is_part else "owner")
        head.insert(argument, thing.end, link, head.named(argument, noun))
    else:
        head.qualifying.append(argument)


def _is_its_label(head: Head, qualifier: Mention, around: Mention) -> bool:
    """In "check a domain name", the name is the `domain` itself."""
    rest = head.phrase[qualifier.end + 1 : around.end]
    is_sought = (around.is_object and head.says("shows")) or head.says("changes")
    is_label = head.grammar.pattern("labels").fullmatch(rest) is not None
    return is_label and around.is_indefinite and not is_sought


def _is_owner(head: Head, argument: Argument, around: Mention) -> bool:
    """In "get the collection schema", a required `collection` says whose schema it is."""
    is_word = isinstance(argument.value, str) and not argument.slot.node.choices
    is_word = is_word and argument.term.role in ("", "name") and not argument.slot.moment_form
    is_object = around.is_object and around.is_definite
    return is_word and is_object and argument.required and head.behaviour.effect == "read"


def _is_the_record(head: Head, argument: Argument, mention: Mention) -> bool:
    """In "delete a wiki page", the page is the very record that `wiki_id` names."""
    is_meant = mention.is_indefinite and (mention.is_object or head.is_topic(mention))
    is_key = argument.required and head.is_own(argument) and head.behaviour.action != "act"
    # A tool that is named for the page too has pages that aren't wikis.
    named = head.speech.voice.actions.name_roots(head.speech.step.tool.name)
    is_apart = head.grammar.roots(mention.noun.split()[-1]) & named and not argument.slot.is_opaque
    return is_meant and is_key and not is_apart and head.says("on_existing")
