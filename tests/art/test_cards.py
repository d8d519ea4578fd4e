from xml.etree import ElementTree

import pytest

from tutor.art.cards import card_back, card_face
from tutor.art.diagrams import card_rows
from tutor.art.svg import WIDTH
from tutor.core.cards import STANDARD_PACK, height
from tutor.language.words import LANGUAGES, words_in

EN = words_in("en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_is_a_small_picture_of_its_own_that_needs_no_font(lang):
    pictures = [card_face(card, words_in(lang)) for card in STANDARD_PACK] + [card_back()]
    assert len(set(pictures)) == 53
    for picture in pictures:
        svg = ElementTree.fromstring(picture)
        assert svg.get("viewBox") == "0 0 63 88"
        assert svg.find(".//{*}text") is None
        assert len(picture) < 4000


@pytest.mark.parametrize("card", [card for card in STANDARD_PACK if card[0] not in "KQJ"])
def test_a_number_card_has_as_many_pips_as_it_says(card):
    svg = ElementTree.fromstring(card_face(card, EN))
    pips = [use for use in svg.findall("{*}use") if use.get("href") == f"#p{card[1]}"]
    assert len({use.get("transform") for use in pips}) == (1 if card[0] == "A" else height(card))


def test_court_cards_carry_the_index_of_the_readers_language():
    def versions(card):
        return len({card_face(card, words_in(lang)) for lang in LANGUAGES})

    # A A A, K K H, Q D V, J B B
    assert [versions(card) for card in ("AS", "KS", "QS", "JS")] == [1, 2, 3, 2]


def test_a_diagram_names_its_cards_for_a_screen_reader():
    rows = [("<Anna> & co", ["QH", "7C"], ["QH"]), ("Ben", [], [])]
    svg = ElementTree.fromstring(card_rows(rows, words_in("de")))
    assert svg.get("role") == "img"
    assert svg.findtext("{*}title") == "<Anna> & co: Herz-Dame (markiert), Kreuz-7; Ben"
    assert [text.text for text in svg.findall("{*}text")] == ["<Anna> & co", "Ben"]


def test_a_short_row_shows_whole_cards_and_fills_its_felt():
    svg = ElementTree.fromstring(card_rows([("", ["AS", "KS", "QS"], [])], EN))
    first, second, third = (
        float(g.get("transform").split("(")[1].split()[0]) for g in svg.findall("{*}g")
    )
    assert second - first == third - second >= WIDTH
    assert float(svg.get("viewBox").split()[2]) - (third + WIDTH) == first


def test_lit_cards_stand_higher_than_the_rest():
    svg = ElementTree.fromstring(card_rows([("", ["AS", "KS", "QS"], ["KS"])], EN))
    ace, king, queen = (
        float(g.get("transform").split()[1].split(")")[0]) for g in svg.findall("{*}g")
    )
    assert king < ace == queen
