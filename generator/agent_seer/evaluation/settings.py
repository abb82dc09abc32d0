"""The `run` key of seer.yaml. docs/reference/commands.md describes each setting."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RunSettings:
    results: str = "seer-results"
    concurrency: int = 4
    repeats: int = 1
    distractors: int | None = None
    max_steps: int = 20
    timeout: float = 300
    max_tokens: int | None = None
