"""Writes skillwright_eo.qm, in which every message stands between guillemets.

Usage: pseudo_language.py FOLDER_OF_QT_TOOLS FOLDER
"""

import pathlib
import subprocess
import sys
from xml.etree import ElementTree

sys.path.append(str(pathlib.Path(__file__).resolve().parents[2] / "translations"))
from extract import extract  # noqa: E402


def translate(message: ElementTree.Element) -> None:
    source = message.findtext("source", "")
    plural = message.findtext("extra-po-msgid_plural", source)
    for old in message.findall("translation"):
        message.remove(old)
    translation = ElementTree.SubElement(message, "translation")
    if message.get("numerus") == "yes":
        for form in (source, plural):
            ElementTree.SubElement(translation, "numerusform").text = f"«{form}»"
    else:
        translation.text = f"«{source}»"


def main(tools: pathlib.Path, folder: pathlib.Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    file = folder.resolve() / "skillwright_eo.ts"
    extract(tools, file)
    document = ElementTree.parse(file)
    document.getroot().set("language", "eo")
    for message in document.iter("message"):
        translate(message)
    document.write(file, "utf-8", xml_declaration=True)
    subprocess.run([tools / "lrelease", file], check=True)


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]))
