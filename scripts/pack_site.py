"""Packs the standard library, the libraries and Kwoon for a browser. It runs in Pyodide.

A module that a game imports is packed as bytecode, which starts sooner. The others stay as source,
which is smaller.
"""

import gzip
import importlib
import json
import marshal
import sys
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path, PurePath
from types import CodeType
from typing import Any
from zipfile import ZipFile, ZipInfo

ENGINE, PYODIDE = Path("/engine"), Path("/pyodide")
STANDARD = "/lib/python314.zip"
# These parts of Kwoon need a terminal, a printer or processes.
NOT_FOR_BROWSERS = {"adapters", "art", "cli", "lab", "printing", "site", "terminal", "__pycache__"}
# Nor does anything need these parts of the standard library, unless a game imports them.
NEVER_NEEDED = {
    *("_pyrepl", "argparse", "bdb", "configparser", "dbm", "doctest", "email", "ftplib", "http"),
    *("imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools", "plistlib"),
    *("poplib", "pstats", "pydoc", "smtplib", "tarfile", "unittest", "wsgiref", "xml", "xmlrpc"),
    *("_pydatetime", "_pyio", "logging", "modulefinder", "socketserver", "trace", "webbrowser"),
}
ENCODINGS = ("ascii", "cp437", "latin_1", "raw_unicode_escape", "unicode_escape", "utf_8_sig")
NOTICE = """This site holds Pyodide (Mozilla Public License 2.0, https://github.com/pyodide/pyodide),
which holds Python (https://docs.python.org/3/license.html).
The licences of the other libraries follow.
"""
compiled: dict[str, CodeType] = {}


def remember_compiled() -> None:
    """Importing compiles each module, which is slow enough to do only once."""

    def source_to_code(_: object, data: Any, path: Any, *__: Any, **___: Any) -> CodeType:
        # Without docstrings, which are a tenth of the whole.
        compiled[str(path)] = code = compile(data, path, "exec", dont_inherit=True, optimize=2)
        return code

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[assignment,method-assign]


def import_what_games_need() -> None:
    from kwoon import catalog
    from kwoon.text.phrases import languages, plural_rule

    for module in (
        "kwoon.web.pocket.host",
        "kwoon.web.pocket.apart",
    ):
        importlib.import_module(module)
    for language in languages():
        plural_rule(language)(2)
    for name in catalog.ids():
        ruleset = catalog.make(name, {}).ruleset
        ruleset.wording(["A"] * ruleset.players).adviser()
        ruleset.search_model()


def bytecode(code: CodeType) -> bytes:
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write(name: str, contents: bytes) -> None:
    """A browser unpacks gzip by itself. The usual suffix could make a file host unpack it first."""
    (ENGINE / f"{name}.bin").write_bytes(gzip.compress(contents, 6, mtime=0))


def zipped(entries: Iterator[tuple[str, bytes]]) -> bytes:
    """With no dates, so that an unchanged archive is not downloaded again."""
    with ZipFile(packed := BytesIO(), "w") as archive:
        for path, contents in entries:
            archive.writestr(ZipInfo(path), contents)
    return packed.getvalue()


def joined(entries: Iterator[tuple[str, bytes]]) -> bytes:
    """A line of names and sizes, then the contents. Unpacking a zip would take a second longer."""
    files = dict(entries)
    sizes = json.dumps([[path, len(contents)] for path, contents in files.items()])
    return b"".join([sizes.encode(), b"\n", *files.values()])


def standard_library(used: set[str]) -> Iterator[tuple[str, bytes]]:
    with ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        for name in archive.namelist():
            if f"{STANDARD}/{name}" in used:
                yield (
                    f"{name}c",
                    bytecode(compile(archive.read(name), name, "exec", 0, True, optimize=2)),
                )
            elif PurePath(name).parts[0].removesuffix(".py") not in NEVER_NEEDED and not (
                name.startswith("encodings/") and PurePath(name).stem not in ENCODINGS
            ):
                yield name, archive.read(name)


def folder(root: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(root.rglob("[!.]*")):
        name = path.relative_to(root)
        # AnyIO reads its own `__init__.py`, to import its parts only when they are used.
        reads_itself = name.parts[0] == "anyio" and name.stem == "__init__"
        if reads_itself and name.suffix == ".py":
            yield str(name), path.read_bytes()
        elif code := compiled.get(str(path)):
            yield f"{name}c", bytecode(code)
        elif path.is_file() and is_needed(name):
            yield str(name), path.read_bytes()


def is_needed(name: PurePath) -> bool:
    from kwoon.text.phrases import languages

    if name.parts[0] == "kwoon":
        # The engine asks only whether a game has a board of its own.
        of_the_page = "static" in name.parts and name.name != "board.js"
        return not (of_the_page or NOT_FOR_BROWSERS.intersection(name.parts))
    if name.parent.name == "locale-data":
        return name.stem in ("root", *languages())
    # Of the libraries, only Pydantic imports more of itself later.
    lazy = name.parts[0] == "pydantic" and name.parts[1] != "v1" and name.suffix == ".py"
    return lazy or name.suffix in (".so", ".dat")


def licences() -> Iterator[str]:
    for path in sorted(Path("/libraries").glob("*.dist-info/**/LICENSE*")):
        yield f"== {path.parts[2].removesuffix('.dist-info')} ==\n\n{path.read_text()}"


def main() -> None:
    sys.path[:0], sys.dont_write_bytecode = ["/source", "/libraries"], True
    # Bytecode beside the source could be another Python's work.
    sys.pycache_prefix = "/tmp/none"
    remember_compiled()
    import_what_games_need()
    used = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    write("standard", zipped(standard_library(used)))
    write("libraries", joined(folder(Path("/libraries"))))
    write("kwoon", joined(it for it in folder(Path("/source")) if it[0].startswith("kwoon/")))
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text()) | {"packages": {}}
    (ENGINE / "pyodide-lock.json").write_text(json.dumps(lock))
    (ENGINE / "NOTICE.txt").write_text("\n".join([NOTICE, *licences()]))


main()
