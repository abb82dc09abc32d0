"""Fits the values that a verb calls for: a query, a destination, code, or a new value."""

from agent_seer.wording.argument import Argument
from agent_seer.wording.head import Head
from agent_seer.wording.mentions import Mention


def fit_by_verb(head: Head, arguments: list[Argument]) -> None:
    grammar = head.grammar
    queries = [it for it in arguments if it.term.role == "query"]
    if not queries and head.says("searches"):
        is_sought = grammar.pattern("sought").fullmatch
        queries = [it for it in arguments if is_sought(it.term.words) or it.term.role == "text"]
    code = [it for it in arguments if grammar.is_all("code", it.term.words)]
    records = [it for it in arguments if it.term.is_reference and it.at not in head.behaviour.scope]
    replacing = [it for it in arguments if it.term.role == "replacing"]
    if replacing and (found := grammar.pattern("replaces").match(head.phrase)):
        head.replace(0, found.end(), found[found.lastindex or 0])
        head.insert(replacing[0], len(found[found.lastindex or 0]), "", head.value(replacing[0]))
    elif len(code) == 1 and (head.says("runs") or not queries):
        _fit_code(head, code[0])
    elif len(queries) == 1:
        _fit_query(head, queries[0])
    elif len(records) == 1 and head.lone_verb:
        _fit_record(head, records[0])
    else:
        _fit_missing_object(head, arguments)


def _fit_missing_object(head: Head, arguments: list[Argument]) -> None:
    """A file goes after the verb of "convert to PDF", and records after that of "close in bulk"."""
    needed = (it for it in arguments if it.required)
    thing = next((it for it in needed if _can_be_object(head, it)), None)
    if thing and (found := head.grammar.pattern("lacks_an_object").match(head.phrase)):
        is_value = thing.term.words == "value"
        said = head.value(thing) if is_value else head.named(thing, thing.term.noun)
        head.insert(thing, found.end(), "", said)


def _can_be_object(head: Head, argument: Argument) -> bool:
    term = argument.term
    is_goods = term.entity in head.grammar.table("goods")
    is_records = is_goods or bool(argument.is_many and term.entity)
    return term.role == "file" or term.words == "value" or is_records


def _fit_record(head: Head, record: Argument) -> None:
    """It is the object of a verb that has none, or else where something is moved to."""
    if head.is_own(record):
        is_wanted = head.grammar.pattern("on_existing").fullmatch(f"{head.phrase} ") is not None
        link = ""
    else:
        is_wanted, link = (
            head.says("moves") and bool(head.entities),
            head.grammar.link("destination"),
        )
    if is_wanted:
        head.insert(record, len(head.phrase), link, head.named(record, record.term.noun))


def _fit_code(head: Head, code: Argument) -> None:
    grammar = head.grammar
    if found := grammar.pattern("runs").match(head.phrase):
        noun = grammar.words.singular(found[found.lastindex or 0])
        thing = Mention(head.phrase.find(" ") + 1, found.end(), noun, is_object=True)
        head.put(code, thing, head.named(code, noun, thing))
        return
    mention = head.find(tuple(grammar.table("also_called").get("runnable", ())))
    if mention and mention.preposition and not mention.is_plural and code.required:
        head.put(code, mention, head.named(code, mention.noun, mention))


def _fit_query(head: Head, query: Argument) -> None:
    if found := head.grammar.pattern("searches").match(head.phrase):
        head.insert(query, found.end(), head.grammar.link("query"), head.value(query))
    elif (
        (text := head.find(tuple(head.grammar.table("also_called").get("searched", ()))))
        and text.is_whole
        and text.preposition
    ):
        head.put(query, text, head.named(query, text.noun, text))


def _is_named_anew(head: Head, argument: Argument) -> bool:
    """A `new_password` is what "update the password" is to."""
    old = argument.term.words.removeprefix("new ")
    mention = head.find((old,)) if old != argument.term.words and argument.is_plain else None
    return bool(mention and mention.is_whole and mention.is_object and mention.is_definite)


def find_new_value(head: Head) -> None:
    """After "set the volume", the only value that is left is the volume."""
    scope = head.behaviour.scope
    values = [
        it for it in head.left if not (it.term.is_reference or it.at in scope or head.locates(it))
    ]
    if head.says("sets") and (named := [it for it in values if it.term.words == "value"]):
        values = named
    elif head.says("changes") and (named := [it for it in values if _is_named_anew(head, it)]):
        head.new_value = head.new_value or named[0]
        head.left = [it for it in head.left if it is not head.new_value]
    is_only = len(values) == 1 and values[0].is_plain
    is_only = is_only and (values[0].slot.role != "file" or head.says("renames"))
    is_only = (
        is_only
        and (values[0].at.count("/") == 1 or head.says("renames"))
        and values[0].term.role != "adding"
    )
    if not is_only or head.new_value:
        return
    is_spoken_of = head.behaviour.action == "update" and values[0].term.label in head.phrase
    is_spoken_of = (is_spoken_of and head.says("changes")) or head.says("renames")
    is_position = "ordinal" in (values[0].slot.concept.name, values[0].slot.concept.like)
    if is_spoken_of or (
        values[0].required
        and not is_position
        and head.grammar.pattern("sets_one_thing").match(head.phrase)
    ):
        head.new_value = values[0]
        head.left.remove(values[0])
