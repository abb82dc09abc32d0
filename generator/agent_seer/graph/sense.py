"""Which links, and which runs of links, are a task that someone might set."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import takewhile

from agent_seer.graph.lexicon import Lexicon
from agent_seer.graph.lineage import Lineage
from agent_seer.graph.links import Candidate, Tier, same_collection
from agent_seer.graph.usage import Usage
from agent_seer.graph.vocabulary import split_attribute
from agent_seer.jsondata import child, name_at, parts
from agent_seer.words import split_name

#: How many names down a linked parameter may lie.
_DEEPEST_NAMED = 3


def objection(candidate: Candidate, best: Candidate, lineage: Lineage, lexicon: Lexicon) -> str:
    """Why a true link makes no sensible task, or "". `best` is its parameter's best link."""
    _, producer, consumer, tier, _ = candidate
    entity = _entity(candidate)
    if tier <= Tier.DECLARED:
        return ""
    if why := _against_tools(candidate, lexicon) or _against_parameter(candidate, best, lexicon):
        return why
    ends = Counter(consumer.needs.values())
    if consumer.behaviour.action == "delete" and not consumer.behaviour.key and ends[entity] > 1:
        return f"one {entity} doesn't tell which {consumer.behaviour.entity} there is to delete"
    if producer.behaviour.effect != "read":
        is_own = producer.behaviour.action == "create" and candidate.link.field == "/id"
        if entity == producer.behaviour.entity or is_own:
            return _against_new(candidate, lineage, lexicon)
        is_made = producer.behaviour.action == "create" and entity == "user"
        return f"the {entity} is incidental to what was made" if is_made else ""
    if (sought := _sought(consumer, lexicon)) != entity and sought in producer.needed:
        return f"it would look up the {sought} that the request names"
    ended = lexicon.ended.intersection(lexicon.written(producer.full_name))
    is_for_ended = (lexicon.reviving | ended).intersection(lexicon.written(consumer.full_name))
    if ended and consumer.behaviour.action not in ("get", "list", "delete") and not is_for_ended:
        return f"no one goes on working with what is {min(ended)}"
    if why := _against_mention(candidate, best, lexicon):
        return why
    takes_out = consumer.behaviour.action == "remove" and best.link.param == consumer.behaviour.key
    if takes_out and same_collection(best.producer, consumer) > same_collection(producer, consumer):
        return f"that {entity} may not be there to remove; {best.link.producer} gives one that is"
    return _against_found(candidate, lexicon) or _against_detour(candidate, best, lineage, lexicon)


def _against_tools(candidate: Candidate, lexicon: Lexicon) -> str:
    """Some tools, and some sorts of record, belong in no task of two steps."""
    producer, consumer, entity = candidate.producer, candidate.consumer, _entity(candidate)
    for tool in filter(lexicon.is_retired, (producer.tool, consumer.tool)):
        return f"{tool.name} is deprecated"
    for usage in (it for it in (producer, consumer) if it.is_probe):
        return f"{usage.method} serves the connection, not a task"
    is_me = entity == "user" and lexicon.patterns["self"].search(
        " ".join(split_name(producer.full_name))
    )
    is_done_to = consumer.behaviour.action == "delete" and consumer.behaviour.entity == "user"
    is_done_to |= not lexicon.done_to_others.isdisjoint(lexicon.nouns(consumer.full_name))
    if is_me and is_done_to and producer.behaviour.action == "get":
        return "no one asks for that to be done to themselves"
    if entity in lexicon.commonplace:
        return f"the user would name the {entity}, with no lookup"
    is_own = consumer.behaviour.action == "create" and entity == consumer.behaviour.entity
    if is_own and lexicon.attributes.get(" ".join(lexicon.nouns(name_at(candidate.link.param)))):
        return f"a new {entity} doesn't take the id of one that exists"
    if sorts := lexicon.contrast(producer.full_name, consumer.full_name):
        return f"one tool is for {sorts[0]} records, and the other for {sorts[1]} ones"
    return ""


