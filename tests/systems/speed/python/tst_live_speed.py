"""Live fights in the speed combat of the example steam."""

import pathlib
import unittest

import skillwright
from running_game import GameTest

STEAM = skillwright.Game.open(pathlib.Path(__file__).resolve().parents[4] / "examples/steam")


class LiveSpeedTest(GameTest):
    files = STEAM.bundle()

    def test_nobody_gets_out_of_a_fight_and_the_wounded_must_recover(self):
        chosen = next(iter(STEAM.names("class")))
        self.run_in_game(f"[make(name).skills.make({chosen!r}) for name in ('Amos', 'Korga')]")
        self.assertIn("You attack Korga", self.type_in("Amos", "attack Korga"))
        self.assertIn("nobody can flee", self.type_in("Amos", "flee"))
        self.run_in_game("find('Amos').delete()\nwhile tick(): pass")
        self.assertIn(self.answer("fights")["entries"][0]["winner"], ("Amos", "Korga"))

        self.run_in_game(f"make('Tarn').skills.make({chosen!r}); find('Korga').skills.health = 1")
        self.assertIn("Korga is wounded", self.type_in("Tarn", "attack Korga"))


if __name__ == "__main__":
    unittest.main()
