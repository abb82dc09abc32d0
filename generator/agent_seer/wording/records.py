"""Finds the value that names a record which the phrase leaves open: "copy a card", "in a hash"."""

from functools import lru_cache

from agent_seer.arguments.slot import Slot
from agent_seer.model.routes import steps
from agent_seer.wording.argument import Argument
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.head import Head
from agent_seer.wording.mentions import Mention


def fit_records(head: Head, arguments: list[Argument]) -> None:
    """For the values that aren't known to be references, such as a `name` or a `source_id`."""
    _fit_bare_id(head, arguments)
    arguments = [it for it in arguments if not it.term.is_reference and not it.joined]
    if not arguments:
        return
    _fit_objects(head, arguments)
    _fit_address(head, arguments)
    # From the last, so that the places of the others stay as they are.
    for mention in reversed(head.noun_phrases()):
        if mention.is_object and head.makes_its_object:
            continue
        if not (mention.is_indefinite or mention.is_object) or _is_referred_to(head, mention):
            continue
        naming = (it for it in arguments if it in head.left and _names(head, it, mention))
        if argument := next(naming, None):
            head.put(argument, mention, head.named(argument, mention.noun, mention))


def _fit_objects(head: Head, arguments: list[Argument]) -> None:
    """The `values` of "select an option" are the options themselves."""
    is_vague = head.grammar.pattern("vague_lists").fullmatch
    lists = [it for it in arguments if isinstance(it.value, list) and is_vague(it.term.words)]
    if len(lists) != 1 or head.behaviour.effect == "read" or head.says("changes"):
        return
    mention = next((it for it in head.noun_phrases() if it.is_object), None)
    is_open = mention and not mention.is_definite and not _is_referred_to(head, mention)
    if mention and is_open and not any(it.term.role in ("name", "title") for it in head.left):
        head.put(lists[0], mention, head.named(lists[0], mention.noun, mention))


def _fit_address(head: Head, arguments: list[Argument]) -> None:
    """The `url` that "compress a file" needs is where that file is."""
    links = (it for it in arguments if it.term.role in ("link", "wrapper") and it.is_plain)
    link = next((it for it in links if "://" in str(it.value)), None)
    mention = head.find(tuple(head.grammar.table("at_an_address"))) if link in head.left else None
    if not (link and mention and mention.is_whole) or _is_referred_to(head, mention):
        return
    is_new = mention.is_object and head.says("makes")
    is_result = mention.preposition in ("to", "into", "as") or head.behaviour.action == "list"
    if not (is_new or is_result):
        said = head.word("at", noun=mention.noun, value=head.value(link), many=link.is_many)
        head.put(link, mention, said)


def _fit_bare_id(head: Head, arguments: list[Argument]) -> None:
    """In "get the status of a job", an `id` that is the only reference is the job's."""
    references = [it for it in arguments if it.term.is_reference]
    if len(references) != 1 or not _is_bare(head, references[0]):
        return
    mentions = head.noun_phrases()
    if len(mentions) == 1 and _is_what_it_names(head, references[0], mentions[0]):
        head.put(
            references[0], mentions[0], head.named(references[0], mentions[0].noun, mentions[0])
        )
    elif (
        head.behaviour.action == "get"
        and len(mentions) == 2
        and mentions[0].is_possessed
        and mentions[0].is_definite
    ):
        owner = mentions[1]
        if owner.is_indefinite and head.grammar.pattern("parts").search(mentions[0].noun):
            head.put(references[0], owner, head.named(references[0], owner.noun, owner))


def _is_bare(head: Head, reference: Argument) -> bool:
    """Is it a plain `id`, or the end of a URL under a name that tells no more: `entry_id`?"""
    term, grammar = reference.term, head.grammar
    is_last = steps(head.speech.step.tool.operation)[-1:] == (f"{{{reference.slot.name}}}",)
    is_vague = term.noun in (*grammar.table("vague_nouns"), *grammar.table("idle_nouns"))
    return term.words == "id" or (is_last and (is_vague or term.noun not in term.words))


