"""The Evennia app, as players use it."""

import json
import unittest

import sample
from running_game import GameTest


class PlayingTest(GameTest):
    def player(self, name, char_class):
        self.run_in_game(f"make({name!r})")
        self.assertIn("It is done", self.type_in(name, f"become {char_class}"))

    def fight_to_the_end(self):
        self.assertEqual(self.value_of("next(0 for _ in range(500) if not tick())"), 0)

    def test_a_player_is_made_gains_and_branches(self):
        self.run_in_game("make('Amos')")
        self.assertIn("Class: Ranger, Warrior", self.type_in("Amos", "become"))
        self.assertIn("no class called 'bard'", self.type_in("Amos", "become bard"))
        self.run_in_game("find('Amos').skills.equipment = ['Sabre']")
        self.type_in("Amos", "become RANGER")
        self.assertEqual(self.value_of("find('Amos').skills.equipment"), ["sabre"])
        self.assertIn("chosen already", self.type_in("Amos", "become warrior"))
        self.assertNotIn("Throw", self.type_in("Amos", "skills"))
        self.run_in_game("find('Amos').skills.exercise('Archery', False)")
        archery = self.value_of("stored('Amos')")["Archery"]
        self.assertEqual((archery["curr"], archery["children"]["Throw"]["curr"]), (6.2, 4))
        self.assertRegex(self.type_in("Amos", "skills"), r"Archery .*\*\n\.Throw")
        self.assertNotIn("6.2", self.type_in("Amos", "skills"))

    def test_practice_and_teaching(self):
        self.player("Pupil", "ranger")
        self.player("Master", "warrior")
        self.assertRegex(self.type_in("Pupil", "practice unarmed"), "You (succeed|fail)")
        self.assertIn(self.value_of("stored('Pupil')")["Unarmed"]["curr"], (10.1, 10.2))
        self.assertIn("nothing to teach", self.type_in("Pupil", "teach Master = archery"))
        self.type_in("Master", "teach Pupil = archery")
        self.assertEqual(self.value_of("stored('Pupil')")["Archery"]["curr"], 6.4)

    def test_a_fight_goes_on_after_a_kill_and_its_report_names_it(self):
        self.player("Ira", "ranger")
        self.player("Korga", "warrior")
        self.assertIn("You attack Korga", self.type_in("Ira", "attack Korga"))
        self.run_in_game("tick(); tick()")
        self.assertIn("You", self.value_of("told('Ira')"))
        self.restart()
        self.fight_to_the_end()
        self.assertIn("your last fight", self.type_in("Ira", "bug too |rhard"))
        [fight] = self.answer("fights", reported=True, name="kor")["entries"]
        self.assertEqual((fight["fighters"], fight["reports"], fight["is_over"]),
                         (["Ira", "Korga"], [{"name": "Ira", "text": "too |rhard"}], True))
        self.assertGreater(fight["rounds"], 2)
        self.assertIn(fight["winner"], ("Ira", "Korga"))
        self.assertIn("events", json.loads(self.answer("replay", number=fight["number"])["replay"]))
        self.assertIn(self.value_of("stored('Korga')")["Unarmed"]["curr"], (10.1, 10.2))

    def test_a_fight_ends_when_one_flees_or_is_deleted(self):
        for name in ("Runner", "Chaser", "Ghost"):
            self.player(name, "warrior")
        self.type_in("Chaser", "attack Runner")
        self.type_in("Ghost", "attack Chaser")
        self.run_in_game("tick()")
        self.type_in("Runner", "flee")
        self.run_in_game("find('Ghost').delete(); tick()")
        self.assertEqual(self.value_of("tick()"), 0)
        self.assertEqual(self.answer("fights", name="Ghost")["entries"][0]["winner"], "Chaser")
        self.assertIn("not in a fight", self.type_in("Chaser", "flee"))

    def test_a_busy_database_only_delays_a_round(self):
        self.player("Busy", "warrior")
        self.player("Body", "warrior")
        self.type_in("Busy", "attack Body")
        self.run_in_game("""
            from skillwright.evennia import fights
            once_before(fights.LiveFight, 'store', lock_up)
            tick(); tick()""")
        [fight] = self.answer("fights", name="Busy")["entries"]
        self.assertEqual((fight["rounds"], fight["is_over"]), (1, False))
        self.assertIn(self.value_of("find('Busy').skills.curr('unarmed')"), (10.1, 10.2))
        self.fight_to_the_end()

    def test_a_report_without_a_fight_can_be_read(self):
        self.player("Quiet", "ranger")
        self.type_in("Quiet", "bug the door")
        self.run_in_game("""
            from skillwright.evennia.commands import CmdBugs
            CmdBugs(caller=find('Quiet')).run('')""")
        self.assertIn("Quiet: the door", self.value_of("told('Quiet')"))

    def test_a_name_is_never_a_colour_code(self):
        self.player("Plain", "warrior")
        self.assertIn("'a|rb'", self.type_in("Plain", "teach Plain = a|rb"))


