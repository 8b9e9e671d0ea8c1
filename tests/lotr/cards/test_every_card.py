"""No card that does something goes without a test."""

from pathlib import Path

from lonehand.games.lotr.packs.catalogue import shadow_summary, summary
from lonehand.games.lotr.printed import PRINTED, slug


def test_every_card_with_text_is_named_in_a_card_test():
    files = Path(__file__).parent.glob("test_*.py")
    words = slug(" ".join(file.read_text(encoding="utf-8") for file in files))
    with_text = [card for code, card in PRINTED.items() if summary(code) or shadow_summary(code)]
    assert with_text
    named = [c for c in with_text if f"-{slug(c.name)}-" in words or f"-{c.code}-" in words]
    assert [card.name for card in with_text if card not in named] == []
