"""A stand-in for the little of Evennia that Skillwright's Python uses.

As in the game, an attribute is stored pickled, so editing what get() gave stores nothing.
"""

import base64
import pathlib
import pickle
import re
import sqlite3
import sys
import types
from typing import Any, Optional

WORLD = pathlib.Path("world.pickle")


class Attributes:
    def __init__(self) -> None:
        self.stored: dict[tuple[str, Optional[str]], bytes] = {}
        self.broken = ""  # an attribute that cannot be written

    def has(self, key: str, category: Optional[str] = None) -> bool:
        return (key, category) in self.stored

    def get(self, key: str, category: Optional[str] = None) -> Any:
        return pickle.loads(self.stored[key, category]) if self.has(key, category) else None

    def add(self, key: str, value: Any, category: Optional[str] = None) -> None:
        if key == self.broken:
            raise OSError("disk full")
        self.stored[key, category] = pickle.dumps(value, 4)


class Character:
    def __init__(self, key: str) -> None:
        self.key = key
        self.attributes = Attributes()
        self.ndb = types.SimpleNamespace(skillwright_parts=None)

    def msg(self, text: str) -> None:
        """Shows text as a client would: one bar starts a colour code, and two are a bar."""
        print(re.sub(r"\|(.)", lambda code: "|" if code[1] == "|" else "", text))


world: dict[int, Character] = pickle.loads(WORLD.read_bytes()) if WORLD.exists() else {}


def search_object(text: str) -> list[Character]:
    return [each for number, each in world.items()
            if text == f"#{number}" or text.lower() == each.key.lower()]


sys.modules["evennia"] = types.ModuleType("evennia")
vars(sys.modules["evennia"]).update(search_object=search_object, Command=object)


def create(number: int, key: str, **attributes: Any) -> None:
    world[number] = Character(key)
    for name, value in attributes.items():
        world[number].attributes.add(name, value)


def play(number: int, path: list[str], value: Any) -> None:
    """Sets a value in a character's tree, as the game's own code would."""
    holder = tree = world[number].attributes.get("skills")
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    world[number].attributes.add("skills", tree)


def show(number: int, attribute: str = "skills") -> None:
    print(world[number].attributes.get(attribute))


def batchcode(path: str, debug: bool = False) -> None:
    source = pathlib.Path(path).read_text(encoding="ascii")
    for block in re.split(r"^#CODE.*$", source, flags=re.MULTILINE)[1:]:
        exec(block, {"caller": Character("Staff"), "DEBUG": debug})


def paste(lines: list[str]) -> None:
    module: dict[str, Any] = {}
    exec(pathlib.Path("skillwright.py").read_text(encoding="utf-8"), module)
    command = module["CmdSkillwright"]()
    command.caller = Character("Staff")
    for line in lines:
        command.args = line[:6000].removeprefix(command.key)
        command.func()


def save() -> None:
    """Keeps the world for the next run, and writes it as the game's database would have it."""
    WORLD.write_bytes(pickle.dumps(world))
    pathlib.Path("game.db3").unlink(missing_ok=True)
    with sqlite3.connect("game.db3") as database:
        database.executescript("""
            PRAGMA synchronous = OFF;
            CREATE TABLE objects_objectdb (id, db_key, db_typeclass_path);
            CREATE TABLE objects_objectdb_db_attributes (objectdb_id, attribute_id);
            CREATE TABLE typeclasses_attribute
                (id INTEGER PRIMARY KEY, db_key, db_category, db_value, db_strvalue, db_attrtype);
        """)
        for number, each in world.items():
            database.execute("INSERT INTO objects_objectdb VALUES (?, ?, 'characters.Character')",
                             (number, each.key))
            for (key, category), value in each.attributes.stored.items():
                row = database.execute(
                    "INSERT INTO typeclasses_attribute VALUES (NULL, ?, ?, ?, NULL, NULL)",
                    (key, category, base64.b64encode(value).decode())).lastrowid
                database.execute("INSERT INTO objects_objectdb_db_attributes VALUES (?, ?)",
                                 (number, row))
