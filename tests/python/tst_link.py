"""The game's side of the link. tst_link.cpp has the editor's."""

import http.client
import json
import socket
import unittest
import uuid

from running_game import GameTest

CALLS = ("hello characters read sample ledger fights replay contents content apply publish "
         "requests request open_request act_on_request").split()


class LinkTest(GameTest):
    def character(self):
        name = self.id().rpartition(".")[2]
        self.run_in_game(f"made = make({name!r}); made.skills.make('warrior')")
        return {"name": name, "object": self.value_of("made.id")}

    def raise_of(self, who, expect=18, value=19):
        change = {"skill": "Kick", "key": "max", "kind": "number", "expect": expect, "value": value}
        return {"format": 3, "id": uuid.uuid4().hex, "mapping": self.mapping,
                "characters": [{**who, "values": [change]}]}

    def max_of(self, who):
        return self.value_of(f"stored({who['name']!r})")["Kick"]["max"]

    def outcomes_in_ledger(self, who):
        entries = self.answer("ledger", name=who["name"])["entries"]
        return [each["outcome"] for each in entries if each["account"]]

    def apply(self, patch):
        return self.answer("apply", patch=patch, reason="Asked")["outcomes"][0]["outcome"]

    def test_no_call_is_answered_without_a_token_or_with_a_wrong_one(self):
        for call in CALLS:
            for token in (None, "sw_" + "0" * 48, self.token[:-1]):
                status, answer = self.post(call, '{"link": 1}', token)
                self.assertEqual((status, sorted(answer)), (401, ["error", "link"]))

    def test_a_token_is_stored_hashed_and_ends_when_it_is_revoked(self):
        token = self.value_of("token_for('Leaver', 'Admin')")
        self.assertEqual(self.call("hello", token)[1]["game"]["rights"],
                         ["read", "propose", "change"])
        self.assertNotIn(token[3:].encode(), (self.folder / "game.db3").read_bytes())
        said = self.run_in_game("""
            command = tokens.CmdEditorToken()
            command.caller = find('First')
            last = tokens.Token.objects.last()
            command.account = last.account
            command.run('revoke 1'); command.run(f'revoke {last.id}'); print(told('First'))""")
        self.assertEqual(said, "You have no token of that number.\nIt is revoked.")
        self.assertEqual(self.call("hello", token)[0], 401)

    def test_permissions_are_separate_and_are_checked_at_each_call(self):
        who, token = self.character(), self.value_of("token_for('Reader', 'Builder')")
        self.assertEqual(self.call("read", token, mapping=self.mapping, ids=[1])[0], 200)
        self.assertEqual(self.call("apply", token, patch=self.raise_of(who), reason="")[0], 403)
        self.assertEqual(self.max_of(who), 18)
        self.run_in_game("account = tokens.Token.objects.last().account\n"
                         "account.permissions.add('Admin')")
        self.assertEqual(self.call("apply", token, patch=self.raise_of(who), reason="")[0], 200)
        self.assertEqual(self.call("publish", token, files=self.files, note="")[0], 403)
        self.run_in_game("account.permissions.clear()")
        self.assertEqual(self.call("hello", token)[0], 403)

    def test_a_repeated_call_is_applied_once(self):
        who = self.character()
        patch = self.raise_of(who)
        self.assertEqual(self.apply(patch), "applied")
        self.assertEqual(self.apply(self.raise_of(who, 19, 18)), "applied")
        self.assertEqual(self.apply(patch), "applied before")
        self.assertEqual((self.max_of(who), self.outcomes_in_ledger(who)), (18, ["applied"] * 2))

    def test_a_call_whose_answer_was_lost_has_been_applied(self):
        who = self.character()
        patch = self.raise_of(who)
        self.run_in_game("to_lose.append('apply')")
        self.assertRaises((OSError, http.client.HTTPException), self.apply, patch)
        self.run_in_game("to_lose.clear()")
        self.assertEqual((self.apply(patch), self.max_of(who)), ("applied before", 19))

    def test_a_pasted_patch_is_on_record_once(self):
        who = self.character()
        paste = ("from skillwright.evennia import patch\n"
                 f"patch.apply_patch({self.raise_of(who)!r}, find('First')")
        self.run_in_game(f"{paste}, is_trial=True)")
        self.assertEqual(self.outcomes_in_ledger(who), [])
        said = self.run_in_game(f"{paste})\n{paste})\nprint(told('First'))")
        self.assertEqual([line.split(": ")[-1] for line in said.splitlines()],
                         ["would be applied.", "applied.", "applied before."])
        self.assertEqual((self.max_of(who), self.outcomes_in_ledger(who)), (19, ["applied"]))

    def test_a_stale_patch_is_refused_and_is_on_record(self):
        who = self.character()
        self.assertEqual(self.apply(self.raise_of(who, 12, 13)), "Kick max is 18.0, not 12")
        self.assertEqual(self.outcomes_in_ledger(who), ["refused: Kick max is 18.0, not 12"])

    def test_a_game_that_is_killed_in_mid_write_has_none_of_it(self):
        who = self.character()
        patch = self.raise_of(who)
        self.run_in_game("""
            from skillwright.evennia import patch
            store = patch.Edit.store
            patch.Edit.store = lambda edit: (store(edit), die())""")
        self.assertRaises((OSError, http.client.HTTPException), self.apply, patch)
        self.restart()
        self.assertEqual((self.max_of(who), self.outcomes_in_ledger(who)), (18, []))
        self.assertEqual((self.apply(patch), self.max_of(who)), ("applied", 19))

    def test_an_editor_that_is_killed_in_mid_call_changes_nothing(self):
        who = self.character()
        body = json.dumps({"link": 1, "patch": self.raise_of(who), "reason": ""})
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            connection.sendall(f"POST /skillwright/apply HTTP/1.1\r\nHost: a\r\nAuthorization: "
                               f"Bearer {self.token}\r\nContent-Length: {len(body) + 1}\r\n\r\n"
                               f"{body}".encode())
        self.assertEqual((self.outcomes_in_ledger(who), self.max_of(who)), ([], 18))

    def test_sizes_are_bounded(self):
        for call, megabytes in (("hello", 1), ("apply", 8), ("publish", 16)):
            status, answer = self.call(call, padding="x" * (megabytes << 20))
            self.assertEqual(status, 413)
            self.assertIn(f"{megabytes} MB", answer["error"])
        self.assertEqual(self.call("read", mapping=self.mapping, ids=[1] * 101)[0], 422)

    def test_what_is_no_call_is_refused_plainly(self):
        for body in ("", "[]", "[" * 100_000, '{"link": NaN}', '{"link": 1, "a": "\\ud800"}'):
            self.assertEqual(self.post("hello", body, self.token)[0], 400, body[:20])
        status, answer = self.call("hello", link=2)
        self.assertEqual(status, 409)
        self.assertIn("up to date", answer["error"])
        for call in ("characters", "read", "sample", "replay", "content", "apply", "publish"):
            self.assertEqual(self.call(call, mapping=1, patch=[], number="1")[0], 422, call)

    def test_a_patch_stays_within_its_mapping(self):
        patch = self.raise_of(self.character())
        patch["characters"][0]["attributes"] = [
            {"in": None, "key": "gold", "kind": "whole", "expect": None, "value": 9}]
        self.assertEqual(self.call("apply", patch=patch, reason="")[0], 422)

    def test_a_locked_attribute_is_not_given_out(self):
        self.run_in_game("make('Spy').attributes.add('x', 'dagger', lockstring='attrread:false()')")
        self.assertNotIn("dagger", json.dumps(self.answer("sample", mapping=self.mapping)))

    def test_a_locked_attribute_is_neither_changed_nor_shown_by_a_refusal(self):
        who = self.character()
        self.run_in_game("made.attributes.add('race', 'spy', lockstring='attredit:false()')")
        patch = self.raise_of(who)
        patch["characters"][0]["attributes"] = [
            {"in": None, "key": "race", "kind": "text", "expect": "x", "value": "y"}]
        self.assertEqual(self.apply(patch), "its attribute 'race' is locked")

    def test_a_change_that_cannot_be_put_on_record_is_not_kept_in_memory_either(self):
        who = self.character()
        patch = self.raise_of(who)
        self.run_in_game("""
            from skillwright.evennia.models import LedgerEntry
            once_before(LedgerEntry, 'save', lock_up)""")
        self.assertEqual(self.call("apply", patch=patch, reason="")[0], 500)
        self.assertEqual(self.max_of(who), 18)
        self.assertEqual(self.apply(patch), "applied")

    def test_the_cursor_holds_until_a_character_changes(self):
        who = self.character()
        first = self.answer("characters", mapping=self.mapping)
        self.run_in_game("made.attributes.add('mood', 'glad')")
        self.assertIsNone(
            self.answer("characters", mapping=self.mapping, cursor=first["cursor"])["versions"])
        self.run_in_game("play(made.key, ['Kick', 'curr'], 5)")
        second = self.answer("characters", mapping=self.mapping, cursor=first["cursor"])
        self.assertEqual([each["id"] for each in second["versions"]
                          if each not in first["versions"]], [who["object"]])

    def test_characters_are_changed_on_the_reactors_thread(self):
        who = self.character()
        self.run_in_game("""
            import threading
            from skillwright.evennia import patch
            seen = []
            once_before(patch.Edit, 'store', lambda: seen.append(threading.current_thread().name))
            """)
        self.apply(self.raise_of(who))
        self.assertEqual(self.value_of("seen"), ["MainThread"])


class RateTest(GameTest):
    settings = {"SKILLWRIGHT_CALLS_A_MINUTE": 3}
    files = None

    def test_each_token_has_so_many_calls_a_minute(self):
        self.assertEqual([self.call("hello")[0] for _ in range(4)], [200, 200, 200, 429])
        self.assertEqual(self.call("hello", self.value_of("token_for('Other', 'Builder')"))[0], 200)


if __name__ == "__main__":
    unittest.main()
