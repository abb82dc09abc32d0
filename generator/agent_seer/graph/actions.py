"""A call's action, entity and key, once its identifiers are known."""

from collections.abc import Mapping
from dataclasses import replace

from agent_seer.graph.heading import READS, Heading, described_object
from agent_seer.graph.identifiers import TOKEN
from agent_seer.graph.lexicon import Phrase, mentions
from agent_seer.graph.usage import Usage, shape
from agent_seer.graph.vocabulary import Vocabulary, split_attribute
from agent_seer.jsondata import is_within, name_at, parent, parts
from agent_seer.model.behaviour import Action, Behaviour, Effect, Identity, Provided
from agent_seer.schema import Node


def settle(
    usage: Usage, heading: Heading, identifiers: Mapping[str, Identity], vocabulary: Vocabulary
) -> Behaviour:
    """All of a behaviour that doesn't depend on the result."""
    scope = _scope(identifiers, vocabulary)
    subject = subject_of(usage, heading, vocabulary)
    needed = {at: it for at, it in identifiers.items() if usage.requires(at) and it != TOKEN}
    records = {at: it for at, it in needed.items() if at not in scope}
    own = _own_key(usage, subject, identifiers)
    action = _action(usage, heading, own, records, identifiers, vocabulary)
    key = None if action in ("list", "create", "login", "logout") else own
    if action in ("add", "remove") and not (key and _ends_url(usage, key)):
        moved = [at for at, it in records.items() if it.entity not in heading.rest]
        key = next((at for at in reversed(moved) if records[at].entity == subject), key)
        key = key or next(reversed(moved), None)
    elif action in ("update", "act") and key and _sets_reference(usage, key, identifiers):
        key = _parent_key(usage, heading, records) or key
    elif action in ("get", "update", "act") and not key:
        stands_alone = action == "get" and subject in vocabulary.supplied
        parents = (_parent_key(usage, heading, among) for among in (records, needed))
        key = None if stands_alone else next(filter(None, parents), None)
    entity = identifiers[key].entity if key else subject
    return Behaviour(
        effect=effect_of(action, usage),
        action=action,
        entity=None if action in ("login", "logout") else entity or None,
        key=key,
        identifiers=identifiers,
        scope=scope,
        evidence=heading.evidence,
    )


def with_result(
    behaviour: Behaviour, provides: tuple[Provided, ...], vocabulary: Vocabulary
) -> Behaviour:
    """A result's schema is surer than a name: a list of stargazers is a list of users."""
    own = [field for field in provides if field.own]
    records = {parent(field.at): field.entity for field in own}
    main = {at: it for at, it in records.items() if sum(is_within(at, x) for x in records) == 1}
    entity, action = behaviour.entity, behaviour.action
    is_known = behaviour.key or entity in records.values() or entity in vocabulary.keyed
    if not is_known and len(set(main.values())) == 1:
        at, found = next(iter(main.items()))
        if action == "get" and "*" in at and vocabulary.lexicon.wraps(name_at(at)):
            action = "list"
        if action == "list" or (action in ("get", "create") and not at):
            entity = found
    keys = (it.at for it in own if it.entity == entity and it.at not in behaviour.identifiers)
    key = behaviour.key or next(keys, None)
    return replace(behaviour, action=action, entity=entity, key=key, provides=provides)


def effect_of(action: Action, usage: Usage) -> Effect:
    if action in READS:
        return "read"
    hinted = usage.tool.annotations.get("destructiveHint") is True and not usage.mode
    return "destructive" if action == "delete" or hinted else "write"


def subject_of(usage: Usage, heading: Heading, vocabulary: Vocabulary) -> str:
    """The entity that the name speaks of or, where it names none, the description."""
    lexicon = vocabulary.lexicon
    subject = lexicon.makes.get(heading.verb) or vocabulary.entity(heading.words)
    # `get_metadata(report_id)` is about the report.
    if heading.words and not subject and len(required := usage.tool.inputs.required) == 1:
        subject = vocabulary.known(split_attribute(next(iter(required)), lexicon)[0]) or ""
    if subject in vocabulary.keyed:
        return subject
    if subject in lexicon.verbs and not heading.plural:  # As in `mark_notifications_read`.
        return _first_entity(heading.words, vocabulary) or subject
    said = lexicon.nouns(lexicon.sentence(usage.description))
    is_unsaid = not subject or not (heading.plural or subject.split()[-1] in said)
    if heading.action == "list" and is_unsaid:
        subject = _first_entity(said, vocabulary) or subject
    if subject:
        return subject
    described = described_object(usage, lexicon)
    is_named = heading.action in ("list", "create") and described.plural
    unknown = vocabulary.entity(described.words[-1:]) if is_named else ""
    return _first_entity(described.words, vocabulary) or unknown


