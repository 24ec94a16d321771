"""Applies Skillwright's patches to characters, inside a running Evennia game.

To install it, put this file in the game's commands/ folder, add CmdSkillwright to
CharacterCmdSet in commands/default_cmdsets.py, and reload:

    from commands.skillwright import CmdSkillwright
    ...
    self.add(CmdSkillwright)

A patch is data: each change in it has the value that it expects to find. A character gets all
of its changes or none, and a patch that has been applied is not applied again.
"""

import base64
import datetime
import decimal
import json
import math
import re
import sys
import zlib
from collections.abc import Callable, Mapping
from typing import Any, Optional

import evennia

PATCH_FORMAT = 3
APPLIED = "applied_patches"  # an attribute of the character's, in the category below
APPLIED_CATEGORY = "skillwright"
STATE = "skillwright_state"  # another, for what the mapping has no place for; the engine names it
REPLACED = "replaced:"  # before the id of a patch that must not be applied any more
MOST_REMEMBERED = 100
EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.timezone.utc)

Data = dict[str, Any]


class Refusal(Exception):
    """Why one character is left as it is."""


def copied(value: Any) -> Any:
    """A copy that can be edited without the game storing each step."""
    if hasattr(value, "deserialize"):
        return value.deserialize()
    if not isinstance(value, dict):
        return value
    copy = value.copy()
    for key in copy:
        copy[key] = copied(copy[key])
    return copy


def as_read(value: Any, kind: str) -> Any:
    """A value as Skillwright reads it: numbers rounded down, but for a float's drift."""
    if kind == "flag":
        return bool(value)
    if isinstance(value, datetime.datetime):
        value = value.replace(tzinfo=value.tzinfo or datetime.timezone.utc).timestamp()
    if kind == "text" or value is None or isinstance(value, str):
        return value or None
    if kind == "time":
        return math.floor(value) if value >= 1 else None
    steps = 1 if kind == "whole" else 100
    return math.floor((float(value) + 1e-6) * steps) / steps


def as_stored(value: Any, kind: str, found: Any) -> Any:
    """A value keeps the type that the game gave it, if that can hold it. A cleared time is long
    ago."""
    if kind == "time" and isinstance(found, datetime.datetime):
        time = EPOCH + datetime.timedelta(seconds=value or 0)
        return time.astimezone(found.tzinfo) if found.tzinfo else time.replace(tzinfo=None)
    if kind == "time":
        value = float(value or 0)
    if value is None or kind == "text":
        return value
    if isinstance(found, decimal.Decimal):
        return decimal.Decimal(int(value) if value == int(value) else str(value))
    if type(found) is float or (type(found) is int and value == int(value)):
        return type(found)(value)
    return value


def shown(value: Any) -> str:
    return "nothing" if value is None else str(value)


def is_trait(value: Any) -> bool:
    return isinstance(value, Mapping) and "trait_type" in value


def number_key(trait: Data) -> str:
    """A counter has no `current` until it is first set."""
    return next((key for key in ("current", "base") if trait.get(key) is not None), "value")


def new_trait(key: str, number: Any, most: Any, others: Data) -> Data:
    """One of the kind that most of the others are."""
    counters = [each for each in others.values() if each["trait_type"] == "counter"]
    statics = [each for each in others.values() if each["trait_type"] == "static"]
    trait = {"name": key.replace("_", " ").title(), "trait_type": "static", "base": number,
             "mod": 0, "mult": 1.0}
    if len(counters) > len(statics) and most is not None:
        has_max = any(each.get("max") is not None for each in counters)
        trait.update(trait_type="counter", min=counters[0].get("min"),
                     max=most if has_max else None)
    return trait


def trait_like(old: Data, key: str, number: Any, most: Any) -> Data:
    """The game's code will treat a skill as it did the one that it is swapped for."""
    trait = {**copied(old), "name": key.replace("_", " ").title(), number_key(old): number}
    return trait if old.get("max") is None else {**trait, "max": most}


