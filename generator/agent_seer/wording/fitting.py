"""Puts each value where the action phrase speaks of it: "close a ticket", "close ticket 7"."""

from dataclasses import replace

from agent_seer.jsondata import name_at
from agent_seer.wording.argument import Argument
from agent_seer.wording.complements import find_new_value, fit_by_verb
from agent_seer.wording.head import Head
from agent_seer.wording.leftovers import settle
from agent_seer.wording.mentions import Mention
from agent_seer.wording.qualifiers import fit_qualifier
from agent_seer.wording.records import fit_records

#: These read better in a phrase of their own than in place of a noun.
_OWN_PHRASE = ("name", "title", "text", "description", "query", "sort", "direction", "limit")


def fit_arguments(head: Head, withheld: str) -> None:
    fitting = [
        argument
        for argument in head.left
        if (argument.is_plain or argument.is_grid)
        and not ("phrase" in argument.slot.rule or argument.slot.is_held)
        and not (argument.term.operator or argument.term.is_keyed or argument.term.role == "adding")
    ]
    lists = (it for it in head.speech.step.arguments.values() if isinstance(it, list))
    has_list_of_one = max(map(len, lists), default=0) == 1
    if head.grammar.verbs:
        fit_records(head, fitting)
    for argument in sorted(fitting, key=lambda it: (not it.term.is_reference, -len(it.term.noun))):
        if argument not in head.left:
            continue
        if mention := head.find(_nouns(head, argument), isinstance(argument.value, list)):
            _fit(head, argument, mention)
        else:
            _fit_by_entity(head, argument)
    if head.grammar.verbs:
        fit_by_verb(head, [it for it in fitting if it in head.left])
    settle(head, withheld)
    find_new_value(head)
    # One item alone wouldn't show that the tool for many is meant.
    manner = head.speech.voice.actions.manner(head.speech.step.tool)
    if manner not in head.phrase and has_list_of_one:
        head.phrase += f" {manner}"


def _nouns(head: Head, argument: Argument) -> tuple[str, ...]:
    """What the phrase may call an argument."""
    grammar, term = head.grammar, argument.term
    if not grammar.verbs and term.is_reference:
        return (*term.mentions, grammar.pattern("id_words").sub("", term.label) or term.label)
    like = grammar.table("also_called").get(argument.slot.concept.like)
    if like and grammar.relations.isdisjoint(term.words.split()):
        return (*term.mentions, *like)
    if head.says("copies") and term.words.startswith("source "):
        return (*term.mentions, *grammar.table("also_called").get(argument.slot.concept.name, ()))
    if argument.required and term.role in ("", "text", "contents") and not term.entity:
        return (*(f"{term.words} {it}" for it in grammar.table("bare_contents")), *term.mentions)
    return term.mentions


def _fit(head: Head, argument: Argument, mention: Mention) -> None:
    is_reference = argument.term.is_reference
    if not mention.is_whole:
        if head.grammar.verbs:
            fit_qualifier(head, argument, mention)
    elif mention.preposition == "by" and not is_reference:
        head.remove(mention)
        if argument.term.role == "tags":  # They pick the records, and aren't put on them.
            head.left[head.left.index(argument)] = replace(
                argument, term=replace(argument.term, role="")
            )
    elif _is_changed(head, argument, mention):
        head.new_value = argument
        head.left.remove(argument)
    elif _goes_without_saying(head, argument, mention):
        head.remove(mention)
        head.left.remove(argument)
    elif _stands_for(head, argument, mention):
        head.put(argument, mention, _in_place_of(head, argument, mention))


def _goes_without_saying(head: Head, argument: Argument, mention: Mention) -> bool:
    """The place of the work may, but not where something is moved to."""
    is_goal = mention.preposition == head.grammar.link("destination")
    is_aside = bool(mention.preposition) and not (is_goal and head.says("moves"))
    return is_aside and head.speech.goes_without_saying(argument.known)


def _in_place_of(head: Head, argument: Argument, mention: Mention) -> str:
    # With the issue named too, "issue comment 5 on issue 7" says it twice.
    others = [it.term.entity for it in head.left if it is not argument and it.term.is_reference]
    nouns = [mention.noun, *(mention.noun.removeprefix(f"{other} ") for other in others)]
    noun, term = min(nouns, key=len), argument.term
    if term.role == "area" and mention.is_plural:
        noun = head.grammar.words.plural(noun)
    if argument.joined and not argument.is_pair and head.grammar.words.singular(term.label) == noun:
        noun = term.label
    is_set = mention.is_object and head.grammar.pattern("sets_one_thing").match(head.phrase)
    if is_set and mention.is_definite and head.is_own(argument) and noun != term.noun:
        # "set the active board" says what the board becomes.
        named = head.named(argument, term.noun, mention)
        return head.word("as", value=named, noun=noun, definite=True)
    if (taken := head.speech.step.taken.get(argument.at)) and _narrows(head, noun, taken.entity):
        head.speech.narrowed[taken.entity] = noun
    text = head.named(argument, noun, mention)
    if not (mention.is_object and head.speech.is_taken(argument.at)):
        return text
    if head.behaviour.action == "get" and head.grammar.pattern("shows").match(head.phrase):
        # Otherwise the earlier result might fairly pass for an answer.
        return head.word("in full", record=text)
    plays_a_part = not term.is_reference and term.entity not in noun
    return head.word("as", value=text, noun=noun, definite=False) if plays_a_part else text