def _first_entity(words: Phrase, vocabulary: Vocabulary) -> str:
    named = (
        it for it, _ in mentions(words, vocabulary.keyed) if it not in vocabulary.lexicon.scopes
    )
    return vocabulary.entity(tuple(next(named, "").split()))


def _scope(identifiers: Mapping[str, Identity], vocabulary: Vocabulary) -> tuple[str, ...]:
    """A `target_repo` is another place than the one where the work happens."""
    lexicon = vocabulary.lexicon
    return tuple(
        at
        for at, identity in identifiers.items()
        if identity == TOKEN
        or (
            identity.entity in lexicon.scopes
            and len(parts(at)) == 1
            and not lexicon.is_qualifier(lexicon.nouns(name_at(at))[0])
            and " ".join(split_attribute(name_at(at), lexicon)[0]) in ("", identity.entity)
        )
    )


def _own_key(usage: Usage, subject: str, identifiers: Mapping[str, Identity]) -> str | None:
    """The parameter that ends the URL, or else the one that names a record of the subject."""
    own = [at for at in identifiers if _ends_url(usage, at)]
    own += [at for at, identity in identifiers.items() if identity.entity == subject]
    return min(
        own,
        key=lambda at: (not usage.requires(at), identifiers[at].attribute == "token"),
        default=None,
    )


def _ends_url(usage: Usage, at: str) -> bool:
    return usage.segments[-1:] == (f"{{{at[1:]}}}",)


def _parent_key(usage: Usage, heading: Heading, needed: Mapping[str, Identity]) -> str | None:
    """`update_issue_title` is about the issue, and so is `POST /issues/{id}/lock`."""
    in_path = [
        at
        for at, it in needed.items()
        if f"{{{at[1:]}}}" in usage.segments and it.attribute != "token"
    ]
    if in_path:
        return max(in_path, key=lambda at: usage.segments.index(f"{{{at[1:]}}}"))
    spoken = f" {' '.join((*heading.words, *heading.rest))} "
    named = [at for at, it in needed.items() if f" {it.entity} " in spoken]
    if not named and (usage.mode or not heading.words):
        return next(reversed(list(needed)), None)
    return min(named, key=lambda at: spoken.index(f" {needed[at].entity} "), default=None)


def _sets_reference(usage: Usage, key: str, identifiers: Mapping[str, Identity]) -> bool:
    """`set_issue_labels` changes the issue, as does a call that is given only records."""
    if usage.segments:
        return key.endswith("/*")
    return "*" in key or usage.parameters.keys() <= {parts(at)[0] for at in identifiers}


