"""Live fights by the sequences of the example desert."""

import pathlib
import random
import subprocess
import tempfile
import unittest

import skillwright
from running_game import GameTest

DESERT = skillwright.Game.open(pathlib.Path(__file__).resolve().parents[4] / "examples/desert")
CLI = pathlib.Path(skillwright.__file__).parents[2] / "bin" / "skillwright-cli"


def random_fight(seed):
    """It is stored and resumed at random too. Returns it with what an onlooker was told."""
    dice = random.Random(seed)
    cast = [DESERT.make_character(name, dice.choice(["warrior", "raider", "sun_caller"]))
            for name in ("Amos", "Korga", "Tarn", "Vesk")]
    fight = DESERT.start_fight({"Red": cast[:1], "Blue": cast[1:2]}, seed)
    waiting, told = cast[2:], []
    while not fight.is_over and fight.round < 40:
        standing = {each.id for each in fight.fighters if each.health and not each.has_fled}
        fighter = dice.choice([each for each in cast if each.id in standing])
        ready = [each.id for each in fight.commands(fighter) if each.is_ready]
        if waiting and dice.random() < 0.2:
            fight.join(waiting.pop(), dice.choice(["Red", "Blue"]), health=dice.randint(5, 30))
        elif dice.random() < 0.04:
            fight.flee(fighter)
        elif ready:
            fight.command(fighter, dice.choice(ready))
        if dice.random() < 0.3:
            fight = DESERT.resume_fight(fight.save())
        told += filter(None, (event.text() for event in fight.next_round()))
    return fight, told


class LiveSequencesTest(unittest.TestCase):
    @unittest.skipUnless(CLI.exists(), "the package is not the one in the build's folder")
    def test_whatever_was_done_between_rounds_the_replay_tells_what_was_told(self):
        for seed in range(25):
            fight, told = random_fight(seed)
            with self.subTest(seed), tempfile.NamedTemporaryFile("w") as file:
                file.write(fight.replay())
                file.flush()
                shown = subprocess.run([CLI, "replay", file.name], check=True, text=True,
                                       capture_output=True).stdout
                at = 0
                for line in told:
                    at = shown.index(line, at) + len(line)


class MovesTest(GameTest):
    files = DESERT.bundle()

    def test_the_projects_commands_are_typed_in_a_fight_and_only_there(self):
        self.run_in_game("[make(name).skills.make('warrior') for name in ('Amos', 'Korga')]")
        self.assertIn("not available", self.type_in("Amos", "kick"))
        self.type_in("Amos", "attack Korga")
        self.assertIn("You get ready: kick", self.type_in("Amos", "kick"))
        self.run_in_game("tick()")
        self.assertIn("kick (not now)", self.type_in("Amos", "moves"))
        self.assertIn(self.value_of("find('Amos').skills.curr('kick')"), (4.1, 4.2))
        self.assertIn("cannot use Neutral Stance now", self.type_in("Amos", "stance neutral"))


if __name__ == "__main__":
    unittest.main()
