"""The editor's calls about requests."""

import json

import evennia

from skillwright import Refusal
from skillwright.evennia import requests
from skillwright.evennia.accounts import owners_in
from skillwright.evennia.link.listing import iso
from skillwright.evennia.link.request import field
from skillwright.evennia.link.tokens import Caller
from skillwright.evennia.models import Request, RequestMessage
from skillwright.evennia.options import option
from skillwright.evennia.patch import Data
from skillwright.evennia.threads import atomically, on_reactor

MOST_LISTED = 20_000
LISTED = ("name", "text", "status", "asked_by", "owner", "proposed_by", "decided_by", "proposals")


def numbered(body: Data) -> Request:
    found: Request | None = Request.objects.filter(id=field(body, "number", int)).first()
    if found is None:
        raise Refusal(f"There is no request {body['number']}")
    return found


def described(row: Data) -> Data:
    return {"number": row["id"], "object": row["character"], "opened": iso(row["opened"]),
            **{key: row[key] for key in LISTED}}


def list_requests(caller: Caller, body: Data) -> Data:
    rows = Request.objects.order_by("-id").values("id", "character", "opened", *LISTED)
    return {"requests": [described(row) for row in rows[:MOST_LISTED]]}


def read_request(caller: Caller, body: Data) -> Data:
    request = numbered(body)
    return {**described(dict(vars(request))), "proposal": request.proposal, "messages": [
        {"time": iso(each.time), "author": each.author, "text": each.text, "is_note": each.is_note}
        for each in request.messages.order_by("id")]}


def open_request(caller: Caller, body: Data) -> Data:
    def open_it() -> int:
        for character in evennia.search_object(f"#{field(body, 'object', int)}"):
            asked = {"character": character.id, "asked_by": caller.name, "status": "open",
                     "text": requests.checked(field(body, "text", str))}
            # A call that is repeated after a lost answer finds its own request.
            number: int = (Request.objects.filter(**asked).first()
                           or Request.objects.create(name=character.key, **asked)).id
            return number
        raise Refusal("The game has no such character")

    return {"number": on_reactor(open_it)}


def act(caller: Caller, body: Data) -> None:
    """On the reactor."""
    request, step, text = numbered(body), field(body, "step", str), field(body, "text", str)
    last = request.messages.order_by("id").values_list("author", "text", "is_note").last()
    if step in ("reply", "note") and last == (caller.name, text.strip(), step == "note"):
        return  # a repeated call
    with atomically():
        if step == "reply":
            requests.tell_player(request, caller.name, requests.checked(text))
        elif step == "note":
            RequestMessage.objects.create(request=request, author=caller.name, is_note=True,
                                          text=requests.checked(text))
        elif step == "assign":
            request.owner = text.strip()[:255] or caller.name
            request.save()
        elif step == "propose":
            requests.require_undecided(request)
            request.proposals += request.proposal != text
            request.status, request.proposal = "proposed", text
            request.scope = json.dumps(field(body, "scope", list))
            request.proposed_by, request.proposer = caller.name, caller.account
            request.owner = request.owner or caller.name
            request.save()
        elif step not in ("refuse", "withdraw"):
            raise Refusal("The call's 'step' is none that the game knows")
        elif "change" not in caller.rights:
            raise Refusal(f"The account {caller.name} may not decide requests")
        else:
            requests.decide(request, "refused" if step == "refuse" else "withdrawn", caller.name,
                            text[:requests.LONGEST])
    requests.deliver_to(request.character)


def act_on_request(caller: Caller, body: Data) -> Data:
    on_reactor(act, caller, body)
    return {}


def touched_by(changes: Data) -> set[str]:
    skills = {str(each["skill"]).casefold()
              for step in ("values", "add", "move", "remove") for each in changes.get(step, [])}
    return skills | {"*"} if changes.get("attributes") else skills


def require_allowed(caller: Caller, character: "evennia.DefaultObject", changes: Data,
                    request: Request | None, terms: Data | None) -> None:
    """Whether the caller may change the character, for that request or for none."""
    if option("NOT_OWN_CHARACTERS") and caller.account in owners_in(character.db_lock_storage):
        raise Refusal("this game bars staff from changing their own characters")
    if request is None or terms is None:
        if option("ONLY_BY_REQUEST"):
            raise Refusal("this game takes changes only by an approved request")
    elif request.character != character.id:
        raise Refusal("the request is about another character")
    elif request.status != "proposed":
        raise Refusal(f"the request is {request.status}")
    elif request.proposals != field(terms, "proposals", int):
        raise Refusal("another change has been proposed since this one was reviewed")
    elif not touched_by(changes) <= {str(each).casefold() for each in json.loads(request.scope)}:
        raise Refusal("it goes beyond what was proposed. Propose it again")
    elif option("SECOND_PERSON") and request.proposer == caller.account:
        raise Refusal("this game requires a second person to approve what you have proposed")
