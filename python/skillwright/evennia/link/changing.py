"""Applies staff's patches, and keeps the ledger."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any

from django.db import DatabaseError
from evennia.objects.models import ObjectDB
from evennia.utils import logger

from skillwright import Refusal
from skillwright.evennia import content, patch, requests
from skillwright.evennia.link import queue
from skillwright.evennia.link.listing import iso, page_of
from skillwright.evennia.link.reading import keys_of
from skillwright.evennia.link.request import field, field_if_any, items, mapping_in
from skillwright.evennia.link.tokens import Caller
from skillwright.evennia.models import LedgerEntry, Participant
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


def require_unlocked(storage: patch.Storage) -> None:
    """Even a refusal would show what such an attribute holds."""
    locked = ObjectDB.db_attributes.through.objects.filter(objectdb_id=storage.character.id)
    for key, category, locks in locked.values_list(
            "attribute__db_key", "attribute__db_category", "attribute__db_lock_storage"):
        if ("attrread" in locks or "attredit" in locks) and (
                key.lower(), category or "") in keys_of(storage.mapping):
            raise patch.Refusal(f"its attribute '{key}' is locked")


@contextlib.contextmanager
def restored_on_failure(storage: patch.Storage) -> Iterator[None]:
    """A rollback does not reach what Evennia keeps in memory, and would later store again."""
    before = {name: storage.read(name) for name in storage.mapping["attributes"]}
    applied = patch.applied_to(storage.character)
    try:
        yield
    except DatabaseError:
        for name in [name for name in before if storage.read(name) != before[name]]:
            with contextlib.suppress(DatabaseError):
                storage.write_one(name, before[name])
        storage.character.attributes.add(patch.APPLIED, applied, category=patch.APPLIED_CATEGORY)
        raise


def apply_one(changes: Data, whole: Data, caller: Caller, reason: str, terms: Data | None) -> Data:
    """On the reactor. The values, the patch's id, the ledger's entry and the approval of any
    request that `terms` names are stored as one."""
    version = content.if_any()
    request = queue.numbered(terms) if terms else None
    if request:
        reason = (f"Request {request.id}, asked by {request.asked_by} and proposed by "
                  f"{request.proposed_by}: {request.text[:500]}")
    record = changes.pop("record", "")
    entry = LedgerEntry(account=caller.name, reason=reason, character=changes["object"],
                        name=changes["name"][:255], patch=whole["id"], changes=json.dumps(changes),
                        record=record, content=version.number if version else None)
    try:
        storage = patch.find_character(changes, whole["mapping"], storage_type())
        if whole["id"] in patch.applied_to(storage.character):
            return {"is_applied": True, "outcome": "applied before"}
        due = patch.changes_due(storage.character, changes)
        queue.require_allowed(caller, storage.character, due, request, terms)
        # A fight has its own copy of the tree, and could not hand back a gain in what has gone.
        if due.get("remove") and Participant.objects.filter(character=storage.character.id,
                                                            is_in=True).exists():
            return {"is_applied": False, "is_put_off": True, "outcome": "it is in a fight"}
        require_unlocked(storage)
        entry.character, entry.changes = storage.character.id, json.dumps(due)
        with restored_on_failure(storage), atomically():
            entry.outcome = patch.apply_to_character(storage, changes, whole)
            entry.save()
            if request and terms:
                requests.decide(request, "approved", caller.name, field(terms, "reply", str)[:2000])
        if request:
            requests.deliver(storage.character)
        return {"is_applied": True, "outcome": entry.outcome}
    except DatabaseError:  # the editor tries again
        raise
    except Exception as error:  # one character's odd data must not stop the others
        why = str(error)
        if not isinstance(error, (patch.Refusal, Refusal)):
            logger.log_trace("Skillwright cannot apply a patch.")
            why = "it met a fault, which its log shows"
    entry.id, entry.outcome = None, f"refused: {why}"
    entry.save()
    return {"is_applied": False, "outcome": why}


def apply_patch(caller: Caller, body: Data) -> Data:
    whole, reason = field(body, "patch", dict), field(body, "reason", str)[:2000]
    if field(whole, "format", int) != patch.PATCH_FORMAT or len(field(whole, "id", str)) > 32:
        raise Refusal("The patch is in a format that the game's Skillwright does not take")
    mapping = mapping_in(whole, caller, "change")
    characters = items(whole, "characters", MOST_CHARACTERS)
    for changes in characters:
        field(changes, "name", str)
        changes["record"] = field_if_any(changes, "record", str) or ""
        changes["object"] = field_if_any(changes, "object", int)
        require_within_mapping(changes, mapping)
    terms = field_if_any(body, "request", dict)
    if terms is not None:
        field(terms, "reply", str)
    return {"outcomes": [on_reactor(apply_one, changes, whole, caller, reason, terms)
                         for changes in characters]}


def read_ledger(caller: Caller, body: Data) -> Data:
    entries = LedgerEntry.objects.filter(name__icontains=field_if_any(body, "name", str) or "")
    return page_of(entries.exclude(outcome=LedgerEntry.GAINED), body, lambda each: {
        "time": iso(each.time), "account": each.account, "reason": each.reason,
        "object": each.character, "name": each.name, "changes": json.loads(each.changes),
        "outcome": each.outcome, "content": each.content})
