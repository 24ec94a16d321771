"""The commands for players and staff. Add SkillwrightCmdSet to the game's CharacterCmdSet."""

import datetime
import time
from typing import Any, Literal

import evennia
from django.utils import timezone

from skillwright import Refusal
from skillwright.evennia import fights
from skillwright.evennia.characters import id_of, tell
from skillwright.evennia.fight_commands import SkillwrightCommand
from skillwright.evennia.link.tokens import CmdEditorToken
from skillwright.evennia.models import BugReport, Participant
from skillwright.evennia.requests import CmdRequest

TEMPLATES: tuple[Literal["class", "subclass", "race"], ...] = ("class", "subclass", "race")


def skills_of(obj: Any) -> Any:
    if not hasattr(obj, "at_leave_fight"):
        raise Refusal(f"{obj.key} can have no skills")
    return obj.skills


def fight_of(obj: Any) -> fights.LiveFight:
    live = fights.LiveFight.of(obj)
    if live is None:
        raise Refusal("You are not in a fight")
    return live


def halves(text: str, usage: str) -> tuple[str, str]:
    left, sign, right = text.partition("=")
    if not sign or not left.strip():
        raise Refusal(f"Type: {usage}")
    return left.strip(), right.strip()


class CmdBecome(SkillwrightCommand):
    """
    choose your class, subclass and race

    Usage:
      become
      become <class>, <subclass>, <race>

    By itself it lists the choices. You can choose only once.
    """

    key = "become"

    def run(self, text: str) -> None:
        skills = skills_of(self.caller)
        if skills.is_made:
            raise Refusal("You have chosen already")
        choices = {kind: names for kind in TEMPLATES if (names := skills.game.names(kind))}
        words = [word.strip() for word in text.split(",")]
        if len(words) != len(choices) or not all(words):
            tell(self.caller, [f"{kind.title()}: {', '.join(sorted(names.values()))}"
                               for kind, names in choices.items()]
                 + [("Name one of each. " if text else "") + "Type: become "
                    + ", ".join(f"<{kind}>" for kind in choices)])
            return
        chosen = dict(zip(choices, words))
        skills.make(*(chosen.get(kind, "") for kind in TEMPLATES))
        tell(self.caller, ["It is done. Type 'skills' to see what you know."])


class CmdSkills(SkillwrightCommand):
    """
    see what you know

    Usage:
      skills
      skills <group>

    A name that starts with a period has branched from another skill. A star
    marks a skill that you have learned from lately, and must rest.
    """

    key = "skills"

    def run(self, text: str) -> None:
        skills = skills_of(self.caller)
        character = skills.load()
        lines = skills.game.player_sheet(character)
        if not lines:
            raise Refusal("You have no skills yet. Type 'become'")
        if text and skills.game.groups:
            lines = [line for line in lines if line.group.casefold() == text.casefold()]
            if not lines:
                raise Refusal("You know no skill of that group. The groups are: "
                              + ", ".join(skills.game.groups))
        live = fights.LiveFight.of(self.caller)
        health = live.state_of(self.caller.id).health if live else skills.health
        width = max(len(line.name) for line in lines)
        tell(self.caller, [f"{line.name:{width}}  {line.rank}{' *' * line.timer_runs}"
                           for line in lines]
             + [f"Health: {health} of {skills.game.max_health(character)}"])


class CmdPractice(SkillwrightCommand):
    """
    try a skill that you know

    Usage:
      practice <skill>
    """

    key = "practice"
    aliases = ["practise"]

    def run(self, text: str) -> None:
        skills = skills_of(self.caller)
        if not skills.game.find("skill", text) or not skills.curr(text):
            raise Refusal("You know no such skill" if text else "Type: practice <skill>")
        if skills.fight_id:
            raise Refusal("You are too busy fighting")
        skills.check(text, success="You succeed.", failure="You fail.")


class CmdTeach(SkillwrightCommand):
    """
    teach a skill to someone who knows it less well

    Usage:
      teach <pupil> = <skill>
    """

    key = "teach"

    def run(self, text: str) -> None:
        name, word = halves(text, "teach <pupil> = <skill>")
        pupil, skills = self.caller.search(name), skills_of(self.caller)
        if not pupil:
            return
        if skills.fight_id or skills_of(pupil).fight_id:
            raise Refusal("A fight is no time for a lesson")
        if not pupil.skills.is_made:
            raise Refusal(f"{pupil.key} has no skills yet")
        skill = skills.game.names("skill")[id_of(skills.game, "skill", word)]
        # The engine's own words would give away numbers, which players are not shown.
        if skills.curr(word) <= pupil.skills.curr(word):
            raise Refusal(f"You have nothing to teach {pupil.key} about {skill}")
        gained = pupil.skills.learn_from(self.caller, word)
        tell(self.caller, [f"You teach {pupil.key} about {skill}."])
        tell(pupil, [f"{self.caller.key} teaches you about {skill}.",
                     *(gained or ["You learn nothing from it for now."])])


