"""Applies staff's patches, and keeps the ledger."""

import json
from typing import Any

from evennia.utils import logger

from skillwright import Refusal
from skillwright.evennia import content, patch
from skillwright.evennia.link.listing import iso, page_of
from skillwright.evennia.link.request import field, field_if_any, items, mapping_in
from skillwright.evennia.link.tokens import Caller
from skillwright.evennia.models import LedgerEntry
from skillwright.evennia.patch import Data
from skillwright.evennia.storage import storage_type
from skillwright.evennia.threads import atomically, on_reactor

MOST_CHARACTERS = 100
MOST_CHANGES = 1000  # of one character, which are all made in one stay on the reactor


def require_within_mapping(changes: Any, mapping: Data) -> None:
    if not isinstance(changes, dict):
        raise Refusal("The patch is faulty")
    if sum(len(each) for each in changes.values() if isinstance(each, list)) > MOST_CHANGES:
        raise Refusal(f"The patch has more than {MOST_CHANGES} changes for one character")
    for change in field_if_any(changes, "attributes", list) or []:
        path = f"{field_if_any(change, 'in', str) or field(change, 'key', str)}."
        if not any(path.startswith(f"{name}.") for name in mapping["attributes"]):
            raise Refusal("The patch changes an attribute that its mapping does not name")
    for earlier in (field_if_any(changes, "after", dict) or {}).values():
        require_within_mapping(earlier, mapping)


def apply_one(changes: Data, whole: Data, account: str, reason: str) -> Data:
    """On the reactor. The values, the patch's id and the ledger's entry are stored as one."""
    version = content.if_any()
    entry = LedgerEntry(account=account, reason=reason, character=changes["object"],
                        name=changes["name"][:255], patch=whole["id"], changes=json.dumps(changes),
                        content=version.number if version else None)
    try:
        with atomically():
            entry.save()  # first, so that a ledger which cannot be written stops the change
            storage = patch.find_character(changes, whole["mapping"], storage_type())
            entry.changes = json.dumps(patch.changes_due(storage.character, changes))
            outcome = entry.outcome = patch.apply_to_character(storage, changes, whole)
            entry.character = storage.character.id
            if outcome == "applied before":
                entry.delete()
            else:
                entry.save()
        return {"object": changes["object"], "is_applied": True, "outcome": outcome}
    except Exception as error:  # one character's odd data must not stop the others
        if not isinstance(error, patch.Refusal):
            logger.log_trace("Skillwright cannot apply a patch.")
        why = str(error) if isinstance(error, patch.Refusal) else "the game's log says why"
    entry.id, entry.outcome = None, f"refused: {why}"
    entry.save()
    return {"object": changes["object"], "is_applied": False, "outcome": why}


def apply_patch(caller: Caller, body: Data) -> Data:
    whole, reason = field(body, "patch", dict), field(body, "reason", str)[:2000]
    if field(whole, "format", int) != patch.PATCH_FORMAT or len(field(whole, "id", str)) > 32:
        raise Refusal("The patch is in a format that the game's Skillwright does not take")
    mapping = mapping_in(whole, caller, "change")
    characters = items(whole, "characters", MOST_CHARACTERS)
    for changes in characters:
        field(changes, "name", str)
        changes["object"] = field_if_any(changes, "object", int)
        require_within_mapping(changes, mapping)
    return {"outcomes": [on_reactor(apply_one, changes, whole, caller.name, reason)
                         for changes in characters]}


def read_ledger(caller: Caller, body: Data) -> Data:
    entries = LedgerEntry.objects.filter(name__icontains=field_if_any(body, "name", str) or "")
    return page_of(entries, body, lambda each: {
        "time": iso(each.time), "account": each.account, "reason": each.reason,
        "object": each.character, "name": each.name, "changes": json.loads(each.changes),
        "outcome": each.outcome, "content": each.content})
