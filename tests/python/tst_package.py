"""The engine, from Python."""

import copy
import datetime
import json
import pathlib
import tempfile
import unittest

import sample
import skillwright
from sample import HOURS, NOON
from skillwright import Game, Refusal


class PackageTest(unittest.TestCase):
    def setUp(self):
        self.game = Game(sample.files())
        self.amos = self.game.make_character("Amos", "ranger")
        self.korga = self.game.make_character("Korga", "warrior")

    def known(self, character):
        return {each.id: each.curr for each in self.game.skills(character)}

    def duel(self, seed=42):
        return self.game.start_fight({"Red": [self.amos], "Blue": [self.korga]}, seed, now=NOON)

    def test_a_folder_opens_as_its_files_do(self):
        with tempfile.TemporaryDirectory() as folder:
            for path, text in sample.files().items():
                pathlib.Path(folder, path).parent.mkdir(exist_ok=True)
                pathlib.Path(folder, path).write_text(text, encoding="utf-8-sig")
            self.assertEqual(Game.open(folder).digest, self.game.digest)

    def test_a_failure_gains_and_branches_and_then_the_timer_runs(self):
        lines = self.game.exercise(self.amos, "archery", success=False, now=NOON)
        self.assertIn("throw", " ".join(lines).lower())
        self.assertEqual(self.known(self.amos), {"archery": 6.2, "throw": 4, "unarmed": 10})
        self.assertEqual(self.game.exercise(self.amos, "archery", True, NOON + 4 * HOURS - 1), [])
        later = datetime.datetime.fromtimestamp(NOON + 4 * HOURS, datetime.timezone.utc)
        self.game.exercise(self.amos, "archery", True, later)
        self.assertEqual(self.known(self.amos)["archery"], 6.3)

    def test_groups_own_fields_and_barred_pairings(self):
        files = sample.files()
        project, skills = json.loads(files["project.json"]), json.loads(files["skills.json"])
        project.setdefault("rules", {}).update(
            groups=[{"name": "War"}],
            fields=[{"name": "Karma", "type": "number", "on": ["templates"]}])
        next(each for each in skills["skills"] if each["id"] == "archery")["group"] = "War"
        elf = {"name": "Elf", "not_with": {"class": ["ranger"]}, "extra": {"Karma": 3}}
        game = Game({**files, "project.json": json.dumps(project),
                     "skills.json": json.dumps(skills), "races/elf.json": json.dumps(elf)})
        self.assertEqual(game.fields("race", "elf"), {"Karma": 3})
        self.assertEqual(game.fields("class", "ranger"), {"Karma": None})
        self.assertFalse(game.allows("ranger", race="elf"))
        with self.assertRaisesRegex(Refusal, "Elf cannot be taken with Ranger"):
            game.make_character("Ira", "ranger", race="elf")
        ira = game.make_character("Ira", "ranger", race="elf", insist=True)
        self.assertEqual((game.groups, game.player_sheet(ira)[0].group), (["War"], "War"))

    def test_the_sheets(self):
        self.game.exercise(self.amos, "archery", False, NOON)
        self.assertEqual(
            [(line.name, line.timer_runs) for line in self.game.player_sheet(self.amos, now=NOON)],
            [("Archery", True), (".Throw", False), ("Unarmed", False)])
        archery = self.game.staff_sheet(self.amos)[0]
        self.assertEqual((archery.curr, archery.st, archery.max, archery.go_on, archery.timer_ends),
                         (6.2, 6, 18, 6.2, NOON + 4 * HOURS))

    def test_a_check_is_at_or_under_curr_and_its_modifiers(self):
        for seed in range(40):
            pupil = copy.copy(self.amos)
            check = self.game.check(pupil, "archery", {"wind": -2, "aim": 5}, seed=seed)
            self.assertEqual((check.target, bool(check)), (9, check.roll <= 9))
            self.assertEqual(self.known(pupil)["archery"], 6.1 if check else 6.2)

    def test_teaching_needs_the_higher_curr(self):
        self.game.teach(self.amos, self.korga, "archery", NOON)
        self.assertEqual(self.known(self.amos)["archery"], 6.4)
        self.assertRaises(Refusal, self.game.teach, self.korga, self.amos, "archery", NOON)

    def test_a_character_goes_to_attributes_and_back(self):
        self.game.exercise(self.amos, "archery", False, NOON)
        self.amos.equipment = ["sabre"]
        attributes = json.loads(json.dumps(self.game.to_attributes(self.amos)))
        self.assertEqual(attributes["skills"]["Archery"]["children"]["Throw"]["curr"], 4)
        back = self.game.from_attributes("Amos", attributes)
        self.assertEqual((self.known(back), back.char_class, back.equipment),
                         (self.known(self.amos), "ranger", ["sabre"]))
        self.assertEqual(self.game.staff_sheet(back)[0].timer_ends, NOON + 4 * HOURS)

    def test_what_plain_numbers_lack_comes_from_the_templates(self):
        game = Game(sample.files(game={"shape": "numbers"}))
        ira = game.from_attributes("Ira", {"skills": {"archery": 6}, "char_class": "ranger"})
        game.exercise(ira, "archery", False, NOON)
        self.assertEqual(game.to_attributes(ira)["skills"], {"archery": 6.2, "throw": 4})

    def test_a_fight_that_is_resumed_at_every_round_is_the_same_fight(self):
        whole, broken = self.duel(), self.duel()
        while not whole.is_over:
            broken = self.game.resume_fight(broken.save())
            self.assertEqual([event.text(seen_by=self.amos) for event in whole.next_round()],
                             [event.text(seen_by=self.amos) for event in broken.next_round()])
        self.assertEqual((broken.winner, broken.replay()), (whole.winner, whole.replay()))
        self.assertRaises(Refusal, whole.next_round)

    def test_joiners_and_leavers(self):
        fight, tarn = self.duel(), self.game.make_character("Tarn", "warrior")
        fight.next_round()
        fight.join(tarn, "Red", health=7)
        fight.flee(self.amos)
        fight.next_round()
        states = {each.name: each for each in fight.fighters}
        self.assertTrue(states["Amos"].has_fled)
        self.assertLessEqual(states["Tarn"].health, 7)
        self.assertEqual(self.game.resume_fight(fight.save()).replay(), fight.replay())

    def test_what_was_learned_is_added_once_to_the_character_as_it_now_is(self):
        fight = self.duel()
        fight.next_round()
        self.game.exercise(self.amos, "archery", True, NOON)
        fight.hand_back(self.amos)
        fight.hand_back(self.amos)
        self.assertIn(self.known(self.amos)["unarmed"], (10.1, 10.2))
        self.assertEqual(self.known(self.amos)["archery"], 6.1)

    def test_between_twins_the_odds_favour_whoever_strikes_first(self):
        twin = self.game.make_character("Twin", "ranger")
        odds = self.game.odds({"Red": [self.amos], "Blue": [twin]})
        self.assertGreater(odds.wins["Red"], odds.wins["Blue"])
        self.assertAlmostEqual(sum(odds.wins.values()) + odds.draw, 1)

    def test_refusals_are_of_one_type_and_name_the_cause(self):
        game, amos = self.game, self.amos
        for cause, act in {
                "project.json": lambda: Game.open("nowhere"),
                "skills.json": lambda: Game({**sample.files(), "skills.json": "[{"}),
                "bard": lambda: game.make_character("X", "bard"),
                "juggling": lambda: game.check(amos, "juggling"),
                "curr": lambda: game.from_attributes("X", {"skills": {"Kick": {"st": 1}}}),
                "": lambda: game.resume_fight("{}")}.items():
            with self.subTest(cause), self.assertRaisesRegex(skillwright.Refusal, cause):
                act()


if __name__ == "__main__":
    unittest.main()