def _against_mention(candidate: Candidate, best: Candidate, lexicon: Lexicon) -> str:
    """A record that another only points to is worth a look, but is no way to find where to work."""
    link, producer, consumer, tier, _ = candidate
    first, then, entity = producer.behaviour, consumer.behaviour, _entity(candidate)
    incidental = f"the {entity} is incidental there, and {best.link.producer} gives it directly"
    if tier == Tier.POINTED_TO and best.tier < Tier.HELD:
        return incidental
    if tier == Tier.POINTED_TO and (then.effect != "read" or consumer.needed - {entity}):
        return f"the {entity} is incidental there, and no one would work on it for that"
    if tier < Tier.HELD or first.entity == entity:
        return ""
    name = lexicon.nouns(consumer.full_name)
    if "by" in name and name[: name.index("by")][-1:] == tuple((first.entity or "").split()[-1:]):
        return f"the {entity} is only another key of the {first.entity} that was found"
    # `get_symbol_by_name` is there to give that very value.
    head = lexicon.before_preposition(lexicon.nouns(producer.full_name))
    if head[-1:] in (lexicon.nouns(name_at(link.field))[:1], tuple(entity.split()[-1:])):
        return ""
    is_guess = producer.behaviour.assumed_returns and "*" not in link.field
    is_name = then.identifiers.get(link.param) == (entity, "name")
    if is_guess and is_name and first.entity in consumer.needed:
        return f"a {first.entity} may hold more than one {entity}"
    is_look = then.action == "get" and then.entity == entity and len(consumer.needs) == 1
    # Nothing but its place tells one of a list of bare ids from the rest.
    is_look = is_look and (is_name or not link.field.endswith("/*")) and link.field.count("*") < 2
    if best.tier <= Tier.FOUND and not is_look:
        return incidental
    # A record's own parts, such as an order's items, are another matter.
    is_pointer = tier == Tier.POINTED_TO or "*" not in link.field
    is_changed = then.action in ("update", "delete") and then.entity == entity
    if is_pointer and is_changed and not first.assumed_returns:
        return f"no one would change whichever {entity} another record happens to name"
    return ""


def _against_parameter(candidate: Candidate, best: Candidate, lexicon: Lexicon) -> str:
    """Many a parameter could take a value that no one would fetch for it."""
    link, producer, consumer, tier, _ = candidate
    then, entity, name = consumer.behaviour, _entity(candidate), name_at(link.param)
    habits = [it for it in then.habits if name in it.names]
    if shunned := next((it for it in habits if it.kind in ("once", "minor", "never")), None):
        return f"no one would look up {name}: {shunned.why}"
    if any(it.kind == "same" and child(it.at, it.names[0]) == link.param for it in habits):
        return f"{name} only repeats a parameter, which has a link of its own"
    if any(it.kind == "many" and it.names[0] == parts(link.param)[0] for it in then.habits):
        return f"a link carries one {entity}, and the tool is for several at once"
    if producer.behaviour.effect == "read" and (why := _against_lookup(candidate, lexicon)):
        return why
    if sum(it != "*" for it in parts(link.param)) > _DEEPEST_NAMED:
        return f"{name} lies too deep for a short request"
    if link.param in then.scope and tier >= Tier.HELD and producer.behaviour.entity != "user":
        return f"the {entity} is incidental there, and the user knows where they work"
    if _is_other_type(candidate, lexicon):
        return f"nothing says that the {entity} is of the type that the request names"
    is_needed = consumer.always_gives(link.param) or link.param == then.key
    if is_needed or tier == Tier.NAMED or link.param in then.scope:
        return ""
    return _against_option(candidate, best, lexicon)


def _against_lookup(candidate: Candidate, lexicon: Lexicon) -> str:
    """No one looks up a name that they would have to say anyway."""
    link, _, consumer, _, _ = candidate
    then, entity, name = consumer.behaviour, _entity(candidate), name_at(link.param)
    if not (identity := then.identifiers.get(link.param)):
        return ""
    is_name = identity.attribute in ("name", "path") and "*" in link.field
    is_sole = consumer.requires(link.param) and consumer.needed == {entity}
    if is_name and entity != then.entity and not (is_sole and then.effect == "read"):
        return f"the user would name the {entity}, with no lookup"
    own_name = (*entity.split(), "name")
    rivals = (
        other for it in then.habits if it.kind == "apart" and name in it.names for other in it.names
    )
    takers = [it for it in rivals if lexicon.nouns(it) in (("name",), own_name)]
    if then.action != "update" and entity == then.entity:
        required = consumer.tool.inputs.required
        takers += [it for it in required if it != name and lexicon.nouns(it) == own_name]
    return f"{takers[0]} takes the {entity}'s name, so no lookup is needed" if takers else ""


