"""Holds the shape of the source: which folders may include which."""
import graphlib
import re
import unittest
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A system's cli folder belongs to the layer app.
LAYERS = {"engine": 0, "models": 1, "widgets": 2, "app": 3, "cli": 3}


def includes() -> list[tuple[Path, Path]]:
    """Each source file with each of the project's headers that it includes."""
    pairs = []
    for top in ("engine", "models", "widgets", "app", "systems"):
        for file in sorted((ROOT / top).rglob("*")):
            if file.suffix in (".h", ".cpp"):
                names = re.findall(r'#include "(.+\.h)"', file.read_text(encoding="utf-8"))
                pairs += [(file.relative_to(ROOT), Path(name)) for name in names]
    return pairs


def system_of(path: Path) -> str | None:
    return path.parts[1] if path.parts[0] == "systems" else None


def layer_of(path: Path) -> int:
    return LAYERS[path.parts[2 if system_of(path) else 0]]


def systems_in_reach() -> dict[str | None, set[str | None]]:
    """For the core and for each system: itself, the core, and all that it declares a need of."""
    reach: dict[str | None, set[str | None]] = {None: {None}}
    listed = (ROOT / "systems/CMakeLists.txt").read_text(encoding="utf-8")
    for name, needs in re.findall(r"^rule_system\((\w+)(?: NEEDS ([\w ]+))?\)", listed, re.M):
        reach[name] = {name, None}.union(*(reach[needed] for needed in needs.split()))
    return reach


class Structure(unittest.TestCase):
    def test_no_folders_include_each_other_in_a_circle(self) -> None:
        uses = defaultdict(set)
        for file, header in includes():
            if file.parent != header.parent:
                uses[file.parent].add(header.parent)
        self.assertGreater(len(uses), 10)
        graphlib.TopologicalSorter(uses).prepare()  # raises an error that names the circle

    def test_no_layer_includes_a_higher_one(self) -> None:
        upward = [pair for pair in includes() if layer_of(pair[1]) > layer_of(pair[0])]
        self.assertEqual(upward, [])

    def test_the_core_includes_no_system_and_a_system_only_those_it_needs(self) -> None:
        reach = systems_in_reach()
        beyond = [(file, header) for file, header in includes()
                  if system_of(header) not in reach[system_of(file)]]
        self.assertEqual(beyond, [])

    def test_the_engine_knows_no_qt(self) -> None:
        files = {file for file, _ in includes() if layer_of(file) == 0}
        with_qt = [file for file in files if "#include <Q" in (ROOT / file).read_text("utf-8")]
        self.assertEqual(with_qt, [])


if __name__ == "__main__":
    unittest.main()