class Storage:
    """One character's attributes, by their names in the mapping."""

    def __init__(self, character: Any, mapping: Data) -> None:
        self.character = character
        self.mapping = mapping

    def category(self, name: str) -> Any:
        """Patches before format 3 have one for all."""
        return self.mapping.get("attributes", {}).get(name, self.mapping.get("category"))

    def read(self, name: str) -> Any:
        return copied(self.character.attributes.get(name, category=self.category(name)))

    def write(self, values: Data) -> None:
        """All of them or none."""
        before = {name: self.read(name) for name in values}
        written = []
        try:
            for name, value in values.items():
                self.write_one(name, value)
                written.append(name)
        except Exception:
            for name in written:
                self.write_one(name, before[name])
            raise

    def write_one(self, name: str, value: Any) -> None:
        handler = self.trait_handler(name)
        if handler is None:
            self.character.attributes.add(name, value, category=self.category(name))
            return
        for key in [key for key in handler.trait_data if key not in value]:
            handler.remove(key)
        for key, trait in value.items():
            kept = handler.trait_data.get(key)
            if kept is None:
                handler.trait_data[key] = trait
                continue
            for field in [field for field in trait if kept.get(field) != trait[field]]:
                kept[field] = trait[field]

    def trait_handler(self, name: str) -> Any:
        """Once the game has made one, it has its own copy, and would write that over ours."""
        for handler in vars(self.character).values():
            # Evennia's holders answer to any name, so the handler is known by its class.
            if any(each.__name__ == "TraitHandler" for each in type(handler).__mro__):
                attribute = handler.trait_data._db_obj
                if attribute.id and (attribute.key, attribute.category) == (
                        name, self.category(name)):
                    return handler
        return None


