"""Which parameters name records that must exist already, and which record a call is about."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain

from agent_seer.model.behaviour import Action, Identity
from agent_seer.model.profile import Fact
from agent_seer.model.tool import CREDENTIAL
from agent_seer.profile.headings import Heading
from agent_seer.profile.lexicon import Lexicon, Stems
from agent_seer.profile.usage import Field, Usage

TOKEN = Identity("access token", "token")
Named = dict[str, Fact[Identity]]

#: How far into a description the words that say what a value is can stand.
_OPENING = 14
_NO_KEYS = ("date", "date-time", "time", "duration", "binary", "email")


def endings(words: Stems) -> Iterator[str]:
    """Longest first."""
    return (" ".join(words[start:]) for start in range(len(words)))


class Entities:
    """The sorts of record that a set of tools speaks of."""

    def __init__(self, headings: Mapping[Usage, Heading], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        fields = {field.name for usage in headings for field in usage.fields if field.is_scalar}
        keys = [lexicon.keyed(name) for name in fields]
        spoken = {it for heading in headings.values() for it in endings(heading.noun)}
        #: Those that some parameter takes the id of, or the name if tools are about them too.
        self.keyed = {
            " ".join(noun)
            for noun, attribute in keys
            if noun and attribute and (attribute in lexicon["opaque"] or " ".join(noun) in spoken)
        }
        self.spoken = spoken
        #: Those that some tool lists or makes.
        self.supplied = {
            self.of(it.noun)
            for it in headings.values()
            if it.action.value in ("list", "create", "add") and it.noun
        }
        #: Those that users make, and so name.
        self.made = {self.of(it.noun) for it in headings.values() if it.verb in ("create", "add")}
        self.has_login = any(it.action.value == "login" for it in headings.values())

    def of(self, noun: Stems) -> str:
        """`issue comment` is a comment, if parameters know it so."""
        return next((it for it in endings(noun) if it in self.keyed), " ".join(noun))

    def known(self, noun: Stems) -> str:
        """The longest ending that some tool is about."""
        return next((self.of((*it.split(),)) for it in endings(noun) if it in self.spoken), "")

    def described(self, description: str) -> Identity | None:
        """What a description's opening says that a value is: "issue number", "ID of the issue"."""
        lexicon = self.lexicon
        words = lexicon.nouns(lexicon.first_sentence(description))[:_OPENING]
        at = next((i for i, it in enumerate(words) if it in lexicon.attributes), None)
        if at is None or (at and words[at] == "number" and words[at + 1 : at + 2] == ("of",)):
            return None
        if words[at + 1 : at + 2] == ("or",):  # An id or a name is an id.
            words = (*words[: at + 1], *words[at + 3 :])
        after = lexicon.before_preposition(words[at + 2 :])
        is_of = words[at + 1 : at + 2] in (("of",), ("for",)) and words[at] != "number"
        spans = (after[:end] for end in range(len(after) if is_of else 0, 0, -1))
        # Of "the artist or user IDs", the first is taken.
        starts = (words[:end] for end in range(1, at) if words[end : end + 1] == ("or",))
        entity = next(filter(None, map(self.known, chain(starts, [words[:at]], spans))), "")
        is_noun = at and words[at - 1].isascii() and not description.isascii()
        entity = entity or (words[at - 1] if is_noun else "")
        return Identity(entity, lexicon.attributes[words[at]]) if entity else None


def identifiers(usage: Usage, heading: Heading, entities: Entities) -> Named:
    found: Named = {}
    for field in usage.fields:
        rule = entities.lexicon.rules.parameter(usage.tool.name, field.at).get("identifies")
        if not field.is_scalar or field.at in found or rule is False:
            continue
        if rule:
            entity, _, attribute = rule.partition(".")
            identity = Identity(" ".join(entities.lexicon.nouns(entity)), attribute or "id")
            found[field.at] = Fact(identity, "stated", "a rule")
        elif "index" in entities.lexicon.nouns(field.name)[-1:] and not usage.position(field):
            continue  # It is a place in a sequence, which the user counts.
        elif heading.action.value != "login" and field.node.keywords.get("format") not in _NO_KEYS:
            rules = (_token,) if CREDENTIAL in field.node.keywords else _RULES
            facts = (rule(field, usage, heading, entities) for rule in rules)
            fact = next(filter(None, facts), None)
            if (
                fact
                and fact.value.entity
                and not _is_new(field, fact.value, usage, heading, entities)
            ):
                found[field.at] = fact
    return found


