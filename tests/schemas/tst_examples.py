"""Every file of every example fits its JSON Schema, as a designer's text editor would judge it."""

import json
import pathlib
import unittest

import jsonschema  # type: ignore

ROOT = pathlib.Path(__file__).resolve().parents[2]
BY_FOLDER = {"classes": "template", "subclasses": "template", "races": "template",
             "bases": "template", "scenarios": "scenario", "sequences": "sequence",
             "sample_characters": "character"}


def validate(schema: str, document: object) -> None:
    rules = json.loads((ROOT / "schemas" / f"{schema}.schema.json").read_bytes())
    jsonschema.validators.validator_for(rules)(rules).validate(document)


class Examples(unittest.TestCase):
    def test_every_file_fits_its_schema(self) -> None:
        files = sorted(ROOT.glob("examples/**/*.json"))
        self.assertGreater(len(files), 40)
        for file in files:
            with self.subTest(file=file):
                validate(BY_FOLDER.get(file.parent.name, file.stem), json.loads(file.read_bytes()))

    def test_a_row_without_values_does_not(self) -> None:
        with self.assertRaises(jsonschema.ValidationError):
            validate("template", {"name": "A", "skills": [{"skill": "a"}]})


if __name__ == "__main__":
    unittest.main()