def _is_what_it_names(head: Head, reference: Argument, mention: Mention) -> bool:
    """A bare id's entity is a guess, so a noun that the phrase leaves open is better."""
    is_open = mention.is_indefinite and not (mention.is_object and head.makes_its_object)
    is_part = head.grammar.pattern("parts").search(mention.noun) or mention.is_plural
    # In `/schemas/{id}`, a schema is no part of something else.
    is_part = is_part and not head.grammar.roots(mention.noun) <= head.grammar.roots(
        "".join(steps(head.speech.step.tool.operation)[-2:-1])
    )
    is_guess = reference.required and not head.find(reference.term.mentions)
    is_last = all("{" in step for step in steps(head.speech.step.tool.operation)[-1:])
    return is_open and is_guess and not is_part and (is_last or not mention.is_object)


def _is_referred_to(head: Head, mention: Mention) -> bool:
    """Does a reference name it? The card of "copy a card" is the source, whatever else is named."""
    noun = mention.noun.split()[-1]
    return not (mention.is_object and head.says("copies")) and any(
        it.term.is_reference
        and (noun in it.term.mentions or (mention.is_object and head.is_own(it)))
        for it in head.left
    )


def _names(head: Head, argument: Argument, mention: Mention) -> bool:
    grammar = head.grammar
    found = grammar.pattern("naming").fullmatch(argument.term.words)
    if not found or argument.slot.node.choices:
        return False
    noun, owner = mention.noun.lower().split()[-1], found["owner"] or ""
    is_owner = mention.noun.lower().replace(" ", "").endswith(owner.replace(" ", ""))
    is_owner = is_owner or owner.split()[0] == noun
    # "get the logs" is no request for one log, but "delete tasks" may hold a list of one.
    is_in_list = isinstance(argument.value, list) or argument.at.count("/") > 2
    if mention.is_plural and (head.behaviour.action == "list" or not is_in_list):
        return False
    if found["origin"]:
        return is_owner and mention.is_object and head.says("copies")
    if argument.slot.role == "file" or (mention.is_object and _is_new_name(head, argument)):
        return False
    if owner:
        return is_owner
    if described := _described_owners(grammar, argument.slot):
        return any(map(noun.endswith, described))
    if head.behaviour.effect == "read" and argument.required and not mention.is_object:
        others = (it for it in head.speech.step.tool.inputs.properties if it != argument.slot.name)
        return mention.is_indefinite and not any(noun in grammar.words.stems(it) for it in others)
    if not (entity := head.behaviour.entity):
        # With nothing else to go by, "the length of a list" is given the list's name.
        return argument.required and not mention.is_object and not mention.is_possessed
    is_record = noun not in grammar.attributes and not grammar.pattern("parts").search(noun)
    is_meant = noun.endswith(entity.split()[-1]) or (argument.required and mention.is_indefinite)
    return mention.is_object and is_record and is_meant


def _is_new_name(head: Head, argument: Argument) -> bool:
    """The `name` of an update or a copy is what comes of it, unless another parameter says that."""
    if any(head.grammar.pattern("new_names").fullmatch(it.term.words) for it in head.left):
        return False
    is_id = argument.required and (argument.slot.is_opaque or head.locates(argument))
    is_id = is_id and head.behaviour.action != "create"
    return (head.says("changes") or head.says("copies")) and not is_id


@lru_cache(maxsize=4096)
def _described_owners(grammar: Grammar, slot: Slot) -> frozenset[str]:
    """Whose name or key a parameter is: "The name of the list", "The hash key"."""
    found = grammar.pattern("described_owner").match(slot.description)
    words = " ".join(filter(None, found.groups())) if found else ""
    return frozenset(grammar.words.stems(words))
