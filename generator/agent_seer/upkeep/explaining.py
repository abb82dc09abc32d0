"""A tool's profile as a rule file. A guess is only a comment, so that pasting settles none."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from agent_seer.config.rules import Rules
from agent_seer.files.yaml_text import comment, yaml_key, yaml_literal
from agent_seer.jsondata import Json, child, dotted, parts
from agent_seer.model.profile import Fact, Parameter, Piece, Profile
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool
from agent_seer.upkeep.text import brief, call_text, counted

_SAMPLES = 6
_DEEPEST = 3
_LONGEST = 300


def explained(tool: Tool, profile: Profile, rules: Rules, scenarios: Sequence[Scenario]) -> str:
    rule = rules.tool(tool.name)
    lines = [*_remarks(tool), *_stated(rule), *(() if profile.modes else _use(profile, rule))]
    lines += _block("parameters", _parameters(profile, rule.get("parameters", {})))
    lines += _block("modes", (line for it in profile.modes for line in _mode(it, rule)))
    whole = _block("tools", _block(tool.name, lines))
    return "".join(f"{line}\n" for line in (*whole, "", *map(comment, _samples(scenarios))))


def _block(key: str, lines: Iterator[str] | Sequence[str]) -> Iterator[str]:
    """A key with only comments under it would remove an earlier rule, so it is one too."""
    inner = [f"  {it}" for it in lines]
    is_live = any(not it.lstrip().startswith("#") for it in inner)
    if inner:
        yield f"{yaml_key(key)}:" if is_live else comment(f"{yaml_key(key)}:")
        yield from inner


def _line(key: str, fact: Fact[Json]) -> str:
    line = f"{key}: {yaml_literal(fact.value)}  {comment(f'{fact.basis}: {fact.rule}')}"
    return f"# {line}" if fact.is_guess else line


def _stated(rule: Mapping[str, Json]) -> Iterator[str]:
    own = ((key, it) for key, it in rule.items() if key not in ("parameters", "modes"))
    return (_line(key, Fact(it, "stated", "your rule")) for key, it in own)


def _remarks(tool: Tool) -> Iterator[str]:
    yield comment(" ".join((tool.description or tool.title).split())[:_LONGEST])
    yield from (comment(f"the policy {it.name!r} binds it: {it.kind}") for it in tool.policies)
    for it in tool.inferred:
        if not it.by_rule:
            yield comment(f'{dotted(it.at)} has `{it.keyword}`, read from "{it.evidence}"')


def _mode(profile: Profile, rule: Mapping[str, Json]) -> Iterator[str]:
    own = rule.get("modes", {}).get(profile.mode, {})
    lines = [_line(key, Fact(it, "stated", "your rule")) for key, it in own.items()]
    optional = [it for it in profile.allowed if it not in profile.required]
    fits = (profile.parameter(child("", it)).fits for it in optional)
    takes = Fact(optional, *next((it[1:] for it in fits if it.is_guess), ("inferred", "its words")))
    lines += [] if "takes" in own else [_line("takes", takes)]
    return _block(str(profile.mode), [*lines, *_use(profile, {**rule, **own})])


def _use(profile: Profile, rule: Mapping[str, Json]) -> Iterator[str]:
    behaviour, (_, basis, why, _) = profile.behaviour, profile.effect
    facts: dict[str, Fact[Json]] = {
        "effect": profile.effect,
        "action": Fact(behaviour.action, basis, why),
        "entity": Fact(behaviour.entity, "inferred", "its name"),
        "phrase": Fact(_template(profile), *profile.phrase[1:]),
        "presumes": Fact(behaviour.presumes, "inferred", "its name"),
        "leaves": Fact(
            behaviour.leaves if behaviour.effect != "read" else "", "inferred", "its verb"
        ),
    }
    facts |= {"suffices": profile.suffices} if profile.suffices.is_guess else {}
    yield from (_line(key, it) for key, it in facts.items() if it.value and key not in rule)
    for kind, names, because, at in behaviour.relations:
        yield comment(f"{kind}: {', '.join(dotted(f'{at}/{it}') or it for it in names)}; {because}")
    if profile.rivals and "rivals" not in rule:
        yield _line("rivals", Fact([it.tool for it in profile.rivals], "guessed", "alike in words"))
    if behaviour.provides:
        fields = (f"{it.at} ({it.entity}.{it.attribute})" for it in behaviour.provides)
        how = (
            "is assumed to hold"
            if behaviour.assumed_returns and not behaviour.responses
            else "holds"
        )
        yield comment(f"its result {how} {', '.join(islice(fields, 12))}")


def _template(profile: Profile) -> str:
    glue = " " if str(profile.phrase.value).isascii() else ""
    verb, pieces = profile.phrase.value
    return (_inert(verb) + "".join(_piece(it, profile, glue) for it in pieces)).strip()


def _piece(piece: Piece, profile: Profile, glue: str) -> str:
    def joined(*texts: str) -> str:
        return "".join(glue + it for it in texts if it)

    plain = joined(_inert(piece.lead), _inert(piece.text))
    if not piece.hole:
        return plain
    keys, parameter = parts(piece.hole), profile.parameter(piece.hole)
    name = ".".join(keys)
    if not all(it.isidentifier() for it in keys):
        name = "arguments" + "".join(f"[{yaml_literal(it)}]" for it in keys)
    noun = piece.noun or parameter.called
    text = joined(_inert(piece.lead), _inert(noun) if piece.text else "", f"{{{{ {name} }}}}")
    if profile.needs(keys[0]) and not keys[1:]:
        return text
    return f"{{% if {name} %}}{text}{'' if piece.lead else '{% else %}' + plain}{{% endif %}}"


def _inert(text: str) -> str:
    return text.replace("{", '{{ "{" }}')


def _parameters(profile: Profile, rules: Mapping[str, Json]) -> Iterator[str]:
    """A list's items stand for it."""
    places = {dotted(at): at for at in sorted(profile.parameters, key=lambda it: it.count("*"))}
    tops = {*profile.inputs.properties, *places}
    ruled = (it for it in rules if it.partition(".")[0] in tops)
    for name in dict.fromkeys((*map(dotted, profile.parameters), *ruled)):
        rule, at = rules.get(name, {}), places.get(name, "")
        lines = [*_stated(rule)]
        if at and name.count(".") < _DEEPEST:
            facts = _facts(profile.parameter(at), profile, at)
            lines += (_line(key, it) for key, it in facts.items() if it.value and key not in rule)
            lines += _source(profile.parameter(at), rule)
        yield from _block(name, lines)