class Edit:
    """One character's changes, made on copies of its attributes."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.mapping = mapping = storage.mapping
        self.shape = mapping.get("shape", "dictionaries")
        self.attributes: Data = {}
        self.changed: set[str] = set()
        self.conflicts: list[str] = []
        self.replaced: dict[str, str] = {}  # a skill that goes, by the one that takes its place
        if self.attribute(mapping["tree"]) is None:
            self.attributes[mapping["tree"]] = {}
        self.tree = self.attribute(mapping["tree"])
        if not isinstance(self.tree, dict):
            raise Refusal(f"its attribute '{mapping['tree']}' is not a dictionary")
        self.rows: dict[str, Any] = {}
        self.parents: dict[str, Optional[str]] = {}
        self.index(self.tree, None)
        self.old_parents = dict(self.parents)
        self.was_over_max = self.over_max()

    def attribute(self, name: str) -> Any:
        if name not in self.attributes:
            self.attributes[name] = self.storage.read(name)
        return self.attributes[name]

    def index(self, branch: Mapping[str, Any], parent: Optional[str]) -> None:
        for name, row in branch.items():
            if name in self.rows:
                raise Refusal(f"{name} is on its tree twice")
            if is_trait(row) != (self.shape == "traits"):
                raise Refusal(f"{name} is {'a' if is_trait(row) else 'no'} trait, "
                              "but the project's mapping says otherwise")
            self.rows[name] = row
            self.parents[name] = parent
            if self.mapping["parent"]:
                self.parents[name] = row.get(self.mapping["parent"]) or None
            elif self.mapping["children"]:
                self.index(row.get(self.mapping["children"]) or {}, name)

    def place(self, skill: str, key: str) -> Optional[tuple[Data, str]]:
        """The dictionary that holds one of a skill's values, and its key. None for the maximum
        of a trait that has none."""
        row = self.rows[skill]
        if self.shape == "numbers":
            return (self.tree if skill in self.tree else self.rows), skill
        if self.shape == "traits" and key == "value":
            return row, number_key(row)
        return None if self.shape == "traits" and row.get(key) is None else (row, key)

    def value(self, skill: str, key: str) -> Any:
        place = self.place(skill, key)
        return place[0].get(place[1]) if place else None

    def over_max(self) -> set[str]:
        curr, cap = self.mapping["curr"], self.mapping["max"]
        return {name for name in self.rows if cap and self.place(name, cap)
                and (as_read(self.value(name, curr), "number")
                     > as_read(self.value(name, cap), "number"))}

    def is_due(self, what: str, found: Any, expected: Any, wanted: Any) -> bool:
        if found != expected and found != wanted:
            self.conflicts.append(f"{what} is {shown(found)}, not {shown(expected)}")
        return bool(found == expected and found != wanted)

    def change(self, holder: Data, key: str, change: Data, what: str) -> bool:
        kind, found = change["kind"], holder.get(key)
        if not self.is_due(what, as_read(found, kind), change["expect"], change["value"]):
            return False
        is_new = found is None and "skill" in change
        holder[key] = as_stored(change["value"], kind,
                                self.any_value(change["key"]) if is_new else found)
        return True

    def has(self, skill: str) -> bool:
        if skill not in self.rows:
            self.conflicts.append(f"{skill} is not on the tree")
        return skill in self.rows

    def set_attribute(self, change: Data) -> None:
        """The change's key is an attribute, unless it is "in" one that holds a dictionary. In
        either, a dot leads into a dictionary, unless something has that whole name."""
        words = ".".join(filter(None, [change["in"], change["key"]])).split(".")
        holder, name = self.attributes, ""
        find: Callable[[str], Any] = self.attribute
        while True:
            count = next((count for count in range(len(words), 1, -1)
                          if find(".".join(words[:count])) is not None), 1)
            key, words = ".".join(words[:count]), words[count:]
            name, found = name or key, find(key)
            if not words:
                break
            if found is None:
                found = holder[key] = {}
            if not isinstance(found, dict):
                self.conflicts.append(f"'{key}' is not a dictionary")
                return
            holder, find = found, found.get
        if found is None and holder is self.tree and self.shape == "traits":
            holder[key] = new_trait(key, change["value"], None, self.tree)
            self.changed.add(name)
            return
        if is_trait(found):
            holder, key = found, number_key(found)
        if self.change(holder, key, change, change["key"]):
            self.changed.add(name)

    def set_value(self, change: Data) -> None:
        skill, key = change["skill"], change["key"]
        place = self.has(skill) and self.place(skill, key)
        what = skill if self.shape == "numbers" else f"{skill} {key}"
        if place and self.change(*place, change, what):
            self.changed.add(self.mapping["tree"])

    def differs(self, change: Data) -> bool:
        skill = change["skill"]
        return any(as_read(self.value(skill, each["key"]), each["kind"]) != each["value"]
                   for each in change["values"] if self.place(skill, each["key"]))

    def add(self, change: Data) -> None:
        skill = change["skill"]
        if skill in self.rows:
            if self.differs(change) or self.parents[skill] != change["parent"]:
                self.conflicts.append(f"{skill} is on the tree already, with other values")
            return
        row: Any = {
            each["key"]: as_stored(each["value"], each["kind"], self.any_value(each["key"]))
            for each in change["values"] if each["is_written"]}
        if self.shape == "numbers":
            row = row["value"]
        elif self.shape == "traits" and skill in self.replaced:
            row = trait_like(self.rows[self.replaced[skill]], skill, row["value"], row["max"])
        elif self.shape == "traits":
            row = new_trait(skill, row["value"], row["max"], self.tree)
        elif self.mapping["children"] and not self.mapping["parent"]:
            row[self.mapping["children"]] = {}
        self.rows[skill] = row
        self.parents[skill] = change["parent"]

    def any_value(self, key: str) -> Any:
        """Another skill's, to show the type that the game uses."""
        values = (self.value(skill, key) for skill in self.rows)
        return max((value for value in values if value is not None), key=bool, default=None)

    def move(self, change: Data) -> None:
        skill = change["skill"]
        if self.has(skill) and self.is_due(f"the parent of {skill}", self.parents[skill],
                                           change["expect"], change["value"]):
            self.parents[skill] = change["value"]

    def remove(self, change: Data) -> None:
        skill = change["skill"]
        if skill in self.rows and self.differs(change):
            self.conflicts.append(f"{skill} was to be removed, but has changed since")
        elif skill in self.rows:
            del self.rows[skill], self.parents[skill]

    def check_whole(self, may_be_over_max: list[str]) -> None:
        """Finds conflicts between values that are each as expected."""
        for skill in sorted(self.over_max() - self.was_over_max - set(may_be_over_max)):
            self.conflicts.append(f"{skill} would be above its maximum")
        for skill, parent in self.parents.items():
            if parent is not None and parent not in self.rows:
                self.conflicts.append(f"{skill} would be left without its parent, {parent}")
            for _ in self.parents:
                if parent is None:
                    break
                parent = self.parents.get(parent)
            if parent is not None:
                self.conflicts.append(f"{skill} would branch from itself")

    def reshape(self, old_rows: dict[str, Data]) -> None:
        """Takes out, puts in and moves rows. The others stay where they are."""
        parent_key, children = self.mapping["parent"], self.mapping["children"]
        places = {skill: place for place, skill in enumerate(self.old_parents)}
        places.update({added: places[old] for added, old in self.replaced.items()})
        for skill, parent in self.old_parents.items():
            if skill not in self.rows or (self.parents[skill] != parent and not parent_key):
                del (self.tree if parent_key or not parent else old_rows[parent][children])[skill]
        for skill, parent in self.parents.items():
            if skill in self.old_parents and self.old_parents[skill] == parent:
                continue
            if parent_key:
                self.rows[skill][parent_key] = parent
            branch = self.tree
            if parent is not None and not parent_key:
                branch = self.rows[parent][children] = self.rows[parent].get(children) or {}
            branch[skill] = self.rows[skill]
            for later in list(branch) if skill in self.replaced else []:
                if places.get(later, len(places)) > places[skill]:
                    branch[later] = branch.pop(later)
        if self.parents != self.old_parents:
            self.changed.add(self.mapping["tree"])

    def make(self, changes: Data) -> None:
        old_rows = dict(self.rows)
        gone = [each["skill"] for each in changes.get("remove", []) if each["skill"] in self.rows]
        for added in changes.get("add", []):
            for skill in [each for each in gone if self.parents[each] == added["parent"]][:1]:
                gone.remove(skill)
                self.replaced[added["skill"]] = skill
        steps = {"attributes": self.set_attribute, "values": self.set_value, "add": self.add,
                 "move": self.move, "remove": self.remove}
        for name, step in steps.items():
            for change in changes.get(name, []):
                step(change)
        if not self.conflicts:
            self.check_whole(changes.get("over_max", []))
        if self.conflicts:
            raise Refusal("; ".join(dict.fromkeys(self.conflicts)))
        self.reshape(old_rows)

    def store(self) -> None:
        self.storage.write({name: self.attributes[name] for name in sorted(self.changed)})


