"""Puts each value where the action phrase speaks of it: "close a ticket", "close ticket 7"."""

from agent_seer.jsondata import name_at
from agent_seer.wording.gathering import Argument
from agent_seer.wording.head import Head
from agent_seer.wording.leftovers import settle
from agent_seer.wording.mentions import Mention
from agent_seer.wording.records import fit_records

#: These read better in a phrase of their own than in place of a noun.
_OWN_PHRASE = ("name", "title", "text", "description", "query", "sort", "direction", "limit")


def fit_arguments(head: Head, withheld: str) -> None:
    fitting = [
        argument
        for argument in head.left
        if argument.is_plain and "phrase" not in argument.slot.rule and not argument.slot.is_held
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
        _fit_by_verb(head, [it for it in fitting if it in head.left])
    settle(head, withheld)
    _find_new_value(head)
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
    return term.mentions


def _fit(head: Head, argument: Argument, mention: Mention) -> None:
    is_reference = argument.term.is_reference
    if not mention.is_whole:
        around = _around(head, mention)
        # "a domain name" is the `domain` itself.
        if around and argument.required and _is_its_label(head, mention, around):
            head.put(argument, around, head.named(argument, mention.noun, around))
        elif is_reference and head.grammar.verbs:
            _fit_qualifier(head, argument, mention)
        elif head.grammar.verbs and _is_owner(head, argument, mention):
            _fit_qualifier(head, argument, mention, as_part=True)
    elif mention.preposition == "by" and not is_reference:
        head.remove(mention)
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
    is_goal = mention.preposition == head.grammar.table("links_for").get("destination")
    is_aside = bool(mention.preposition) and not (is_goal and head.says("moves"))
    return is_aside and head.speech.goes_without_saying(argument.known)


def _is_its_label(head: Head, qualifier: Mention, around: Mention) -> bool:
    is_attribute = (
        head.grammar.pattern("labels").fullmatch(head.phrase[qualifier.end + 1 : around.end])
        is not None
    )
    is_sought = around.is_object and head.says("shows")
    return is_attribute and around.is_indefinite and not (is_sought or head.says("changes"))


def _is_owner(head: Head, argument: Argument, mention: Mention) -> bool:
    """In "get the collection schema", a required `collection` says whose schema it is."""
    is_word = isinstance(argument.value, str) and not argument.slot.node.choices
    is_word = is_word and argument.term.role in ("", "name") and not argument.slot.moment_form
    around = _around(head, mention)
    is_object = around is not None and around.is_object and around.is_definite
    return is_word and is_object and argument.required and head.behaviour.effect == "read"


def _around(head: Head, qualifier: Mention) -> Mention | None:
    return next((it for it in head.noun_phrases() if it.start < qualifier.end < it.end), None)


def _fit_qualifier(
    head: Head, argument: Argument, mention: Mention, *, as_part: bool = False
) -> None:
    """Turn "get the issue comments" into "get the comments for issue 7"."""
    around = _around(head, mention)
    if around and _is_the_record(head, argument, around):
        head.put(argument, around, head.named(argument, around.noun, around))
        return
    head.remove(mention)
    thing = next((it for it in head.noun_phrases() if around and it.start == around.start), None)
    is_part = thing and thing.is_definite and head.grammar.pattern("parts").search(thing.noun)
    if thing and (as_part or (is_part and not thing.is_possessed and not argument.known)):
        link = head.grammar.table("links_for")["part" if is_part else "owner"]
        noun = mention.noun if as_part else argument.term.noun
        head.insert(argument, thing.end, link, head.named(argument, noun))
    else:
        head.qualifying.append(argument)


def _is_the_record(head: Head, argument: Argument, mention: Mention) -> bool:
    """In "delete a wiki page", the page is the very record that `wiki_id` names."""
    is_meant = mention.is_indefinite and (mention.is_object or head.is_topic(mention))
    is_key = argument.required and head.is_own(argument) and head.behaviour.action != "act"
    # A tool that is named for the page too has pages that aren't wikis.
    named = head.speech.voice.actions.name_roots(head.speech.step.tool.name)
    is_apart = head.grammar.roots(mention.noun.split()[-1]) & named and not argument.slot.is_opaque
    return is_meant and is_key and not is_apart and head.says("on_existing")


def _fit_by_verb(head: Head, arguments: list[Argument]) -> None:
    """Some verbs call for a value that their phrase has no noun for."""
    links = head.grammar.table("links_for")
    queries = [it for it in arguments if it.term.role == "query"]
    code = [it for it in arguments if head.grammar.pattern("code").fullmatch(it.term.words)]
    if len(code) == 1 and (found := head.grammar.pattern("runs").match(head.phrase)):
        thing = Mention(head.phrase.index(" ") + 1, found.end(), found[1], is_object=True)
        head.put(code[0], thing, head.named(code[0], head.grammar.words.singular(found[1]), thing))
    elif len(queries) == 1:
        _fit_query(head, queries[0])
    elif head.says("moves") and head.lone_verb:
        scope = head.behaviour.scope
        records = [it for it in arguments if it.term.is_reference and it.at not in scope]
        if head.entities and len(records) == 1 and not head.is_own(records[0]):
            text = head.named(records[0], records[0].term.noun)
            head.insert(records[0], len(head.phrase), links["destination"], text)


def _fit_query(head: Head, query: Argument) -> None:
    links = head.grammar.table("links_for")
    if found := head.grammar.pattern("searches").match(head.phrase):
        head.insert(query, found.end(), links["query"], head.value(query))
    elif (text := head.find((links["searched"],))) and text.is_whole and text.preposition:
        head.put(query, text, head.named(query, text.noun, text))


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
    is_topic = head.behaviour.effect == "read" and not argument.term.is_reference
    if mention and is_topic and not mention.is_whole and _is_owner(head, argument, mention):
        _fit_qualifier(head, argument, mention, as_part=True)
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
    rivals = (
        it
        for it in head.left
        if it is not argument and (it.term.entity == argument.term.entity or slot.role == "file")
    )
    if argument.term.entity and any(it.term.words.split()[0] in written for it in rivals):
        return False
    if action == "list" and mention.is_plural and is_one:
        return False
    if argument.term.is_reference:
        is_new_id = head.is_own(argument) and argument.slot.role != "file"
        is_made = is_new_id if action == "create" else not argument.required
        is_made = is_made and not head.says("on_existing")
        return not (action in ("create", "add") and mention.is_object and is_made and is_one)
    is_asked_for = action == "list" or (action == "update" and head.says("changes"))
    # In "cancel a subscription", `subscription` says which one; so does `text` in "translate text".
    if argument.required and argument.term.role == "name":
        # A link or an address is the thing itself, and not what it is called.
        is_itself = slot.concept.bare and not slot.role
        if is_itself or not mention.is_object:
            return True
    if argument.required and mention.is_object and action != "list" and not head.says("changes"):
        if argument.term.role == "name" and not head.makes_its_object:
            return True
        if argument.term.role == "text" and head.phrase[mention.start : mention.end] == slot.name:
            return True
    if argument.term.role in _OWN_PHRASE or (mention.is_object and is_asked_for):
        return False
    return argument.required or bool(mention.preposition)


def _find_new_value(head: Head) -> None:
    """After "set the volume", the only value that is left is the volume."""
    scope = head.behaviour.scope
    values = [
        it for it in head.left if not (it.term.is_reference or it.at in scope or head.locates(it))
    ]
    is_only = len(values) == 1 and values[0].is_plain
    is_only = is_only and (values[0].slot.role != "file" or head.says("renames"))
    is_only = is_only and values[0].at.count("/") == 1
    if not is_only or head.new_value:
        return
    is_spoken_of = head.behaviour.action == "update" and values[0].term.label in head.phrase
    is_spoken_of = (is_spoken_of and head.says("changes")) or head.says("renames")
    is_position = values[0].slot.concept.name == "ordinal"
    if is_spoken_of or (
        values[0].required
        and not is_position
        and head.grammar.pattern("sets_one_thing").match(head.phrase)
    ):
        head.new_value = values[0]
        head.left.remove(values[0])
