"""The projector's page. It has no controls, no results, and no hand that is still in play."""

from tutor.classroom import blocks
from tutor.classroom.desk import Page
from tutor.classroom.following import draw_following
from tutor.classroom.machine import Machine, join_address
from tutor.classroom.room import Room
from tutor.classroom.school import School
from tutor.screens.gallery import Gallery
from tutor.screens.screen import Context
from tutor.screens.storage import Json


class ProjectorPage(Page):
    def __init__(self, context: Context, school: School, machine: Machine) -> None:
        super().__init__(context, school)
        self.machine = machine

    def stamp(self) -> object:
        room = self.school.room
        if room and room.now.activity == "present" and room.presenting.replay:
            return room.now, room.presenting.turns, room.presenting.show, self.school.settings
        return super().stamp()

    def draw(self, gallery: Gallery) -> Json:
        words, room = self.words, self.school.room
        if room is None:
            said = words.say("No class is open.")
            return {"screen": "class-notice", "title": "Card Tutor", "announce": said}
        if room.now.activity == "present" and room.presenting.replay:
            return draw_following(room.presenting, "", words, gallery)
        columns = [self._activity(room)]
        if room.now.joining:
            address = join_address(self.school, self.machine)
            invitation = blocks.invitation(address, room.now.code, words, gallery)
            columns.append([blocks.panel("join", words.say("Join the class"), invitation)])
        return {
            "screen": "class-panels",
            "title": room.now.name,
            "projected": True,
            "look": room.now.activity,
            "columns": columns[::-1] if room.now.activity == "waiting" else columns,
        }

    def _activity(self, room: Room) -> list[Json]:
        words, joined = self.words, room.roster.joined()
        if room.now.paused:
            return [blocks.panel("pause", words.say_in("projector", "Pause"), look="big")]
        if room.now.activity == "task":
            runs = (room.tasks.run(room.now.task, pupil) for pupil in joined)
            done = sum(bool(run and run.finished) for run in runs)
            said = words.say("Finished: {done} of {n}", done=done, n=len(joined))
            title = room.tasks[room.now.task].name(words)
            return [blocks.panel("task", title, blocks.text(said, "lead"), look="big")]
        if room.now.activity == "tables" and not room.tables.playing:
            return [blocks.panel("bell", words.say("Time is up!"), look="big")]
        if room.now.activity == "tables":
            seating = blocks.tiles(
                blocks.tile(words.say("Table {n}", n=t.card.number), ", ".join(t.record.players))
                for t in room.tables.tables.values()
            )
            return [blocks.panel("tables", words.say("Who sits where"), seating, look="seating")]
        title = words.count("{n} pupil has joined", "{n} pupils have joined", len(joined))
        names = blocks.tiles(blocks.tile(room.roster.called(key), "", "good") for key in joined)
        return [blocks.panel("joined", title, names)]
