"""Starts game.py, and calls its link as the editor would."""

import http.client
import json
import pathlib
import subprocess
import sys
import tempfile
import textwrap
import unittest

import sample
import skillwright


class GameTest(unittest.TestCase):
    """The tests of one class share a game, so each has characters of its own."""

    settings = {}
    files = sample.files()  # published at the start, unless None

    @classmethod
    def setUpClass(cls):
        cls.folder = pathlib.Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.folder / "settings.json").write_text(json.dumps(cls.settings))
        cls.start()
        cls.addClassCleanup(cls.stop)
        cls.run_in_game("make('First')")
        cls.token = cls.value_of("token_for('Dev', 'Developer')")
        cls.mapping = skillwright.Game(cls.files or sample.files()).mapping
        if cls.files:
            status, answer = cls.call("publish", files=cls.files, note="")
            assert status == 200, answer

    @classmethod
    def start(cls):
        cls.process = subprocess.Popen(
            [sys.executable, "-B", pathlib.Path(__file__).with_name("game.py"), cls.folder, "0"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        cls.port = int(json.loads(cls.process.stdout.readline())["printed"])

    @classmethod
    def stop(cls):
        cls.process.kill()
        cls.process.communicate()

    @classmethod
    def restart(cls):
        cls.stop()
        cls.start()

    @classmethod
    def run_in_game(cls, code):
        print(json.dumps(textwrap.dedent(code)), file=cls.process.stdin, flush=True)
        answer = json.loads(cls.process.stdout.readline())
        assert "printed" in answer, answer["error"]
        return answer["printed"]

    @classmethod
    def value_of(cls, expression):
        return json.loads(cls.run_in_game(f"import json; print(json.dumps({expression}))"))

    @classmethod
    def type_in(cls, name, line):
        return cls.value_of(f"type_in({name!r}, {line!r})")

    @classmethod
    def post(cls, call, body, token):
        connection = http.client.HTTPConnection("127.0.0.1", cls.port, timeout=60)
        try:
            connection.request("POST", f"/skillwright/{call}", body, {
                "Content-Type": "application/json",
                **({"Authorization": f"Bearer {token}"} if token else {})})
            reply = connection.getresponse()
            return reply.status, json.loads(reply.read())
        finally:
            connection.close()

    @classmethod
    def call(cls, call, token=None, **body):
        """Returns the status and the answer."""
        return cls.post(call, json.dumps({"link": 1, **body}), token or cls.token)

    def answer(self, call, **body):
        status, answer = self.call(call, **body)
        self.assertEqual(status, 200, answer)
        return answer

    def publish(self, files):
        replaces = self.answer("hello")["game"]["content"]["number"]
        return self.answer("publish", files=files, note="", replaces=replaces)["number"]
