"""A character's skills, for the game's code: `character.skills.check("hunt")`."""

import contextlib
import copy
import json
import math
import random
import time
from collections.abc import Iterable, Iterator
from typing import Any, Literal, Optional

from evennia.utils.utils import lazy_property

from skillwright import Character, Check, FighterState, Game, Refusal
from skillwright.evennia import content, patch
from skillwright.evennia.models import LedgerEntry, Participant
from skillwright.evennia.options import option
from skillwright.evennia.storage import follow_renames, storage_type
from skillwright.evennia.threads import atomically

CATEGORY = patch.APPLIED_CATEGORY
STATE = patch.STATE
WOUNDS = "wounds"


def tell(reader: Any, lines: Iterable[str]) -> None:
    """A single bar would start a colour code."""
    text = "\n".join(filter(None, lines))
    if text:
        reader.msg(text.replace("|", "||"))


def id_of(game: Game, kind: Literal["class", "subclass", "race", "skill", "item"],
          word: str) -> str:
    found = game.find(kind, word)
    if found is None:
        raise Refusal(f"There is no {kind} called '{word}'")
    return found


class SkillHandler:
    """It keeps no copy, so the game's own code may change the attributes at any time.

    Skills, templates and items go by name or by id. What cannot be done raises a Refusal.
    """

    def __init__(self, obj: Any) -> None:
        self.obj = obj

    @property
    def game(self) -> Game:
        return content.in_force().game

    def _storage(self) -> patch.Storage:
        version = content.in_force()
        storage = storage_type()(self.obj, version.game.mapping)
        follow_renames(storage, version)
        return storage

    def _read(self, storage: patch.Storage) -> Character:
        attributes = {name: value for name in storage.mapping["attributes"]
                      if (value := storage.read(name)) is not None}
        attributes[STATE] = self.obj.attributes.get(STATE, category=CATEGORY)
        character = self.game.from_attributes(self.obj.key, attributes)
        character.id = f"#{self.obj.id}"
        return character

    def _write(self, storage: patch.Storage, changes: patch.Data) -> None:
        if not changes:
            return
        try:
            edit = patch.Edit(storage)
            edit.make(changes)
        except patch.Refusal as refusal:
            raise Refusal(f"{self.obj.key} cannot be stored: {refusal}") from refusal
        with atomically():
            edit.store()
            if STATE in changes:
                self.obj.attributes.add(STATE, changes[STATE], category=CATEGORY)

    @property
    def is_made(self) -> bool:
        storage = self._storage()
        return bool(storage.read(storage.mapping["tree"])) and bool(
            self.game.staff_sheet(self._read(storage)))

    def load(self) -> Character:
        """A copy, for the engine's own functions."""
        return self._read(self._storage())

    @contextlib.contextmanager
    def changing(self) -> Iterator[Character]:
        """Stores what is done to the character that it gives, unless an exception is raised."""
        storage = self._storage()
        read = self._read(storage)
        character = copy.copy(read)
        yield character
        changes = self.game.changes_between(read, character)
        gains = [each for each in changes.get("values", [])
                 if each["key"] == storage.mapping["curr"] and 0 < each["expect"] < each["value"]]
        with atomically() if gains else contextlib.nullcontext():
            if gains:
                LedgerEntry.objects.create(
                    character=self.obj.id, name=self.obj.key, outcome=LedgerEntry.GAINED,
                    changes=json.dumps({"values": gains}))
            self._write(storage, changes)

    def make(self, char_class: str = "", subclass: str = "", race: str = "", *,
             insist: bool = False) -> None:
        """Gives it the tree of those templates, in place of any that it had.

        A pairing that the designers have barred is refused, unless you insist."""
        game, storage = self.game, self._storage()
        made = game.make_character(self.obj.key, char_class and id_of(game, "class", char_class),
                                   subclass and id_of(game, "subclass", subclass),
                                   race and id_of(game, "race", race), insist=insist)
        read = self._read(storage)
        made.equipment = read.equipment
        changes = game.changes_between(read, made)
        with atomically():
            LedgerEntry.objects.create(
                reason="Made from the templates", character=self.obj.id, name=self.obj.key,
                changes=json.dumps(changes), outcome="applied", content=content.in_force().number)
            self._write(storage, changes)

    def curr(self, skill: str) -> float:
        """0 for one that it does not know."""
        wanted = id_of(self.game, "skill", skill)
        return next((each.curr for each in self.game.skills(self.load()) if each.id == wanted), 0)

    def check(self, skill: str, modifiers: Optional[dict[str, int]] = None, success: str = "",
              failure: str = "") -> Check:
        """Rolls, and tells the player the text for its result and of any gain. The result is true
        if it succeeded."""
        with self.changing() as character:
            check = self.game.check(character, id_of(self.game, "skill", skill), modifiers)
        tell(self.obj, [success if check else failure, *check.lines])
        return check

    def exercise(self, skill: str, success: bool) -> None:
        """For a use whose result the game has settled itself."""
        with self.changing() as character:
            lines = self.game.exercise(character, id_of(self.game, "skill", skill), success)
        tell(self.obj, lines)

    def learn_from(self, teacher: Any, skill: str) -> list[str]:
        """Returns what the pupil is to be told, which is nothing if it did not gain."""
        with self.changing() as pupil:
            return self.game.teach(pupil, teacher.skills.load(), id_of(self.game, "skill", skill))

    @property
    def equipment(self) -> list[str]:
        """The first weapon is the one in hand. A fight that is under way keeps what it had."""
        return self.load().equipment

    @equipment.setter
    def equipment(self, items: list[str]) -> None:
        with self.changing() as character:
            character.equipment = [id_of(self.game, "item", item) for item in items]

    @property
    def health(self) -> int:
        """Outside a fight, where it comes back evenly."""
        most = self.game.max_health(self.load())
        left, since = self.obj.attributes.get(WOUNDS, category=CATEGORY) or (most, 0)
        recovered = most * max(time.time() - since, 0) / max(option("RECOVERY_SECONDS"), 1e-9)
        return int(math.floor(min(left + recovered, most)))

    @health.setter
    def health(self, health: int) -> None:
        self.obj.attributes.add(WOUNDS, (health, time.time()), category=CATEGORY)

    @property
    def fight_id(self) -> Optional[int]:
        found: Optional[int] = Participant.objects.filter(
            character=self.obj.id, is_in=True).values_list("fight_id", flat=True).first()
        return found


class SkillwrightCharacter:
    """Mix this into the game's Character, ahead of DefaultCharacter."""

    @lazy_property  # type: ignore[misc]
    def skills(self) -> SkillHandler:
        return SkillHandler(self)

    def at_pre_move(self: Any, destination: Any, move_type: str = "move", **kwargs: Any) -> Any:
        if move_type == "traverse" and self.skills.fight_id:
            self.msg("You are in a fight. You must flee first.")
            return False
        return super().at_pre_move(destination, move_type=move_type, **kwargs)  # type: ignore[misc]

    def at_leave_fight(self: Any, state: FighterState) -> None:
        """It has fallen, fled or won. Override this for death, loot and the like."""
        exits = [way for way in self.location.exits
                 if way.access(self, "traverse")] if self.location and state.has_fled else []
        if exits:
            way = random.choice(exits)
            way.at_traverse(self, way.destination)
