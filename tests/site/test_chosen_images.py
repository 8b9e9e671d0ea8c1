"""Card images, as players pack them."""

import zipfile

import pytest

from lonehand.browser import images
from lonehand.engine.errors import BadInput

ARAGORN = "51223bd0-ffd1-11df-a976-0801200c9001"


def pack(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize(
    ("archive", "member"),
    [
        ("cards.zip", "01001.jpg"),
        ("CARDS.ZIP", "Core Set\\01001.JPG"),
        ("cards.zip", "Núcleo/cartas/01001.jpeg"),
        ("core.o8c", f"game/Sets/core/Cards/{ARAGORN}.jpg"),
    ],
)
def test_an_image_is_found_among_what_else_a_zip_holds(tmp_path, archive, member):
    litter = {"__MACOSX/._01001.jpg": b"fork", "Thumbs.db": b"", "01002.svg": b"<svg/>"}
    pack(tmp_path / archive, {**litter, member: b"Aragorn"})
    assert list(images.card_images(tmp_path)) == [("01001", "image/jpeg", b"Aragorn")]


def test_a_zip_that_was_cut_short_is_named(tmp_path):
    path = pack(tmp_path / "cards.zip", {"01001.png": b"Aragorn"})
    path.write_bytes(path.read_bytes()[:40])
    with pytest.raises(BadInput, match=r"cards\.zip is damaged"):
        list(images.card_images(tmp_path))


def test_an_image_too_large_to_hold_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(images, "MOST_IMAGE_BYTES", 5)
    pack(tmp_path / "cards.zip", {"01001.png": b"Aragorn"})
    with pytest.raises(BadInput, match=r"01001\.png is larger"):
        list(images.card_images(tmp_path))
