"""Picks the card images out of the files and zips that a player has chosen."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path, PurePath
from zipfile import BadZipFile, ZipFile

from lonehand.engine.errors import BadInput
from lonehand.store.limits import MEGABYTE, too_large
from lonehand.web.images import MEDIA_TYPES, by_code

ARCHIVES = (".zip", ".o8c")  # OCTGN's image packs are zips
MOST_IMAGE_BYTES = 32 * MEGABYTE

_UNREADABLE = (BadZipFile, EOFError, NotImplementedError, OSError, RuntimeError, zlib.error)


def card_images(folder: Path) -> Iterator[tuple[str, str, bytes]]:
    """Each card's code, with the media type and the content of its image."""
    with ExitStack() as opened:
        readers: dict[PurePath, Callable[[], bytes]] = {}
        sizes: dict[PurePath, int] = {}
        for path in filter(Path.is_file, folder.rglob("*")):
            if path.suffix.lower() not in ARCHIVES:
                readers[path], sizes[path] = path.read_bytes, path.stat().st_size
                continue
            try:
                archive = opened.enter_context(ZipFile(path))
            except _UNREADABLE:
                raise BadInput(f"{path.name} is damaged, or is not a zip.") from None
            for member in archive.infolist():
                if not member.is_dir():
                    inner = PurePath(path, member.filename.replace("\\", "/"))
                    readers[inner], sizes[inner] = partial(archive.read, member), member.file_size
        for code, name in by_code(readers).items():
            if sizes[name] > MOST_IMAGE_BYTES:
                raise too_large(name.name, MOST_IMAGE_BYTES)
            try:
                content = readers[name]()
            except _UNREADABLE:
                raise BadInput(f"{name.name} is damaged, or needs a password.") from None
            yield code, MEDIA_TYPES[name.suffix.lower()], content
