"""Gives out a list of records a page at a time, the newest first."""

import datetime
from collections.abc import Callable
from typing import Any

from skillwright.evennia.link.request import field_if_any
from skillwright.evennia.patch import Data

PAGE = 100


def iso(time: datetime.datetime) -> str:
    return f"{time.astimezone(datetime.timezone.utc):%Y-%m-%dT%H:%M:%SZ}"


def page_of(rows: Any, body: Data, describe: Callable[[Any], Data]) -> Data:
    if (before := field_if_any(body, "before", int)) is not None:
        rows = rows.filter(id__lt=before)
    found = list(rows.order_by("-id")[:PAGE + 1])
    return {"entries": [{"number": row.id, **describe(row)} for row in found[:PAGE]],
            "has_older": len(found) > PAGE}
