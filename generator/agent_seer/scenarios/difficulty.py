"""Difficulty, from a scenario's structure alone. docs/reference/scenarios.md states the rule."""

from agent_seer.model.scenario import Difficulty
from agent_seer.scenarios.skeleton import Skeleton

_MANY_ARGUMENTS = 5


def difficulty(skeleton: Skeleton) -> Difficulty:
    steps = [step for step in skeleton.steps if step.voice != "retry"]
    taken = [it for step in steps for it in step.taken.values()]
    points = (
        (skeleton.kind != "single")
        + (len(steps) > 2)
        + any(it.pick for it in taken)
        + (skeleton.condition is not None)
        + any(len(step.arguments) >= _MANY_ARGUMENTS for step in steps)
    )
    return "easy" if points == 0 else "medium" if points == 1 else "hard"
