"""Live fights. Each is stored after every change, so a reload or a crash loses no round."""

import contextlib
import datetime
import zlib
from collections.abc import Callable
from typing import Any, Optional

import evennia
from django.db import OperationalError
from django.utils import timezone
from evennia.utils import logger
from evennia.utils.utils import run_async

from skillwright import Character, Command, Event, Fight, FighterState, Refusal
from skillwright.evennia import content
from skillwright.evennia.characters import tell
from skillwright.evennia.fight_commands import MOVES, moves_for
from skillwright.evennia.models import FightRecord, Participant
from skillwright.evennia.options import option
from skillwright.evennia.threads import atomically

SIDES = ("Red", "Blue")

_running: dict[int, "LiveFight"] = {}


def object_of(number: int) -> Any:
    return next(iter(evennia.search_object(f"#{number}")), None)


def by_id(number: int) -> Character:
    """A fight knows a fighter by its id alone, which serves even if it has been deleted since."""
    character = Character.from_json('{"format": 1, "name": "-"}')
    character.id = f"#{number}"
    return character


def fit_to_fight(obj: Any) -> tuple[Character, Optional[int]]:
    """With its health, if it is wounded."""
    if not hasattr(obj, "at_leave_fight") or not obj.skills.is_made:
        raise Refusal(f"{obj.key} has no skills to fight with")
    health = obj.skills.health
    if health < 1:
        raise Refusal(f"{obj.key} is down")
    character = obj.skills.load()
    return character, health if health < obj.skills.game.max_health(character) else None


class LiveFight:
    def __init__(self, record: FightRecord, fight: Fight) -> None:
        self.record = record
        self.fight = fight

    @staticmethod
    def numbered(number: int) -> "LiveFight":
        if number not in _running:
            record = FightRecord.objects.get(id=number)
            _running[number] = LiveFight(
                record, content.game_of(record.content_id).resume_fight(record.saved))
        return _running[number]

    @staticmethod
    def of(obj: Any) -> Optional["LiveFight"]:
        number = obj.skills.fight_id if hasattr(obj, "at_leave_fight") else None
        return LiveFight.numbered(number) if number else None

    @staticmethod
    def start(attacker: Any, target: Any) -> "LiveFight":
        version = content.in_force()
        health = dict([fit_to_fight(attacker), fit_to_fight(target)])
        fight = version.game.start_fight({side: [each] for side, each in zip(SIDES, health)},
                                         health=health)
        live = LiveFight(FightRecord(content_id=version.number, room=attacker.location.id), fight)
        with atomically():
            live.store()
            live.admit(attacker)
            live.admit(target)
            evennia.create_script(FightTicker, key="skillwright_fight", persistent=True,
                                  interval=max(version.game.round_seconds, 1), start_delay=True,
                                  attributes=[("fight", live.record.id)])
        _running[live.record.id] = live
        return live

    def store(self) -> None:
        self.record.rounds, self.record.saved = self.fight.round, self.fight.save()
        self.record.save()

    def change(self, act: Callable[[], object],
               pending: Optional[contextlib.ExitStack] = None) -> None:
        """If it cannot be stored, the fight goes on from what was."""
        try:
            with atomically(), pending or contextlib.nullcontext():
                act()
                self.store()
        except Exception:
            _running.pop(self.record.id, None)
            raise

    def admit(self, obj: Any) -> None:
        Participant.objects.update_or_create(fight=self.record, character=obj.id,
                                             defaults={"name": obj.key, "is_in": True})
        self.offer_moves(obj)

    def offer_moves(self, obj: Any) -> None:
        obj.cmdset.remove(MOVES)
        obj.cmdset.add(moves_for(self.moves_of(obj), self.order))

    def join(self, obj: Any, against: Any) -> None:
        character, health = fit_to_fight(obj)
        side = SIDES[1 - SIDES.index(self.state_of(against.id).side)]

        def join_it() -> None:
            self.fight.join(character, side, health=health)
            self.admit(obj)

        self.change(join_it)

    def flee(self, obj: Any) -> None:
        self.change(lambda: self.fight.flee(by_id(obj.id)))

    def moves_of(self, obj: Any) -> list[Command]:
        return self.fight.commands(by_id(obj.id))

    def order(self, obj: Any, move: str) -> None:
        live = LiveFight.numbered(self.record.id)
        live.change(lambda: live.fight.command(by_id(obj.id), move))

    def state_of(self, number: int) -> FighterState:
        return next(each for each in self.fight.fighters if each.id == f"#{number}")

    def fighters(self) -> dict[int, Any]:
        """Those who are still in it. One that has been deleted is None."""
        numbers = self.record.participants.filter(is_in=True).values_list("character", flat=True)
        return {number: object_of(number) for number in numbers}

    def next_round(self) -> None:
        room, fighters = object_of(self.record.room), self.fighters()
        events: list[Event] = []
        leavers: dict[int, FighterState] = {}

        def fight_it() -> None:
            for number, obj in fighters.items():
                if obj is None or room is None or obj.location != room:
                    with contextlib.suppress(Refusal):  # where nobody can, it is fought out
                        self.fight.flee(by_id(number))
            events.extend(self.fight.next_round())
            for number, obj in fighters.items():
                if obj is not None and self.fight.has_learned(by_id(number)):
                    self.fight.hand_back(lessons.enter_context(obj.skills.changing()))
                state = self.state_of(number)
                if self.fight.is_over or state.health == 0 or state.has_fled:
                    leavers[number] = state
            self.let_go(leavers, fighters)

        # Gains are stored last, since a rollback does not reach Evennia's copy of an attribute.
        lessons = contextlib.ExitStack()
        self.change(fight_it, lessons)
        self.narrate(events, room)
        for obj in fighters.values():
            if obj is not None and self.fight.is_over:
                tell(obj, ["The fight is over."])
        for number, obj in fighters.items():
            if obj is not None and number in leavers and obj.location == room:
                try:
                    obj.at_leave_fight(leavers[number])
                except Exception:  # a fault in the game's own code must not end it for the others
                    logger.log_trace(f"at_leave_fight() has failed for {obj.key}.")
        if self.fight.is_over:
            self.keep_replay()

    def let_go(self, leavers: dict[int, FighterState], fighters: dict[int, Any]) -> None:
        if leavers:
            self.record.participants.filter(character__in=leavers).update(is_in=False)
        for number, state in leavers.items():
            if fighters[number] is not None:
                fighters[number].skills.health = state.health
                fighters[number].cmdset.remove(MOVES)
        self.record.is_over = self.fight.is_over
        self.record.winner = ", ".join(
            each.name for each in self.fight.fighters if each.side == self.fight.winner)

    def narrate(self, events: list[Event], room: Any) -> None:
        for reader in room.contents if room else []:
            seen_by = by_id(reader.id)
            tell(reader, (event.text(seen_by) for event in events))

    def keep_replay(self) -> None:
        _running.pop(self.record.id, None)
        record = FightRecord.objects.filter(id=self.record.id)
        run_async(lambda: zlib.compress(self.fight.replay().encode()),
                  at_return=lambda replay: record.update(replay=replay, saved=""),
                  at_err=logger.log_err)
        forget_old_fights()