def _action(
    usage: Usage,
    heading: Heading,
    own: str | None,
    records: Mapping[str, Identity],
    identifiers: Mapping[str, Identity],
    vocabulary: Vocabulary,
) -> Action:
    action = heading.action
    if action in ("get", "list"):
        return _read_action(usage, heading, own, vocabulary)
    if action == "update" and heading.verb in vocabulary.lexicon.may_compute and not identifiers:
        return "compute"
    if action == "compute" and heading.verb in vocabulary.lexicon.may_change:
        is_record = any(it.attribute in vocabulary.lexicon.opaque for it in records.values())
        is_read = usage.method == "GET" or usage.tool.annotations.get("readOnlyHint")
        return "act" if is_record and not is_read else action
    is_many = heading.plural and vocabulary.lexicon.is_many(vocabulary.lexicon.written(own or ""))
    exists = own is not None and (usage.requires(own) or own.endswith("/*") or is_many)
    membership = bool(own) and _is_membership(usage, vocabulary)
    if action == "add":
        # `assign_ticket(ticket_id, team)` sets a value: it puts the ticket into no other record.
        sets = len(records) == 1 < len(usage.tool.inputs.required) and not heading.rest
        if (
            exists
            and sets
            and not usage.segments
            and heading.verb not in vocabulary.lexicon.may_create
        ):
            return "act"
        is_person = not vocabulary.lexicon.people.isdisjoint(heading.words[-1:])
        joins = is_person and len({*records.values()}) > 1
        if exists or joins or (records and (not heading.words or usage.method == "PUT")):
            return "add"
        return (
            "create" if heading.words and heading.verb in vocabulary.lexicon.may_create else "act"
        )
    if action == "remove":
        # `remove_user(id)` deletes one, while `remove_user_from_team` doesn't.
        alone = exists and len(records) == 1 and not (heading.rest or heading.plural or membership)
        alone &= sum(it == identifiers.get(own or "") for it in identifiers.values()) == 1
        return "delete" if alone and heading.verb == "remove" else "remove"
    if action == "delete" and not (heading.words or exists or usage.segments):
        is_sure = heading.verb in vocabulary.lexicon.verbs
        return action if is_sure and described_object(usage, vocabulary.lexicon).words else "act"
    if action == "create" and heading.words[-1:] and heading.words[-1] in vocabulary.roles:
        return "add"
    if membership and usage.method in ("PUT", "DELETE"):
        return "add" if usage.method == "PUT" else "remove"
    return action


def _is_membership(usage: Usage, vocabulary: Vocabulary) -> bool:
    """`/teams/{id}/bans/{user_id}` is a user's place in a collection, not the user."""
    lexicon, last = vocabulary.lexicon, "".join(usage.segments[-1:])
    noun, attribute = split_attribute(last.strip("{}"), lexicon)
    if "{" not in last or not noun or attribute == "path":
        return False
    steps = (it for it in reversed(usage.segments) if not lexicon.path_noise.fullmatch(it))
    collection = next((it for it in steps if "{" not in it), "")
    return (
        noun[-1] not in lexicon.nouns(collection) and vocabulary.entity(noun) in vocabulary.supplied
    )


def _read_action(usage: Usage, heading: Heading, own: str | None, vocabulary: Vocabulary) -> Action:
    lexicon, outputs = vocabulary.lexicon, usage.tool.outputs
    last = "".join(heading.words[-1:])
    if outputs and shape(outputs).type == "array":
        return "list"
    if own and usage.requires(own) and ("*" in own or _ends_url(usage, own)):
        return "get"
    # What is read page by page, and needs nothing, is a list whatever it is called.
    is_paged = any(" ".join(lexicon.nouns(it)) in lexicon.paging for it in usage.parameters)
    if is_paged and not own and last not in lexicon.masses:
        said = described_object(usage, lexicon) if usage.tool.inputs.required else None
        if said is None or (said.plural and said.words[-1] == last):
            return "list"
    # `list_profiles` and `get_metrics` list records, where a parameter names one of them.
    is_plural = lexicon.inflection.is_plural("".join(lexicon.named(usage.tool.chosen_name)[-1:]))
    is_bare = not (own or usage.mode or outputs or usage.tool.inputs.required)
    if is_plural and is_bare and last in vocabulary.keyed:
        return "list"
    # `get_list(list_id)` gives a record that is called a list.
    is_one = (
        lexicon.named(usage.tool.chosen_name)[-1:] == heading.words == (last,) and not usage.mode
    )
    if (
        own
        and usage.requires(own)
        and is_one
        and heading.action == "get"
        and last in vocabulary.keyed
    ):
        return "get"
    if (
        heading.words[:1] == ("all",)
        and not usage.tool.inputs.required
        and last not in lexicon.masses
    ):
        return "list"
    if heading.plural:
        return "get" if outputs and usage.segments and not _may_hold_many(outputs) else "list"
    if heading.action == "get" and not usage.tool.inputs.required and not outputs:
        said = described_object(usage, lexicon)  # `iterations_get_active` gets all that are.
        if said.plural and last and said.words[-1] == last and last not in lexicon.read_nouns:
            return "list"
    return "get" if last in lexicon.read_nouns else heading.action


def _may_hold_many(result: Node, depth: int = 2) -> bool:
    node = shape(result)
    if not node.properties:
        return node.type in ("array", "object", None)
    return depth > 0 and any(_may_hold_many(it, depth - 1) for it in node.properties.values())
