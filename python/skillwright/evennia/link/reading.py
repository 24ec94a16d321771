"""Reads characters. Evennia stores each change to an attribute at once, so they are read straight
from the database, without the reactor and without bringing any into memory."""

import collections
import datetime
import hashlib
import json
from collections.abc import Iterator
from typing import Any

import evennia
from django.contrib.auth import get_user_model
from django.db.models import Max, TextField
from django.db.models.functions import Cast, Lower
from evennia.objects.models import ObjectDB

from skillwright import Refusal
from skillwright._plain import json_of
from skillwright.evennia import content, patch
from skillwright.evennia.accounts import owners_in
from skillwright.evennia.link.listing import iso
from skillwright.evennia.link.request import field_if_any, items, mapping_in
from skillwright.evennia.link.tokens import Caller
from skillwright.evennia.models import LedgerEntry
from skillwright.evennia.options import option
from skillwright.evennia.patch import Data
from skillwright.evennia.storage import FunctionStorage
from skillwright.evennia.threads import on_reactor

PAGE = 100  # SQLite keeps the game from writing for as long as one query reads
SAMPLE = 30
MOST_TRIES = 5
MICROSECOND = datetime.timedelta(microseconds=1)
MOST_GAINS = 500  # of one character, in one reading

Key = tuple[str, str]


def digest_of(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:20]


def described(key: str, category: str | None, value: Any) -> Data:
    """The value is JSON within JSON. So each is written by itself, which holds up the reactor for
    less time than a whole page would; and one that the editor cannot read spoils no other."""
    return {"key": key, "category": category or "", "value": json_of(value)}


def keys_of(mapping: Data) -> set[Key]:
    return {(name.lower(), (category or "").lower())
            for name, category in mapping["attributes"].items()} | {
                (patch.APPLIED, patch.APPLIED_CATEGORY), (patch.STATE, patch.APPLIED_CATEGORY),
                ("dead", ""), ("is_dead", "")}


def every_character() -> list[int]:
    return sorted(evennia.DefaultCharacter.objects.all_family().values_list("id", flat=True))


def ids_of_characters(mapping: Data) -> list[int]:
    if option("STORAGE"):
        return every_character()
    category = (mapping["attributes"][mapping["tree"]] or "").lower()
    rows = ObjectDB.db_attributes.through.objects.filter(attribute__db_key=mapping["tree"].lower())
    return sorted({number for number, own, kind in rows.values_list(
        "objectdb_id", "attribute__db_category", "attribute__db_attrtype")
        if (own or "") == category and not kind})


def facts_of(ids: list[int]) -> Iterator[Data]:
    """Who plays each, when that account last did, and whether it is dead."""
    objects = list(ObjectDB.objects.filter(id__in=ids).order_by("id").values_list(
        "id", "db_key", "db_lock_storage"))
    owners = {number: next(iter(owners_in(locks)), None) for number, _, locks in objects}
    accounts = {number: rest for number, *rest in get_user_model().objects.filter(
        id__in=set(owners.values())).values_list("id", "username", "last_login")}
    tags = ObjectDB.db_tags.through.objects.filter(objectdb_id__in=ids)
    dead = {number for number, tag in tags.values_list("objectdb_id", "tag__db_key")
            if tag == "dead"}
    for number, name, _ in objects:
        account, played = accounts.get(owners[number], ("", None))
        yield {"id": number, "name": name, "account": account, "has_dead_tag": number in dead,
               "last_played": played and iso(played)}


def news_of(number: int, since: int, mapping: Data) -> list[Data]:
    """What the ledger has of a character since a time, the oldest first. Entries go by their times
    in microseconds, since a game that goes back to a backup gives out the same ids again."""
    entries = LedgerEntry.objects.filter(
        character=number, time__gt=patch.EPOCH + since * MICROSECOND).order_by("-id")
    gains = entries.filter(outcome=LedgerEntry.GAINED)[:MOST_GAINS]

    def currs_in(entry: LedgerEntry) -> list[Data]:
        values = [] if entry.record else json.loads(entry.changes).get("values", [])
        return [each for each in values if each["key"] == mapping.get("curr")]

    return [{"number": (each.time - patch.EPOCH) // MICROSECOND, "time": iso(each.time),
             "account": each.account, "reason": each.reason, "patch": each.patch,
             "record": each.record, "is_gain": each.outcome == LedgerEntry.GAINED,
             "gains": currs_in(each)}
            for each in sorted([*gains, *entries.filter(outcome="applied")],
                               key=lambda each: int(each.id))]


