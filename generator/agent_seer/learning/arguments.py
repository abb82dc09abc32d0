"""What traffic shows of a tool's arguments: their values, and which options go together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json, canonical, dotted, leaves, name_at, starred
from agent_seer.learning.disguise import Disguise
from agent_seer.learning.forms import forms_of, moment_form, sort_of
from agent_seer.learning.lessons import Lesson
from agent_seer.learning.privacy import Privacy, field_name
from agent_seer.learning.traffic import ENOUGH, Seen, conversations
from agent_seer.model.behaviour import Identity
from agent_seer.model.profile import Parameter, Profile
from agent_seer.secrecy import is_secret_name
from agent_seer.upkeep.text import counted

_Use = tuple[Seen, str, Json]
_RULED = ("values", "form", "kind", "choices", "exclude")
#: The share of a parameter's values that must be of one sort.
_MOST = 0.8
_MOST_EXAMPLES = 6
#: With so many words, a value is a text that anyone might write otherwise.
_A_TEXT = 6


def evidence(calls: Sequence[Seen]) -> str:
    return f"{counted(len(calls), 'call')} in {counted(conversations(calls), 'conversation')}"


def value_lessons(
    calls: Sequence[Seen], rules: Rules, privacy: Privacy, disguise: Disguise
) -> Iterator[Lesson]:
    """The ids of one sort are read together, since one `form` holds for them all."""
    uses: dict[Identity | tuple[str, str], list[_Use]] = defaultdict(list)
    for call in (it for it in calls if not (it.cause or it.is_probe)):
        for at, value in leaves(call.arguments):
            parameter, node = call.tool.parameter(at), call.tool.inputs.at(at)
            is_open = node and not (
                node.choices or parameter.is_held or is_secret_name(name_at(at))
            )
            if (
                is_open
                and starred(at) in call.tool.parameters
                and type(value) in (str, int, float)
                and value != ""
            ):
                sort = parameter.identity if parameter.is_opaque else None
                uses[sort or (call.tool.name, dotted(at))].append((call, at, value))
    for own in uses.values():
        if any(
            not rules.parameter(it.tool.name, at).keys().isdisjoint(_RULED) for it, at, _ in own
        ):
            continue
        call, at, _ = min(own, key=lambda it: (it[0].tool.name, it[1]))
        values = [it for _, _, it in own]
        disguise.begin(call.tool.language, "")
        name = field_name(name_at(at), call.arguments)
        key, value, what = _reading(call.tool.parameter(at), name, values, privacy, disguise)
        seen = [*{id(it): it for it, _, _ in own}.values()]
        if key:
            keys = ("tools", call.tool.name, "parameters", dotted(at), key)
            holds = value is not None and conversations(seen) >= ENOUGH
            yield Lesson(keys, value, f"{what}: {evidence(seen)}", holds)


def _reading(
    parameter: Parameter, name: str, values: Sequence[Json], privacy: Privacy, disguise: Disguise
) -> tuple[str, Json, str]:
    """A rule's key and value, and what it says. No key where the spec has said as much."""
    [(sort, count)] = Counter(map(sort_of, values)).most_common(1)
    is_guess, alike = parameter.origin.is_guess, [it for it in values if sort_of(it) == sort]
    words = Counter(it for it in values if privacy.is_vocabulary(name, it))
    if words.total() >= _MOST * len(values) and not parameter.is_opaque:
        counts = ", ".join(f"{it} {n}" for it, n in words.most_common())
        is_news = is_guess or len(words) > 1
        return "values" * is_news, [it for it, _ in words.most_common()], f"a vocabulary ({counts})"
    if count < _MOST * len(values):
        return "values" * is_guess, None, "values of several sorts"
    if sort == "moment" and (form := moment_form(alike)):
        return "form" * (is_guess or form != parameter.form), form, "moments"
    if sort == "moment":
        return "form", None, "days, in which either the day or the month may come first"
    if sort in ("email", "url"):
        return "kind" * (parameter.kind.name != sort or is_guess), sort, f"{sort}s"
    if sort in ("code", "number") and (
        parameter.is_opaque or (is_guess and (sort == "code" or privacy.is_personal(name)))
    ):
        forms = forms_of(alike, privacy)
        return "form", forms if forms[1:] else forms[0], f"{len({*alike}):,} different ones"
    if not is_guess:
        return "", None, ""
    if sort == "number":
        usual = Counter(type(it)(float(f"{it:.0e}")) for it in alike).most_common(4)
        return "values", sorted(it for it, _ in usual), "numbers of about these sizes"
    if sort == "file":
        return "values", [disguise.of(it, name) for it in [*dict.fromkeys(alike)][:4]], "files"
    if sort == "words" and median(len(it.split()) or len(it) // 2 for it in alike) >= _A_TEXT:
        return "kind", "text", "free text"
    return "values", None, "its values may be private, and nothing says how to make some up"


def option_lessons(calls: Sequence[Seen], rules: Rules) -> Iterator[Lesson]:
    """Each set of options and choices that was accepted, as an example with no other values."""
    groups: dict[str, dict[str, list[Seen]]] = defaultdict(lambda: defaultdict(list))
    for call in (it for it in calls if not (it.cause or it.is_probe)):
        choices, options = _shape(call.tool, call.arguments)
        if options or not choices.keys() <= {*call.tool.inputs.required}:
            groups[call.tool.name][canonical([choices, options])].append(call)
    for name, shapes in groups.items():
        ranked = sorted(shapes.values(), key=lambda it: -conversations(it))[:_MOST_EXAMPLES]
        for own in ranked if "examples" not in rules.tool(name) else ():
            choices, options = _shape(own[0].tool, own[0].arguments)
            example = {"arguments": choices, **({"with": options} if options else {})}
            holds = conversations(own) >= ENOUGH
            yield Lesson(
                ("tools", name, "examples"),
                example,
                f"together: {evidence(own)}",
                holds,
                is_item=True,
            )


def _shape(tool: Profile, arguments: dict[str, Json]) -> tuple[dict[str, Json], list[str]]:
    nodes = {name: node for name in sorted(arguments) if (node := tool.inputs.below(name))}
    choices = {n: arguments[n] for n, it in nodes.items() if it.choices or it.type == "boolean"}
    return choices, [it for it in nodes if it not in choices and it not in tool.inputs.required]
