"""Piquet in words."""

from collections.abc import Sequence

from tutor.language.piquet.glossary import glossary
from tutor.language.piquet.narrator import PiquetNarrator
from tutor.language.piquet.options import LABELS
from tutor.language.words import Words
from tutor.piquet.deal import Deal

__all__ = ["choice_name", "game_name", "glossary", "narrator", "option_name", "presets", "tagline"]

presets, option_name, choice_name = LABELS.presets, LABELS.option_name, LABELS.choice_name


def narrator(deal: Deal, players: Sequence[str], words: Words) -> PiquetNarrator:
    return PiquetNarrator(deal.rules, players, words)


def game_name(words: Words) -> str:
    return words.say("Piquet")


def tagline(words: Words) -> str:
    return words.say("A duel for two: exchange cards, declare your best ones, then win tricks.")
