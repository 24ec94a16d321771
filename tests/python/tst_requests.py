"""Requests, as players make them and as the game guards them."""

import unittest
import uuid

from running_game import GameTest


class RequestTest(GameTest):
    def ask(self, name):
        """Returns the request's number and the character's."""
        self.run_in_game(f"made = make({name!r}); made.skills.make('warrior')")
        said = self.type_in(name, "request more |rkick")
        return int(said.rstrip(".").split()[-1]), self.value_of("made.id")

    def act(self, number, step, text="", token=None):
        return self.call("act_on_request", token, number=number, step=step, text=text,
                         scope=["kick"])[0]

    def apply(self, name, character, token, skill="Kick", **request):
        change = {"skill": skill, "key": "max", "kind": "number", "expect": 18, "value": 19}
        patch = {"format": 3, "id": uuid.uuid4().hex, "mapping": self.mapping,
                 "characters": [{"name": name, "object": character, "values": [change]}]}
        terms = {"request": {"proposals": 1, "reply": "", **request}} if request else {}
        _, answer = self.call("apply", token, patch=patch, reason="", **terms)
        return answer["outcomes"][0]["outcome"]


class PlayersTest(RequestTest):
    def test_a_player_sees_replies_but_no_notes_and_can_add_and_withdraw(self):
        number, _ = self.ask("Ira")
        self.act(number, "note", "Greedy")
        self.act(number, "reply", "Why?")
        self.act(number, "reply", "Why?")
        self.assertEqual(self.value_of("told('Ira')"), f"Your request {number}, from Dev: Why?")
        self.type_in("Ira", f"request {number} = For the story")
        self.assertEqual(self.type_in("Ira", "request").splitlines(), [
            f"{number} (open): more |rkick", "    Dev: Why?", "    Ira: For the story"])
        self.assertIn("It is withdrawn", self.type_in("Ira", f"request withdraw {number}"))
        self.assertEqual(self.act(number, "propose", "{}"), 422)

    def test_nobody_reaches_anothers_request(self):
        number, _ = self.ask("Owner")
        self.ask("Other")
        for line in (f"request withdraw {number}", f"request {number} = mine"):
            self.assertIn("no request of that number", self.type_in("Other", line))

    def test_one_who_is_away_is_told_once_on_coming_back(self):
        number, _ = self.ask("Away")
        self.run_in_game("made.is_playing = False")
        self.act(number, "refuse", "Not yet.")
        self.assertEqual(self.value_of("told('Away')"), "")
        self.run_in_game("""
            from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET as comes
            made.is_playing = True
            comes.send(sender=made); comes.send(sender=made)""")
        self.assertEqual(self.value_of("told('Away')"),
                         f"Your request {number}, from Dev: It is refused. Not yet.")

    def test_a_builder_proposes_but_does_not_decide(self):
        number, _ = self.ask("Tarn")
        token = self.value_of("token_for('Builder', 'Builder')")
        self.assertEqual([self.act(number, step, "{}", token) for step in ("propose", "refuse")],
                         [200, 422])


class StrictGameTest(RequestTest):
    settings = {"SKILLWRIGHT_SECOND_PERSON": True, "SKILLWRIGHT_NOT_OWN_CHARACTERS": True,
                "SKILLWRIGHT_ONLY_BY_REQUEST": True}

    def test_the_game_enforces_who_may_approve_what(self):
        number, ira = self.ask("Ira")
        _, tarn = self.ask("Tarn")
        ann, bo = (self.value_of(f"token_for({name!r}, 'Admin')") for name in ("Ann", "Bo"))
        self.run_in_game("give_to('Ira', 'Bo')")
        self.assertIn("is open", self.apply("Ira", ira, ann, number=number))
        self.act(number, "propose", "{}", ann)
        for cause, outcome in {
                "only by an approved request": self.apply("Ira", ira, ann),
                "a second person": self.apply("Ira", ira, ann, number=number),
                "their own characters": self.apply("Ira", ira, bo, number=number),
                "another character": self.apply("Tarn", tarn, self.token, number=number),
                "beyond what was": self.apply("Ira", ira, self.token, "Unarmed", number=number),
                "since this one": self.apply("Ira", ira, self.token, number=number, proposals=7),
        }.items():
            self.assertIn(cause, outcome)
        self.assertEqual(self.value_of("stored('Ira')")["Kick"]["max"], 18)
        self.assertEqual(self.apply("Ira", ira, self.token, number=number), "applied")
        self.assertIn("is approved", self.apply("Ira", ira, self.token, number=number))


if __name__ == "__main__":
    unittest.main()
