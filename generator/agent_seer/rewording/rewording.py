"""The optional pass: a model rewords the user's messages, and a checker tries the result."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TypeAlias

from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool
from agent_seer.rewording import telling
from agent_seer.rewording.asking import call_each, fill, key_of
from agent_seer.rewording.cache import Cache
from agent_seer.rewording.checker import Checker, Trial
from agent_seer.rewording.drafts import Draft, drafted, why_unsent
from agent_seer.rewording.prompts import Prompt, prompt_for
from agent_seer.rewording.rulings import Ruling, after_trials, ruling
from agent_seer.upkeep.review import refused_wording
from agent_seer.validation.excerpts import Excerpt
from agent_seer.validation.rewrites import Rewrites

#: A scenario's id, and the turn of one of its messages.
_Place: TypeAlias = tuple[str, int]
#: Those to reword, each with what its rewrite must keep.
_Messages: TypeAlias = Mapping[_Place, list[Excerpt]]

_CACHE = "seer-reword.jsonl"


class Rewording:
    """`reworder` takes the place of the model that rewrites. `offline` uses the cache alone."""

    def __init__(
        self,
        config: Config,
        rules: Rules,
        tools: Mapping[str, Tool],
        *,
        reworder: Callable[[str], str] | None = None,
        progress: Callable[[str, int, int], None] | None = None,
        announce: Callable[[str], None] | None = None,
        offline: bool = False,
    ) -> None:
        self._config, self._rules, self._tools = config, rules, tools
        self._reworder = None if offline else reworder
        self._has_writer = bool(self._reworder or "model" in config.reword)
        self._progress = progress or (lambda stage, done, total: None)
        self._announce = announce or (lambda line: None)
        self._offline = offline
        self._errors: dict[str, str] = {}
        self._rewrites = Rewrites(tools, rules, is_run=bool(config.reword))
        self._checker = Checker(config, rules, tools, self._cache) if config.reword else None

    @cached_property
    def _cache(self) -> Cache:
        file = self._config.folder / self._config.reword.get("cache", _CACHE)
        return Cache(file, private=self._config.sensitive)

    def of(
        self, scenarios: Sequence[Scenario], settled: Mapping[str, Scenario]
    ) -> tuple[tuple[Scenario, ...], list[Notice]]:
        """The scenarios with each good rewrite in place, and what became of the others.

        `settled` holds those that a review has accepted or worded, as they were before it.
        """
        reviewed = {it.id: it for it in scenarios if it.template_task}
        old = {it.id: settled[it.id] if it.id in reviewed else it for it in scenarios}
        places, outcomes = self._to_send(scenarios)
        drafts = self._drafts(places, old, reviewed)
        new = _proposed(reviewed, drafts)
        rulings = self._rulings(new, old)
        for id, draft in drafts.items():
            outcomes.update(it or rulings[id].refusal for it in draft.outcomes)
        unanswered = len(places) - sum(len(it.outcomes) for it in drafts.values())
        outcomes["no answer is cached" if self._offline else "the request failed"] = unanswered
        notices = [telling.summary(+outcomes)] if self._has_writer else []
        notices += (
            refused_wording(id, it.explanation, self._config.review)
            for id, it in rulings.items()
            if it.refusal and id in reviewed
        )
        notices += telling.failures(self._errors | (self._checker.errors if self._checker else {}))
        notices += telling.suspects(rulings, settled)
        kept = {id: it for id, it in new.items() if not rulings[id].refusal}
        return tuple((old | kept).values()), notices

    def _to_send(self, scenarios: Sequence[Scenario]) -> tuple[_Messages, Counter[str]]:
        """The messages to reword; and the others, counted by reason."""
        places, unsent = {}, Counter[str]()
        for scenario in scenarios if self._has_writer else ():
            for turn in range(len(scenario.messages)):
                kept = self._rewrites.to_keep(scenario, turn)
                if scenario.template_task:
                    unsent["a review worded it"] += 1
                elif not self._rules.section("reword").get(scenario.language, {}).get("prompt"):
                    unsent[f"the rules have no reword.{scenario.language}.prompt"] += 1
                elif why := why_unsent(scenario, turn, kept):
                    unsent[why] += 1
                else:
                    places[scenario.id, turn] = kept
        return places, unsent

    def _drafts(
        self,
        places: _Messages,
        old: Mapping[str, Scenario],
        reviewed: Mapping[str, Scenario],
    ) -> dict[str, Draft]:
        """Says what is still to be paid for, and then asks for the rewrites that are lacking."""
        progress = partial(self._progress, "Rewording")
        if self._reworder:
            texts = {(id, turn): old[id].messages[turn] for id, turn in places}
            written = call_each(self._reworder, texts.values(), progress)
            drafts = self._drafted({at: written[it] for at, it in texts.items()}, old)
            self._tell_cost({}, _proposed(reviewed, drafts), old)
            return drafts
        prompts = {(id, turn): self._prompt(old[id], turn, it) for (id, turn), it in places.items()}
        keys = {at: key_of(it, self._config.reword) for at, it in prompts.items()}
        answers = {at: self._cache.get(it) for at, it in keys.items()}
        lacking = {at: it for at, it in keys.items() if answers[at] is None}
        drafts = self._drafted(answers, old)
        self._tell_cost(lacking, _proposed(reviewed, drafts), old)
        if self._offline or not lacking:
            return drafts
        by_key = {keys[at]: it for at, it in prompts.items()}
        errors = fill(self._cache, by_key, self._config.reword, progress)
        self._errors = {id: errors[key] for (id, _), key in lacking.items() if key in errors}
        waiting = {id for id, _ in lacking}
        fresh = {at: self._cache.get(it) for at, it in keys.items() if at[0] in waiting}
        return drafts | self._drafted(fresh, old)

    def _tell_cost(
        self,
        lacking: Mapping[_Place, str],
        new: Mapping[str, Scenario],
        old: Mapping[str, Scenario],
    ) -> None:
        """`lacking` has the cache's key for each rewrite that is yet to be asked for."""
        if not self._checker:
            return
        due = {id: ruling(self._checker, it, old[id]).lacking for id, it in new.items()}
        due |= {id: Trial(old[id]) for id, _ in lacking}
        if trials := [*filter(None, due.values())]:
            requests, model = len({*lacking.values()}), self._config.reword.get("model", "")
            self._announce(telling.estimate(requests, model, trials, self._checker.model))

    def _prompt(self, scenario: Scenario, turn: int, kept: list[Excerpt]) -> Prompt:
        known = self._rules.section("reword")[scenario.language]
        return prompt_for(scenario, turn, kept, self._tools, known)

    def _drafted(
        self, answers: Mapping[_Place, str | None], old: Mapping[str, Scenario]
    ) -> dict[str, Draft]:
        by_id: dict[str, dict[int, str]] = defaultdict(dict)
        for (id, turn), answer in answers.items():
            if answer is not None:
                by_id[id][turn] = answer
        return {id: drafted(old[id], it, self._rewrites) for id, it in by_id.items()}

    def _rulings(
        self, new: Mapping[str, Scenario], old: Mapping[str, Scenario]
    ) -> dict[str, Ruling]:
        if not self._checker:
            return dict.fromkeys(new, Ruling())
        if self._offline:
            return {id: ruling(self._checker, it, old[id]) for id, it in new.items()}
        return after_trials(self._checker, new, old, partial(self._progress, "Checking"))


def _proposed(reviewed: Mapping[str, Scenario], drafts: Mapping[str, Draft]) -> dict[str, Scenario]:
    return {**reviewed, **{id: it.scenario for id, it in drafts.items() if it.scenario}}
