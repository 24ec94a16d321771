"""Players' requests, and the rules by which staff decide them. All of it runs on the reactor."""

from typing import Any

import evennia

from skillwright import Refusal
from skillwright.evennia.characters import tell
from skillwright.evennia.fight_commands import SkillwrightCommand
from skillwright.evennia.models import Request, RequestMessage
from skillwright.evennia.threads import atomically

UNDECIDED = ("open", "proposed")
LONGEST = 4000


def checked(text: str) -> str:
    if not text.strip() or len(text) > LONGEST:
        raise Refusal(f"It needs some words, of {LONGEST} letters at most")
    return text.strip()


def require_undecided(request: Request) -> None:
    if request.status not in UNDECIDED:
        raise Refusal(f"Request {request.id} is {request.status} already")


def tell_player(request: Request, author: str, text: str) -> None:
    """Now if they are playing, and else when they next do."""
    RequestMessage.objects.create(request=request, author=author, text=text, is_due=True)


def deliver(sender: Any, **kwargs: Any) -> None:
    """Evennia calls this too, as a player takes up a character."""
    due = RequestMessage.objects.filter(request__character=sender.id, is_due=True).order_by("id")
    if sender.sessions.count() and due:
        tell(sender, [f"Your request {each.request_id}, from {each.author}: {each.text}"
                      for each in due])
        RequestMessage.objects.filter(id__in=[each.id for each in due]).update(is_due=False)


def deliver_to(number: int) -> None:
    for character in evennia.search_object(f"#{number}"):
        deliver(character)


def decide(request: Request, status: str, author: str, reply: str = "") -> None:
    require_undecided(request)
    request.status, request.decided_by = status, author
    with atomically():
        request.save()
        tell_player(request, author, f"It is {status}. {reply}".strip())


class CmdRequest(SkillwrightCommand):
    """
    ask staff for a change to your skills

    Usage:
      request <what you would like, and why>
      request                       lists yours, with the replies
      request <number> = <text>     adds to one
      request withdraw <number>
    """

    key = "request"
    aliases = ["requests"]
    most_undecided = 5
    most_messages = 100

    def own(self, number: str) -> Request:
        found: Request | None = Request.objects.filter(
            character=self.caller.id, id=int(number[:18])).first()
        if found is None:
            raise Refusal("You have no request of that number")
        require_undecided(found)
        return found

    def listing(self) -> list[str]:
        lines = []
        for each in reversed(Request.objects.filter(character=self.caller.id).order_by("-id")[:10]):
            status = "open" if each.status in UNDECIDED else each.status
            lines.append(f"{each.id} ({status}): {each.text}")
            lines += [f"    {message.author}: {message.text}"
                      for message in each.messages.filter(is_note=False).order_by("id")]
        return lines or ["You have made no request. Type: request <what you would like>"]

    def run(self, text: str) -> None:
        name = self.caller.key
        number, sign, rest = (each.strip() for each in text.partition("="))
        verb, _, which = text.partition(" ")
        if not text or text.isdecimal():
            tell(self.caller, self.listing())
        elif sign and number.isdecimal():
            request = self.own(number)
            if request.messages.count() >= self.most_messages:
                raise Refusal("That request can take no more")
            RequestMessage.objects.create(request=request, author=name, text=checked(rest))
            tell(self.caller, ["It is added."])
        elif verb == "withdraw" and (which.strip().isdecimal() or not which):
            decide(self.own(which.strip() or "0"), "withdrawn", name)
            deliver(self.caller)
        elif Request.objects.filter(character=self.caller.id,
                                    status__in=UNDECIDED).count() >= self.most_undecided:
            raise Refusal(f"You have {self.most_undecided} requests open. Withdraw one, or wait")
        else:
            request = Request.objects.create(character=self.caller.id, name=name, asked_by=name,
                                             text=checked(text))
            tell(self.caller, [f"Staff have your request, as number {request.id}."])
