"""The project's own commands in a fight, such as `kick` and `stance riposte`."""

from collections.abc import Callable
from typing import Any

import evennia

from skillwright import Command, Refusal
from skillwright.evennia.characters import tell

MOVES = "skillwright_moves"


class SkillwrightCommand(evennia.Command):  # type: ignore[misc]
    """Shows a Refusal to the player. A subclass has run() in place of func()."""

    help_category = "Skills"
    arg_regex = r"\s|$"

    def run(self, text: str) -> None:
        raise NotImplementedError

    def func(self) -> None:
        try:
            self.run(self.args.strip())
        except Refusal as refusal:
            tell(self.caller, [str(refusal).rstrip(".") + "."])


class CmdMove(SkillwrightCommand):
    """Does this in the next round of the fight."""

    def run(self, text: str) -> None:
        self.order(self.caller, self.move)
        tell(self.caller, [f"You get ready: {self.key}."])


def moves_for(moves: list[Command], order: Callable[[Any, str], None]) -> Any:
    commands = evennia.CmdSet(key=MOVES)
    for move in moves:
        words = move.name.lower().split()
        aliases = {" ".join(words[-1:] + words[:-1]), move.id.replace("_", " ")} - {" ".join(words)}
        commands.add(CmdMove(key=" ".join(words), aliases=sorted(aliases), move=move.id,
                             order=order, auto_help=False))
    return commands
