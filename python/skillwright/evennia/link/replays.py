"""Lists the live fights that are kept, and gives out their replays."""

import datetime
import zlib

from skillwright import Refusal
from skillwright.evennia import content
from skillwright.evennia.link.listing import iso, page_of
from skillwright.evennia.link.request import field, field_if_any
from skillwright.evennia.link.tokens import Caller
from skillwright.evennia.models import FightRecord
from skillwright.evennia.patch import Data

YEAR_9000 = 220_000_000_000


def list_fights(caller: Caller, body: Data) -> Data:
    fights = FightRecord.objects.defer("saved", "replay")
    if player := field_if_any(body, "name", str):
        fights = fights.filter(participants__name__icontains=player)
    for key, test in (("since", "started__gte"), ("until", "started__lte")):
        if (seconds := field_if_any(body, key, int)) is not None:
            time = datetime.datetime.fromtimestamp(min(seconds, YEAR_9000), datetime.timezone.utc)
            fights = fights.filter(**{test: time})
    if field_if_any(body, "reported", bool):
        fights = fights.filter(reports__isnull=False)
    fights = fights.distinct().prefetch_related("participants", "reports")
    return page_of(fights, body, lambda fight: {
        "time": iso(fight.started), "rounds": fight.rounds, "is_over": fight.is_over,
        "winner": fight.winner, "content": fight.content_id,
        "fighters": [each.name for each in fight.participants.all()],
        "reports": [{"name": each.name, "text": each.text} for each in fight.reports.all()]})


def read_replay(caller: Caller, body: Data) -> Data:
    """For one that is under way, the rounds so far."""
    record = FightRecord.objects.filter(id=field(body, "number", int)).first()
    if record is None:
        raise Refusal(f"The game keeps no fight numbered {body['number']}")
    if record.replay is not None:
        return {"replay": zlib.decompress(record.replay).decode()}
    return {"replay": content.game_of(record.content_id).resume_fight(record.saved).replay()}
