"""Agent Seer writes an agent's evaluation set from its tool specifications, and scores the agent.

The names in `__all__` are the public API. Every module below this one is private, and may
change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from agent_seer.api.comparing import compare
    from agent_seer.api.evaluation import score, serve
    from agent_seer.api.generation import build, generate, load_suite
    from agent_seer.api.learning import learn, probe
    from agent_seer.api.running import estimate, run
    from agent_seer.api.teaching import explain, init, refresh
    from agent_seer.api.upkeep import check, diff, export, lint, measure, review, validate
    from agent_seer.config.loading import load_config
    from agent_seer.errors import SeerError

__all__ = [
    "SeerError",
    "build",
    "check",
    "compare",
    "diff",
    "estimate",
    "explain",
    "export",
    "generate",
    "init",
    "learn",
    "lint",
    "load_config",
    "load_suite",
    "measure",
    "probe",
    "refresh",
    "review",
    "run",
    "score",
    "serve",
    "validate",
]

# Imported on first use, so that `seer-gen --help` doesn't pay for the libraries behind them.
_HOMES = {
    "errors": ("SeerError",),
    "config.loading": ("load_config",),
    "api.generation": ("build", "generate", "load_suite"),
    "api.evaluation": ("score", "serve"),
    "api.comparing": ("compare",),
    "api.running": ("estimate", "run"),
    "api.learning": ("learn", "probe"),
    "api.teaching": ("explain", "init", "refresh"),
    "api.upkeep": ("check", "diff", "export", "lint", "measure", "review", "validate"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
