"""Putting the site's files together, and writing them to a folder."""

import asyncio
import json
import shutil
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from kwoon.web.pocket.site.answers import Files, fixed_answers
from kwoon.web.pocket.site.designers import read_decks
from kwoon.web.pocket.site.page import SERVICE_WORKER, page_files, service_worker


def build(folder: Path, engine: Path, decks: list[Path], source: str | None) -> Files:
    _check_folder(folder)
    if source and urlsplit(source).scheme not in ("http", "https"):
        raise ValueError(f"--source must be a web address, not {source}.")
    answers = asyncio.run(fixed_answers(read_decks(decks), source))
    files = answers | page_files(answers)
    files |= {f"engine/{path.name}": path.read_bytes() for path in engine.iterdir()}
    faces = sorted(name for name in answers if name.startswith("art/faces/"))
    files["engine/faces.json"] = json.dumps(faces).encode()
    files[SERVICE_WORKER] = service_worker(files)
    _replace(folder, files)
    return files


def _check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder.")
    is_site = (folder / SERVICE_WORKER).exists() and (folder / "engine" / "pyodide.js").exists()
    if not is_site and any(folder.glob("[!.]*")):
        raise ValueError(f"{folder} holds other files. Name an empty folder, or an earlier site.")


def _replace(folder: Path, files: Files) -> None:
    """An earlier site stays until the new one is written. Files of the owner's, as CNAME, stay."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".new-") as draft:
        for name, contents in files.items():
            Path(draft, name).parent.mkdir(parents=True, exist_ok=True)
            Path(draft, name).write_bytes(contents)
        for part in list(Path(draft).iterdir()):
            if part.is_dir():
                shutil.rmtree(folder / part.name, ignore_errors=True)
            part.replace(folder / part.name)
