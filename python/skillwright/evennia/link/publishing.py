"""Takes up the projects that the editor publishes."""

import functools
import json

import evennia
from evennia.utils import logger

from skillwright import Game, Refusal
from skillwright.evennia import content
from skillwright.evennia.link.listing import iso, page_of
from skillwright.evennia.link.reading import ids_of_characters
from skillwright.evennia.link.request import field, field_if_any
from skillwright.evennia.link.tokens import Caller
from skillwright.evennia.models import Content
from skillwright.evennia.patch import Data
from skillwright.evennia.storage import follow_renames, storage_type
from skillwright.evennia.threads import on_reactor


def list_contents(caller: Caller, body: Data) -> Data:
    return page_of(Content.objects.defer("files", "skill_names"), body, lambda row: {
        "time": iso(row.time), "account": row.account, "note": row.note, "digest": row.digest})


def read_content(caller: Caller, body: Data) -> Data:
    row = Content.objects.filter(id=field(body, "number", int)).first()
    if row is None:
        raise Refusal(f"The game has no content numbered {body['number']}")
    return {"files": json.loads(row.files)}


def take_up(game: Game, replaces: int | None, account: str, note: str) -> content.Version:
    """On the reactor. A call that is repeated finds its own content in force, and adds none."""
    version = content.if_any()
    if version and version.game.digest == game.digest:
        return version
    if (version.number if version else None) != replaces:
        raise Refusal("Someone has published since this was reviewed. Review it again")
    return content.add(game, account, note)


def rename_in(number: int, version: content.Version, mapping: Data) -> None:
    """On the reactor."""
    try:
        for obj in evennia.search_object(f"#{number}"):
            follow_renames(storage_type()(obj, mapping), version)
    except Exception:  # one character's odd data must not stop the others
        logger.log_trace(f"Skillwright cannot rename the skills of #{number}.")


def finish_renames() -> None:
    """If a reload has cut this short, the next editor that catches up has it done again."""
    version = on_reactor(content.if_any)
    due = Content.objects.filter(has_renames_due=True, id__lte=version.number if version else 0)
    if version and due.exists():
        mapping = version.game.mapping
        for number in ids_of_characters(mapping):
            on_reactor(rename_in, number, version, mapping)
        on_reactor(functools.partial(due.update, has_renames_due=False))


def publish(caller: Caller, body: Data) -> Data:
    files = field(body, "files", dict)
    game = Game({path: field(files, path, str) for path in files})
    version = on_reactor(take_up, game, field_if_any(body, "replaces", int), caller.name,
                         field(body, "note", str)[:2000])
    finish_renames()
    return {"number": version.number}
