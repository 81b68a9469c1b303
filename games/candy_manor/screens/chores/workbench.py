"""Takes the player through a shabby room's chores, one at a time, and has each step saved as it is done."""

import functools
from typing import Protocol

from games.candy_manor.art import tools
from games.candy_manor.art.mess import GLINTS
from games.candy_manor.chores import Choosing, Chore, Rolling
from games.candy_manor.manor import State
from games.candy_manor.plan import RoomPlan
from games.candy_manor.room import Room
from games.candy_manor.screens.chores import backdrop, noises, panel
from games.candy_manor.screens.chores.backdrop import GESTURES, AnyWork
from games.candy_manor.screens.chores.finding import Find
from games.candy_manor.screens.chores.handiwork import Handhold, around
from games.candy_manor.screens.chores.hinting import hinting_hand
from games.candy_manor.screens.chores.placing import LoosePiece, Placing
from games.candy_manor.screens.style import BERRY
from games.engine.camera import Camera
from games.engine.clock import Clock
from games.engine.geometry import Box, Point, clamp
from games.engine.memo import remember
from games.engine.node import STILL, TOUCH_TARGET, Drag, Node, Place, group
from games.engine.particles import Burst
from games.engine.stage import Stage
from games.engine.theme import ring
from games.engine.tween import approach, progress

# The camera is asked for a square of the room this wide, which fills a phone.
SECTION, WIDEST_SECTION = 430, 470
ADMIRING_SECONDS = 1.5
_FADE_SECONDS = 0.5
# The hand shows how at the start of a chore, and again whenever the player stops for a while.
_HINT_AT_FIRST, _HINT_AGAIN = 0.8, 4
# A drag no longer than this was meant as a tap.
_SLIP = 16
_WAITING = ring(BERRY, 16, 2, 4)
_CHEER = Burst(GLINTS, pieces=18, seconds=1.3, size=30, reach=210, fall=40)


class WorkHost(Protocol):
    @property
    def state(self) -> State: ...

    def complete(self, *steps: str) -> None: ...

    def choose(self, id: str, option: str, /) -> None: ...

    def say(self, text: str, /) -> None: ...


