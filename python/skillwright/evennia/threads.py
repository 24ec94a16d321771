"""The game's state belongs to the reactor's thread, and the web server's calls come on others."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from django.db import transaction
from twisted.internet import reactor, threads
from twisted.python import threadable

from skillwright.evennia.models import Token

T = TypeVar("T")


def on_reactor(function: Callable[..., T], *arguments: Any) -> T:
    """Waits for its result. Evennia's own run_in_main_thread() never changes threads."""
    if threadable.isInIOThread() or not reactor.running:
        return function(*arguments)
    result: T = threads.blockingCallFromThread(reactor, function, *arguments)
    return result


@contextlib.contextmanager
def atomically() -> Iterator[None]:
    """SQLite fails at once, instead of waiting, if a transaction that has read wants to write
    while another does. So this one starts by writing, though to no row."""
    with transaction.atomic():
        Token.objects.filter(id=0).update(label="")
        yield
