"""Gathers every message of the editor into one file for Qt Linguist.

Usage: extract.py FOLDER_OF_QT_TOOLS FILE.ts

The window's messages come from lupdate. The engine knows no Qt, so its come from xgettext; they
and the words of the forms, which are in the schemas, have no context.
"""

import json
import pathlib
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator

ROOT = pathlib.Path(__file__).resolve().parent.parent
WORDS_IN_SCHEMAS = ("title", "description", "x-blank", "x-add")


def sources(*folders: str) -> list[str]:
    return sorted(str(file.relative_to(ROOT)) for pattern in folders
                  for folder in ROOT.glob(pattern) for file in folder.rglob("*")
                  if file.suffix in (".cpp", ".h"))


def words_in(part: object) -> Iterator[str]:
    if isinstance(part, dict):
        for key, value in part.items():
            if key in WORDS_IN_SCHEMAS and isinstance(value, str):
                yield value
            else:
                yield from words_in(value)
    elif isinstance(part, list):
        for value in part:
            yield from words_in(value)


def words_of_data() -> str:
    """As C++, so that xgettext merges them with the rest."""
    words = [text for file in sorted(ROOT.glob("schemas/*.json"))
             for text in words_in(json.loads(file.read_bytes()))]
    for file in sorted(ROOT.glob("systems/*/starting_points/*.json")):
        words.append(json.loads(file.read_bytes())["description"])
    return "".join(f"tr({json.dumps(text, ensure_ascii=False)});\n" for text in words if text)


def extract(tools: pathlib.Path, output: pathlib.Path) -> None:
    def run(*command: str | pathlib.Path) -> None:
        done = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, check=False)
        # Such a class's messages are filed under its own name, and sought under its parent's.
        if done.returncode != 0 or "lacks Q_OBJECT" in done.stderr:
            sys.exit(done.stderr)

    with tempfile.TemporaryDirectory() as folder:
        work = pathlib.Path(folder)
        (work / "schemas.cpp").write_text(words_of_data(), "utf-8")
        window = sources("models", "widgets", "systems/*/models", "systems/*/widgets", "app/editor")
        for file in window:
            if re.search(r"\\u[0-9a-fA-F]{5}", (ROOT / file).read_text("utf-8")):
                sys.exit(f"{file}: lupdate misreads an escape before a letter from a to f. "
                         "Write the character itself")
        run(tools / "lupdate", "-silent", "-locations", "none", "-I", ".", *window,
            "-ts", work / "window.ts")
        common = ["--c++", "--from-code=UTF-8", "--no-location", "--keyword=",
                  "--keyword=trNoop", "--keyword=counted:2,3", "-o", str(work / "engine.po")]
        run("xgettext", *common, "--keyword=tr", *sources("engine", "systems/*/engine"),
            work / "schemas.cpp")
        run("xgettext", *common, "--join-existing", *window)
        run(tools / "lconvert", "-i", work / "window.ts", work / "engine.po", "-o", output)


if __name__ == "__main__":
    extract(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]).resolve())
