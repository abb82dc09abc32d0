"""Puts each value where the action phrase speaks of it: "close a ticket", "close ticket 7"."""

from agent_seer.jsondata import child, name_at
from agent_seer.wording.gathering import Argument
from agent_seer.wording.head import Head
from agent_seer.wording.mentions import Mention

#: These read better in a phrase of their own than in place of a noun.
_OWN_PHRASE = ("name", "title", "text", "description", "query", "sort", "direction", "limit")


def fit_arguments(head: Head, withheld: str) -> None:
    fitting = [
        argument
        for argument in head.left
        if argument.is_plain and "phrase" not in argument.slot.rule and not argument.slot.is_held
    ]
    for argument in sorted(fitting, key=lambda it: (not it.term.is_reference, -len(it.term.noun))):
        if mention := head.find(argument.term.mentions, isinstance(argument.value, list)):
            _fit(head, argument, mention)
        else:
            _fit_by_entity(head, argument)
    if head.grammar.pattern("open_mention").search(head.phrase):
        _drop_absent(head, withheld)
    _find_new_value(head)


def _fit(head: Head, argument: Argument, mention: Mention) -> None:
    is_reference = argument.term.is_reference
    if not mention.is_whole:
        # "get the issue comments" becomes "get the comments for issue 7".
        if is_reference and head.grammar.verbs:
            head.remove(mention)
            head.qualifying.append(argument)
    elif mention.preposition == "by" and not is_reference:
        head.remove(mention)
    elif _is_changed(head, argument, mention):
        head.new_value = argument
        head.left.remove(argument)
    elif mention.preposition and head.speech.goes_without_saying(argument.known):
        head.remove(mention)
        head.left.remove(argument)
    elif _stands_for(head, argument, mention):
        head.put(argument, mention, _in_place_of(head, argument, mention))


def _in_place_of(head: Head, argument: Argument, mention: Mention) -> str:
    # With the issue named too, "issue comment 5 on issue 7" says it twice.
    others = [it.term.entity for it in head.left if it is not argument and it.term.is_reference]
    nouns = [mention.noun, *(mention.noun.removeprefix(f"{other} ") for other in others)]
    noun, term = min(nouns, key=len), argument.term
    is_set = mention.is_object and head.grammar.pattern("sets_one_thing").match(head.phrase)
    if is_set and mention.is_definite and head.is_own(argument) and noun != term.noun:
        # "set the active board" says what the board becomes.
        named = head.named(argument, term.noun, mention)
        return head.word("as", value=named, noun=noun, definite=True)
    text = head.named(argument, noun, mention)
    if not (mention.is_object and head.speech.is_taken(argument.at)):
        return text
    if head.behaviour.action == "get" and head.grammar.pattern("shows").match(head.phrase):
        # Otherwise the earlier result might fairly pass for an answer.
        return head.word("in full", record=text)
    plays_a_part = not term.is_reference and term.entity not in noun
    return head.word("as", value=text, noun=noun, definite=False) if plays_a_part else text


def _fit_by_entity(head: Head, argument: Argument) -> None:
    """In "send a message to a user", the only user that the call names is the `receiver_id`."""
    entity, action = argument.term.entity, head.behaviour.action
    if not entity or sum(it.term.entity == entity for it in head.left) > 1:
        return
    mention = head.find((entity,)) if argument.required else None
    if mention and mention.is_whole and mention.is_indefinite:
        if not (mention.is_object and action in ("create", "list")):
            head.put(argument, mention, head.named(argument, mention.noun, mention))
    elif entity == head.behaviour.entity and action in ("add", "remove", "delete"):
        # "add an item to the queue", where the item is a track.
        mention = head.find(tuple(head.grammar.table("also_called").get("anything", ())))
        if mention and mention.is_whole and mention.is_object:
            head.put(argument, mention, head.named(argument, argument.term.noun, mention))


def _is_changed(head: Head, argument: Argument, mention: Mention) -> bool:
    """Is the argument the new value of what the phrase says is updated?"""
    behaviour = head.behaviour
    if (
        behaviour.action != "update"
        or not mention.is_object
        or head.new_value
        or head.is_own(argument)
    ):
        return False
    names_record = argument.term.is_reference and argument.required
    is_key = name_at(argument.at) == behaviour.key or argument.at in behaviour.scope
    is_its_field = mention.noun.split()[-1] in head.grammar.words.stems(argument.slot.name)
    return is_its_field and not is_key and (mention.is_possessed or not names_record)


def _stands_for(head: Head, argument: Argument, mention: Mention) -> bool:
    """Is the mention this very value, and not what the call makes or finds?"""
    action, slot = head.behaviour.action, argument.slot
    is_one = not isinstance(argument.value, list)
    if mention.relation not in f"{slot.name} {slot.description}".lower():
        return False
    # "a CSV file" is the `csv_path`, and not the `path`.
    written = head.phrase[mention.start : mention.end].lower().split()[:-1]
    rivals = [
        it for it in head.left if it is not argument and it.term.entity == argument.term.entity
    ]
    if argument.term.entity and any(it.term.words.split()[0] in written for it in rivals):
        return False
    if action == "list" and mention.is_plural and is_one:
        return False
    if argument.term.is_reference:
        is_new_id = head.is_own(argument) and argument.slot.role != "file"
        is_made = is_new_id if action == "create" else not argument.required
        return not (action in ("create", "add") and mention.is_object and is_made and is_one)
    if argument.term.role in _OWN_PHRASE or (mention.is_object and action in ("list", "update")):
        return False
    return argument.required or bool(mention.preposition)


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
        # "get information about a table" would be left with no object.
        is_topic = at == withheld and mention.preposition in head.grammar.table(
            "topic_prepositions"
        )
        if not is_topic and (mention.preposition if by_preposition else mention.is_indefinite):
            head.remove(mention)


def _find_new_value(head: Head) -> None:
    """After "set the volume", the only value that is left is the volume."""
    scope = head.behaviour.scope
    values = [
        it for it in head.left if not (it.term.is_reference or it.at in scope or head.locates(it))
    ]
    is_only = len(values) == 1 and values[0].is_plain
    is_only = is_only and values[0].at.count("/") == 1
    if not is_only or head.new_value:
        return
    is_spoken_of = head.behaviour.action == "update" and values[0].term.label in head.phrase
    is_position = values[0].slot.concept.name == "ordinal"
    if is_spoken_of or (
        values[0].required
        and not is_position
        and head.grammar.pattern("sets_one_thing").match(head.phrase)
    ):
        head.new_value = values[0]
        head.left.remove(values[0])
