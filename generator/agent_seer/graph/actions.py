"""A call's action, entity and key, once its identifiers are known."""

from collections.abc import Mapping

from agent_seer.graph.heading import READS, Heading
from agent_seer.graph.identifiers import TOKEN
from agent_seer.graph.lexicon import mentions
from agent_seer.graph.usage import Usage, shape
from agent_seer.graph.vocabulary import Vocabulary, split_attribute
from agent_seer.jsondata import name_at, parts
from agent_seer.model.behaviour import Action, Behaviour, Effect, Identity


def settle(
    usage: Usage, heading: Heading, identifiers: Mapping[str, Identity], vocabulary: Vocabulary
) -> Behaviour:
    """All of a behaviour that doesn't depend on the result."""
    scope = _scope(identifiers, vocabulary)
    subject = subject_of(usage, heading, vocabulary)
    needed = {at: it for at, it in identifiers.items() if usage.requires(at) and it != TOKEN}
    own = _own_key(usage, subject, identifiers)
    action = _action(usage, heading, own, [at for at in needed if at not in scope], vocabulary)
    key = None if action in ("list", "create", "login", "logout") else own
    if action == "update" and key and _only_names(usage, identifiers):
        key = (
            _parent_key(usage, heading, {k: v for k, v in needed.items() if k not in scope}) or key
        )
    if action in ("add", "remove"):
        key = key or next((at for at in reversed(needed) if at not in scope), None)
    elif action in ("get", "update", "act") and not key:
        stands_alone = action == "get" and subject in vocabulary.keyed | vocabulary.supplied
        key = None if stands_alone else _parent_key(usage, heading, needed)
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


def effect_of(action: Action, usage: Usage) -> Effect:
    if action in READS:
        return "read"
    hinted = usage.tool.annotations.get("destructiveHint") is True and not usage.mode
    return "destructive" if action == "delete" or hinted else "write"


def subject_of(usage: Usage, heading: Heading, vocabulary: Vocabulary) -> str:
    """The entity that the name speaks of or, for a search that names none, the description."""
    lexicon = vocabulary.lexicon
    subject = vocabulary.entity(heading.words)
    said = lexicon.nouns(lexicon.sentence(usage.description))
    unsaid = not subject or (subject not in vocabulary.keyed and subject.split()[-1] not in said)
    if unsaid and heading.action in ("list", "create") and not heading.plural:
        named = (name for name, _ in mentions(said, vocabulary.keyed) if name not in lexicon.scopes)
        return vocabulary.entity(tuple(next(named, subject).split()))
    return subject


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
    last = f"/{usage.segments[-1].strip('{}')}" if usage.segments else ""
    if last in identifiers and "{" in usage.segments[-1]:
        return last
    own = [at for at, identity in identifiers.items() if identity.entity == subject]
    return min(own, key=lambda at: not usage.requires(at), default=None)


def _parent_key(usage: Usage, heading: Heading, needed: Mapping[str, Identity]) -> str | None:
    """`update_issue_title` is about the issue, and so is `POST /issues/{id}/lock`."""
    in_path = [at for at in needed if f"{{{at[1:]}}}" in usage.segments]
    if in_path:
        return max(in_path, key=lambda at: usage.segments.index(f"{{{at[1:]}}}"))
    spoken = f" {' '.join((*heading.words, *heading.rest))} "
    named = [at for at, it in needed.items() if f" {it.entity} " in spoken]
    if not named and (usage.mode or not heading.words):
        return next(reversed(needed), None)
    return min(named, key=lambda at: spoken.index(f" {needed[at].entity} "), default=None)


def _only_names(usage: Usage, identifiers: Mapping[str, Identity]) -> bool:
    """An update whose required parameters all name records sets one of them on another."""
    return not usage.segments and all(
        any(parts(at)[0] == name for at in identifiers) for name in usage.parameters
    )


def _action(
    usage: Usage, heading: Heading, own: str | None, needed: list[str], vocabulary: Vocabulary
) -> Action:
    action = heading.action
    if action in ("get", "list"):
        return _read_action(usage, heading, own, vocabulary)
    exists = own is not None and usage.requires(own)
    # `/teams/{id}/members/{user_id}` names a user's place in a collection, not a record of its own.
    membership = bool(own and usage.segments) and _is_membership(usage, heading, vocabulary)
    if action == "add":
        joins = exists or (needed and (not heading.words or usage.method == "PUT"))
        return "add" if joins else "create"
    if action == "remove":
        apart = heading.rest or len(needed) != 1 or membership or not exists or heading.plural
        return "remove" if apart or "'remove'" not in heading.evidence else "delete"
    if membership and usage.method in ("PUT", "DELETE"):
        return "add" if usage.method == "PUT" else "remove"
    return action


def _is_membership(usage: Usage, heading: Heading, vocabulary: Vocabulary) -> bool:
    last = usage.segments[-1]
    noun, _ = split_attribute(last.strip("{}"), vocabulary.lexicon)
    if "{" not in last or not noun:
        return False
    collection = next((it for it in reversed(usage.segments) if "{" not in it), "")
    words = vocabulary.lexicon.nouns(collection)
    return noun[-1] not in words and vocabulary.entity(noun) in vocabulary.supplied


def _read_action(usage: Usage, heading: Heading, own: str | None, vocabulary: Vocabulary) -> Action:
    outputs = usage.tool.outputs
    is_whole = bool(heading.words) and heading.words[-1] in vocabulary.lexicon.wholes
    if own and usage.requires(own) and (is_whole or "*" in own) and not usage.segments:
        return "get"
    if heading.action == "list" and not is_whole:
        return "list"
    if outputs and shape(outputs).type == "array":
        return "list"
    return "list" if heading.plural else "get"
