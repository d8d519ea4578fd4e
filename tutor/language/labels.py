"""A game's presets and options in words."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.language.narrator import Preset
from tutor.language.words import Words


@dataclass(frozen=True)
class Labels:
    """Tables of untranslated phrases. The methods are those of `Vocabulary`."""

    names_and_summaries: Mapping[str, tuple[str, str]]
    options: Mapping[str, str]
    choices: Mapping[str, str]

    def presets(self, words: Words) -> dict[str, Preset]:
        return {
            key: Preset(words.say(name), words.say(summary))
            for key, (name, summary) in self.names_and_summaries.items()
        }

    def option_name(self, option: str, words: Words) -> str:
        return words.say(self.options[option])

    def choice_name(self, option: str, choice: str, words: Words) -> str:
        return words.say(self.choices[choice])
