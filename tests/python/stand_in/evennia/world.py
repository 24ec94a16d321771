"""Objects, accounts, scripts and commands."""

import re
import types

from django.contrib.auth.models import User
from django.utils.module_loading import import_string

from evennia.objects.models import ObjectDB

PERMISSIONS = ["Player", "Helper", "Builder", "Admin", "Developer"]
_loaded = {}


class Attributes:
    def __init__(self, row):
        self.rows = row.db_attributes

    def get(self, key, category=None):
        return self.rows.filter(db_key=key, db_category=category).values_list(
            "db_value", flat=True).first()

    def add(self, key, value, category=None, lockstring=""):
        if not self.rows.filter(db_key=key, db_category=category).update(
                db_value=value, db_lock_storage=lockstring):
            self.rows.create(db_key=key, db_category=category, db_value=value,
                             db_lock_storage=lockstring)


class Command:
    aliases = []

    def __init__(self, **values):
        vars(self).update(values)


class CmdSet:
    def __init__(self, key=None):
        self.key, self.commands = key or self.key, []
        self.at_cmdset_creation()

    def at_cmdset_creation(self):
        pass

    def add(self, command):
        self.commands.append(command)


class CmdSets(dict):
    def add(self, commands):
        commands = commands() if isinstance(commands, type) else commands
        self[commands.key] = commands

    def remove(self, key):
        self.pop(key, None)


class Holder:
    """Like Evennia's ndb, it has None for any name at all."""

    def __getattribute__(self, name):
        return None


class DefaultObject:
    account = None
    exits = []

    def __init__(self, row):
        self.row, self.id = row, row.id
        self.tags = types.SimpleNamespace(add=lambda key: row.db_tags.create(db_key=key))
        self.locks = types.SimpleNamespace(add=lambda text: self.set("db_lock_storage", text))
        self.attributes, self.cmdset, self.ndb = Attributes(row), CmdSets(), Holder()

    def set(self, column, value):
        setattr(self.row, column, value)
        self.row.save()

    key = property(lambda self: self.row.db_key, lambda self, key: self.set("db_key", key))
    db_lock_storage = property(lambda self: self.row.db_lock_storage)

    @property
    def location(self):
        return next(iter(search_object(f"#{self.row.db_location or 0}")), None)

    @location.setter
    def location(self, room):
        self.set("db_location", room and room.id)

    @property
    def contents(self):
        return [loaded(row) for row in ObjectDB.objects.filter(db_location=self.id)]

    def msg(self, text):
        pass

    def access(self, *_, **__):
        return True

    def search(self, name, **_):
        return next(iter(search_object(name)), None) or self.msg(f"Could not find '{name}'.")

    def delete(self):
        del _loaded[self.id]
        self.row.delete()

    def execute_cmd(self, line):
        for command in (each for commands in self.cmdset.values() for each in commands.commands):
            for name in (command.key, *command.aliases):
                if re.match(rf"{name}(\s|$)", line):
                    command.caller, command.account = self, self.account
                    command.args = line[len(name):]
                    return command.func()
        self.msg(f"Command '{line}' is not available.")


DefaultRoom = DefaultObject


class DefaultCharacter(DefaultObject):
    objects = types.SimpleNamespace(
        all_family=lambda: ObjectDB.objects.filter(db_typeclass_path__endswith="Player"))


class DefaultScript(DefaultObject):
    """It does not repeat by itself."""

    @property
    def db(self):
        return types.SimpleNamespace(**dict(self.attributes.rows.values_list("db_key", "db_value")))


def loaded(row):
    if row.id not in _loaded:
        _loaded[row.id] = import_string(row.db_typeclass_path)(row)
    return _loaded[row.id]


def search_object(text):
    rows = ObjectDB.objects
    return [loaded(row) for row in (rows.filter(id=text[1:]) if text.startswith("#")
                                    else rows.filter(db_key__iexact=text))]


def create_object(typeclass, key, attributes=(), location=None, **_):
    made = loaded(ObjectDB.objects.create(
        db_key=key, db_typeclass_path=f"{typeclass.__module__}.{typeclass.__name__}",
        db_location=location and location.id))
    for attribute in attributes:
        made.attributes.add(*attribute)
    return made


search_script, create_script = search_object, create_object


def create_account(key, email, password, permissions):
    return User.objects.create(username=key, last_name=permissions[0])


def _grant(account, permission):
    account.last_name = permission
    account.save()


User.key = property(lambda account: account.username)
User.permissions = property(lambda account: types.SimpleNamespace(
    clear=lambda: _grant(account, "Player"), add=lambda permission: _grant(account, permission)))
User.check_permstring = lambda account, permission: (
    PERMISSIONS.index(account.last_name) >= PERMISSIONS.index(permission))