_Found = Fact[Identity] | None


def _token(field: Field, usage: Usage, heading: Heading, entities: Entities) -> _Found:
    is_token = entities.has_login and entities.lexicon.says("token", field.name)
    return Fact(TOKEN, "inferred", "a token, and a tool logs in") if is_token else None


def _own_name(field: Field, usage: Usage, heading: Heading, entities: Entities) -> _Found:
    """`issue_id`, or `branch_name` where tools are about branches."""
    lexicon = entities.lexicon
    noun, attribute = lexicon.keyed(field.name)
    if not (noun and attribute) or noun[-1] in lexicon["foreign"]:
        return None
    rule = "a noun and a key in its name"
    if " ".join(noun) in entities.spoken:
        return Fact(Identity(entities.of(noun), attribute), "inferred", rule, field.name)
    if noun[-1] in lexicon["people"] and attribute in ("id", "name"):
        return Fact(Identity("user", attribute), "inferred", "a user in some role", field.name)
    if attribute not in lexicon["opaque"] and not usage.position(field):
        return None
    if entity := entities.known(noun):
        why = f"a {' '.join(noun)} may not be any {entity}"
        return Fact(Identity(entity, attribute), "guessed", why, field.name)
    return Fact(Identity(" ".join(noun), attribute), "inferred", rule, field.name)


def _scope(field: Field, usage: Usage, heading: Heading, entities: Entities) -> _Found:
    """`repo` or `namespace`. An optional `owner` is as often the person in charge."""
    lexicon, name = entities.lexicon, " ".join(entities.lexicon.nouns(field.name))
    if name not in lexicon["scopes"] or field.node.type != "string":
        return None
    others = {word for it in usage.parameters if it != field.name for word in lexicon.nouns(it)}
    if name != "owner" or field.name in usage.required or others & lexicon["scopes"]:
        return Fact(Identity(name, "name"), "inferred", "the name of a scope", field.name)
    return None


def _in_url(field: Field, usage: Usage, heading: Heading, entities: Entities) -> _Found:
    """What follows a collection in a URL picks one of its records."""
    lexicon, position = entities.lexicon, usage.position(field)
    before = usage.segments[position - 1] if position else "{"
    noun, attribute = lexicon.keyed(field.name)
    collection = lexicon.bare(lexicon.nouns(before))
    if noun and "{" in before and position:
        return Fact(Identity(" ".join(noun), attribute or "name"), "inferred", "a step of the URL")
    if "{" in before or not collection or (noun and not lexicon.is_many(lexicon.written(before))):
        return None
    is_own = bool(noun) and " ".join(noun) in entities.supplied
    usual = "id" if field.node.type != "string" else "name"
    identity = Identity(entities.of(noun if is_own else collection), attribute or usual)
    return Fact(identity, "inferred", "the collection before it in the URL", before)


def _described(field: Field, usage: Usage, heading: Heading, entities: Entities) -> _Found:
    lexicon = entities.lexicon
    noun, attribute = lexicon.keyed(field.name)
    said = entities.described(field.description)
    if not said or (noun and noun[-1] in lexicon["plain"]) or attribute not in ("", said.attribute):
        return None
    is_key = said.attribute in lexicon["opaque"] or field.top in usage.required
    is_listed = said.entity in entities.supplied or not noun
    words = lexicon.first_sentence(field.description)
    return Fact(said, "inferred", "its description", words) if is_key and is_listed else None


def _bare_key(field: Field, usage: Usage, heading: Heading, entities: Entities) -> _Found:
    """A bare `id` is that of the object around it, or of the tool's own record."""
    lexicon = entities.lexicon
    noun, attribute = lexicon.keyed(field.name)
    picks = field.name in usage.required and heading.action.value in ("get", "delete")
    picks |= bool(entities.known(lexicon.nouns(field.holder))) and attribute != "name"
    if noun or not (
        attribute in lexicon["opaque"] or (picks and attribute and attribute != "path")
    ):
        return None
    if not lexicon.wraps(field.holder):
        holder = lexicon.bare(lexicon.nouns(field.holder))
        entity = entities.known(holder) or " ".join(holder)
        return Fact(Identity(entity, attribute), "inferred", "the object around it", field.holder)
    is_of_holder = heading.action.value == "list" and not field.is_item
    own = heading.noun[:-1] or heading.family if is_of_holder else heading.noun
    entity = entities.of(own) if heading.verb else ""
    return Fact(Identity(entity, attribute), "inferred", "the tool's object") if entity else None


