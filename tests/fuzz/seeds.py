"""Writes a few well-formed inputs for one reader into a folder, for the fuzzer to start from."""

import collections
import datetime
import decimal
import json
import pathlib
import pickle
import subprocess
import sys
import tempfile
import textwrap

ROOT = pathlib.Path(__file__).resolve().parents[2]
ZONE = datetime.timezone(datetime.timedelta(hours=2))
TREE = collections.OrderedDict({
    "Sling": {"curr": 4.2, "st": 4, "max": decimal.Decimal("15"), "goon": None, "held": True,
              "last_gain": datetime.datetime(2030, 1, 2, 3, 4, 5, tzinfo=ZONE), "tags": {1, 2},
              "children": {"Rope's \\ Énd": {"curr": 0, "st": 1, "max": 2**40, "min_power": 1,
                                             "note": (b"x", [-70000]), "children": {}}}}})
FLAT = {"A": {"current": 1, "cap": 2, "parent": None, "timer": 1.9e9},
        "B": {"current": 0, "cap": 2, "parent": "A"}}


def logs() -> list[bytes]:
    """The first byte of each is as readLog takes it."""
    def run(*arguments: str) -> bytes:
        return subprocess.check_output([ROOT / "build/bin/skillwright-cli", *arguments])

    found = []
    for number, (example, scenario) in enumerate([
            ("desert", "arena_duel"), ("desert", "first_lesson"), ("guilds", "guild_trial"),
            ("steam", "sword_and_axe")]):
        with tempfile.TemporaryDirectory() as folder:
            run("new", folder, "--example", example)
            fight = ("fight", folder, scenario, "--seed", "1")
            viewer = json.loads(run(*fight, "--json"))["fighters"][0]["name"]
            for text in (run(*fight), run(*fight, "--seen-by", viewer)):
                lines = text.splitlines(keepends=True)
                found += [bytes([number]) + b"".join(lines[:8]),
                          bytes([number + 8]) + b"<40hp> " + b"".join(lines[3:7])]
    return found


def sequences() -> list[bytes]:
    """Each starting point, as the files of a project."""
    found = []
    for file in sorted(ROOT.glob("systems/sequences/starting_points/*.json")):
        start = json.loads(file.read_bytes())
        rules = start["rules"] | {"systems": ["sequences"]}
        rules["combat"] = rules.get("combat", {}) | {"mode": "sequences"}
        files = {"project.json": {"format": 1, "name": "Game", "rules": rules},
                 "scenarios/duel.json": next(iter(start["scenario"].values()))}
        for kind in ("skill", "item"):
            files[f"{kind}s.json"] = {f"{kind}s": [{"id": key} | record for key, record
                                                   in start.get(kind, {}).items()]}
        files |= {f"sequences/{key}.json": record for key, record in start["sequence"].items()}
        found.append(json.dumps(files).encode())
    return found


def seeds(reader: str) -> list[bytes]:
    if reader in ("log", "sequence"):
        return logs() if reader == "log" else sequences()
    if reader == "link":
        return [(ROOT / "tests/fuzz/link_answers.json").read_bytes()]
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
        "proposal": [json.dumps({"format": 1, "proposal": "A", "edits": [
            {"kind": "class", "id": "warrior", "at": ["skills", "parry", "max"], "from": 16,
             "to": 14},
            {"kind": "project", "id": "", "at": ["rules", "die"], "from": None, "to": 30}]})],
        "dice": ["2d6+1", "d20 - 1d4 + 3", "100d10000", "7"]}
    return [text.encode() for text in texts[reader]]


if __name__ == "__main__":
    folder = pathlib.Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(sys.argv[1])):
        (folder / f"seed-{number}").write_bytes(seed)