class CmdAttack(SkillwrightCommand):
    """
    start a fight, or join one

    Usage:
      attack <someone>

    The fight goes on by itself. Type 'moves' to see what else you can do.
    """

    key = "attack"
    help_category = "Combat"

    def run(self, text: str) -> None:
        if not text:
            raise Refusal("Type: attack <someone>")
        target = self.caller.search(text, location=self.caller.location)
        if not target:
            return
        if not target.access(self.caller, "attack", default=True):
            raise Refusal(f"You cannot attack {target.key}")
        fights.attack(self.caller, target)
        for reader in self.caller.location.contents:
            who = "You attack" if reader == self.caller else f"{self.caller.key} attacks"
            tell(reader, [f"{who} {'you' if reader == target else target.key}!"])


class CmdFlee(SkillwrightCommand):
    """
    leave a fight, on your next turn

    Usage:
      flee
    """

    key = "flee"
    help_category = "Combat"

    def run(self, text: str) -> None:
        fight_of(self.caller).flee(self.caller)
        tell(self.caller, ["You look for a way out."])


class CmdMoves(SkillwrightCommand):
    """
    see what you can do in this fight

    Usage:
      moves

    Type a move's name to do it in the next round.
    """

    key = "moves"
    help_category = "Combat"

    def run(self, text: str) -> None:
        moves = fight_of(self.caller).moves_of(self.caller)
        tell(self.caller, [move.name.lower() + ("" if move.is_ready else " (not now)")
                           for move in moves] or ["You know no moves."])


class CmdBug(SkillwrightCommand):
    """
    tell staff of something that seems wrong

    Usage:
      bug <what happened>

    Your last fight goes with the report, roll for roll.
    """

    key = "bug"
    help_category = "General"
    longest = 2000
    most_in_an_hour = 10

    def run(self, text: str) -> None:
        if not text or len(text) > self.longest:
            raise Refusal(f"Type: bug <what happened>, in {self.longest} letters at most")
        since = timezone.now() - datetime.timedelta(hours=1)
        if BugReport.objects.filter(character=self.caller.id,
                                    time__gt=since).count() >= self.most_in_an_hour:
            raise Refusal("You have sent many reports in the last hour. Please wait a while")
        fight = Participant.objects.filter(character=self.caller.id).order_by(
            "fight_id").values_list("fight_id", flat=True).last()
        BugReport.objects.create(character=self.caller.id, name=self.caller.key, text=text,
                                 fight_id=fight)
        tell(self.caller, ["Thank you. " + (f"Your report names your last fight, number {fight}."
                                            if fight else "Your report has been kept.")])


class CmdBugs(SkillwrightCommand):
    """
    read the latest of the players' bug reports

    Usage:
      bugs
    """

    key = "bugs"
    locks = "cmd:perm(Builder)"
    help_category = "Admin"

    def run(self, text: str) -> None:
        tell(self.caller, [f"{each.time:%Y-%m-%d %H:%M} {each.name}: {each.text}"
                           + (f" (fight {each.fight_id})" if each.fight_id else "")
                           for each in BugReport.objects.order_by("-id")[:30]]
             or ["There are no reports."])


class CmdStaffSheet(SkillwrightCommand):
    """
    see a character's whole tree, with its numbers

    Usage:
      staffsheet <character>
    """

    key = "staffsheet"
    locks = "cmd:perm(Builder)"
    help_category = "Admin"

    def run(self, text: str) -> None:
        target = self.caller.search(text, global_search=True) if text else self.caller
        if not target:
            return
        lines = skills_of(target).game.staff_sheet(target.skills.load())
        width = max((len(line.name) for line in lines), default=0)
        rows = [f"{target.key:{width}}   Curr     St    Max   GoOn"]
        for line in lines:
            numbers = (line.curr, line.st, line.max, line.go_on)
            wait = (line.timer_ends or 0) - time.time()
            notes = [line.rank, "held" * line.is_held, f"{wait / 60:.0f} min to wait" * (wait > 0)]
            rows.append(f"{line.name:{width}}"
                        + "".join(f"{'' if each is None else f'{each:g}':>7}" for each in numbers)
                        + "  " + ", ".join(filter(None, notes)))
        tell(self.caller, rows)


class CmdOutfit(SkillwrightCommand):
    """
    say which of the project's items a character fights with

    Usage:
      outfit <character>
      outfit <character> = <item>, <item>, ...
    """

    key = "outfit"
    locks = "cmd:perm(Builder)"
    help_category = "Admin"

    def run(self, text: str) -> None:
        name, sign, items = text.partition("=")
        target = self.caller.search(name.strip() or "me", global_search=True)
        if target:
            if sign:
                skills_of(target).equipment = [item for item in items.split(",") if item.strip()]
            names = skills_of(target).game.names("item")
            listed = ", ".join(names[item] for item in target.skills.equipment)
            tell(self.caller, [f"{target.key} has {listed or 'nothing'}."])


class SkillwrightCmdSet(evennia.CmdSet):  # type: ignore[misc]
    key = "skillwright"

    def at_cmdset_creation(self) -> None:
        for command in (CmdBecome, CmdSkills, CmdPractice, CmdTeach, CmdAttack, CmdFlee, CmdMoves,
                        CmdRequest, CmdBug, CmdBugs, CmdStaffSheet, CmdOutfit, CmdEditorToken):
            self.add(command())