class PublishingTest(GameTest):
    def test_a_new_class_a_rename_and_the_way_back(self):
        self.run_in_game("make('Amos').skills.make('ranger'); make('Tarn').skills.make('warrior')")
        self.type_in("Amos", "attack Tarn")
        second = self.publish(sample.files(throw="Toss", classes=["Bard"]))
        self.assertEqual(list(self.value_of("stored('Amos')")["Archery"]["children"]), ["Toss"])
        self.run_in_game("make('Pell').skills.make('bard'); tick()")
        self.assertEqual(self.answer("fights")["entries"][0]["content"], second - 1)

        self.assertEqual(self.publish(self.answer("content", number=1)["files"]), second + 1)
        self.restart()
        self.assertEqual(list(self.value_of("stored('Amos')")["Archery"]["children"]), ["Throw"])
        self.assertIn("Unarmed", self.type_in("Pell", "skills"))

    def test_a_rename_that_a_kill_cuts_short_is_finished(self):
        self.run_in_game("""
            from skillwright.evennia.link import publishing
            make('Nix').skills.make('ranger'); once_before(publishing, 'rename_in', die)""")
        self.assertRaises(OSError, self.publish, sample.files(throw="Hurl"))
        self.restart()
        self.answer("characters", mapping=self.mapping)
        self.assertEqual(list(self.value_of("stored('Nix')")["Archery"]["children"]), ["Hurl"])

    def test_faulty_or_unreviewed_content_changes_nothing(self):
        before = self.answer("hello")["game"]["content"]
        broken = {**sample.files(), "classes/odd.json": '{"name": "O", "skills": [{"skill": "x"}]}'}
        for files, replaces, cause in ((broken, before["number"], "classes/odd.json"),
                                       (sample.files(classes=["Cook"]), 99, "Review it again")):
            status, answer = self.call("publish", files=files, note="", replaces=replaces)
            self.assertEqual(status, 422)
            self.assertIn(cause, answer["error"])
        self.assertEqual(self.answer("hello")["game"]["content"], before)


class TraitsTest(GameTest):
    files = sample.files(game={"shape": "traits", "tree": "traits", "category": "traits"})

    def test_a_gain_is_not_undone_by_the_traits_handler(self):
        if not self.value_of("IS_REAL"):
            self.skipTest("the stand-in has no traits")
        self.run_in_game("""
            from evennia.contrib.rpg.traits import TraitHandler
            ira = make('Ira')
            ira.traits = TraitHandler(ira)
            ira.traits.add('kick', 'Kick', trait_type='counter', base=4, min=0, max=18)
            ira.traits.add('parry', 'Parry', trait_type='static', base=3)
            ira.skills.exercise('kick', False)
            ira.traits.parry.base = 5""")
        self.assertEqual(self.value_of("[ira.traits.kick.value, ira.skills.curr('kick'), "
                                       "ira.skills.curr('parry')]"), [4.2, 4.2, 5])


class OwnStorageTest(GameTest):
    settings = {"SKILLWRIGHT_STORAGE": ["staging.read_sheet", "staging.write_sheet"]}
    files = sample.files(game={"shape": "numbers"})

    def test_the_games_two_functions_serve_players_and_the_link(self):
        number = self.value_of("make('Ira', sheet={'skills': {'kick': 4}}).id")
        self.run_in_game("find('Ira').skills.exercise('kick', False)")
        self.assertEqual(self.value_of("stored('Ira', 'sheet')"), {"skills": {"kick": 4.2}})
        listed = self.answer("characters", mapping=self.mapping)["versions"]
        self.assertEqual([each["id"] for each in listed], [number])
        [read] = self.answer("read", mapping=self.mapping, ids=[number])["characters"]
        self.assertEqual(json.loads(read["attributes"][0]["value"]), {"kick": 4.2})


if __name__ == "__main__":
    unittest.main()
