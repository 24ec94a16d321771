import importlib
from typing import Any

from django.apps import AppConfig
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET


def deliver_replies(sender: Any, **kwargs: Any) -> None:
    """That module cannot be imported until Evennia is ready."""
    importlib.import_module("skillwright.evennia.requests").deliver(sender)


class SkillwrightConfig(AppConfig):  # type: ignore[misc]
    name = "skillwright.evennia"
    label = "skillwright"  # the last word of its name is Evennia's own
    verbose_name = "Skillwright"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        SIGNAL_OBJECT_POST_PUPPET.connect(deliver_replies)
