"""What a tool does and to what, as its rules, HTTP method, name and description say."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from agent_seer.model.behaviour import Action, Effect
from agent_seer.model.profile import Fact
from agent_seer.profile.lexicon import Lexicon, Stems
from agent_seer.profile.usage import Usage, shape

READS: tuple[Action, ...] = ("list", "get", "compute")

#: What each HTTP method can mean. The first is taken unless a verb says another.
_METHODS: dict[str, tuple[Action, ...]] = {
    "GET": ("get", "list", "compute", "login", "logout"),
    "QUERY": ("get", "list", "compute"),
    "HEAD": ("get",),
    "OPTIONS": ("get",),
    "PUT": ("update", "create", "add", "remove", "act", "login"),
    "PATCH": ("update", "add", "remove", "act"),
    "DELETE": ("delete", "remove", "logout", "act"),
}
#: A word that opens this share of the names is the product's.
_SHARE_PREFIXED = 0.4
_FEWEST_PREFIXED = 3


class Heading(NamedTuple):
    """`acme_list_open_issues_by_team` has the verb "list" and the words "open issues"."""

    action: Fact[Action]
    verb: str
    #: As the name has them.
    words: Stems
    #: Those after the object, such as "by team".
    rest: Stems
    #: The object, in the singular and without qualifiers.
    noun: Stems
    #: Those before the verb that are no product's name, such as `calendar` or `issue`.
    family: Stems = ()


def headings(usages: Sequence[Usage], lexicon: Lexicon) -> dict[Usage, Heading]:
    names = {it.tool.name: lexicon.name_of(it.tool) for it in usages}
    openers = Counter(name[0] for name in names.values() if name[1:])
    most = max(_FEWEST_PREFIXED, len(names) * _SHARE_PREFIXED)
    products = {it for it, count in openers.items() if count >= most and not lexicon.is_verb(it)}
    return {it: _heading(it, names[it.tool.name], products, lexicon) for it in usages}


def effect_of(usage: Usage, heading: Heading, lexicon: Lexicon) -> Fact[Effect]:
    action, *evidence = heading.action
    if ruled := lexicon.rules.tool(usage.tool.name, usage.mode_name).get("effect"):
        return Fact(ruled, "stated", "a rule")
    hinted = usage.tool.annotations.get("destructiveHint") is True and not usage.mode
    is_final = action == "delete" or hinted
    effect: Effect = "read" if action in READS else "destructive" if is_final else "write"
    return Fact(effect, *evidence)  # type: ignore[arg-type]


def part_of(heading: Heading, entity: str) -> Stems:
    """The words of the object that go beyond the entity: `title`, in `set_issue_title`."""
    noun, last = heading.noun, entity.rpartition(" ")[2]
    return noun[noun.index(last) + 1 :] if last in noun else noun


def _heading(usage: Usage, name: Stems, products: set[str], lexicon: Lexicon) -> Heading:
    own = name[1:] if name[1:] and name[0] in products else name
    family, verb, after = _parsed(name, lexicon)
    for said in map(lexicon.nouns, lexicon.opening(usage.tool.description)):
        # Only a verb stands before an article: in `archive_list` the list is a record.
        if said[:1] == own[:1] and not lexicon["qualifiers"].isdisjoint(said[1:2]):
            family, verb, after = (), own[0], own[1:]
    while after[1:] and after[0] in ("or", "and") and lexicon.is_verb(after[1]):
        # Of `get_or_create_user`, the write counts.
        verb, after = after[1] if lexicon.verbs.get(verb) in READS else verb, after[2:]
    located = _located(usage, lexicon)
    if not verb and located and located[0] in lexicon.verbs:
        verb = located[0]
    if not after:  # `pods_list`, or a name with no verb.
        family, after = (), family[1:] if family[:1] and family[0] in products else family
    if usage.mode:
        before, verb, own = _parsed(lexicon.written(usage.mode.value), lexicon)
        family, after = (after, own or before) if own or before else ((), after)
    words = lexicon.before_preposition(after)
    rest = after[len(words) :]
    subject = located if lexicon.is_many(located) or not words else words
    if rest and not lexicon.bare(lexicon.nouns(" ".join(subject))):  # "details of an order"
        subject = lexicon.before_preposition(rest[1:])
    action = next(_actions(usage, verb, lexicon))
    rule = lexicon.rules.tool(usage.tool.name, usage.mode_name)
    if action.value in ("get", "list") and "action" not in rule:
        is_one = "{" in "".join(usage.segments[-1:])
        outputs = usage.tool.outputs
        is_list = action.value == "list" or (lexicon.is_many(subject) and not is_one)
        is_list |= bool(outputs and shape(outputs).type == "array")
        action = action._replace(value="list" if is_list else "get")
    made = lexicon.rules.section("verbs")["makes"].get(verb)
    noun = lexicon.bare(lexicon.nouns(rule.get("entity") or made or " ".join(subject)))
    if action.value == "get" and noun[1:] and noun[-1] == "id":  # It finds the record.
        noun = noun[:-1]
    family = tuple(it for it in family if it not in products)
    return Heading(action, verb, words, rest, noun or lexicon.nouns(" ".join(family)), family)


def _parsed(name: Stems, lexicon: Lexicon) -> tuple[Stems, str, Stems]:
    """The words before the verb, the verb, and those after it."""
    sure = [i for i, it in enumerate(name) if it in lexicon.verbs]
    weak = [i for i, it in enumerate(name[:2]) if it in lexicon.noun_verbs and name[i + 1 :]]
    if not (places := sure or weak or [0] * (len(name) == 1 and lexicon.is_verb(name[0]))):
        return name, "", ()
    at = places[0]
    return name[:at], name[at], name[at + 1 :]


def _located(usage: Usage, lexicon: Lexicon) -> Stems:
    """The last step of the URL that is no parameter."""
    steps = (it for it in reversed(usage.segments) if "{" not in it)
    return lexicon.written(next((it for it in steps if not lexicon.says("path_noise", it)), ""))


def _actions(usage: Usage, verb: str, lexicon: Lexicon) -> Iterator[Fact[Action]]:
    """Each rule that applies, surest first."""
    rule = lexicon.rules.tool(usage.tool.name, usage.mode_name)
    if "action" in rule:
        yield Fact(rule["action"], "stated", "a rule")
    said = list(_said(usage, verb, lexicon))
    allowed, why = _METHODS.get(usage.method), f"the method {usage.method}"
    hint = usage.tool.annotations.get("readOnlyHint")
    if "effect" in rule:
        hint, why = rule["effect"] == "read", "a rule"
    elif hint is not None and not allowed:
        why = "readOnlyHint"
    if hint is True and (why == "a rule" or not allowed):
        allowed = ("get", "list", "compute")
    elif hint is False and not usage.mode and (why == "a rule" or not allowed):
        allowed = ("act", "create", "update", "delete", "add", "remove", "login", "logout")
    if allowed:
        action = next((it.value for it in said if it.value in allowed), allowed[0])
        is_denied = (
            usage.method == "GET"
            and why != "a rule"
            and said[1:]
            and all(it.value not in allowed for it in said)
        )
        if is_denied:
            yield Fact(action, "guessed", "it is a GET, but its words say that it writes")
        yield Fact(action, "stated", why)
    yield from said
    if usage.method:
        yield Fact("act", "inferred", why)
    if verb and verb not in lexicon.noun_verbs:
        yield Fact("act", "inferred", "a verb that is no known read", verb)
    opening = lexicon.first_sentence(usage.description)
    yield Fact("act", "guessed", "no known verb says whether it reads or writes", opening)


def _said(usage: Usage, verb: str, lexicon: Lexicon) -> Iterator[Fact[Action]]:
    sentence = lexicon.first_sentence(usage.description)
    first = "".join(lexicon.nouns(sentence)[:1])
    own = lexicon.rules.section("verbs")["in_descriptions"]
    described = (own.get(first) if first != verb else None) or lexicon.verbs.get(first)
    if verb in lexicon.verbs:
        yield Fact(lexicon.verbs[verb], "inferred", "the name's verb", verb)
    # A verb that is a noun too needs the description's word for it, as `order_status` shows.
    is_confirmed = not sentence or not sentence.isascii() or verb in lexicon.nouns(sentence)[:1]
    is_confirmed |= bool(described) and f"and {verb}" in sentence
    if verb in lexicon.noun_verbs and is_confirmed:
        yield Fact(lexicon.noun_verbs[verb], "inferred", "the name's verb", verb)
    if action := described or lexicon.noun_verbs.get(first):
        yield Fact(action, "inferred", "the description's verb", sentence)
    if not sentence.isascii():  # Other languages needn't open with their verb.
        for word in filter(lexicon.verbs.__contains__, lexicon.written(sentence)):
            yield Fact(lexicon.verbs[word], "inferred", "the description's verb", sentence)
