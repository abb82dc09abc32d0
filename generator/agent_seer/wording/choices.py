"""Lets a value supply a word that the phrase leaves vague: "manage", "a resource"."""

import re
from dataclasses import replace

from agent_seer.jsondata import listed
from agent_seer.wording.argument import Argument
from agent_seer.wording.head import Head
from agent_seer.wording.terms import Term

_LONGEST_INITIALS = 4


def make_specific(head: Head) -> None:
    if not head.grammar.verbs:
        return
    for argument in [it for it in head.left if _is_a_word(head, it)]:
        if argument not in head.left:
            continue
        noun, _, last = argument.term.words.rpartition(" ")
        if head.says("vague_verbs") and not noun and last in head.grammar.table("deeds"):
            _supply_verb(head, argument)
        elif argument.slot.node.choices and (pair := _offered_pair(head, argument)):
            head.replace(pair.start(), pair.end(), head.speech.stated(argument.at, argument.value))
            head.left.remove(argument)
        elif last in ("type", "kind") and noun in head.grammar.table("vague_nouns"):
            _supply_noun(head, argument, noun)
        elif argument.slot.node.choices and argument.term.words in head.grammar.table("keys"):
            _supply_label(head, argument, tuple(head.grammar.table("keyed")))
        elif last == "type" and argument.slot.node.choices:
            _supply_label(head, argument, (noun, f"{noun} value"))
    for argument in [it for it in head.left if it.value is True and it.required]:
        if head.says("vague_verbs") and argument.term.words in head.grammar.verbs:
            _supply_verb(head, replace(argument, value=argument.term.words))
    for argument in [it for it in head.left if it.term.words in ("type", "types")]:
        _supply_sought(head, argument)


def _is_a_word(head: Head, argument: Argument) -> bool:
    is_free = "phrase" not in argument.slot.rule and not head.speech.is_taken(argument.at)
    is_word = isinstance(argument.value, str) and argument.value.replace("_", "").isalpha()
    return is_word and is_free and not argument.joined and argument.at.count("/") == 1


def _offered_pair(head: Head, argument: Argument) -> re.Match[str] | None:
    """The "diff or patch" of a phrase, where the argument chooses between the two."""
    # A reference to a result may take the place of the noun that would state the choice.
    pairs = head.grammar.pattern("alternatives").finditer(head.phrase)
    pairs = (it for it in pairs if not (it.start() and head.speech.step.taken))
    choices = argument.slot.node.choices
    nouns = {it.term.noun for it in head.left if it.term.is_reference}
    offered = (it for it in pairs if {*it.groups()} <= {*map(str, choices)} - nouns)
    return next((it for it in offered if argument.value in it.groups()), None)


def _supply_verb(head: Head, argument: Argument) -> None:
    """With the operation "grant", "manage permissions" becomes "grant permissions"."""
    verb = argument.value.lower()
    if verb in head.grammar.verbs:
        head.replace(0, head.phrase.index(" "), head.speech.stated(argument.at, verb))
        head.left = [it for it in head.left if it.at != argument.at]


def _supply_noun(head: Head, argument: Argument, noun: str) -> None:
    """With the resource type "pod", "describe a resource" becomes "describe a pod"."""
    mention = head.find((noun,))
    kind = " ".join(head.grammar.expanded(argument.value))
    mention = mention if mention and mention.is_whole else None
    names = ("name", "id", f"{noun} name", f"{noun} id")
    naming = (it for it in head.left if it.term.words in names and not head.speech.is_taken(it.at))
    which = None if head.makes_its_object else next((it for it in naming if it.is_plain), None)
    # A record from an earlier result brings its own noun.
    if not (mention or which) or head.speech.step.taken:
        return
    head.left.remove(argument)
    head.specify(argument, noun, kind)
    if which and mention:
        head.put(which, mention, head.named(which, noun, mention))
    elif which:
        head.insert(which, len(head.phrase), head.grammar.link("owner"), head.named(which, noun))


def _supply_sought(head: Head, argument: Argument) -> None:
    """With the types "album" and "track", "search for an item" is for "albums and tracks"."""
    choices = argument.slot.node.choices or argument.slot.node.items.choices
    kinds = listed(argument.value)
    if head.behaviour.action != "list" or not kinds or "phrase" in argument.slot.rule:
        return
    mention = head.find(tuple(head.grammar.table("vague_nouns")))
    is_named = all(it in choices and isinstance(it, str) and it.isalpha() for it in kinds)
    if mention and mention.is_whole and mention.is_object and is_named:
        nouns = head.speech.voice.templates.listed(
            [head.grammar.words.plural(it.lower()) for it in kinds]
        )
        if not mention.is_indefinite:
            mention = mention._replace(start=head.phrase.rindex(" ", 0, mention.end) + 1)
        head.put(argument, mention, head.speech.stated(argument.at, nouns))


def _supply_label(head: Head, argument: Argument, names: tuple[str, ...]) -> None:
    """With the target type "heading", the `target` is "the heading"."""
    other = next((it for it in head.left if it.term.words in names), None)
    if other is None or not isinstance(other.value, str) or "phrase" in other.slot.rule:
        return
    if other.joined or other.slot.is_held or head.speech.is_taken(other.at):
        return
    if (other.term.role or other.term.entity) and other.term.words not in head.grammar.table(
        "keyed"
    ):
        return
    words = " ".join(head.grammar.expanded(argument.value))
    is_initials = argument.value.isupper() and len(words) <= _LONGEST_INITIALS
    label = head.speech.stated(
        argument.at, argument.value if is_initials else head.grammar.translated(words)
    )
    term = Term(label, other.term.words, "", label, "", False, (), thing=label, is_keyed=True)
    head.left[head.left.index(other)] = replace(other, term=term)
    head.left.remove(argument)
