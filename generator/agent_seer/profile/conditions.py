"""What a spec hints at and no rule reads: whether options go together, and a call is whole."""

import re
from collections.abc import Container, Sequence

from agent_seer.jsondata import canonical, child, parts
from agent_seer.model.profile import Fact, Parameter
from agent_seer.profile.lexicon import code_names, sentences
from agent_seer.profile.meanings import prose_of
from agent_seer.profile.origins import FEW_KEYS
from agent_seer.profile.relations import PAGING, Place, is_unmarked
from agent_seer.profile.usage import Field
from agent_seer.words import split_name

_BINDING = ("allOf", "anyOf", "oneOf", "not", "if", "then", "dependentRequired", "x-sensible")


def fits(place: Place, field: Field, parameter: Parameter) -> Fact[bool]:
    """Does an option go with whatever else a valid call gives?"""
    lexicon, usage = place.lexicon, place.usage
    if parameter.fits.is_guess or parameter.fits.rule == "a rule":
        return parameter.fits
    if not place.at and field.name in place.rule.get("takes", ()):
        return Fact(True, "stated", "a rule")
    if _is_bound(field):
        return Fact(True, "stated", "a constraint")
    prose = prose_of(usage.tool, field, lexicon.rules)
    if usage.mode and not place.at:
        is_named = usage.mode.value in prose or field.name in usage.mode.description
        if is_named or parameter.kind.role in PAGING or parameter.kind.match:
            return Fact(True, "inferred", "its description names the mode, or any mode may take it")
        return Fact(True, "guessed", f"nothing says that {usage.mode.value} takes it")
    others = {*(field.owner.properties if field.owner else ())} - {field.name, parameter.after}
    for sentence in sentences(prose):
        named = (*code_names(sentence), *re.findall(r"[`'\"](\w+)[`'\"]", sentence))
        if lexicon.says("condition", sentence) or not others.isdisjoint(named):
            return Fact(True, "guessed", "it depends on something that no rule reads", sentence)
    choice = _governing(place)
    if choice and place.behaviour.effect != "read" and not parameter.kind.match:
        return Fact(True, "guessed", f"nothing says with which {choice} it goes")
    return Fact(True, "inferred", "nothing speaks against it")


def _is_bound(field: Field) -> bool:
    schema = field.owner.schema if field.owner else {}
    bonds = [schema.get(it) for it in _BINDING] if isinstance(schema, dict) else []
    return any(bonds) and canonical(field.name) in canonical(bonds)


def _governing(place: Place) -> str:
    """A required choice, such as `type`, on which the options may well depend."""
    choices = (name for name, (field, _) in place.required.items() if field.node.choices[1:])
    return next(
        (it for it in choices if place.lexicon.says("governing", " ".join(split_name(it)))), ""
    )


def suffices(places: Sequence[Place], writes: Container[str]) -> Fact[bool]:
    """Has a call that keeps to the schema and the relations all that the tool needs?"""
    place = places[0]
    lexicon, tool = place.lexicon, place.usage.tool
    if place.rule.get("suffices"):
        return Fact(True, "stated", "a rule")
    if "doubt" in place.rule:
        return Fact(True, "guessed", place.rule["doubt"])
    if is_unmarked(place) and len(place.open) > FEW_KEYS and place.behaviour.action != "update":
        return Fact(True, "guessed", "it requires nothing, and nothing says what it needs")
    if _changes_nothing(place):
        return Fact(True, "guessed", "it is an update, and no parameter says what to change")
    given = (it for it in places if not it.at or parts(it.at)[0] in place.usage.required)
    for field, _ in (pair for it in given for pair in it.optional.values()):
        is_read = _is_bound(field) or lexicon.rules.parameter(tool.name, field.at).get("fits")
        prose = "" if is_read or place.usage.mode else prose_of(tool, field, lexicon.rules)
        for sentence in sentences(prose):
            if lexicon.says("sometimes_needed", sentence):
                return Fact(True, "guessed", f"no rule reads when {field.name} is needed", sentence)
    flags = [n for n, (it, _) in place.optional.items() if it.node.type == "boolean"]
    for sentence in sentences(tool.description) if place.behaviour.effect != "read" else ():
        named = (*code_names(sentence), *re.findall(r"`(\w+)", sentence))
        others = [it for it in named if it in flags or (it in writes and it != tool.name)]
        is_own = any(child("", it) in place.behaviour.identifiers for it in named)
        if others and not is_own and lexicon.says("beforehand", sentence):
            return Fact(True, "guessed", "its description asks for a step before it", sentence)
    return Fact(True, "inferred", "its schema says what it needs")


def _changes_nothing(place: Place) -> bool:
    """Is it an update that only names records, the last being the one to change?"""
    if place.behaviour.action != "update" or place.optional or place.usage.mode:
        return False
    told = [(field.at, it) for field, it in place.required.values() if not it.is_held]
    return not told or (all(it.identity for _, it in told) and told[-1][0] == place.behaviour.key)
