"""How much one file may hold. docs/reference/limits.md states each figure."""

from agent_seer.errors import SeerError

MEGABYTE = 2**20
#: Specifications, seer.yaml and rules.
MAX_INPUT_BYTES = 64 * MEGABYTE
#: Sets, traces and the files of an output folder, which grow with the number of scenarios.
MAX_RECORDS_BYTES = 1024 * MEGABYTE
MAX_NESTING = 128
#: Values that YAML aliases add. Each 50 characters of text count as one more.
MAX_ALIASED_VALUES = 500_000


def too_deep(place: str) -> SeerError:
    problem = f"values are nested more than {MAX_NESTING} deep, which is the limit"
    return SeerError(problem, place=place, mend="Flatten them.")
