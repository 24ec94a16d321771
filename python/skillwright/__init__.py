"""Skillwright's rules, for a game in Python. The manual's programmer.md is its guide."""

from skillwright._engine import (Character, Check, Command, Event, Fight, FighterState, FightResult,
                                 Game, KnownSkill, Odds, PlayerLine, StaffLine)
from skillwright._engine import version as __version__
from skillwright._plain import Refusal

__all__ = ["Character", "Check", "Command", "Event", "Fight", "FighterState", "FightResult", "Game",
           "KnownSkill", "Odds", "PlayerLine", "Refusal", "StaffLine", "__version__"]
