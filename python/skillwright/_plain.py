"""Turns Python's values and folders into the plain data that the engine takes."""

import datetime
import decimal
import json
import math
import os
import pathlib
from collections.abc import Mapping, Sequence
from typing import Any

DEEPEST = 120


class Refusal(Exception):
    """Says why something cannot be done. Nothing has been changed."""

    __module__ = "skillwright"


def seconds_of(time: datetime.datetime) -> float:
    """A time with no zone is taken as UTC, as the editor takes it."""
    if not isinstance(time, datetime.datetime):
        raise TypeError(f"A time must be a datetime or seconds since 1970, not {time!r}")
    return time.replace(tzinfo=time.tzinfo or datetime.timezone.utc).timestamp()


def plain(value: Any, depth: int = 0) -> Any:
    """The value as JSON can hold it. Of anything else, only the name of its type is kept."""
    kind = type(value)
    if value is None or kind is int or kind is str or kind is bool:
        return value
    if isinstance(value, (float, decimal.Decimal)):
        return float(value) if math.isfinite(value) else {"__object__": str(value)}
    if depth < DEEPEST and isinstance(value, Mapping):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, (str, int)):
        return value
    if isinstance(value, datetime.datetime):
        return seconds_of(value)
    if depth < DEEPEST and isinstance(value, Sequence) and not isinstance(value, bytes):
        return [plain(item, depth + 1) for item in value]
    return {"__object__": kind.__name__}


def json_of(value: Any) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=plain)
    except (TypeError, ValueError, RecursionError):  # an odd key or number, or a loop
        return json.dumps(plain(value))


def files_in(folder: str | os.PathLike[str]) -> dict[str, bytes]:
    root = pathlib.Path(folder)
    if not (root / "project.json").is_file():
        raise Refusal(f"{root.absolute()} is not a project: it has no project.json")
    try:
        return {path.relative_to(root).as_posix(): path.read_bytes()
                for path in [*root.glob("*.json"), *root.glob("*/*.json")] if path.is_file()}
    except OSError as error:
        raise Refusal(f"{error.filename} cannot be read: {error.strerror}") from error