def _against_option(candidate: Candidate, best: Candidate, lexicon: Lexicon) -> str:
    """An optional parameter is looked up only where it plainly refers to a record."""
    link, producer, consumer, tier, _ = candidate
    then, entity, name = consumer.behaviour, _entity(candidate), name_at(link.param)
    names = [it for it in parts(link.param) if it != "*"]
    is_record = lexicon.wraps(names[0]) or " ".join(lexicon.nouns(names[0])) == then.entity
    if names[2:] or (names[1:] and then.effect != "read" and not is_record):
        return f"{name} is an optional detail of {names[0]}"
    noun, _ = split_attribute(name, lexicon)
    if not {*noun} <= {*entity.split(), *lexicon.people, *lexicon.nouns(consumer.full_name)}:
        return f"{name} is optional, and is no plain reference to the {entity}"
    node = consumer.tool.inputs.at(link.param)
    if then.action == "update" and node and "default" in lexicon.nouns(node.description):
        return f"{name} only says where, and has a default"
    is_content = any(it.kind == "content" and name in it.names for it in then.habits)
    goes_into = (
        producer.behaviour.action == "create"
        and (then.action in ("create", "add") or (then.action == "act" and is_content))
        and entity != then.entity
    )
    if tier == Tier.CREATED and goes_into:
        return ""
    if then.action == "list" and entity == then.entity and len(lexicon.nouns(name)) == 1:
        return f"it would list the {entity} that was just found"
    is_asked = producer.behaviour.action == "list" or entity not in producer.needed
    if (
        tier != Tier.FOUND
        or not is_asked
        or producer.needed - consumer.needed
        or candidate is not best
    ):
        return f"{name} is optional, and this is not the plain way to find the {entity}"
    return ""


def _sought(usage: Usage, lexicon: Lexicon) -> str:
    """The one record that a read gets by way of another, as `get_school_for_student` does."""
    written = lexicon.written(usage.full_name)
    head = lexicon.before_preposition(written)
    is_one = usage.behaviour.action == "get" and head != written and not lexicon.is_many(head)
    return "".join(lexicon.nouns(" ".join(head))[-1:]) if is_one else ""


def _is_other_type(candidate: Candidate, lexicon: Lexicon) -> bool:
    """An `object` is of the type that its call says, and only `object_type` again repeats that."""
    kind = (*_entity(candidate).split(), "type")
    given, taken = (
        {name for name in usage.parameters if lexicon.nouns(name)[-len(kind) :] == kind}
        for usage in (candidate.producer, candidate.consumer)
    )
    return bool(given) and bool(taken - given)


def _against_detour(
    candidate: Candidate, best: Candidate, lineage: Lineage, lexicon: Lexicon
) -> str:
    """The lookup must have to do with the other records that the request names."""
    _, producer, consumer, tier, _ = candidate
    first, then, entity = producer.behaviour, consumer.behaviour, _entity(candidate)
    known = {it.entity for it in first.identifiers.values()} | {it.entity for it in first.provides}
    if outside := _outside(candidate, lineage):
        return f"the lookup is not within the {outside} that the request names"
    if entity in producer.needed and [*consumer.needs.values()].count(entity) > 1:
        return f"the request would have to tell three {lexicon.inflection.plural(entity)} apart"
    inside = [
        at for at in list(consumer.needs)[1:] if entity in lineage.holders(consumer.needs[at])
    ]
    if len({consumer.needs[at] for at in inside}) > 1:
        return f"someone who has the ids of records deep in the {entity} has its id too"
    if _is_of_another_service(candidate, best, lexicon):
        return f"it is another service's {entity}: {best.link.producer} gives the right one"
    unrelated = consumer.needed - known - {entity}
    if tier >= Tier.HELD and unrelated and candidate is not best:
        return f"that {entity} has nothing to do with the {min(unrelated)} that the request names"
    is_plainer = best.tier <= Tier.FOUND and not best.producer.needed - consumer.needed
    if is_plainer and tier >= Tier.HELD and then.effect != "read" and then.entity == entity:
        return f"no one would change whichever {entity} another record happens to name"
    if is_plainer and unrelated and producer.needed - consumer.needed:
        return f"it is a detour: {best.link.producer} gives the {entity} directly"
    said = set(filter(lexicon.is_qualifier, lexicon.nouns(producer.full_name)))
    if (
        first.action == "get"
        and then.action == "update"
        and said & {*lexicon.nouns(consumer.full_name)}
    ):
        return f"that {entity} is the {min(said)} one already"
    return ""


def _is_of_another_service(candidate: Candidate, best: Candidate, lexicon: Lexicon) -> bool:
    """`mail_list_orders` gives the orders that `mail_get_logs` takes, and `dns_list_orders` not."""
    usages = (candidate.producer, best.producer, candidate.consumer)
    ours, own, taker = (lexicon.written(it.full_name) for it in usages)
    is_prefixed = own[2:] and own[:1] == taker[:1] != ours[:1] and not lexicon.is_verb(own[0])
    # `org_list_teams` and `repo_list_teams` are two views of one service's teams.
    is_place = not lexicon.scopes.isdisjoint(lexicon.nouns(" ".join((*own[:1], *ours[:1]))))
    return bool(is_prefixed) and not is_place and ours[1 - len(own) :] == own[1:]