def find_character(changes: Data, mapping: Data, storage: type[Storage] = Storage) -> Storage:
    name, number = changes["name"], changes["object"]
    found = list(evennia.search_object(name if number is None else f"#{number}"))
    named = [each for each in found if each.key.casefold() == name.casefold()]
    if found and not named and number is not None:
        raise Refusal(f"#{number} is called {found[0].key} here")
    with_tree = [stored for stored in (storage(each, mapping) for each in named)
                 if stored.read(mapping["tree"]) is not None]
    if len(with_tree) != 1:
        raise Refusal("several characters have that name" if with_tree
                      else "the game has no such character")
    return with_tree[0]


def applied_to(character: Any) -> list[str]:
    return list(character.attributes.get(APPLIED, category=APPLIED_CATEGORY) or [])


def changes_due(character: Any, changes: Data) -> Data:
    """Skillwright may not know which earlier patches arrived, so it gives the changes for each
    case."""
    earlier = changes.get("after", {})
    return next((earlier[each] for each in reversed(applied_to(character)) if each in earlier),
                changes)


def apply_to_character(storage: Storage, changes: Data, patch: Data, is_trial: bool = False) -> str:
    character = storage.character
    applied = applied_to(character)
    if patch["id"] in applied:
        return "applied before"
    if REPLACED + patch["id"] in applied:
        raise Refusal("a later patch has replaced this one")
    edit = Edit(storage)
    edit.make(changes_due(character, changes))
    if is_trial:
        return "would be applied"
    edit.store()
    applied += [REPLACED + each for each in changes.get("after", {}) if each not in applied]
    applied.append(patch["id"])
    character.attributes.add(APPLIED, applied[-MOST_REMEMBERED:], category=APPLIED_CATEGORY)
    return "applied" if edit.changed else "had these values already"


