"""Quartets in words."""

from collections.abc import Sequence

from tutor.language.quartets.glossary import glossary
from tutor.language.quartets.names import Names
from tutor.language.quartets.narrator import QuartetsNarrator
from tutor.language.quartets.options import LABELS
from tutor.language.words import Words
from tutor.quartets.deal import Deal

__all__ = ["choice_name", "game_name", "glossary", "narrator", "option_name", "presets", "tagline"]

presets, option_name, choice_name = LABELS.presets, LABELS.option_name, LABELS.choice_name


def narrator(deal: Deal, players: Sequence[str], words: Words) -> QuartetsNarrator:
    return QuartetsNarrator(deal, players, Names(deal.deck, words))


def game_name(words: Words) -> str:
    return words.say("Quartets")


def tagline(words: Words) -> str:
    return words.say("Ask the others for cards and collect whole families. With Go Fish and more.")
