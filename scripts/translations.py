"""Bring the catalogues in line with the source, and compile them.

    python scripts/translations.py [DOMAIN ...]

Each part of the product has its own catalogue (domain), so that it can be translated alone.
"""

import sys
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "tutor"
CATALOGUES = PACKAGE / "language" / "catalogues"
TRANSLATED = ("de", "nl")
KEYWORDS = {
    "say": None,
    "phrase": None,
    "because": None,
    "misspelt": None,
    "say_in": ((1, "c"), 2),
    "count": (1, 2),
}
# The first pattern that fits a file's path names its domain.
DOMAINS = {
    "piquet": ("language/piquet/*", "records/piquet.py", "screens/piquet/*"),
    "quartets_coach": ("coach/quartets/*", "screens/quartets_grid.py", "widgets/chances.py"),
    "quartets": ("language/quartets/*", "records/quartets*", "screens/quartets/*"),
    "paper": (
        *(
            f"files/printing/{name}.py"
            for name in ("rules_card", "worksheet", "piquet", "quartets")
        ),
        *("screens/score_pad/*", "screens/printing.py", "screens/authoring/*", "cli/paper.py"),
    ),
    "art": ("art/*", "files/printing/*"),
    "decks": ("records/deck*", "files/decks/*", "cli/deck.py", "screens/decks/*"),
    "server": ("server/*", "cli/serve.py"),
    "piquet_coach": ("coach/piquet/*", "cli/coach.py"),
    "play": ("screens/play/*", "widgets/experiment.py"),
    "piquet_course": ("course/piquet/*",),
    "quartets_course": ("course/quartets/*",),
    "course": ("course/*", "screens/course/*", "cli/lesson.py", "widgets/lesson.py"),
    "classroom": (
        "classroom/*",
        "files/names/*",
        "files/results.py",
        "store/class*",
        "cli/classroom.py",
    ),
    "browser": (
        *("screens/in_browser.py", "screens/deck_file.py"),
        *("screens/replay/sharing.py", "records/links.py"),
    ),
    "common": ("*",),
}
HEADER = "# Card Tutor. The translations are model-written."


def domain_of(source: Path) -> str:
    path = source.relative_to(PACKAGE).as_posix()
    return next(name for name, globs in DOMAINS.items() if any(fnmatch(path, g) for g in globs))


def catalogue_path(lang: str, domain: str) -> Path:
    return CATALOGUES / lang / f"{domain}.po"


def updated(lang: str, domain: str) -> Catalog:
    """The messages now in the source, with the translations that they already have."""
    path = catalogue_path(lang, domain)
    known = read_po(BytesIO(path.read_bytes())) if path.exists() else Catalog()
    catalog = Catalog(
        lang,
        header_comment=HEADER,
        project="card-tutor",
        creation_date=known.creation_date,
        revision_date=known.creation_date,
        last_translator="Card Tutor",
        language_team="Card Tutor",
        msgid_bugs_address="Card Tutor",
        fuzzy=False,
    )
    for source in sorted(PACKAGE.rglob("*.py")):
        if domain_of(source) == domain:
            for _, message, _, context in extract_from_file("python", source, KEYWORDS):
                old = known.get(message, context)
                catalog.add(message, old.string if old else None, context=context)
    return catalog


def compiled(catalog: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, catalog)
    return buffer.getvalue()


def untranslated(catalog: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalog
        if message.id and not (message.string and all(message.string))
    ]


def save(catalog: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, no_location=True)
    path.with_suffix(".mo").write_bytes(compiled(catalog))


def main(domains: list[str]) -> None:
    for domain in domains or DOMAINS:
        for lang in TRANSLATED:
            catalog = updated(lang, domain)
            save(catalog, catalogue_path(lang, domain))
            print(f"{lang}/{domain}: {len(untranslated(catalog))} of {len(catalog)} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
