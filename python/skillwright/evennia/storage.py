"""Where a character's values are kept: in its attributes, or wherever the game's code puts them."""

import json
from typing import Any

from django.utils.module_loading import import_string

from skillwright.evennia import patch
from skillwright.evennia.content import Version
from skillwright.evennia.models import LedgerEntry
from skillwright.evennia.options import option
from skillwright.evennia.patch import Data, Storage
from skillwright.evennia.threads import atomically


class FunctionStorage(Storage):
    """Through the two functions that SKILLWRIGHT_STORAGE names."""

    def __init__(self, character: Any, mapping: Data) -> None:
        super().__init__(character, mapping)
        reader, self.writer = map(import_string, option("STORAGE"))
        self.values = reader(character) or {}

    def read(self, name: str) -> Any:
        return patch.copied(self.values.get(name))

    def write_one(self, name: str, value: Any) -> None:
        self.write({name: value})

    def write(self, values: Data) -> None:
        if values:
            self.writer(self.character, values)
            self.values = {**self.values, **values}


def storage_type() -> type[Storage]:
    return FunctionStorage if option("STORAGE") else Storage


def renamed(branch: Data, renames: dict[str, str], mapping: Data) -> Data:
    """A skill keeps its place. One whose new name is taken already is left for staff to settle."""
    result = {}
    for name, row in branch.items():
        if mapping["parent"] and row.get(mapping["parent"]) in renames:
            parent = renames[row[mapping["parent"]]]
            row = {**row, mapping["parent"]: parent} if parent not in branch else row
        elif mapping["children"] and not mapping["parent"] and row.get(mapping["children"]):
            row = {**row, mapping["children"]: renamed(row[mapping["children"]], renames, mapping)}
        result[renames[name] if name in renames and renames[name] not in branch else name] = row
    return result


def names_in(branch: Data, mapping: Data) -> set[str]:
    children = None if mapping["parent"] else mapping["children"]
    return set(branch).union(*(names_in(row.get(children) or {}, mapping)
                               for row in branch.values() if children))


def follow_renames(storage: Storage, version: Version) -> None:
    """A key that is a skill's id, and not its name, is what the game's code goes by, and stays."""
    name = storage.mapping["tree"]
    tree = storage.read(name) if version.renames else None
    if not isinstance(tree, dict):
        return
    ids = version.game.names("skill")
    renames = {old: new for old, new in version.renames.items() if old not in ids}
    wanted = renamed(tree, renames, storage.mapping)
    if wanted != tree:
        gone = names_in(tree, storage.mapping) - names_in(wanted, storage.mapping)
        changes = [{"expect": old, "value": renames[old]} for old in sorted(gone)]
        with atomically():
            LedgerEntry.objects.create(
                reason="Skills were renamed", character=storage.character.id,
                name=storage.character.key, changes=json.dumps({"rename": changes}),
                outcome="applied", content=version.number)
            storage.write({name: wanted})
