"""Finds a request's table, and identifies the caller by their token."""

from starlette.requests import HTTPConnection, Request

from kwoon.match.table import tokens
from kwoon.match.table.payloads import Viewer
from kwoon.match.table.refusals import Refusal
from kwoon.web.tables.registry import TableRegistry
from kwoon.web.tables.table import Table


def registry_of(connection: HTTPConnection) -> TableRegistry:
    registry: TableRegistry = connection.app.state.registry
    return registry


async def table_of(connection: HTTPConnection) -> Table:
    return await registry_of(connection).find(connection.path_params["table"])


def recognise(table: Table, token: str | None) -> Viewer:
    """Identify the holder of a token, and mark them as present."""
    if token is None:
        return Viewer()
    device = tokens.digest(token)
    if not table.host.state.knows(device):
        raise Refusal("token", "That token is not one of this table's.")
    table.presence.see(device)
    return Viewer(token, device)


async def table_and_viewer(request: Request) -> tuple[Table, Viewer]:
    """The request's table, and the player or spectator who asks."""
    table = await table_of(request)
    header = request.headers.get("authorization")
    scheme, _, token = (header or "").partition(" ")
    if header and scheme.lower() != "bearer":
        raise Refusal("token", "Send the token as Authorization: Bearer TOKEN.")
    viewer = recognise(table, token.strip() if header else None)
    if viewer.device and table.presence.watchers and not table.presence.sockets.get(viewer.device):
        registry_of(request).teller(table).look_soon()
    return table, viewer


async def player(request: Request) -> tuple[Table, str]:
    """The request's table, and the device whose token it bears."""
    table, viewer = await table_and_viewer(request)
    if viewer.device is None:
        raise Refusal("token", "This needs a seat's token, as Authorization: Bearer TOKEN.")
    return table, viewer.device
