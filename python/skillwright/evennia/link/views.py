"""Lets a call in, or says why not. Each is a POST of JSON with a token, answered in JSON."""

import collections
import json
import threading
import time
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import JsonResponse
from django.views.decorators.csrf import csrf_exempt
from evennia.objects.models import ObjectDB
from evennia.utils import logger

import skillwright
from skillwright.evennia import content
from skillwright.evennia.link import changing, publishing, queue, reading, replays
from skillwright.evennia.link.tokens import RIGHTS, Caller, caller_with, digest_of
from skillwright.evennia.models import Token
from skillwright.evennia.options import option
from skillwright.evennia.patch import Data
from skillwright.evennia.threads import on_reactor

LINK_VERSION = 1
MOST_MEGABYTES = {"publish": 16, "apply": 8}  # and 1 for any other

CALLS: dict[str, tuple[str, Callable[[Caller, Data], Data]]] = {
    "hello": ("read", lambda caller, body: {}),
    "characters": ("read", reading.list_characters),
    "read": ("read", reading.read_characters),
    "sample": ("read", reading.sample_characters),
    "ledger": ("read", changing.read_ledger),
    "fights": ("read", replays.list_fights),
    "replay": ("read", replays.read_replay),
    "contents": ("read", publishing.list_contents),
    "content": ("read", publishing.read_content),
    "requests": ("read", queue.list_requests),
    "request": ("read", queue.read_request),
    "open_request": ("propose", queue.open_request),
    "act_on_request": ("propose", queue.act_on_request),
    "apply": ("change", changing.apply_patch),
    "publish": ("publish", publishing.publish),
}

_recent: dict[int, collections.deque[float]] = collections.defaultdict(collections.deque)
_counting = threading.Lock()


class Denial(Exception):
    def __init__(self, status: int, why: str) -> None:
        super().__init__(why)
        self.status = status


def count_call(caller: Caller) -> None:
    with _counting:
        times, now = _recent[caller.token], time.monotonic()
        while times and times[0] < now - 60:
            times.popleft()
        if len(times) >= option("CALLS_A_MINUTE"):
            raise Denial(429, "This token has made too many calls. Try again in a minute")
        times.append(now)


def caller_of(request: Any) -> Caller:
    """A browser's login counts for nothing here, so no other site can make a call in its name."""
    kind, _, secret = request.headers.get("Authorization", "").partition(" ")
    if kind != "Bearer" or not secret:
        raise Denial(401, "The call has no token. In the game, type: editortoken new")
    # A stranger's guess is turned away without troubling the reactor.
    is_known = Token.objects.filter(digest=digest_of(secret)).exists()
    caller: Caller | None = on_reactor(caller_with, secret) if is_known else None
    if caller is None:
        raise Denial(401, "The game does not know this token. It may have been revoked. In the "
                          "game, type \"editortoken new\", and connect again with that")
    return caller


def body_of(request: Any, call: str) -> Data:
    megabytes = MOST_MEGABYTES.get(call, 1)
    text = request.read((megabytes << 20) + 1)
    if len(text) > megabytes << 20:
        raise Denial(413, f"The call is larger than {megabytes} MB, which is the limit")
    try:
        body = json.loads(text, parse_constant=int)
        json.dumps(body, ensure_ascii=False).encode()  # half a letter could not be stored
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Denial(400, "The call is not a JSON object")
    if body.get("link") != LINK_VERSION:
        raise Denial(409, f"The game has Skillwright {skillwright.__version__}, whose link is not "
                          "this editor's. Bring the older of the two up to date")
    return body


def about(caller: Caller) -> Data:
    """Every answer has this, so that one call is enough to see that nothing has changed."""
    version = on_reactor(content.if_any)
    # No two games were begun at the same instant, and a copy of one has the same characters.
    begun = ObjectDB.objects.order_by("id").values_list("db_date_created", flat=True).first()
    return {"id": digest_of(f"{begun and begun.timestamp()}")[:20], "name": settings.SERVERNAME,
            "account": caller.name, "rights": [each for each in RIGHTS if each in caller.rights],
            "content": version and {"number": version.number, "digest": version.game.digest}}


def carry_out(request: Any, call: str) -> Data:
    if request.method != "POST":
        raise Denial(405, "This address is for Skillwright, the editor")
    caller = caller_of(request)
    count_call(caller)
    body = body_of(request, call)
    if call not in CALLS:
        raise Denial(404, f"The game's Skillwright, {skillwright.__version__}, has no such call")
    right, act = CALLS[call]
    if right not in caller.rights:
        raise Denial(403, f"The account {caller.name} may not {right}. That takes the permission "
                          f"{option(f'MAY_{right.upper()}')}")
    if call == "characters":
        publishing.finish_renames()
    return {**act(caller, body), "game": about(caller)}


@csrf_exempt  # type: ignore[misc]
def answer(request: Any, call: str) -> Any:
    try:
        status, body = 200, carry_out(request, call)
    except Denial as denial:
        status, body = denial.status, {"error": str(denial)}
    except skillwright.Refusal as refusal:
        status, body = 422, {"error": str(refusal)}
    except Exception:  # Django's own page would show the token in its settings and its mail
        logger.log_trace("Skillwright's link has failed.")
        status, body = 500, {"error": "The game has failed over this call. Its log says why"}
    return JsonResponse({"link": LINK_VERSION, **body}, status=status)