def from_database(ids: list[int], keys: set[Key] | None, with_values: bool) -> Iterator[Data]:
    """With no keys, all of each one's attributes."""
    # Only the ids may be looked up in an index, or SQLite would go through everyone for each page.
    rows = ObjectDB.db_attributes.through.objects.filter(objectdb_id__in=ids).annotate(
        key=Lower("attribute__db_key"), stored=Cast("attribute__db_value", TextField()))
    if keys is not None:
        rows = rows.filter(key__in={key for key, _ in keys})
    columns = [f"attribute__db_{name}"
               for name in ("category", "strvalue", "attrtype", "lock_storage")]
    found: dict[int, dict[Key, tuple[str, str]]] = collections.defaultdict(dict)
    for number, key, stored, category, text, kind, locks in rows.values_list(
            "objectdb_id", "key", "stored", *columns):
        # One that has a type is a nick. One that has a lock is not for everyone who may examine.
        if not kind and "attrread" not in locks and (keys is None or (key, category or "") in keys):
            found[number][key, category or ""] = stored, text

    field = ObjectDB.db_attributes.field.related_model._meta.get_field("db_value")
    for facts in facts_of(ids):
        own = sorted(found[facts["id"]].items())
        yield {**facts, "version": digest_of([facts, own]), "attributes": [
            described(*key, text or field.from_db_value(stored, None, None))
            for key, (stored, text) in own if with_values]}


def from_functions(number: int, mapping: Data) -> Data | None:
    """On the reactor."""
    for obj in evennia.search_object(f"#{number}"):
        attributes = [described(name, mapping["attributes"].get(name), value)
                      for name, value in FunctionStorage(obj, mapping).values.items()]
        if attributes:
            own = patch.APPLIED_CATEGORY
            attributes += [
                described(patch.APPLIED, own, patch.applied_to(obj)),
                described(patch.STATE, own, obj.attributes.get(patch.STATE, category=own))]
            [facts] = facts_of([number])
            return {**facts, "version": digest_of([facts, attributes]), "attributes": attributes}
    return None


def characters_in(ids: list[int], mapping: Data, with_values: bool = True) -> Iterator[Data]:
    if option("STORAGE"):
        yield from filter(None, (on_reactor(from_functions, each, mapping) for each in ids))
        return
    for first in range(0, len(ids), PAGE):
        yield from from_database(ids[first:first + PAGE], keys_of(mapping), with_values)


def list_characters(caller: Caller, body: Data) -> Data:
    """Each one's version, unless the cursor says that the editor has them all.

    A version is a digest of what is stored, and no count of changes. So nothing can change unseen,
    whatever code changes it, and a game that goes back to a backup is caught up with too."""
    mapping = mapping_in(body, caller, "read")
    versions = [{"id": each["id"], "version": each["version"]}
                for each in characters_in(ids_of_characters(mapping), mapping, with_values=False)]
    cursor = digest_of([mapping, versions])
    return {"cursor": cursor,
            "versions": None if cursor == field_if_any(body, "cursor", str) else versions}


def read_characters(caller: Caller, body: Data) -> Data:
    """One that is no longer there is left out."""
    mapping, ids = mapping_in(body, caller, "read"), items(body, "ids", PAGE)
    if not all(type(each) is int and 0 <= each < 2**62 for each in ids):
        raise Refusal("The call's 'ids' must be the numbers of objects")
    version = on_reactor(content.if_any)
    names = version.game.names("skill") if version else {}
    since = zip(ids, field_if_any(body, "ledger_since", list) or [])
    seen = {number: each for number, each in since if type(each) is int and 0 <= each < 2**57}
    latest = LedgerEntry.objects.filter(character__in=seen).values_list("character").annotate(
        Max("id"))
    characters: dict[int, Data] = {}
    # Values and entries must be of one moment, so one that changes meanwhile is read again.
    for _ in range(MOST_TRIES):
        before = dict(latest.all())
        for each in characters_in(ids, mapping):
            number = each["id"]
            news = news_of(number, seen[number], mapping) if number in before else []
            characters[number] = {**each, "ledger": news}
        ids = [number for number, last in latest.all() if last != before.get(number)]
        if not ids:
            break
    return {"characters": list(characters.values()),
            "skills": [{"id": skill, "name": name} for skill, name in names.items()]}


def sample_characters(caller: Caller, body: Data) -> Data:
    """All the attributes of the newest few, from which the editor proposes a mapping."""
    mapping = mapping_in(body, caller, "read")
    if option("STORAGE") or "read" not in caller.rights_to_any_attribute:
        return {"characters": list(characters_in(ids_of_characters(mapping)[-SAMPLE:], mapping))}
    return {"characters": list(from_database(every_character()[-SAMPLE:], None, with_values=True))}
