"""Writes a few well-formed inputs for one reader into a folder, for the fuzzer to start from."""

import collections
import datetime
import decimal
import pathlib
import pickle
import sys
import textwrap

ZONE = datetime.timezone(datetime.timedelta(hours=2))
TREE = collections.OrderedDict({
    "Sling": {"curr": 4.2, "st": 4, "max": decimal.Decimal("15"), "goon": None, "held": True,
              "last_gain": datetime.datetime(2030, 1, 2, 3, 4, 5, tzinfo=ZONE), "tags": {1, 2},
              "children": {"Rope's \\ Énd": {"curr": 0, "st": 1, "max": 2**40, "min_power": 1,
                                             "note": (b"x", [-70000]), "children": {}}}}})
FLAT = {"A": {"current": 1, "cap": 2, "parent": None, "timer": 1.9e9},
        "B": {"current": 0, "cap": 2, "parent": "A"}}


def seeds(reader: str) -> list[bytes]:
    if reader == "pickle":
        return [pickle.dumps(tree, protocol) for tree in (TREE, FLAT) for protocol in (2, 3, 4, 5)]
    texts = {
        "python": [
            repr(FLAT),
            f"Attribute Ira/\x1b[1mskills\x1b[0m [category=None] [type:dict]:\r\n\r\n{TREE!r}",
            ">>> self.search('#4').db.skills\n" + textwrap.fill(repr(FLAT), 30),
            "Name/key: Ira (#4)\nPersistent Attributes:\n  race=elf\n  stats={'str': 9}\n"
            "  skills[x]={'A': [...] [type: dict]",
            '{"id": 4, "db_key": "Ira", "attributes": '
            f'[{{"db_key": "skills", "value_display": "{FLAT}"}}]}}'],
        "table": [
            'sep=;\nRace;Skill;Start;Max;Go On;Parent;held\nElf;"A;""b";4,5;15;-;;yes\n;C;1;2;;a',
            "Skill     Curr   St   Max  GoOn\nA b        4.0  4.0  15.0  14.0\n"
            ". C        0.0  4.0  15.0\n",
            "Skill Curr St Max\nA 1 2 3\n. B 0 1 2",
            "item,damage,type,skill,armour blunt,shield\nAxe,1d6,Blunt,Chop,2,yes",
            "name\tid\tspell dice\tspell effect\tgain success hours\nZap\tzap\t1d4\tHeal\t0,5"],
        "dice": ["2d6+1", "d20 - 1d4 + 3", "100d10000", "7"]}
    return [text.encode() for text in texts[reader]]


if __name__ == "__main__":
    folder = pathlib.Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(sys.argv[1])):
        (folder / f"seed-{number}").write_bytes(seed)
