"""Times the engine from Python, on the example desert, and prints the microseconds as JSON."""

import copy
import json
import pathlib
import time
from collections.abc import Callable

import skillwright

game = skillwright.Game.open(pathlib.Path(__file__).parents[2] / "examples" / "desert")
amos = game.make_character("Amos", "ranger", subclass="thief", race="elf")
korga = game.make_character("Korga", "raider", race="dwarf")
amos.equipment, korga.equipment = ["bone_sabre"], ["hand_axe", "shell_shield"]


def checks() -> float:
    """Each is of a fresh copy, so that each gains."""
    pupils = [copy.copy(amos) for _ in range(5000)]
    start = time.perf_counter()
    for pupil in pupils:
        game.check(pupil, "hunt", {"darkness": -2})
    return (time.perf_counter() - start) / len(pupils)


def rounds() -> float:
    """With learning, and with each event told to both."""
    fights = [game.start_fight({"Red": [amos], "Blue": [korga]}, seed) for seed in range(50)]
    start = time.perf_counter()
    for fight in fights:
        while not fight.is_over:
            for event in fight.next_round():
                event.text(amos)
                event.text(korga)
    return (time.perf_counter() - start) / sum(fight.round for fight in fights)


def bare_calls() -> float:
    start = time.perf_counter()
    names = [amos.name for _ in range(100_000)]
    return (time.perf_counter() - start) / len(names)


def best(measure: Callable[[], float]) -> float:
    return min(measure() for _ in range(7)) * 1e6


print(json.dumps({"call": best(bare_calls), "check": best(checks), "round": best(rounds)}))
