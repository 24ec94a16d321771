"""A stand-in for the little of Evennia that skillwright.evennia uses, on a real Django and Twisted.

game.py takes it only where Evennia itself cannot be imported.
"""

import importlib


def __getattr__(name):
    """Django must be set up before any model is defined."""
    if name in ("objects", "server", "utils", "world") or name.startswith("__"):
        raise AttributeError(name)
    return getattr(importlib.import_module("evennia.world"), name)
