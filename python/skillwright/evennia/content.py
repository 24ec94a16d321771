"""The versions of the project that the game has had, and the one that is in force."""

import dataclasses
import functools
import json
import pathlib
from typing import Optional

from django.conf import settings
from evennia.utils import logger

from skillwright import Game, Refusal
from skillwright.evennia.models import Content
from skillwright.evennia.options import option


@dataclasses.dataclass(frozen=True)
class Version:
    number: int
    game: Game
    renames: dict[str, str]  # each name that a skill has had, with the one that it has now


_in_force: Optional[Version] = None


@functools.lru_cache(maxsize=8)
def game_of(number: int) -> Game:
    return Game(json.loads(Content.objects.get(id=number).files))


def _take_up(number: int, game: Game) -> Version:
    global _in_force
    names = game.names("skill")
    taken = set(names.values())
    renames = {old: names[skill]
               for earlier in Content.objects.order_by("id").values_list("skill_names", flat=True)
               for skill, old in json.loads(earlier).items() if skill in names and old not in taken}
    _in_force = Version(number, game, renames)
    return _in_force


def add(game: Game, account: str, note: str) -> Version:
    """Puts a version in force. Fights that are under way keep theirs."""
    names = game.names("skill")
    before = Content.objects.order_by("id").values_list("skill_names", flat=True).last()
    owners = {name: skill for skill, name in json.loads(before or "{}").items() if skill in names}
    for skill, name in names.items():
        if owners.get(name, skill) != skill:
            raise Refusal(f"The name {name} would pass from one skill to another, and the players' "
                          "trees go by names. Publish once without that name, and then with it")
    row = Content.objects.create(
        account=account, note=note, digest=game.digest, files=json.dumps(game.bundle()),
        skill_names=json.dumps(names),
        has_renames_due=any(names[skill] != name for name, skill in owners.items()))
    return _take_up(row.id, game)


def _take_folder() -> None:
    """Only if it has changed since it was last taken, so that a reload undoes no publishing."""
    game = Game.open(pathlib.Path(settings.GAME_DIR, option("PROJECT")))
    taken = Content.objects.filter(account="").order_by("id").values_list("digest", flat=True)
    if taken.last() != game.digest:
        add(game, "", "From the project's folder")


def if_any() -> Optional[Version]:
    """None for a game that has only the link, and has had nothing published."""
    if _in_force is None and option("PROJECT"):
        try:
            _take_folder()
        except Refusal as refusal:
            if not Content.objects.exists():
                raise
            logger.log_err(f"Skillwright keeps the content that it had. {refusal}")
    if _in_force is None:
        number = Content.objects.order_by("id").values_list("id", flat=True).last()
        if number is not None:
            _take_up(number, game_of(number))
    return _in_force


def in_force() -> Version:
    version = if_any()
    if version is None:
        raise Refusal("The game has no rules yet. Staff must publish a project from Skillwright")
    return version
