from django.apps import AppConfig


class SkillwrightConfig(AppConfig):  # type: ignore[misc]
    name = "skillwright.evennia"
    label = "skillwright"  # the last word of its name is Evennia's own
    verbose_name = "Skillwright"
    default_auto_field = "django.db.models.BigAutoField"
