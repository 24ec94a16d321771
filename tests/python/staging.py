"""What the tests can do inside game.py's game. It is the game's list of URLs too."""

import os
import re
import signal
import types

import evennia
from django.contrib.auth import get_user_model
from django.db import OperationalError
from django.urls import include, path
from twisted.web import server

from skillwright.evennia.characters import SkillwrightCharacter
from skillwright.evennia.commands import SkillwrightCmdSet
from skillwright.evennia.link import tokens
from skillwright.evennia.patch import copied

urlpatterns = [path("skillwright/", include("skillwright.evennia.urls"))]
calls = []
to_lose = []  # the calls whose answers are never sent


class Request(server.Request):
    def process(self):
        self.call = self.path.decode().rpartition("/")[2]
        calls.append(self.call)
        super().process()

    def write(self, data):
        if self.call in to_lose:
            self.transport.abortConnection()
        else:
            super().write(data)


class Player(SkillwrightCharacter, evennia.DefaultCharacter):
    is_playing = True
    has_account = False  # which Evennia would go by the sessions for

    @property
    def sessions(self):
        return types.SimpleNamespace(count=lambda: int(self.is_playing), all=list, get=list)

    def msg(self, text=None, **_):
        """As a client shows it: one bar starts a colour code, and two are a bar."""
        text = text[0] if isinstance(text, tuple) else text
        shown = re.sub(r"\|(.)", lambda code: "|" if code[1] == "|" else "", text)
        vars(self).setdefault("told", []).append(shown)


def find(name):
    return evennia.search_object(name)[0]


def make(name, **attributes):
    """An attribute in a category is given as a pair of its value and that."""
    room = (evennia.search_object("Arena")
            or [evennia.create_object(evennia.DefaultRoom, key="Arena", nohome=True)])[0]
    made = evennia.create_object(Player, key=name, location=room, nohome=True, attributes=[
        (key, *(value if isinstance(value, tuple) else [value]))
        for key, value in attributes.items()])
    made.ndb.mood = "calm"  # as anyone has who is logged in
    return made


def stored(name, attribute="skills", category=None):
    return copied(find(name).attributes.get(attribute, category=category))


def play(name, keys, value):
    """Sets a value in a character's tree, as the game's own code would."""
    holder = tree = stored(name)
    for key in keys[:-1]:
        holder = holder[key]
    holder[keys[-1]] = value
    find(name).attributes.add("skills", tree)


def told(name):
    return "\n".join(vars(find(name)).pop("told", []))


def type_in(name, line):
    told(name)
    find(name).cmdset.remove("skillwright")
    find(name).cmdset.add(SkillwrightCmdSet)
    find(name).execute_cmd(line)
    return told(name)


def tick():
    """Fights a round of each fight, and returns how many there were."""
    tickers = list(evennia.search_script("skillwright_fight"))
    for ticker in tickers:
        ticker.at_repeat()
    return len(tickers)


def token_for(name, permission):
    return tokens.make_token(evennia.create_account(name, None, None, permissions=[permission]), "")


def give_to(name, account):
    """Makes a character that account's."""
    number = get_user_model().objects.get(username=account).id
    find(name).locks.add(f"puppet:pid({number})")


def once_before(holder, name, act):
    """Does something just before a function is next called."""
    function = getattr(holder, name)

    def hooked(*arguments, **more):
        setattr(holder, name, function)
        act()
        return function(*arguments, **more)

    setattr(holder, name, hooked)


def lock_up():
    raise OperationalError("database is locked")


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def read_sheet(character):
    """With write_sheet(), a game's own way of storing."""
    return copied(character.attributes.get("sheet"))


def write_sheet(character, values):
    character.attributes.add("sheet", {**read_sheet(character), **values})
