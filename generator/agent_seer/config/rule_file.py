"""Reads and checks one of the user's rule files."""

from agent_seer.config.keys import refuse_blanks, refuse_removed, refuse_retired
from agent_seer.config.layers import laid_over, without_nulls
from agent_seer.config.retired import RETIRED_RULES
from agent_seer.config.schemas.reading import faults
from agent_seer.config.schemas.rules import NEEDED, RuleFile
from agent_seer.config.written import Written
from agent_seer.errors import SeerError
from agent_seer.files.checking import checked
from agent_seer.jsondata import Json, JsonObject


def read_layer(file: Written, earlier: JsonObject) -> JsonObject:
    """`earlier` is the merged rules that it will be laid over."""
    written, place = file.data, file.place
    if written is None:
        return {}
    said = without_nulls(written)
    refuse_blanks(written, place)
    refuse_retired(said, RETIRED_RULES, place)
    merged = laid_over(earlier, written) if isinstance(written, dict) else {}
    layer: JsonObject = checked(said, RuleFile, place, merged=merged)
    refuse_removed(earlier, merged, NEEDED, place)
    if fault := next(faults(layer, merged), None):
        raise SeerError(fault[1], place=place(fault[0]))
    for name, section in layer.items():
        _restore_nulls(section, written[name])
    return layer


def _restore_nulls(layer: Json, written: Json) -> None:
    """They are left out for the check, and remove keys in the merge."""
    if isinstance(written, dict):
        for key, value in written.items():
            if value is None:
                layer[key] = None
            else:
                _restore_nulls(layer[key], value)
