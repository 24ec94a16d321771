"""Tokens, and what their accounts may do."""

import dataclasses
import datetime
import hashlib
import secrets
from typing import Any, Optional

from django.utils import timezone

from skillwright import Refusal
from skillwright.evennia.characters import tell
from skillwright.evennia.fight_commands import SkillwrightCommand
from skillwright.evennia.models import Token
from skillwright.evennia.options import option

RIGHTS = ("read", "propose", "change", "publish")
MOST_TOKENS = 20


@dataclasses.dataclass(frozen=True)
class Caller:
    token: int
    account: int
    name: str
    rights: frozenset[str]
    # Those for which the game's own `examine` and `py` would give it any attribute anyway.
    rights_to_any_attribute: frozenset[str]


def digest_of(secret: str) -> str:
    """A token is random and long, so a slow hash would add nothing but cost to each call."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def rights_of(account: Any) -> frozenset[str]:
    return frozenset(right for right in RIGHTS if account.is_active
                     and account.check_permstring(option(f"MAY_{right.upper()}")))


def make_token(account: Any, label: str) -> str:
    if not rights_of(account):
        raise Refusal("Your account may not use the editor's link")
    if Token.objects.filter(account=account).count() >= MOST_TOKENS:
        raise Refusal(f"You have {MOST_TOKENS} tokens already. Revoke one first")
    secret = "sw_" + secrets.token_hex(24)
    Token.objects.create(account=account, label=label[:80], digest=digest_of(secret))
    return secret


def caller_with(secret: str) -> Optional[Caller]:
    """On the reactor. Nothing is remembered, so a revoked token or permission ends at once."""
    token = Token.objects.filter(digest=digest_of(secret)).first()
    if token is None:
        return None
    now, account = timezone.now(), token.account
    if token.last_used is None or now - token.last_used > datetime.timedelta(hours=1):
        Token.objects.filter(id=token.id).update(last_used=now)
    trusted = {"read": "Builder", "change": "Admin"}
    return Caller(token.id, account.id, account.key, rights_of(account), frozenset(
        right for right, permission in trusted.items() if account.check_permstring(permission)))


class CmdEditorToken(SkillwrightCommand):
    """
    let your copy of Skillwright, the editor, into the game

    Usage:
      editortoken                 lists your tokens
      editortoken new <label>     makes one, and shows it this once
      editortoken revoke <number>

    A token can do what your account can. Keep it as you would a password.
    Whoever may publish sees everyone's tokens, and can revoke them.
    """

    key = "editortoken"
    locks = f"cmd:pperm({option('MAY_READ')})"
    help_category = "Admin"

    def run(self, text: str) -> None:
        verb, _, rest = text.partition(" ")
        account, rest = self.account, rest.strip()
        if account is None:
            raise Refusal("A token belongs to an account, and nobody is playing this character.")
        tokens = Token.objects.order_by("id")
        if "publish" not in rights_of(account):
            tokens = tokens.filter(account=account)
        if verb == "new":
            tell(self.caller, ["Give this token to Skillwright. It is not shown again:",
                               make_token(account, rest or "editor")])
        elif verb == "revoke" and rest.isdecimal() and len(rest) < 10:
            count, _ = tokens.filter(id=int(rest)).delete()
            tell(self.caller, ["It is revoked." if count else "You have no token of that number."])
        elif verb:
            raise Refusal("Type: editortoken new <label>, or editortoken revoke <number>")
        else:
            tell(self.caller, [
                f"{token.id}: {token.account.key}, {token.label}; made {token.made:%Y-%m-%d}, "
                + (f"last used {token.last_used:%Y-%m-%d}" if token.last_used else "never used")
                for token in tokens] or ["You have no tokens. Type: editortoken new <label>"])