def _noun_alone(field: Field, usage: Usage, heading: Heading, entities: Entities) -> _Found:
    """`branch` or `labels`, where a tool lists or makes them."""
    lexicon = entities.lexicon
    noun, attribute = lexicon.keyed(field.name)
    entity, is_text = " ".join(noun), field.node.type in ("string", None)
    is_count = not is_text and not field.is_item and lexicon.is_many(lexicon.written(field.name))
    if attribute or is_count or entity in lexicon["plain"] or entity not in entities.made:
        return None
    why = f"nothing says whether it takes the name or the id of a {entity}"
    return Fact(Identity(entity, "name" if is_text else "id"), "guessed", why)


_RULES: tuple[Callable[[Field, Usage, Heading, Entities], _Found], ...] = (
    _token,
    _own_name,
    _scope,
    _in_url,
    _described,
    _bare_key,
    _noun_alone,
)


def _is_new(
    field: Field, identity: Identity, usage: Usage, heading: Heading, entities: Entities
) -> bool:
    """Does the caller choose this value, for a record that the call makes or renames?"""
    lexicon, action = entities.lexicon, heading.action.value
    first = "".join(lexicon.nouns(field.name)[:1])
    is_name = identity.attribute not in lexicon["opaque"]
    said = lexicon.nouns(lexicon.first_sentence(field.description))[:3]
    if "new" in (first, *said) and is_name:
        return True
    if identity.entity != entities.of(heading.noun) or first in lexicon["qualifiers"]:
        return False
    if usage.position(field):
        return False
    if usage.segments and action == "update":
        return is_name
    is_adding = heading.verb in lexicon["may_create"] and not field.is_item
    is_adding = is_adding and (not heading.rest or field.name == "name")
    return action == "create" or (is_adding and (is_name or field.top not in usage.required))


def subject(
    usage: Usage, heading: Heading, named: Mapping[str, Identity], entities: Entities
) -> tuple[Action, str, str | None]:
    """The action, the entity, and the parameter that names the call's record."""
    lexicon, action = entities.lexicon, heading.action.value
    entity = entities.of(heading.noun)
    rule = lexicon.rules.tool(usage.tool.name, usage.mode_name)
    is_ruled = not rule.keys().isdisjoint(("action", "entity"))
    records = {at: it for at, it in named.items() if it != TOKEN}
    needed = [at for at in records if at.split("/")[1] in usage.required]
    last = f"/{usage.segments[-1].strip('{}')}" if usage.segments else ""
    own = [
        at
        for at in (*needed, *records)
        if at == last or f" {entity}".endswith(f" {records[at].entity}")
    ]
    is_detail = heading.words and lexicon["wholes"].issuperset(
        lexicon.nouns(" ".join(heading.words))
    )
    if is_detail and len(needed) == 1 and action in ("get", "list") and not is_ruled:
        return "get", records[needed[0]].entity, needed[0]  # "The details" of what it names.
    if action == "list" and not is_ruled and any(at in needed and "*" not in at for at in own[:1]):
        action = "get"  # A record's history is a fact about it, and no list of such records.
    if "action" not in rule:
        action = _settled(action, heading, bool(own), len(needed), lexicon)
    if action in ("list", "create", "login", "logout"):
        return action, entity, None
    # `update_issue_title` and `POST /issues/{id}/lock` are about the issue.
    is_part = action in ("get", "update", "act") and entity not in entities.supplied
    spoken = (*heading.family, *lexicon.nouns(" ".join(heading.words + heading.rest)))
    wholes = [at for at in needed if usage.segments or records[at].entity.split()[-1] in spoken]
    # So is `return_order_items`, if no tool is about the items themselves.
    wholes = (
        [at for at in wholes if not at.endswith("/*")] if is_part and "entity" not in rule else []
    )
    key = next(iter([it for it in own if not (wholes and it.endswith("/*"))] or wholes[-1:]), None)
    return action, records[key].entity if key else entity, key


def _settled(
    action: Action, heading: Heading, exists: bool, records: int, lexicon: Lexicon
) -> Action:
    """`add_user` makes one and `remove_user` deletes one, unless the user goes into a group."""
    if action == "add" and not exists and heading.verb in lexicon["may_create"] and heading.noun:
        return "create"
    if action == "remove" and heading.verb == "remove" and exists and records == 1:
        return "remove" if heading.rest else "delete"
    return action
