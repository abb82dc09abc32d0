"""Joins the parts that people say in one go, such as those of a name, a sum or a period."""

from collections import defaultdict
from dataclasses import replace

from agent_seer.jsondata import JsonObject, parent
from agent_seer.wording.argument import Argument
from agent_seer.wording.speech import Speech

#: The roles of places and dates, which are said without the degrees or days of their parts.
_UNMEASURED = ("spot", "from", "to", "year")


def composed(speech: Speech, arguments: list[Argument]) -> list[Argument]:
    candidates: dict[tuple[str, str, str], list[tuple[int, Argument]]] = defaultdict(list)
    for argument in arguments:
        if argument.term.composites and _is_simple(speech, argument):
            for label, stem, index in argument.term.composites:
                candidates[label, stem, parent(argument.at)].append((index, argument))
    for (label, stem, holder), found in candidates.items():
        said = sorted((it for it in found if it[1] in arguments), key=lambda it: it[0])
        rule, indexes = speech.voice.grammar.table("composites")[label], {it for it, _ in said}
        if len(said) < 2 or len(indexes) < len(said) or (rule.get("inner") and not holder):
            continue
        if len(said) == len(rule["parts"]) if rule.get("all") else 0 in indexes or len(said) > 2:
            parts = [it for _, it in said]
            whole = _composite(speech, label, stem, rule, parts)
            arguments = [whole if it is parts[0] else it for it in arguments if it not in parts[1:]]
    return arguments


def _is_simple(speech: Speech, argument: Argument) -> bool:
    is_scalar = argument.is_plain and not isinstance(argument.value, list) and argument.value != ""
    is_free = not (argument.joined or argument.slot.is_held or "phrase" in argument.slot.rule)
    return is_scalar and is_free and not speech.is_taken(argument.at)


def _composite(
    speech: Speech, label: str, stem: str, rule: JsonObject, parts: list[Argument]
) -> Argument:
    first = parts[0].term
    words = [
        speech.stated(it.at, it.value)
        if rule.get("bare") and isinstance(it.value, str) and not it.slot.node.choices
        else speech.value(it.at, it.slot, it.value)
        for it in parts
    ]
    role = rule.get("role", "")
    if role not in _UNMEASURED and (units := {it.term.unit for it in parts} - {""}):
        words[-1] = speech.voice.templates.word("measure", value=words[-1], unit=min(units))
    joined = rule["joiner"].join(words)
    if rule.get("dates") and role == "span":
        joined = speech.voice.templates.word("period", start=words[0], end=words[1])
        for it in parts if words[0] not in joined else ():
            speech.stated(it.at, joined)
    if stem and rule.get("bounds"):
        label = speech.voice.grammar.translated(stem)
    elif stem:
        label, role = speech.voice.templates.word("part", whole=stem, label=label), ""
    elif first.holder and label in ("amount", "value") and first.holder != label:
        label, role = first.holder, ""
    elif first.holder not in ("", label, *speech.voice.grammar.table("plain_holders")):
        label, role = speech.voice.templates.word("part", whole=first.holder, label=label), ""
    term = replace(
        first,
        label=label,
        noun=label,
        thing=label,
        role=role,
        operator="",
        entity="",
        is_reference=False,
        unit="",
        mentions=(label, *first.mentions) if role == "sum" else (label,) * (role in ("", "spot")),
    )
    required = any(it.required for it in parts)
    return replace(parts[0], joined=joined, term=term, required=required)