def abandon(number: int) -> None:
    """Frees the fighters of a fight that cannot go on. What it has stored is kept."""
    healths = {}
    with contextlib.suppress(Refusal):
        healths = {each.id: each.health for each in LiveFight.numbered(number).fight.fighters}
    _running.pop(number, None)
    FightRecord.objects.filter(id=number).update(is_over=True)
    left = Participant.objects.filter(fight_id=number, is_in=True)
    for obj in map(object_of, left.values_list("character", flat=True)):
        if obj is not None:
            obj.cmdset.remove(MOVES)
            if f"#{obj.id}" in healths:
                obj.skills.health = healths[f"#{obj.id}"]
            tell(obj, ["The fight breaks off, through a fault that the game's log shows."])
    left.update(is_in=False)


def forget_old_fights() -> None:
    """A few at a time, so that none waits long. One that was reported is kept ten times as long."""
    kept = datetime.timedelta(days=option("KEEP_FIGHTS_DAYS"))
    old = FightRecord.objects.filter(is_over=True, started__lt=timezone.now() - kept).exclude(
        reports__isnull=False, started__gte=timezone.now() - 10 * kept)
    FightRecord.objects.filter(id__in=list(old.values_list("id", flat=True)[:5])).delete()


def attack(attacker: Any, target: Any) -> None:
    """Starts a fight, or brings one of the two into the other's."""
    if attacker == target:
        raise Refusal("You cannot attack yourself")
    ours, theirs = LiveFight.of(attacker), LiveFight.of(target)
    if ours and theirs:
        raise Refusal("You are both fighting already")
    if theirs:
        theirs.join(attacker, against=target)
    elif ours:
        ours.join(target, against=attacker)
    else:
        LiveFight.start(attacker, target)


class FightTicker(evennia.DefaultScript):  # type: ignore[misc]
    """Fights a round of one fight at each repeat."""

    def at_repeat(self, **kwargs: Any) -> None:
        try:
            live = LiveFight.numbered(self.db.fight)
            # A reload takes away the fighters' commands, and a branch may add one.
            for obj in live.fighters().values():
                if obj is not None:
                    live.offer_moves(obj)
            live.next_round()
            if not live.fight.is_over:
                return
        except OperationalError:  # the database is busy; the next repeat fights that round again
            logger.log_trace("Skillwright cannot store a round.")
            return
        except Exception:  # nobody must be left in a fight that does not go on
            logger.log_trace("Skillwright cannot go on with a fight.")
            abandon(self.db.fight)
        self.delete()