def apply_on_record(storage: Storage, changes: Data, patch: Data, caller: Any) -> str:
    """A game that has Skillwright's app keeps a ledger. This file must also work without it."""
    app = sys.modules.get("skillwright.evennia.models")
    record = changes.pop("record", "")
    due = changes_due(storage.character, changes)
    outcome = apply_to_character(storage, changes, patch)
    if app and outcome != "applied before":
        try:
            reason = json.loads(record or "{}").get("reason")
            app.LedgerEntry.objects.create(
                account=(getattr(caller, "account", None) or caller).key,
                reason=f"A pasted patch: {reason}"[:2000] if reason else "A pasted patch",
                character=storage.character.id, name=storage.character.key, patch=patch["id"],
                changes=json.dumps(due), record=record, outcome=outcome)
        except Exception as error:  # the character has changed, and must be reported so
            caller.msg(f"The next change is not in the ledger: {error!r}".replace("|", "||"))
    return outcome


def apply_patch(patch: Data, caller: Any, is_trial: bool = False) -> None:
    """Tells the caller what became of each character. With is_trial, nothing is stored."""
    tell = caller.msg
    if patch["format"] > PATCH_FORMAT:
        tell("Skillwright: this patch needs a newer skillwright.py. Nothing was changed.")
        return
    refused = 0
    for changes in patch["characters"]:
        try:
            storage = find_character(changes, patch["mapping"])
            outcome = (apply_to_character(storage, changes, patch, is_trial) if is_trial
                       else apply_on_record(storage, changes, patch, caller))
            if not is_trial and "receipt" in changes:
                outcome += f". Receipt {changes['receipt']}"
        except Exception as error:  # one character's odd data must not stop the others
            refused += 1
            outcome = f"NOT changed: {error if isinstance(error, Refusal) else repr(error)}"
        # A single bar would start a colour code.
        tell(f"Skillwright: {changes['name']}: {outcome}.".replace("|", "||"))
    if refused:
        tell(f"Skillwright: {refused} of {len(patch['characters'])} NOT changed. "
             "Read them again in Skillwright, and send a new patch.")


# The command. A batchcode script holds only what is above this line.

MOST_PATCH_BYTES = 16 << 20
PART = re.compile(r"(\w{1,32}) (\d{1,4})/(\d{1,4}) ([\w-]+)", re.ASCII)


def decoded(text: str) -> Data:
    """Raises ValueError or zlib.error unless it is whole: zlib has a checksum."""
    inflater = zlib.decompressobj()
    data = inflater.decompress(base64.urlsafe_b64decode(text + "=" * (-len(text) % 4)),
                               MOST_PATCH_BYTES)
    if not inflater.eof:
        raise ValueError("the patch is cut short, or too large")
    return dict(json.loads(data))


class CmdSkillwright(evennia.Command):  # type: ignore[misc]
    """
    apply a patch from Skillwright

    Usage:
      skillwright <patch> <part>/<parts> <data>

    Paste the lines that Skillwright gives you, in any order. The patch is
    applied when its last line arrives.
    """

    key = "skillwright"
    locks = "cmd:perm(Admin)"
    help_category = "Admin"

    def func(self) -> None:
        caller = self.caller
        match = PART.fullmatch(self.args.strip())
        if not match or not 1 <= int(match[2]) <= int(match[3]):
            caller.msg("Skillwright: that is not a whole line of a patch; paste it again.")
            return
        name, count = match[1], int(match[3])
        begun, parts = caller.ndb.skillwright_parts or (None, {})
        parts = {**(parts if begun == (name, count) else {}), int(match[2]): match[4]}
        caller.ndb.skillwright_parts = ((name, count), parts) if len(parts) < count else None
        if len(parts) < count:
            caller.msg(f"Skillwright: {len(parts)} of {count} lines; nothing is changed yet.")
            return
        try:
            patch = decoded("".join(parts[number] for number in sorted(parts)))
        except (ValueError, zlib.error):
            caller.msg("Skillwright: a line was damaged. Nothing was changed; paste them again.")
            return
        apply_patch(patch, caller)
