import pytest

from tutor.files.names import read_names
from tutor.files.results import write_xlsx
from tutor.language.errors import InputError

CLASS = ("Anna Müller", "Bram de Vries", "Zoë O’Neill")


@pytest.mark.parametrize(
    "text",
    [
        "Anna Müller\nBram de Vries\nZoë O’Neill",
        "Anna Müller, Bram de Vries, Zoë O’Neill",
        "Class 5a\n\n1. Anna  Müller\n2. Bram de Vries \n3) Zoë O’Neill\n\nTotal: 3",
        "Müller, Anna\r\nde Vries, Bram\r\nO’Neill, Zoë\r\n",
        "Müller, Anna, 5a\nde Vries, Bram, 5a\nO’Neill, Zoë, 5a",
        "Anna Müller, 5a\nBram de Vries, 5a\nZoë O’Neill, 5b",
        "Klassenliste\nMüller, Anna;5a\nde Vries, Bram;5a\nO’Neill, Zoë;5a",
        '"Müller, Anna",5a\n"de Vries, Bram",5a\n"O’Neill, Zoë",5a',
        "1\tAnna\tMüller\tw\n2\tBram\tde Vries\tm\n3\tZoë\tO’Neill\tw",
        "Müller\t Anna;5a\nde Vries\t Bram;5a\nO’Neill\t Zoë;5a",
        'Anna Müller\n"Bram de Vries\n"Zoë O’Neill"',
        '"Müller, Anna"\n"de Vries, Bram"\n"O’Neill, Zoë"',
        "Müller, Anna\nde Vries,Bram\nO’Neill, Zoë",
        "Müller,Anna\nde Vries,Bram\nO’Neill,Zoë",
        "Klasse 5a, Frau Li\n1, Müller, Anna\n2, de Vries, Bram\n3, O’Neill, Zoë",
        "5a, Anna Müller\n5a, Bram de Vries\n5a, Zoë O’Neill",
        "Anna;;Müller\nBram;de;Vries\nZoë;;O’Neill",
        "Anna Müller;Bonn\nBram de Vries;Delft\nZoë O’Neill;Cork",
        "Anna Müller 12.03.2015\nBram de Vries (5a)\nZoë O’Neill 5a",
        "Anna Müller <a@example.org>; Bram de Vries <b@example.org>; Zoë O’Neill <z@example.org>",
        "Anna Müller, Bram de Vries and Zoë O’Neill",
        "Name\nMüller, Anna\nde Vries, Bram\nO’Neill, Zoë",
        "Name, Vorname\nMüller, Anna\nde Vries, Bram\nO’Neill, Zoë",
        "Schuljahr 2026/27;;\nNr.;Name;Vorname\n1;Müller;Anna\n2;de Vries;Bram\n3;O’Neill;Zoë",
        "Achternaam,Tussenvoegsel,Roepnaam\nMüller,,Anna\nVries,de,Bram\nO’Neill,,Zoë",
        "Last name,First name,Teacher\nMüller,Anna,Ms Li\nde Vries,Bram,Ms Li\nO’Neill,Zoë,Ms Li",
    ],
)
def test_a_list_reads_the_same_however_it_was_typed_or_saved(text):
    for data in (text, *(text.encode(name) for name in ("utf-8-sig", "cp1252", "utf-16"))):
        assert read_names(data).names == CLASS


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Müller, Anna;5a", "Anna Müller"),
        ("Müller, Anna", "Anna Müller"),
        ("=1+1", "=1+1"),
        ("Klas Page", "Klas Page"),
        ("Tablet 7;5a", "Tablet 7"),
    ],
)
def test_one_line_is_one_pupil(text, name):
    assert read_names(text).names == (name,)


def test_two_columns_without_a_head_can_be_read_in_other_ways():
    found = read_names("Kaya;Cem\nBerg;Ben")
    assert (found.names, *found.otherwise) == (
        ("Kaya Cem", "Berg Ben"),
        ("Cem Kaya", "Ben Berg"),
        ("Kaya", "Berg"),
        ("Kaya", "Cem", "Berg", "Ben"),
    )
    assert not read_names("Nachname;Vorname\nKaya;Cem\nBerg;Ben").otherwise
    assert not read_names("Cem Kaya\nBen Berg").otherwise


def test_a_spreadsheet_is_read_from_the_sheet_with_the_names():
    rows = [["Klasse 5a", None], ["Vorname", "Nachname"], *(n.split(" ", 1) for n in CLASS)]
    assert read_names(write_xlsx({"Notes": [["Bring cards"]], "5a": rows})).names == CLASS
    with pytest.raises(InputError, match="5a, 5b"):
        read_names(write_xlsx({"5a": rows, "5b": rows}))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "No names"),
        ("Name;Klasse\n", "No names"),
        ("Nr,Nachname,Vorname\n", "No names"),
        ("Anna\n" + "x" * 41, "line 2: .* over 40 characters"),
        ("A b\n" * 1001, "over 1000 lines"),
        (b"\x89PNG\0\0", "not a text file"),
        (b"PK\3\4 broken", "damaged"),
    ],
    ids=range(7),
)
def test_what_is_no_list_is_refused_with_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_names(data)
