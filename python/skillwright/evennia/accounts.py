"""Whose a character is."""

import re


def owners_in(locks: str) -> list[int]:
    """The ids of the accounts that a character's locks name as its players, as Evennia's do."""
    puppet = re.search(r"(?:^|;)\s*puppet:([^;]*)", locks)
    return [int(each) for each in re.findall(r"\bpid\(#?(\d{1,18})\)", puppet[1] if puppet else "")]
