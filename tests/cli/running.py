"""Running the `kwoon` command in this process."""

import io
from typing import NamedTuple

import pytest

from kwoon.cli.main import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def kwoon_command(monkeypatch, tmp_path):
    """Runs a command in an empty folder, which also takes the games that save themselves."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")

    def run(*arguments, typed=(), encoding="utf-8"):
        keys = io.StringIO("".join(f"{line}\n" for line in typed))
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in "12")
        with monkeypatch.context() as streams:
            for name, stream in (("stdin", keys), ("stdout", out), ("stderr", err)):
                streams.setattr(f"sys.{name}", stream)
            with pytest.raises(SystemExit) as stopped:
                main([word for argument in arguments for word in _words(argument)])
        printed = (stream.buffer.getvalue().decode(encoding) for stream in (out, err))
        return Outcome(stopped.value.code, *printed)

    return run


def _words(argument):
    """A text is split at spaces, and a list is taken as it is."""
    return argument.split() if isinstance(argument, str) else argument
