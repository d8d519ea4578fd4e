"""The course's screens, and what the start page says of it. They load on first use."""

from tutor.course.catalogue import heading, lesson_ids
from tutor.course.progress import Progress
from tutor.language.errors import InputError
from tutor.language.words import Words
from tutor.screens.course import learners, shelf
from tutor.screens.storage import Storage

__all__ = ["last_stop", "next_step"]


def next_step(storage: Storage, game: str, words: Words) -> tuple[str, str]:
    """The label and route of what the present learner should do next in a game's course."""
    progress = _present(storage)
    id = next_lesson(progress, game)
    if id is None:
        return words.say("Play against the computer"), f"new/{game}"
    if not any(each in progress.lessons for each in lesson_ids(game)):
        return words.say("Start the first lesson"), f"lesson/{id}"
    return _lesson_label(id, words), f"lesson/{id}"


def last_stop(storage: Storage, words: Words) -> tuple[str, str] | None:
    """The lesson that was left half done, or else the one after the latest."""
    progress = _present(storage)
    runs = sorted(
        progress.lessons.items(), key=lambda run: (run[0] == progress.last, run[1].updated)
    )
    for id, run in reversed(runs):
        if id in lesson_ids() and not run.finished:
            return _lesson_label(id, words), f"lesson/{id}"
        if id in lesson_ids():
            return next_step(storage, heading(id).game, words)
        if not run.finished and (stored := storage.get(shelf.KIND, id)):
            return words.pick(stored["title"]), f"lesson/{id}"
    return None


def next_lesson(progress: Progress, game: str) -> str | None:
    """The first lesson that is not done, counting on from the one last worked on."""
    ids = lesson_ids(game)
    start = ids.index(progress.last) if progress.last in ids else 0
    return next((id for id in ids[start:] + ids[:start] if not progress.completed(id)), None)


def _lesson_label(id: str, words: Words) -> str:
    head = heading(id)
    number = lesson_ids(head.game).index(id) + 1
    return words.say("Lesson {n}: {title}", n=number, title=words.pick(head.title))


def _present(storage: Storage) -> Progress:
    try:
        return learners.load(storage, learners.present(storage))
    except InputError:  # the start page still opens; a lesson will name the cause
        return Progress()
