"""Serves a game with Skillwright's app on loopback, for the tests: python3 game.py FOLDER PORT.

It is Evennia if that can be imported, and else the stand-in. It prints its port. Each line that it
then reads is Python code as a JSON string, which it runs on the reactor's thread with all of
staging.py at hand; it answers with a line of JSON. FOLDER/settings.json may hold more settings.
"""

import contextlib
import importlib.util
import io
import json
import os
import pathlib
import sys
import threading
import traceback

import django
from django.conf import settings
from django.core.management import call_command
from twisted.internet import reactor, threads
from twisted.web import server, wsgi

IS_REAL = importlib.util.find_spec("evennia") is not None


def configure(folder):
    if IS_REAL:
        (folder / "server" / "logs").mkdir(parents=True, exist_ok=True)
        (folder / "server" / "conf").mkdir(exist_ok=True)
        (folder / "server" / "conf" / "settings.py").touch()
        # One of Evennia's migrations imports a game's typeclasses.
        sys.path.append(importlib.import_module("evennia").__path__[0] + "/game_template")
        defaults = vars(importlib.import_module("evennia.settings_default"))
        values = {name: value for name, value in defaults.items() if name.isupper()}
        for name in "account object character room exit channel script".split():
            module = {"account": "accounts.accounts", "channel": "comms.comms",
                      "script": "scripts.scripts"}.get(name, "objects.objects")
            values[f"BASE_{name.upper()}_TYPECLASS"] = f"evennia.{module}.Default{name.title()}"
        for name in "character account session unloggedin".split():
            values[f"CMDSET_{name.upper()}"] = "evennia.commands.cmdset.CmdSet"
        values.update(DEFAULT_CHANNELS=[], TEMPLATES=[], LOGGING_CONFIG=None,
                      LOCK_FUNC_MODULES=["evennia.locks.lockfuncs"])
    else:
        sys.path.append(str(pathlib.Path(__file__).parent / "stand_in"))
        values = {"INSTALLED_APPS": ["django.contrib.auth", "django.contrib.contenttypes",
                                     "evennia.objects"], "USE_TZ": True, "SECRET_KEY": "-",
                  "DEFAULT_AUTO_FIELD": "django.db.models.AutoField"}
    values["INSTALLED_APPS"] += ["skillwright.evennia"]
    values.update(SERVERNAME="Aether", GAME_DIR=str(folder), ROOT_URLCONF="staging",
                  ALLOWED_HOSTS=["*"], DATABASES={"default": {
                      "ENGINE": "django.db.backends.sqlite3", "NAME": str(folder / "game.db3"),
                      "CONN_MAX_AGE": None}})
    with contextlib.suppress(FileNotFoundError):
        values.update(json.loads((folder / "settings.json").read_text()))
    settings.configure(**values)
    is_new = not (folder / "game.db3").exists()
    django.setup()
    django.db.connection.cursor().execute("PRAGMA synchronous = OFF")  # as Evennia has it
    if is_new:
        call_command("migrate", run_syncdb=True, verbosity=0, skip_checks=True)
    if IS_REAL:
        importlib.import_module("evennia")._init()


def run(code, names):
    printed = io.StringIO()
    try:
        with contextlib.redirect_stdout(printed):
            exec(code, names)
        return {"printed": printed.getvalue().strip()}
    except Exception:
        return {"error": traceback.format_exc()}


def obey(names):
    for line in sys.stdin:
        answer = threads.blockingCallFromThread(reactor, run, json.loads(line), names)
        print(json.dumps(answer), file=sys.__stdout__, flush=True)
    os._exit(0)  # whoever started it has gone


def main():
    folder = pathlib.Path(sys.argv[1]).absolute()
    os.chdir(folder)
    with contextlib.redirect_stdout(sys.stderr):
        configure(folder)
    staging = importlib.import_module("staging")
    application = importlib.import_module("django.core.handlers.wsgi").WSGIHandler()
    site = server.Site(wsgi.WSGIResource(reactor, reactor.getThreadPool(), application),
                       requestFactory=staging.Request)
    port = reactor.listenTCP(int(sys.argv[2]), site, interface="127.0.0.1")
    print(json.dumps({"printed": str(port.getHost().port)}), flush=True)
    names = {**vars(staging), "IS_REAL": IS_REAL}
    reactor.callWhenRunning(threading.Thread(target=obey, args=[names], daemon=True).start)
    reactor.run()


if __name__ == "__main__":
    main()
