"""The fields of a read's result that a request can ask for, best first."""

from collections.abc import Iterator, Mapping

from agent_seer.config.rules import in_language
from agent_seer.errors import SeerError
from agent_seer.jsondata import child, name_at, parent
from agent_seer.model.behaviour import GUESSED, Behaviour
from agent_seer.model.profile import Askable, Label, Phrase
from agent_seer.profile.fields import Fields
from agent_seer.profile.labels import Grammar
from agent_seer.profile.usage import Usage, shape
from agent_seer.schema import Node
from agent_seer.words import split_name

_MOST = 6
#: A reply gives a value of these as it stands. It may retell a text, or convert a time or a unit.
_QUOTABLE = {
    *("name", "neutral name", "title", "person", "email", "username", "company", "city", "phone"),
    *("version", "money", "price", "measure", "large number", "share", "rating", "temperature"),
}


def askable(
    behaviour: Behaviour,
    result: Node,
    labels: Mapping[str, Label],
    phrase: Phrase,
    fields: Fields,
    grammar: Grammar,
) -> tuple[Askable, ...]:
    own = [it for it in behaviour.provides if it.own and it.entity == behaviour.entity]
    record = min((parent(it.at) for it in own), key=len, default="")
    is_list, entity = "*" in record, behaviour.entity or ""
    if behaviour.effect != "read" or record.count("*") > 1:
        return ()
    said, is_a_fact = (
        {*fields.lexicon.nouns(str(phrase))},
        behaviour.action == "get" and not (own and behaviour.key in behaviour.identifiers),
    )
    # What the request is for needs no asking: the "user ID" that it finds, or a list of names.
    found = [
        Askable(it.at, "")
        for it in behaviour.provides
        if (it.at.endswith("/*") and it.at.count("/") < 3 and behaviour.action == "list")
        or (it.at.count("/") == 1 and is_a_fact and {*fields.lexicon.nouns(it.at)} <= said)
    ]
    if (behaviour.action == "list") != is_list:
        return tuple(found)
    label = labels.get(record)
    places = [record + label.at] if label and (label.role or label.at == "/subject") else []
    places += _quotable(result, record, entity, fields, is_list=is_list)
    # An id that no tool takes was only made up to tell the records apart.
    keys = [it.at for it in own if parent(it.at) == record]
    keys = [it for it in keys if GUESSED not in (result.at(it) or result).keywords]
    places += keys[:1] if is_list or behaviour.key not in behaviour.identifiers else ()
    for at in [*dict.fromkeys(places)][:_MOST] if keys or not own or label else ():
        name = fields.name(name_at(at), entity)
        words = grammar.translated(split_name(name)) or ("" if name.isascii() else name)
        if is_list and grammar.language == "en":
            words = fields.lexicon.inflection.plural(words)
        if not own and {*fields.lexicon.nouns(name)} <= said:
            found.append(Askable(at, ""))
        elif words:
            found.append(Askable(at, words))
    return tuple(sorted(found, key=lambda it: bool(it.words)))


def _quotable(
    result: Node, record: str, entity: str, fields: Fields, *, is_list: bool
) -> Iterator[str]:
    """Of a list, only what its records are called."""
    for name, node in shape(result.at(record) or result).properties.items():
        is_label = name in ("name", "title")
        is_scalar = node.type in ("string", "integer", "number") and not node.choices
        if is_scalar and (is_label or not (is_list or GUESSED in node.keywords)):
            meaning = fields.meaning(name, node, entity, None, "en")
            is_plain = not (
                meaning.role or meaning.parameter.form or fields.lexicon.keyed(name)[1] == "id"
            )
            kind = meaning.parameter.kind.name
            # Any number that nothing is known of is given the values of a measure.
            if is_plain and kind in _QUOTABLE and (kind != "measure" or fields.sort_of(name)):
                yield child(record, name)


def ruled_asks(tool: Usage, result: Node | None, grammar: Grammar) -> tuple[Askable, ...] | None:
    """What an `asks` rule says, if there is one."""
    rules, name = grammar.lexicon.rules, tool.tool.name
    if not (ruled := rules.tool(name, tool.mode_name).get("asks")):
        return None if ruled is None else ()
    found = []
    for at, words in ruled.items():
        if not (result and result.at(at)):
            place = rules.place(*rules.keys(name, tool.mode_name, "asks", at))
            mend = "Point to a field of its `response` or its output schema, as /items/*/title."
            raise SeerError(f"the result of {name} has no {at}", place=place, mend=mend)
        found.append(Askable(at, in_language(words, grammar.language)))
    return tuple(found)