def _outside(candidate: Candidate, lineage: Lineage) -> str:
    """A record that the consumer looks in for the linked one, and the producer knows nothing of."""
    link, producer, consumer, _, _ = candidate
    first, then = producer.behaviour, consumer.behaviour
    holders = lineage.holders(_entity(candidate)) & consumer.needed
    if link.param == then.key and then.action in ("get", "update", "delete") and producer.needs:
        before = takewhile(lambda at: at != link.param, consumer.needs)
        holders |= {consumer.needs[at] for at in before}
    known = {it.entity for it in first.identifiers.values()} | {it.entity for it in first.provides}
    return min(holders - known, default="")


def _against_new(candidate: Candidate, lineage: Lineage, lexicon: Lexicon) -> str:
    consumer, entity = candidate.consumer, _entity(candidate)
    then = consumer.behaviour
    name = lexicon.nouns(consumer.full_name)
    is_undone = then.action == "act" and lexicon.patterns["undone"].match(name[0])
    if is_undone or not lexicon.reviving.isdisjoint(name):
        return f"a new {entity} has not been closed or put away"
    is_about_it = lexicon.bare(lexicon.before_preposition(name))[-1:]
    if then.action == "get" and then.entity != entity and is_about_it != tuple(entity.split()[-1:]):
        return f"a new {entity} has no {then.entity or 'history'} to show yet"
    said = {*name} - {*lexicon.nouns(candidate.producer.full_name)}
    if then.action == "list" or (then.effect == "read" and said & lexicon.gathered):
        return f"a new {entity} has nothing to list yet"
    if then.action == "remove" or lexicon.emptying.intersection(split_name(consumer.full_name)):
        return f"nothing has been added to a new {entity}, nor it to anything"
    if outside := _outside(candidate, lineage):
        return f"the new {entity} is not within the {outside} that the request names"
    children = (
        at
        for at, other in consumer.needs.items()
        if lineage.parent(consumer, at) == entity or entity in lineage.holders(other)
    )
    # The same goes for a sub-issue, though it is an issue too.
    kin = (at for at in consumer.needs if at != candidate.link.param and then.action != "add")
    is_parent = any(lexicon.inner.intersection(split_name(at)) for at in kin)
    if any(children) or is_parent or (then.action == "delete" and then.entity != entity):
        return f"a new {entity} holds no other records yet"
    return ""


def _against_found(candidate: Candidate, lexicon: Lexicon) -> str:
    link, producer, consumer, _, _ = candidate
    first, then, entity = producer.behaviour, consumer.behaviour, _entity(candidate)
    is_given = link.param_name in producer.tool.inputs.required and link.param_name != "id"
    is_given = is_given and "*" not in link.field and first.entity == entity
    if first.action == "get" and (
        is_given or then.identifiers[link.param] in first.identifiers.values()
    ):
        return f"the first call needs that {entity} to find its record"
    others = consumer.needed - {entity}
    is_there = others & producer.needed or (
        link.param == then.key and same_collection(producer, consumer)
    )
    verb = split_name(consumer.tool.chosen_name)[0]
    is_there = is_there or any(
        it.startswith(verb) and it.endswith("ed") for it in split_name(producer.tool.chosen_name)
    )
    if first.entity == entity and _reads_by_ids(producer, lexicon):
        return f"the first call needs the ids of the {lexicon.inflection.plural(entity)} already"
    if first.entity == then.entity == entity and then.effect == "read":
        is_whole = _object_of(producer, lexicon) == _object_of(consumer, lexicon)
        is_same = first.action == then.action == "get" and (is_whole or first.key in producer.needs)
        lists = "list" in (then.action, *map(lexicon.verbs.get, lexicon.nouns(consumer.full_name)))
        if is_same or (lists and is_whole and _reads_by_ids(consumer, lexicon)):
            return f"the first call shows that {entity} already"
    if then.action == "add" and is_there:
        return "it would add what is there already"
    if entity == then.entity:
        return ""
    # A call may pick one of the many that a record holds, such as an order's items, to change it.
    picks = first.action == "get" and "*" in link.field and link.param.count("/") < 3
    if then.action == "update" and then.entity in producer.needed and not picks:
        return f"it would give the {then.entity} the {entity} that it has already"
    if then.entity == first.entity and then.action == "create":
        return f"it would create the {then.entity} that was just found"
    if then.entity == first.entity and then.effect == "read":
        return f"it would look for the {then.entity} that was just found"
    return ""


