"""Finds a request's workshop and deck, and who is asking for them."""

import asyncio
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from starlette.requests import Request

from kwoon.match.table import tokens
from kwoon.match.table.refusals import Refusal
from kwoon.web.address import Address, is_loopback
from kwoon.web.rations import RATIONS
from kwoon.web.storage.decks import OWNER
from kwoon.web.workshop import limits
from kwoon.web.workshop.draft import Draft

if TYPE_CHECKING:  # It needs processes, which a browser does not have.
    from kwoon.web.workshop.workshop import Workshop

_KEYS = re.compile(r"bearer +([\w-]{22,200}(?:,[\w-]{22,200})*)", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class Caller:
    # The digests of the keys in the caller's profile. The decks of all of them are the caller's.
    keys: tuple[str, ...]
    # On the server's own machine, and so allowed to see and change every saved deck.
    is_admin: bool
    # A digest of the caller's address. Keys can be made up, so room is rationed by this too.
    address: str = ""

    @property
    def key(self) -> str:
        """The key that owns the caller's new decks, or empty."""
        return self.keys[0] if self.keys else ""

    def check_is_known(self) -> None:
        if not (self.is_admin or self.keys):
            raise Refusal("token", "On a shared server this needs Authorization: Bearer KEY.")

    def tester(self) -> str:
        """Whose runs of the lab the caller sees. The admin is one in every browser."""
        self.check_is_known()
        return "admin" if self.is_admin else self.key

    def tester_of(self, draft: Draft) -> str:
        """The same for a deck, which all its owners share."""
        return OWNER if self.may_change(draft) else self.tester()

    def may_change(self, draft: Draft) -> bool:
        return draft.owner is not None and (self.is_admin or draft.owner in self.keys)

    def check_may_change(self, draft: Draft) -> None:
        if not self.may_change(draft):
            whose = "A ready-made deck" if draft.owner is None else "Someone else's deck"
            raise Refusal("not-now", f"{whose} cannot be changed. Make a copy of it.")


def workshop_of(request: Request) -> "Workshop":
    workshop: Workshop = request.app.state.workshop
    return workshop


async def draft_of(request: Request, deck: str | None = None) -> Draft:
    """The deck in the request's path, unless another is named."""
    deck = request.path_params["deck"] if deck is None else deck
    return await asyncio.to_thread(workshop_of(request).deck_store.find, deck)


def caller_of(request: Request) -> Caller:
    header = request.headers.get("authorization")
    found = _KEYS.fullmatch(header or "")
    if header and not found:
        raise Refusal("token", "A key is 22 to 200 letters and digits: Authorization: Bearer KEY.")
    keys = found[1].split(",") if found else []
    if len(keys) > limits.MOST_KEYS:
        raise Refusal("token", f"A request has at most {limits.MOST_KEYS} keys.")
    rations = RATIONS.get()
    address = "" if rations.local else tokens.digest(rations.address)
    return Caller(tuple(map(tokens.digest, keys)), _is_admin(request), address)


def _is_admin(request: Request) -> bool:
    """Whether the request is local. Behind a proxy any may seem to be, so there none counts."""
    address: Address = request.app.state.address
    proxied = address.share_url is not None and is_loopback(address.host)
    forwarded = "x-forwarded-for" in request.headers or "forwarded" in request.headers
    here = request.client is not None and is_loopback(request.client.host)
    return here and is_loopback(request.url.hostname or "") and not (proxied or forwarded)
