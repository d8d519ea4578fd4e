"""The ways back into a stored game: `KEY/ROUND/SEAT`."""

from tutor.core.game import Seat
from tutor.language.errors import UnreadableError, because
from tutor.records import Record
from tutor.screens.play.review import ReviewScreen
from tutor.screens.play.sitting import Sitting, people_in
from tutor.screens.replay.screen import Replay
from tutor.screens.screen import Context


def open_replay(context: Context, rest: str) -> Replay:
    _, record, seat = _find(context, rest)
    # While a game is still going, the other hands stay closed until the learner opens them.
    viewer = None if record.steps()[-1].state.finished else seat
    return Replay(context, f"game/{rest}", record, seat=viewer)


def open_review(context: Context, rest: str) -> ReviewScreen:
    sitting, record, seat = _find(context, rest)
    if not record.steps()[-1].state.finished:
        raise UnreadableError(because("The review is ready when the last card has been played."))
    return ReviewScreen(context, rest, record, seat, people_in(record, sitting.plan))


def _find(context: Context, rest: str) -> tuple[Sitting, Record, Seat]:
    key, *numbers = rest.split("/")
    if len(numbers) != 2 or not all(n.isascii() and n.isdigit() for n in numbers):
        raise UnreadableError(because("There is no such page."))
    sitting = Sitting(context.storage, key)
    record = sitting.round(int(numbers[0]))
    if int(numbers[1]) >= len(record.players):
        raise UnreadableError(because("There is no such page."))
    return sitting, record, int(numbers[1])
