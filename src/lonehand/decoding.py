"""Text from a file's bytes, however it was saved."""

import codecs
import re
from contextlib import suppress

from lonehand.engine.errors import BadInput

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(content: bytes | str, refusal: str) -> str:
    """`refusal` is the message for content that is not text."""
    if isinstance(content, bytes):
        text = _from_bytes(content)
    else:
        text = content.encode(errors="replace").decode()
    # UTF-8 that was once opened as Windows-1252 and saved again.
    with suppress(UnicodeError):
        text = text.lstrip("\ufeff").encode("cp1252").decode()
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise BadInput(refusal)
    return text


def unfenced(text: str) -> str:
    """Text without the code fence that a chat or a forum puts around it."""
    return re.sub(r"\A```(?:[a-z]+\b)?|```\Z", "", text.strip(), flags=re.I).strip()


def _from_bytes(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > len(data) / 4:
            return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
