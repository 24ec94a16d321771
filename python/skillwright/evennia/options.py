"""The settings that a game may make, each under its name here with SKILLWRIGHT_ before it."""

from typing import Any

from django.conf import settings

DEFAULTS: dict[str, Any] = {
    "PROJECT": None,
    "STORAGE": None,
    "MAY_READ": "Builder",
    "MAY_PROPOSE": "Builder",
    "MAY_CHANGE": "Admin",
    "MAY_PUBLISH": "Developer",
    "SECOND_PERSON": False,
    "NOT_OWN_CHARACTERS": False,
    "ONLY_BY_REQUEST": False,
    "KEEP_FIGHTS_DAYS": 14,
    "RECOVERY_SECONDS": 300,
    "CALLS_A_MINUTE": 600,
}


def option(name: str) -> Any:
    return getattr(settings, f"SKILLWRIGHT_{name}", DEFAULTS[name])
