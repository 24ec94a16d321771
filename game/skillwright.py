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
import zlib
from collections.abc import Callable, Mapping
from typing import Any, Optional

import evennia

PATCH_FORMAT = 2
APPLIED = "applied_patches"  # an attribute of the character's, in the category below
APPLIED_CATEGORY = "skillwright"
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


class Edit:
    """One character's changes, made on copies of its attributes."""

    def __init__(self, character: Any, mapping: Data) -> None:
        self.character = character
        self.mapping = mapping
        self.attributes: Data = {}
        self.changed: set[str] = set()
        self.conflicts: list[str] = []
        self.tree = self.attribute(mapping["tree"])
        if not isinstance(self.tree, Mapping):
            raise Refusal(f"its attribute '{mapping['tree']}' is not a dictionary")
        self.rows: dict[str, Any] = {}
        self.parents: dict[str, Optional[str]] = {}
        self.index(self.tree, None)
        self.old_parents = dict(self.parents)
        self.was_over_max = self.over_max()

    def stored(self, name: str) -> Any:
        return copied(self.character.attributes.get(name, category=self.mapping["category"]))

    def attribute(self, name: str) -> Any:
        if name not in self.attributes:
            self.attributes[name] = self.stored(name)
        return self.attributes[name]

    def index(self, branch: Mapping[str, Any], parent: Optional[str]) -> None:
        for name, row in branch.items():
            if name in self.rows:
                raise Refusal(f"{name} is on its tree twice")
            if isinstance(row, Mapping) and "trait_type" in row:
                raise Refusal("its skills are traits, whose handler would overwrite a patch")
            self.rows[name] = row
            if self.mapping["parent"]:
                self.parents[name] = row.get(self.mapping["parent"]) or None
            else:
                self.parents[name] = parent
                self.index(row.get(self.mapping["children"]) or {}, name)

    def over_max(self) -> set[str]:
        curr, cap = self.mapping["curr"], self.mapping["max"]
        return {name for name, row in self.rows.items()
                if as_read(row[curr], "number") > as_read(row[cap], "number")}

    def is_due(self, what: str, found: Any, expected: Any, wanted: Any) -> bool:
        if found != expected and found != wanted:
            self.conflicts.append(f"{what} is {shown(found)}, not {shown(expected)}")
        return bool(found == expected and found != wanted)

    def change(self, holder: Data, change: Data, what: str) -> bool:
        key, kind = change["key"], change["kind"]
        found = holder.get(key)
        if not self.is_due(what, as_read(found, kind), change["expect"], change["value"]):
            return False
        like = found if found is not None or "skill" not in change else self.any_value(key)
        holder[key] = as_stored(change["value"], kind, like)
        return True

    def has(self, skill: str) -> bool:
        if skill not in self.rows:
            self.conflicts.append(f"{skill} is not on the tree")
        return skill in self.rows

    def set_attribute(self, change: Data) -> None:
        """The change's key is an attribute, unless it is "in" one that holds a dictionary."""
        name = change["in"] or change["key"]
        value = self.attribute(name)
        holder = value if change["in"] else self.attributes
        if not isinstance(holder, dict):
            self.conflicts.append(f"'{name}' is not a dictionary")
        elif self.change(holder, change, change["key"]):
            self.changed.add(name)

    def set_value(self, change: Data) -> None:
        skill = change["skill"]
        if self.has(skill) and self.change(self.rows[skill], change, f"{skill} {change['key']}"):
            self.changed.add(self.mapping["tree"])

    def differs(self, change: Data) -> bool:
        row = self.rows[change["skill"]]
        return any(as_read(row.get(each["key"]), each["kind"]) != each["value"]
                   for each in change["values"])

    def add(self, change: Data) -> None:
        skill = change["skill"]
        if skill in self.rows:
            if self.differs(change) or self.parents[skill] != change["parent"]:
                self.conflicts.append(f"{skill} is on the tree already, with other values")
            return
        self.rows[skill] = {
            each["key"]: as_stored(each["value"], each["kind"], self.any_value(each["key"]))
            for each in change["values"] if each["is_written"]}
        if self.mapping["children"] and not self.mapping["parent"]:
            self.rows[skill][self.mapping["children"]] = {}
        self.parents[skill] = change["parent"]

    def any_value(self, key: str) -> Any:
        """Another skill's, to show the type that the game uses."""
        values = (row.get(key) for row in self.rows.values())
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
        for skill, parent in self.old_parents.items():
            if skill not in self.rows or (self.parents[skill] != parent and not parent_key):
                del (self.tree if parent_key or not parent else old_rows[parent][children])[skill]
        for skill, parent in self.parents.items():
            if skill in self.old_parents and self.old_parents[skill] == parent:
                continue
            if parent_key:
                self.rows[skill][parent_key] = parent
            if parent_key or parent is None:
                self.tree[skill] = self.rows[skill]
            else:
                branch = self.rows[parent][children] = self.rows[parent].get(children) or {}
                branch[skill] = self.rows[skill]
        if self.parents != self.old_parents:
            self.changed.add(self.mapping["tree"])

    def make(self, changes: Data) -> None:
        old_rows = dict(self.rows)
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
        handler, category = self.character.attributes, self.mapping["category"]
        before = {name: self.stored(name) for name in sorted(self.changed)}
        written = []
        try:
            for name in before:
                handler.add(name, self.attributes[name], category=category)
                written.append(name)
        except Exception:
            for name in written:
                handler.add(name, before[name], category=category)
            raise


def find_character(changes: Data, mapping: Data) -> Any:
    name, number = changes["name"], changes["object"]
    found = list(evennia.search_object(name if number is None else f"#{number}"))
    named = [each for each in found if each.key.casefold() == name.casefold()]
    if found and not named and number is not None:
        raise Refusal(f"#{number} is called {found[0].key} here")
    with_tree = [each for each in named
                 if each.attributes.has(mapping["tree"], category=mapping["category"])]
    if len(with_tree) != 1:
        raise Refusal("several characters have that name" if with_tree
                      else "the game has no such character")
    return with_tree[0]


def apply_to_character(changes: Data, patch: Data, is_trial: bool) -> str:
    character = find_character(changes, patch["mapping"])
    applied = list(character.attributes.get(APPLIED, category=APPLIED_CATEGORY) or [])
    if patch["id"] in applied:
        return "applied before"
    if REPLACED + patch["id"] in applied:
        raise Refusal("a later patch has replaced this one")
    # Skillwright may not know which earlier patches arrived, so it gives the changes for each case.
    earlier = changes.get("after", {})
    latest = next((each for each in reversed(applied) if each in earlier), None)
    edit = Edit(character, patch["mapping"])
    edit.make(earlier[latest] if latest else changes)
    if is_trial:
        return "would be applied"
    edit.store()
    applied += [REPLACED + each for each in earlier if each not in applied] + [patch["id"]]
    character.attributes.add(APPLIED, applied[-MOST_REMEMBERED:], category=APPLIED_CATEGORY)
    return "applied" if edit.changed else "had these values already"


def apply_patch(patch: Data, tell: Callable[[str], object], is_trial: bool = False) -> None:
    """Tells what became of each character. With is_trial, nothing is stored."""
    if patch["format"] > PATCH_FORMAT:
        tell("Skillwright: this patch needs a newer skillwright.py. Nothing was changed.")
        return
    refused = 0
    for changes in patch["characters"]:
        try:
            outcome = apply_to_character(changes, patch, is_trial)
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
        apply_patch(patch, caller.msg)
