"""The engine. Whatever it cannot do raises skillwright.Refusal, having changed nothing.

Skills, templates, items and scenarios go by their ids. A time is a datetime, which is taken as UTC
if it has no zone, or seconds since 1970; None is now. A seed of None is a random one.
"""

import datetime
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, overload

_Time = datetime.datetime | float | None
_Kind = Literal["class", "subclass", "race", "skill", "item"]
_Sides = dict[str, list[Character]]

version: str

class Character:
    """A character with its whole tree. copy.copy() gives another that has the same id."""
    id: str
    equipment: list[str]
    @staticmethod
    def from_json(text: str) -> Character:
        """From a file that the editor has exported."""
    def to_json(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def char_class(self) -> str: ...
    @property
    def subclass(self) -> str: ...
    @property
    def race(self) -> str: ...
    @property
    def stats(self) -> dict[str, int]: ...

class KnownSkill:
    id: str
    name: str
    curr: float
    rank: str

class PlayerLine:
    """A skill as its player sees it. The name of one that has branched starts with a period."""
    name: str
    rank: str
    timer_runs: bool
    group: str

class StaffLine:
    """A row of the whole tree. Its name has a dot for each level of depth."""
    id: str
    name: str
    curr: float
    st: float
    max: float
    go_on: float | None
    rank: str
    is_held: bool
    group: str
    timer_ends: int | None

class Check:
    """It is true if it succeeded. `working` is for staff, and `lines` are for the player."""
    succeeded: bool
    roll: int
    target: int
    working: str
    lines: list[str]
    def __bool__(self) -> bool: ...

class FightResult:
    winner: str | None
    rounds: int
    narration: list[str]

class Odds:
    """Chances from 0 to 1. The margin is 0 if they are exact."""
    wins: dict[str, float]
    draw: float
    rounds: float
    margin: float

class Event:
    round: int
    def text(self, seen_by: Character | None = None) -> str:
        """Empty if that reader is told nothing, as of another's gain. None is an onlooker."""

class FighterState:
    id: str
    name: str
    side: str
    health: int
    max_health: int
    has_fled: bool

class Command:
    id: str
    name: str
    is_ready: bool

class Fight:
    """It knows its fighters by their ids, and keeps the rules that it began with."""
    @property
    def round(self) -> int:
        """The last that has been fought."""
    @property
    def is_over(self) -> bool: ...
    @property
    def winner(self) -> str | None: ...
    @property
    def fighters(self) -> list[FighterState]: ...
    def next_round(self) -> list[Event]: ...
    def join(self, character: Character, side: str, *, health: int | None = None) -> None: ...
    def flee(self, fighter: Character) -> None:
        """It leaves on its turn in the next round."""
    def commands(self, fighter: Character) -> list[Command]: ...
    def command(self, fighter: Character, command: str) -> None:
        """For the next round, in place of any that it has been given for that."""
    def has_learned(self, fighter: Character) -> bool: ...
    def hand_back(self, fighter: Character) -> None:
        """Adds what it has learned since this was last called to the character as it now is."""
    def replay(self) -> str:
        """The text of a .swreplay, of the rounds so far."""
    def save(self) -> str:
        """For Game.resume_fight()."""

class Game:
    def __init__(self, files: Mapping[str, str | bytes]) -> None:
        """From the text of a project's files, by their paths within its folder."""
    @staticmethod
    def open(folder: str | os.PathLike[str]) -> Game: ...
    @property
    def name(self) -> str: ...
    @property
    def round_seconds(self) -> int: ...
    @property
    def digest(self) -> str:
        """It is the same for two games just when their bundles are."""
    @property
    def mapping(self) -> dict[str, Any]:
        """Its "attributes" are the names that from_attributes() reads, each with its category."""
    def bundle(self) -> dict[str, str]:
        """The files as the editor publishes them."""
    def names(self, kind: _Kind) -> dict[str, str]:
        """By id."""
    def find(self, kind: _Kind, word: str) -> str | None:
        """The id for a name or an id, whatever its capitals, spaces and hyphens."""
    @property
    def groups(self) -> list[str]:
        """The groups of skills, in the designers' order."""
    def fields(self, kind: _Kind, id: str) -> dict[str, Any]:
        """The designers' own fields of a record, by name. One that has no value is None."""
    def allows(self, char_class: str | None = None, subclass: str | None = None,
               race: str | None = None) -> bool:
        """Whether none of the three bars another."""
    def make_character(self, name: str, char_class: str | None = None, subclass: str | None = None,
                       race: str | None = None, *, insist: bool = False) -> Character:
        """A pairing that the designers have barred is refused, unless you insist."""
    def skills(self, character: Character) -> list[KnownSkill]: ...
    def player_sheet(self, character: Character, *, now: _Time = None) -> list[PlayerLine]: ...
    def staff_sheet(self, character: Character) -> list[StaffLine]: ...
    def max_health(self, character: Character) -> int: ...
    def exercise(self, character: Character, skill: str, success: bool,
                 now: _Time = None) -> list[str]:
        """Returns what the player is told of a gain and its branches."""
    def teach(self, pupil: Character, teacher: Character, skill: str,
              now: _Time = None) -> list[str]: ...
    def check(self, character: Character, skill: str, modifiers: dict[str, int] | None = None, *,
              seed: int | None = None, now: _Time = None) -> Check:
        """Rolls, and exercises the skill by the result. The modifiers go by their reasons."""
    def from_attributes(self, name: str, attributes: Mapping[str, Any]) -> Character: ...
    def to_attributes(self, character: Character) -> dict[str, Any]: ...
    def changes_between(self, read: Character, wanted: Character) -> dict[str, Any]:
        """What a patch holds, to turn one that came from from_attributes() into the other."""
    def fight(self, scenario: str, seed: int, cast: Sequence[Character] = (),
              index: int = 0) -> FightResult:
        """The fight that the editor shows for that seed."""
    @overload
    def odds(self, scenario: str, cast: Sequence[Character] = ()) -> Odds: ...
    @overload
    def odds(self, sides: _Sides) -> Odds: ...
    def start_fight(self, sides: _Sides, seed: int | None = None, *, now: _Time = None,
                    learning: bool = True,
                    health: dict[Character, int | None] | None = None) -> Fight: ...
    def resume_fight(self, saved: str) -> Fight: ...
