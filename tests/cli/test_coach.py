import json

import pytest
from click.testing import CliRunner

from tutor.cli import main

ENDING = """
game: piquet
start: play
players: [Anna, Ben]
hands: {Anna: AS QS 7H, Ben: KS 8S AH}
"""
OPENING = """
game: piquet
players: [Anna, Ben]
hands:
  Anna: AS KS QS JS 9S AH KH 8H AD 9D AC 7C
  Ben: TS 8S QH JH TH KD QD JD 8D KC QC JC
stock: 7S 9H 7H TD 7D TC 9C 8C
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("CARD_TUTOR_DATA", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    monkeypatch.setattr("tutor.coach.cache.folder", None)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ending.yaml").write_text(ENDING, "utf-8")
    (tmp_path / "opening.yaml").write_text(OPENING, "utf-8")
    return lambda *arguments: CliRunner().invoke(main, arguments)


def test_solve_gives_the_leaders_tricks_and_the_last_trick(run):
    result = run("solve", "AS, Q♠ herz 7", "KS 8S AH", "--json")
    assert json.loads(result.stdout) == {"tricks": 2, "last_trick": True}
    assert "2 von 3 Stichen" in run("solve", "AS QS 7H", "KS 8S AH", "--lang", "de").stdout


def test_advise_ranks_moves_and_rates_those_included(run):
    result = run("advise", "opening.yaml", "--include", "Anna: discard AS", "--json")
    moves = json.loads(result.stdout)["moves"]
    assert [m["value"] for m in moves] == sorted((m["value"] for m in moves), reverse=True)
    assert moves[-1]["move"] == "discard AS"
    assert "breaks up your set of aces" in moves[-1]["reason"]


def test_advise_says_that_its_values_are_estimates(run):
    text = run("advise", "ending.yaml").stdout
    assert text.startswith("Moves for Anna") and "estimates" in text


def test_match_has_one_entry_for_each_player_in_order(run):
    result = run("match", "Rubicon", "--players", "random, club", "--games", "6", "--json")
    weak, strong = json.loads(result.stdout)["players"]
    assert (weak["name"], strong["name"]) == ("random", "club")
    assert weak["mean"] < strong["mean"] and weak["wins"] + strong["wins"] <= 6


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("solve", "AS ZZ", "KS QS"), "“ZZ” is not a card"),
        (("solve", "AS", "AS"), "ace of spades"),
        (("solve", "AS 2S", "KS QS"), "2 of spades"),
        (("solve", "AS KS", "QS"), "2 and 1"),
        (("advise", "missing.yaml"), "missing.yaml"),
        (("advise", "anna-ben"), "is over"),
        (("advise", "ending.yaml", "--include", "play KS"), "king of spades"),
        (("advise", "ending.yaml", "--include", "ply AS"), "Did you mean “play”"),
        (("match", "rubikon", "--players", "club,club"), "Did you mean “rubicon”"),
        (("match", "simple", "--players", "club,exprt"), "Did you mean “expert”"),
        (("match", "simple", "--players", "club"), "need 2 players"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(run, arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr and len(result.stderr.splitlines()) == 1
