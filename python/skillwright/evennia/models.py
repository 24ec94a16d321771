"""What Skillwright keeps in the game's database.

Accounts and characters go by name and number, with no foreign key, so that the record outlives
them. Every write is made on the reactor's thread, so that two never wait for each other.
"""

from django.conf import settings
from django.db import models
from django.utils import timezone


class Token(models.Model):  # type: ignore[misc]
    """Lets one editor act as an account. Only a hash of it is kept."""

    account = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    label = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)
    made = models.DateTimeField(default=timezone.now)
    last_used = models.DateTimeField(null=True)


class Content(models.Model):  # type: ignore[misc]
    """A version of the project. The one with the highest id is in force."""

    time = models.DateTimeField(default=timezone.now)
    account = models.CharField(max_length=255)  # empty if it came from the project's folder
    note = models.TextField()
    digest = models.CharField(max_length=64)
    files = models.TextField()  # JSON, as are the texts below
    skill_names = models.TextField()
    has_renames_due = models.BooleanField(default=False)  # until every tree has had them


class LedgerEntry(models.Model):  # type: ignore[misc]
    """One change to one character, whether it was applied or refused; or a gain in play."""

    GAINED = "gained"

    time = models.DateTimeField(default=timezone.now)
    account = models.CharField(max_length=255)
    reason = models.TextField()
    character = models.BigIntegerField(null=True, db_index=True)
    name = models.CharField(max_length=255)
    patch = models.CharField(max_length=32)
    changes = models.TextField()  # JSON: each value before and after
    record = models.TextField(default="")  # the editor's own words for that, for other editors
    outcome = models.TextField()
    content = models.BigIntegerField(null=True)  # whose templates were in force


class FightRecord(models.Model):  # type: ignore[misc]
    started = models.DateTimeField(default=timezone.now, db_index=True)
    is_over = models.BooleanField(default=False)
    content = models.ForeignKey(Content, models.PROTECT)
    room = models.BigIntegerField()
    rounds = models.IntegerField(default=0)
    winner = models.TextField()
    saved = models.TextField()  # for the engine to go on from
    replay = models.BinaryField(null=True)  # compressed, once it is over


class Participant(models.Model):  # type: ignore[misc]
    fight = models.ForeignKey(FightRecord, models.CASCADE, related_name="participants")
    character = models.BigIntegerField(db_index=True)
    name = models.CharField(max_length=255)
    is_in = models.BooleanField(default=True)


class BugReport(models.Model):  # type: ignore[misc]
    time = models.DateTimeField(default=timezone.now)
    character = models.BigIntegerField(db_index=True)
    name = models.CharField(max_length=255)
    text = models.TextField()
    fight = models.ForeignKey(FightRecord, models.SET_NULL, null=True, related_name="reports")


class Request(models.Model):  # type: ignore[misc]
    """What a player has asked of staff."""

    opened = models.DateTimeField(default=timezone.now)
    character = models.BigIntegerField(db_index=True)
    name = models.CharField(max_length=255)
    text = models.TextField()
    status = models.CharField(max_length=16, default="open")
    asked_by = models.CharField(max_length=255)
    owner = models.CharField(max_length=255)
    proposed_by = models.CharField(max_length=255)
    proposer = models.BigIntegerField(null=True)  # that account's id, which outlasts a new name
    decided_by = models.CharField(max_length=255)
    proposals = models.IntegerField(default=0)  # how many there have been
    proposal = models.TextField()  # only editors read it
    scope = models.TextField()  # JSON: the skills that it touches, and "*" for anything else


class RequestMessage(models.Model):  # type: ignore[misc]
    request = models.ForeignKey(Request, models.CASCADE, related_name="messages")
    time = models.DateTimeField(default=timezone.now)
    author = models.CharField(max_length=255)
    text = models.TextField()
    is_note = models.BooleanField(default=False)  # for staff alone
    is_due = models.BooleanField(default=False)  # the player has yet to be told