class Workbench:
    def __init__(self, stage: Stage, plan: RoomPlan, host: WorkHost) -> None:
        self._stage, self._plan, self._host = stage, backdrop.shabby(plan), host
        self._clock = Clock()
        self._mended = len(host.state.done) / len(plan.steps)
        self._held = False
        self._keys: list[str] = []
        self._begin(self._plan.next_chore(host.state.done) or self._plan.chores[-1])

    @property
    def shown(self) -> State:
        """The room, with the design that is being tried in its place."""
        state = self._host.state
        return _trying(state, self.chore.id, self._previewed) if self._previewed else state

    def update(self, seconds: float) -> None:
        self._clock.advance(seconds)
        self._guide_keyboard()
        if self.work:
            self._attend(self.work, seconds)
        done = self._host.state.done
        self._mended = approach(self._mended, len(done) / len(self._plan.steps), seconds / 8)
        if self._clock.happened("finished"):
            if self._clock.since("finished") > ADMIRING_SECONDS and (chore := self._plan.next_chore(done)):
                self._begin(chore)
        elif done.issuperset(self.chore.steps):
            self._clock.mark("finished")
            self._stage.play(noises.WELL_DONE)
            if self.chore.cheer:
                self._host.say(self.chore.cheer)

    def backdrop(self, camera: Camera) -> list[Node]:
        """As `backdrop.backdrop`, with the chore in hand alive in its place among the layers."""
        live = self.work.picture(camera) if self.work and not self.chore.prop else []
        # What this chore brings or takes away fades as it ends.
        fade = self._clock.progress("finished", _FADE_SECONDS) if self._clock.happened("finished") else 0
        nodes, done = [], self._done_before | self._rolled if self._previewed else self._done_before
        for over, opacity in ((self._over, fade < 1), (self._over | {self.chore.id}, fade)):
            if opacity:
                behind, in_front = _still_layers(camera, self.shown.room, over, done, self.chore)
                nodes.append(group(camera.frame, [behind, *live, in_front], opacity=opacity))
        return [*nodes, backdrop.gloom(camera, self._plan, self._mended)]

    def view(self, camera: Camera) -> list[Node]:
        nodes, work = [], self.work
        bursts = [(_CHEER, self.focus.centre, self._clock.since("finished"))]
        if work:
            if prop := self.chore.prop:
                staying = 1 - progress(self._clock.since("finished"), ADMIRING_SECONDS - 0.3, 0.3)
                opacity = self._clock.progress("begun", 0.3) * (staying if not work.left else 1)
                nodes.append(
                    group(camera.frame, [work.node(camera, prop), *work.picture(camera)], opacity=opacity)
                )
            nodes += work.overlay(camera)
            nodes += (self._control(camera, work, hold) for hold in self._handholds(camera, work))
            if isinstance(work, Placing):
                nodes += (node for piece in work.loose() for node in self._piece(camera, work, piece))
            nodes += self._hint(camera, work)
            bursts += ((burst, at, work.clock.now - then) for burst, at, then in work.bursts)
        for burst, at, age in () if self._stage.calm else bursts:
            nodes += burst.swarm(camera.point(at), age, camera.scale)
        return [group(camera.frame, nodes, clipped=True)]

    def panel(self, box: Box) -> list[Node]:
        chore, work, scale = self.chore, self.work, self._stage.text_scale
        if self._previewed:
            offers = _offers(self._plan, chore.id)
            return panel.offer(box, chore.task, offers, self._previewed, self._preview, self._confirm, scale)
        if isinstance(work, Find) and work.line is not None:
            lines = work.chore.lines
            return panel.story(box, lines[work.line], work.line == len(lines) - 1, self._read_on, scale)
        jobs = len(self._over), len(self._plan.chores)
        if work and work.left:
            job = panel.JobCard(chore.task, work.advice, work.icon, jobs, len(work.done) / len(chore.steps))
        elif work:
            job = panel.JobCard("Lovely!", "That's another job done.", tools.icon("star"), jobs, 1)
        else:
            job = panel.JobCard(
                "Good choice!", "You can change it when the room is done.", tools.icon("star"), jobs, 1
            )
        return panel.task(box, job, self._show_me, scale)

    def _begin(self, chore: Chore) -> None:
        state = self._host.state
        self.chore, self._done_before = chore, state.done
        self._over = backdrop.finished(self._plan, state.done) - {chore.id}
        self._clock.unmark("finished")
        self._clock.unmark("worked")
        self._clock.mark("begun")
        self._stage.announce(chore.task)
        if isinstance(chore, Choosing):
            self.work: AnyWork | None = None
            self._previewed = state.room.decor[chore.id]
            self.focus = self._framing(chore.seen_in)
            # A wallpaper or a floor is tried on as if it had been rolled on already.
            rollings = (each for each in self._plan.chores if isinstance(each, Rolling))
            self._rolled = frozenset(
                s for each in rollings if each.subject.varies == chore.id for s in each.steps
            )
        else:
            self.work, self._previewed = GESTURES[type(chore)](chore, state.room.decor, state.done), ""
            self.focus = self._section(self.work)

    def _attend(self, work: AnyWork, seconds: float) -> None:
        if self._held and not self._stage.gestures.dragged:
            self._let_go()
        work.lively = not self._stage.calm
        work.update(seconds)
        steps, done = self.chore.steps, self._host.state.done
        if fresh := [steps[step] for step in sorted(work.done) if steps[step] not in done]:
            self._host.complete(*fresh)
        elif len(done.intersection(steps)) > len(work.done):
            # Another tab has done some of it.
            self.work = GESTURES[type(self.chore)](self.chore, work.decor, done)
        for sound in work.sounds:
            self._stage.play(sound)
        for remark in work.remarks:
            self._host.say(remark)
        work.sounds, work.remarks = [], []
        if work.busy or self._stage.gestures.picked:
            self._clock.mark("worked")
        elif work.left and not any(
            self.focus.inset(20).contains(self.chore.spots[s].centre) for s in work.left
        ):
            self.focus = self._section(work)

    def _guide_keyboard(self) -> None:
        """Focus goes to the work's first control whenever they change, so Enter always gets on with it."""
        controls = (node.key for node in self._stage.gestures.controls)
        keys = [key for key in controls if key.startswith((f"{self.chore.id}:", panel.KEYS))]
        if keys != self._keys:
            self._keys = keys
            self._stage.focus(keys[0] if keys else panel.SHOW_ME)

    def _section(self, work: AnyWork) -> Box:
        """All of the work if that fits a phone, or else the part where it goes on."""
        reach = around((work.reach, self.chore.prop.box)) if self.chore.prop else work.reach
        if reach.w <= WIDEST_SECTION or not work.left:
            return self._framing(reach)
        first = min(self.chore.spots[step].x for step in work.left)
        return self._framing(reach._replace(x=min(first - 20, reach.right - SECTION), w=SECTION))

    def _framing(self, box: Box) -> Box:
        room = self._plan.box
        w, h = clamp(box.w, SECTION, room.w), SECTION
        return Box(
            clamp(box.centre.x - w / 2, 0, room.w - w), clamp(box.centre.y - h / 2, 0, room.h - h), w, h
        )

    def _key(self, kind: str, step: int | None) -> str:
        return f"{self.chore.id}:{kind}:{step}"

    def _handholds(self, camera: Camera, work: AnyWork) -> list[Handhold]:
        """Those that are well in view."""
        holds = work.handholds() if work.left else []
        return [h for h in holds if h.step is None or camera.shown.inset(30).contains(h.box.centre)]

    def _control(self, camera: Camera, work: AnyWork, hold: Handhold) -> Node:
        tap = functools.partial(self._tap, camera, hold.step)
        box = camera.box(hold.box).cropped(camera.frame).at_least(TOUCH_TARGET).cropped(camera.frame)
        node = Node(box, None, hold.name, key=self._key("hold", hold.step), on_press=tap, feel=STILL)
        if self._stage.calm and hold.step is not None:
            # In place of a wiggle.
            node.look = _WAITING
        if not work.tapped_only:
            move = functools.partial(self._touch, camera, hold.step)
            node.drag = Drag(
                camera.frame, functools.partial(self._lift, camera, hold.step), on_move=move, carried=False
            )
        return node

    def _piece(self, camera: Camera, work: Placing[Chore], piece: LoosePiece) -> list[Node]:
        places = [Place(name, camera.box(self.chore.spots[step])) for name, step in work.gaps().items()]
        drag = Drag(camera.frame, functools.partial(self._drop, camera, work, piece.step), places)
        key = self._key("piece", piece.step)
        box = camera.box(piece.box)
        control = Node(box.at_least(TOUCH_TARGET), None, piece.name, key=key, drag=drag)
        return [control, Node(box, piece.look, zoom=piece.zoom, part_of=key)]

    def _tap(self, camera: Camera, step: int | None) -> None:
        if work := self.work:
            if step is None:
                step = work.nearest(camera.inverse.point(self._stage.gestures.tapped_at), camera.shown)
            if step is not None:
                work.tap(step)
                self._clock.mark("worked")
            if isinstance(work, Find) and work.line is not None:
                self._stage.announce(work.chore.lines[0])

    def _touch(self, camera: Camera, step: int | None, point: Point) -> None:
        if self.work:
            self._held = True
            self.work.touch(camera.inverse.point(point), step)

    def _lift(self, camera: Camera, step: int | None, point: Point) -> None:
        work = self.work
        slipped = work and work.travelled * camera.scale < _SLIP and not work.lingers
        self._let_go()
        if work and slipped:
            self._tap(camera, work.nearest(camera.inverse.point(point)) if step is None else step)

    def _let_go(self) -> None:
        self._held = False
        if self.work:
            self.work.let_go()

    def _drop(self, camera: Camera, work: Placing[Chore], step: int, point: Point) -> None:
        work.drop(step, camera.inverse.point(point))
        self._clock.mark("worked")

    def _show_me(self) -> None:
        self._clock.unmark("worked")
        self._clock.mark("asked")
        self._stage.announce(f"{self.chore.task} {self.work.advice if self.work else ''}")

    def _preview(self, option: str) -> None:
        self._previewed = option
        self._stage.play(noises.POP)

    def _confirm(self) -> None:
        option, self._previewed = self._previewed, ""
        self._host.choose(self.chore.id, option)

    def _read_on(self) -> None:
        if isinstance(work := self.work, Find):
            work.read_on()
            if work.line is not None:
                self._stage.announce(work.chore.lines[work.line])

    def _hint(self, camera: Camera, work: AnyWork) -> list[Node]:
        idle = min(
            self._clock.since("worked") - _HINT_AGAIN,
            self._clock.since("begun") - _HINT_AT_FIRST,
            self._clock.since("asked"),
        )
        step = work.nearest(self.focus.at(0.3, 0.5), self.focus.inset(30))
        if idle < 0 or self._stage.gestures.dragged or step is None or not (route := work.route(step)):
            return []
        return hinting_hand(camera, route, idle, self._stage.calm)


@remember(most=4)
def _trying(state: State, id: str, option: str) -> State:
    return state._replace(done=state.done | {id}, room=state.room.with_decor(id, option))


@remember(most=4)
def _still_layers(
    camera: Camera, room: Room, over: frozenset[str], done: frozenset[str], live: Chore
) -> tuple[Node, Node]:
    behind, in_front = backdrop.layers_around(camera, room, over, done, live)
    return group(camera.frame, behind), group(camera.frame, in_front)


@remember
def _offers(plan: RoomPlan, id: str) -> tuple[panel.OnOffer, ...]:
    for piece in plan.pieces:
        if piece.id == id:
            return tuple(
                panel.OnOffer(d.id, d.name, backdrop.piece_look(plan, piece, d)) for d in piece.designs
            )
    options = next(each.options for each in plan.decor if each.id == id)
    return tuple(
        panel.OnOffer(each, each.capitalize(), backdrop.decor_swatch(plan, id, each)) for each in options
    )
