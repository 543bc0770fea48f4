"""The peer: a bare WebSocket echo on the server's own stack and settings."""

import sys

from fastapi import FastAPI, WebSocket

from kwoon.web import address, server

app = FastAPI()


@app.websocket("/")
async def echo(socket: WebSocket) -> None:
    await socket.accept()
    async for message in socket.iter_text():
        await socket.send_text(message)


if __name__ == "__main__":
    listener = address.listen(address.LOOPBACK, 0)
    sys.stdout.write(address.url_of(*listener.getsockname()) + "\n")
    sys.stdout.flush()
    server.run(app, listener)