def _object_of(usage: Usage, lexicon: Lexicon) -> tuple[str, ...]:
    """The words of a name that say what a read gives: "user" for `get_current_user`."""
    head = lexicon.before_preposition(lexicon.nouns(usage.full_name))
    return tuple(it for it in head if not (lexicon.is_verb(it) or lexicon.is_qualifier(it)))


def _reads_by_ids(usage: Usage, lexicon: Lexicon) -> bool:
    """Is it a list of the very records that it is given?"""
    own = (at for at, entity in usage.needs.items() if entity == usage.behaviour.entity)
    is_many = any("*" in at or lexicon.is_many(split_name(at)) for at in own)
    return usage.behaviour.effect == "read" and is_many


def is_direct(candidate: Candidate) -> bool:
    """Only a link that its call can't do without, and that is no side effect, joins others."""
    return candidate.tier <= Tier.DECLARED or (
        candidate.tier < Tier.POINTED_TO and candidate.consumer.always_gives(candidate.link.param)
    )


def continues(
    run: Sequence[Candidate], following: Candidate, linked: Container[str], lexicon: Lexicon
) -> bool:
    """Does one more link make a longer task of a run, and not a detour?"""
    last, link = run[-1], following.link
    steps = [it.producer for it in run]
    middle, then = following.producer.behaviour, following.consumer.behaviour
    had = {_entity(it) for it in run} | {it for step in steps for it in step.needed}
    if last.link.consumer_mode != link.producer_mode or _entity(following) in had:
        return False
    if _sought(following.consumer, lexicon) in had:
        return False
    # What a record only mentions is hard enough to ask for once.
    is_far = following.tier >= Tier.HELD and any(it.tier >= Tier.HELD for it in run)
    if is_far and then.effect != "read":
        return False
    if any(step.tool is following.consumer.tool for step in steps):
        return False
    if any(f"{step.tool.name}>{link.consumer}.{link.param_name}" in linked for step in steps):
        return False
    if middle.action == "create":
        undoes = not lexicon.undoing.isdisjoint(lexicon.nouns(following.consumer.full_name))
        return then.action in ("create", "add", "act") and not undoes
    if last.producer.behaviour.action == "create":
        return False
    # A search that is narrowed by a record which plays no other part makes a long task longer.
    if (
        steps[0].behaviour.action == middle.action == "list"
        and steps[0].needed - following.consumer.needed
    ):
        return False
    found = {step.behaviour.entity for step in steps}
    return not (then.action in ("create", "list") and then.entity in found)


def converge(one: Candidate, other: Candidate, lineage: Lineage) -> bool:
    """Can two links into one call come from steps that don't depend on each other?"""
    if one.link.producer == other.link.producer or one.consumer is not other.consumer:
        return False
    actions = {one.producer.behaviour.action, other.producer.behaviour.action}
    if _entity(one) == _entity(other):
        # One list would give both, and an id and a token of one record can't come from two places.
        first, second = (
            it.consumer.behaviour.identifiers.get(it.link.param) for it in (one, other)
        )
        return first == second and "list" not in actions
    if any(_entity(a) in lineage.holders(_entity(b)) for a, b in ((one, other), (other, one))):
        return False
    if any(_looks_within(a, b) for a, b in ((one, other), (other, one))):
        return False
    if max(one.tier, other.tier) >= Tier.HELD:
        return False  # A value that another record happens to hold is hard enough to ask for alone.
    if actions == {"create"}:
        return one.consumer.behaviour.action == "add"
    return all(
        _entity(first) not in second.producer.needed
        and _entity(first) != second.producer.behaviour.entity
        for first, second in ((one, other), (other, one))
    )


def _looks_within(lookup: Candidate, place: Candidate) -> bool:
    """A task is looked up in the list that the call names first, so one step needs the other."""
    order = list(lookup.consumer.behaviour.identifiers)
    takes = any(
        it.entity == _entity(place) for it in lookup.producer.behaviour.identifiers.values()
    )
    params = (place.link.param, lookup.link.param)
    return takes and [it for it in order if it in params] == list(params)


def _entity(candidate: Candidate) -> str:
    """The entity whose record a link carries. A rule may link a parameter that names none."""
    identity = candidate.consumer.behaviour.identifiers.get(candidate.link.param)
    return identity.entity if identity else candidate.link.param_name
