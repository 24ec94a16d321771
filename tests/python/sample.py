"""A small project, which needs no optional rule system."""

import json

NOON = 1_900_000_000
HOURS = 3600


def files(throw="Throw", classes=(), **project):
    names = {"archery": "Archery", "throw": throw, "kick": "Kick", "parry": "Parry",
             "unarmed": "Unarmed", "slashing": "Slashing"}
    unarmed = {"skill": "unarmed", "st": 10, "max": 18}
    records = {
        "project.json": {"format": 1, "name": "Sample", "rules": {"stats": {"str": 10}}, **project},
        "skills.json": {"skills": [{"id": skill, "name": name} for skill, name in names.items()]},
        "items.json": {"items": [{"id": "sabre", "name": "Sabre", "weapon": {
            "skill": "slashing", "damage": "1d8", "type": "slashing"}}]},
        "classes/ranger.json": {"name": "Ranger", "skills": [
            {"skill": "archery", "st": 6, "max": 18, "go_on": 6.2,
             "branches": [{"skill": "throw", "st": 4, "max": 15}]}, unarmed]},
        "classes/warrior.json": {"name": "Warrior", "stats": {"str": 2}, "skills": [
            {"skill": "kick", "st": 4, "max": 18}, {"skill": "slashing", "st": 12, "max": 18},
            {"skill": "archery", "st": 9, "max": 12}, unarmed]},
        **{f"classes/{name.lower()}.json": {"name": name, "skills": [unarmed]} for name in classes}}
    return {path: json.dumps(record) for path, record in records.items()}
