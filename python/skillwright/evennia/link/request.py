"""One call from an editor. All that is in it is checked as it is asked for."""

from typing import Any, Optional, TypeVar

from skillwright import Refusal
from skillwright.evennia import content
from skillwright.evennia.link.tokens import Caller
from skillwright.evennia.patch import Data
from skillwright.evennia.threads import on_reactor

MOST_ATTRIBUTES = 200

T = TypeVar("T")


def field(holder: Any, key: str, kind: type[T]) -> T:
    value = holder.get(key) if isinstance(holder, dict) else None
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < 2**62):
        raise Refusal(f"The call's '{key}' is missing, or is no proper {kind.__name__}")
    return value


def field_if_any(holder: Data, key: str, kind: type[T]) -> Optional[T]:
    return None if holder.get(key) is None else field(holder, key, kind)


def items(holder: Data, key: str, most: int) -> list[Any]:
    found = field(holder, key, list)
    if len(found) > most:
        raise Refusal(f"The call has more than {most} '{key}', which is the limit")
    return found


def mapping_in(holder: Data, caller: Caller, right: str) -> Data:
    """The editor says which attributes hold a character, as the game may have no project."""
    mapping = field(holder, "mapping", dict)
    attributes = field(mapping, "attributes", dict)
    if len(attributes) > MOST_ATTRIBUTES or field(mapping, "tree", str) not in attributes:
        raise Refusal("The call's mapping is faulty")
    for name in attributes:
        field_if_any(attributes, name, str)
    if right not in caller.rights_to_any_attribute:
        version = on_reactor(content.if_any)
        if version is None or mapping != version.game.mapping:
            raise Refusal(f"{caller.name} may use only the mapping that has been published")
    return mapping
