import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("lang", ["en", "de", "nl"])
def test_the_guide_names_buttons_as_the_screens_do(lang):
    name, po = ("teachers.md", "de") if lang == "en" else (f"teachers.{lang}.md", lang)
    with (ROOT / "tutor/language/catalogues" / po / "classroom.po").open("rb") as file:
        labels = [each.id if lang == "en" else each.string for each in read_po(file)]
    bold = re.findall(r"\*\*(.+?)\*\*", (ROOT / "docs" / name).read_text("utf-8"))
    buttons = [text for text in bold if text[0].isupper()]
    assert buttons and [text for text in buttons if text not in labels] == []