def _facts(parameter: Parameter, profile: Profile, at: str) -> dict[str, Fact[Json]]:
    origin, named = parameter.origin, profile.takes.get(at)
    facts: dict[str, Fact[Json]] = {}
    if parameter.identity and named:
        facts["identifies"] = Fact(".".join(parameter.identity), *named[1:])
    if origin.value == "kind" and not parameter.kind.generic:
        facts["kind"] = Fact(parameter.kind.name, *origin[1:])
    if origin.value == "clock":
        facts["form"] = Fact(parameter.form, *origin[1:])
    # Either would be said in place of the other, and a record is called by its noun.
    is_plain = parameter.role.value in ("", "id") and not parameter.noun
    if is_plain or parameter.label.is_guess:
        facts["label"] = parameter.label
    elif not (parameter.noun or profile.behaviour.action == "update"):
        facts["role"] = parameter.role
    facts["env"] = Fact(parameter.is_held, "inferred", "an agent holds such a value")
    if duty := profile.behaviour.duties.get(at.removesuffix("/*")):
        facts["duty"] = Fact(duty.kind, "inferred", "its name and the tool's action")
    return facts | ({"fits": parameter.fits} if parameter.fits.is_guess else {})


def _source(parameter: Parameter, rule: Mapping[str, Json]) -> Iterator[str]:
    origin, shown = parameter.origin, f" {brief(parameter.values)}" * bool(parameter.values)
    if origin.is_guess:
        yield comment(f"values: [...]  # guessed: {origin.rule}")
    elif origin.value not in ("kind", "clock") and rule.keys().isdisjoint(("values", "form")):
        yield comment(f"its values come from {origin.rule}{shown}")


def _samples(scenarios: Sequence[Scenario]) -> Iterator[str]:
    """One of each kind, then more."""
    total, sure = len(scenarios), sum(not it.doubts for it in scenarios)
    yield f"{counted(total, 'scenario')}: {sure:,} sure, {total - sure:,} doubtful"
    singles = [it for it in scenarios if it.kind == "single"]
    singles.sort(key=lambda it: len(it.expected_tool_calls[-1].arguments))
    kinds = {
        it.kind: it for it in reversed(scenarios) if it.kind not in ("single", "fault", "no_tool")
    }
    doubted = [it for it in scenarios if it.doubts][:1]
    chosen = (*singles[:1], *singles[-1:], *doubted, *kinds.values(), *singles)
    for scenario in islice({it.id: it for it in chosen}.values(), _SAMPLES):
        yield from ("", scenario.id, *(f"  user: {it}" for it in scenario.messages))
        yield from (f"  call: {call_text(it)}" for it in scenario.expected_tool_calls)
        yield from (f"  never: {call_text(it)}" for it in scenario.forbidden_tool_calls)
        yield from (f"  doubt: {it.about}: {it.why}" for it in scenario.doubts)