def _narrows(head: Head, noun: str, entity: str) -> bool:
    """Does a word before the entity's noun tell this tool from one like it?"""
    roots, voice, tool = head.grammar.roots, head.speech.voice, head.speech.step.tool
    is_sort = noun.endswith(f" {entity}") and voice.has_rival(tool)
    return is_sort and bool((roots(noun) - roots(entity)) & voice.actions.name_roots(tool.name))


def _fit_by_entity(head: Head, argument: Argument) -> None:
    """In "send a message to a user", the only user that the call names is the `receiver_id`."""
    entity, action = argument.term.entity, head.behaviour.action
    if not entity or sum(it.term.entity == entity for it in head.left) > 1:
        return
    mention = head.find((entity,)) if argument.required else None
    is_read = head.behaviour.effect == "read" and head.grammar.verbs
    if mention and is_read and not mention.is_whole:
        fit_qualifier(head, argument, mention)
    elif mention and mention.is_whole and _is_open(head, mention):
        is_made = action in ("create", "list") and not head.says("copies")
        if not (mention.is_object and is_made):
            head.put(argument, mention, head.named(argument, mention.noun, mention))
    elif entity == head.behaviour.entity and action in ("add", "remove", "delete"):
        # "add an item to the queue", where the item is a track.
        mention = head.find(tuple(head.grammar.table("also_called").get("anything", ())))
        if mention and mention.is_whole and mention.is_object:
            head.put(argument, mention, head.named(argument, argument.term.noun, mention))


def _is_open(head: Head, mention: Mention) -> bool:
    """A phrase made from a name says "get the workflow" where it means any one."""
    is_got = head.behaviour.action == "get" and mention.is_object and not mention.is_plural
    return mention.is_indefinite or is_got


def _is_changed(head: Head, argument: Argument, mention: Mention) -> bool:
    """Is the argument the new value of what the phrase says is updated?"""
    behaviour = head.behaviour
    if (
        behaviour.action != "update"
        or not mention.is_object
        or head.new_value
        or head.is_own(argument)
        or not head.says("changes")
    ):
        return False
    names_record = argument.term.is_reference and (argument.required or mention.is_plural)
    is_key = name_at(argument.at) == behaviour.key or argument.at in behaviour.scope
    is_key = is_key or (argument.required and argument.slot.role == "file" and _takes_content(head))
    is_its_field = mention.noun.split()[-1] in head.grammar.words.stems(argument.slot.name)
    return is_its_field and not is_key and (mention.is_possessed or not names_record)


def _takes_content(head: Head) -> bool:
    return any(
        it in head.speech.step.tool.inputs.properties for it in head.grammar.table("content_names")
    )


def _stands_for(head: Head, argument: Argument, mention: Mention) -> bool:
    """Is the mention this very value, and not what the call makes or finds?"""
    action, slot = head.behaviour.action, argument.slot
    is_one = not (isinstance(argument.value, list) or "x-separator" in slot.node.keywords)
    is_one = is_one and argument.term.role != "spot" and not argument.term.words.endswith("ids")
    if mention.relation not in f"{slot.name} {slot.description}".lower():
        return False
    # "a CSV file" is the `csv_path`, and not the `path`.
    written = head.phrase[mention.start : mention.end].lower().split()[:-1]
    last = head.phrase[: mention.end].rpartition(" ")[2]
    # In "place a stock or bond order", the stock only says what sort of order.
    if (
        "or" in written
        and last not in argument.term.mentions
        and mention.is_object
        and head.says("makes")
    ):
        return False
    rivals = (
        it
        for it in head.left
        if it is not argument and (it.term.entity == argument.term.entity or slot.role == "file")
    )
    if argument.term.entity and any(it.term.words.split()[0] in written for it in rivals):
        return False
    if (
        action == "list"
        and mention.is_plural
        and is_one
        and not (mention.preposition == "for" and argument.required and not mention.is_object)
    ):
        return False
    # In "all messages in a thread", one message only says which thread.
    is_open = any(it.is_indefinite for it in head.noun_phrases())
    if mention.is_plural and mention.is_object and is_one and is_open and action == "get":
        return False
    if argument.term.is_reference:
        is_new_id = head.is_own(argument) and argument.slot.role != "file"
        is_made = is_new_id and head.says("makes") if action == "create" else not argument.required
        # A user can be added as a member, but not created as one.
        is_other = argument.term.is_qualified or last not in argument.term.words
        is_made |= head.verb == head.grammar.link("create") and is_other
        is_made = is_made and not head.says("on_existing")
        # With nothing to make a contact from, "add a contact to a list" is given one.
        is_made = is_made and (action != "add" or _takes_content(head))
        return not (action in ("create", "add") and mention.is_object and is_made and is_one)
    is_asked_for = (action == "list" and not mention.is_indefinite) or (
        action == "update" and head.says("changes")
    )
    if argument.required and not (mention.is_object and is_asked_for):
        if argument.term.role == "name":
            # `plan` says which in "cancel a plan". A link is the thing itself, even a new one.
            is_itself = slot.concept.bare and not slot.role
            return is_itself or not (mention.is_object and head.makes_its_object)
        if argument.term.role == "text" and mention.is_object:
            return head.phrase[mention.start : mention.end].lower().startswith(slot.name)
        if argument.term.role == "text" and mention.preposition == head.grammar.link("part"):
            return mention.noun == slot.name
    if argument.term.role in _OWN_PHRASE or (mention.is_object and is_asked_for):
        return False
    is_itself = mention.is_indefinite and mention.noun.lower() == argument.term.words
    is_itself = is_itself or (action == "act" and mention.is_plural and not is_one)
    return argument.required or bool(mention.preposition) or is_itself
