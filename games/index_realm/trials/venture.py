"""One attempt at a course: the wizard, what he holds, the machines, and how the pupil is getting on."""

import math
from typing import Literal

from games.engine.geometry import Point, clamp
from games.engine.memo import remember
from games.index_realm.effort import Effort, Hint
from games.index_realm.events import Event
from games.index_realm.expedition import Expedition
from games.index_realm.layout import CRYSTAL_REACH, VAULT_REACH, reach_to
from games.index_realm.movement import HEIGHT, Intent, Platform
from games.index_realm.trials.challenges import Hand, Marking
from games.index_realm.trials.course import Course, Trial
from games.index_realm.trials.stones import Crumbler, Drifter
from games.index_realm.workshop import FUSION_POINTS, LEAST_VAULT_POINTS, VAULT_POINTS, WASTE_PENALTY

SOCKET_REACH, FISH_REACH = 70, 34
# A fall returns him at least this far from a floor's edge.
_SAFE_INSET = 90
_LANDING = 80

# What pressing E or F would do. The touch buttons show these words.
Handling = Literal["Take", "Drop", "Set", "Offer"]


class Venture(Expedition):
    level: Course

    def __init__(self, level: Course, effort: Effort) -> None:
        super().__init__(level, effort)
        self.machines = [trial.built() for trial in level.trials]
        self.drifters = [Drifter(a, Point(b.left - a.left, b.top - a.top)) for a, b in level.drifting]
        self.crumblers = [Crumbler(platform) for platform in level.crumbling]
        # How many trials are behind him.
        self.solved = 0
        self.hand: Hand = ()
        self.has_fish = False
        # The latest answer, until another crystal is touched.
        self.marking: Marking | None = None
        self.answered: Hand = ()
        self._wrong: set[tuple[int, Hand]] = set()

    @property
    def cleared(self) -> bool:
        return self.solved == len(self.machines)

    @property
    def under_way(self) -> bool:
        return not self.cleared and bool(self.solved or self.hand)

    @property
    def place(self) -> int:
        """Of the trial in hand, which is the last once the vault is open."""
        return min(self.solved, len(self.machines) - 1)

    @property
    def trial(self) -> Trial:
        return self.level.trials[self.place]

    @property
    def at_the_riddle(self) -> bool:
        return self.trial.challenge is self.level.riddle

    @property
    def wrong_answers(self) -> int:
        return len(self._wrong)

    @property
    def score(self) -> int:
        vault = max(LEAST_VAULT_POINTS, VAULT_POINTS - WASTE_PENALTY * self.wrong_answers)
        return FUSION_POINTS * self.place + vault * self.cleared

    @property
    def crystal_near(self) -> int | None:
        return self._within_reach(self.solved, self.wizard.x, self.wizard.feet)[0]

    @property
    def at_socket(self) -> bool:
        return self._within_reach(self.solved, self.wizard.x, self.wizard.feet)[1]

    @remember(most=1)
    def _within_reach(self, _solved: int, x: float, feet: float) -> tuple[int | None, bool]:
        """The nearest crystal, and whether the socket is. A frame asks several times."""
        trial, centre = self.trial, self.wizard.centre
        near = [
            (reach_to(at, centre), n) for n, at in enumerate(trial.crystals) if abs(at.x - x) <= CRYSTAL_REACH
        ]
        reach, nearest = min(near, default=(math.inf, None))
        at_socket = math.dist((x, feet), trial.socket) <= (
            VAULT_REACH if self.at_the_riddle else SOCKET_REACH
        )
        return nearest if reach <= CRYSTAL_REACH and not self.cleared else None, at_socket

    def e_move(self) -> Handling | None:
        if (choice := self.crystal_near) is not None:
            return "Drop" if choice in self.hand else "Take"
        return self.f_move() if self.at_socket else None

    def f_move(self) -> Handling | None:
        if not self.hand or self.cleared:
            return None
        return ("Offer" if self.at_the_riddle else "Set") if self.at_socket else "Drop"

    def press_e(self) -> Event:
        choice = self.crystal_near
        if choice is None:
            return self._answer() if self.at_socket else Event("advice", "No crystal is within reach.")
        if choice in self.hand:
            return self._put_back(choice)
        self.hand, self.marking = self.trial.challenge.taking(self.hand, choice), None
        return Event("pickup")

    def press_f(self) -> Event:
        if self.at_socket:
            return self._answer()
        return self._put_back(self.hand[-1]) if self.hand else Event("advice", "Your hands are empty.")

    def hints(self) -> tuple[Hint, ...]:
        return self.trial.challenge.hints()

    def advice(self) -> str:
        if self.cleared:
            return "The vault is open!"
        if self.marking and self.marking.right:
            return "The way is open. Go on to the right."
        lock = "vault" if self.at_the_riddle else "socket"
        if self.marking and self.at_socket:
            return self.marking.words
        if self.at_socket and not self.trial.challenge.lacking(self.hand):
            return f"Press E to {'offer your answer' if self.at_the_riddle else 'set it in the socket'}."
        if self.at_socket:
            return self._too_few()
        if (choice := self.crystal_near) is not None and choice not in self.hand:
            swaps = len(self.trial.challenge.taking(self.hand, choice)) == len(self.hand)
            return "Press E to take this one instead." if swaps else "Press E to take this crystal."
        if self._at_a_landing:
            return "Wait for the moving stone, and jump on."
        if not self.hand:
            return (
                "Work it out, then find the crystal that you need."
                if self.solved
                else self.level.trek.opening
            )
        if self.at_the_riddle and len(self.hand) < len(self.level.riddle.riddle.shelves):
            return "Take the next part of your answer from another shelf, then go to the vault."
        return (
            self._too_few()
            if self.trial.challenge.lacking(self.hand)
            else f"When you are sure, go to the {lock}."
        )

    @property
    def _step_in_hand(self) -> int:
        return self.solved

    @property
    def _at_a_landing(self) -> bool:
        """On a floor, and just short of where a stone calls that may now be out of sight."""
        x, floor = self.wizard.x, self.floor
        return any(
            home.top == floor.top and 0 < home.left - floor.right < _LANDING and floor.right - x < _LANDING
            for home, _ in self.level.drifting
        )

    def _too_few(self) -> str:
        count = self.trial.challenge.lacking(self.hand)
        if not self.hand:
            return "Your hands are empty. The crystals are back to the left."
        return f"Take {count} more crystal{'s' * (count > 1)}."

    def _put_back(self, choice: int) -> Event:
        self.hand, self.marking = tuple(held for held in self.hand if held != choice), None
        return Event("undo")

    def _answer(self) -> Event:
        challenge, tried = self.trial.challenge, (self.solved, self.hand)
        if challenge.lacking(self.hand):
            # A second press must not hide what the first has just been told.
            return Event("advice", self.marking.words if self.marking else self._too_few())
        marking = self.marking = challenge.marked(self.hand)
        self.answered = self.hand
        self.machines[self.solved].set(marking.amounts, marking.right)
        if challenge.kept(self.hand):
            tried = (self.solved, tuple(sorted(self.hand)))
        if tried not in self._wrong:
            slips = dict.fromkeys(filter(None, (*self.effort.slips, marking.slip)))
            self.effort = self.effort._replace(tries=self.effort.tries + 1, slips=tuple(slips))
        if not marking.right:
            self._wrong.add(tried)
            self.hand = challenge.kept(self.hand)
            return Event("rejected", marking.words)
        self.solved += 1
        if not self.cleared:
            self.hand = ()
            return Event("fusion", marking.words)
        self.effort = self.effort._replace(solved=True)
        return Event("cleared", self.advice())

    def _step(self, intent: Intent) -> list[Event]:
        wizard, near = self.wizard, self.machines[: self.solved + 1]
        events: list[Event] = []
        # Of two at one height he stands on the later, so nothing moves off with him until he is quite on it.
        platforms: list[Platform] = []
        for machine in near:
            events += machine.step(wizard)
            platforms += machine.platforms
        for drifter in self.drifters:
            drifter.step(wizard)
            platforms.append(drifter.platform)
        for crumbler in self.crumblers:
            if crumbler.step(wizard):
                events.append(Event("crumble"))
            if crumbler.holds:
                platforms.append(crumbler.platform)
        furthest = self.level.width if self.at_the_riddle else self.machines[self.solved].end.x
        events += self._move(intent, platforms, furthest)
        fish = self.level.fish
        is_near = fish and not self.has_fish and abs(fish.x - wizard.x) <= FISH_REACH
        if fish and is_near and reach_to(fish, wizard.centre) <= FISH_REACH:
            self.has_fish = True
            events.append(Event("fish", "A golden fish, for Nought!"))
        return events

    def _look_around(self) -> list[Event]:
        wizard, floor = self.wizard, self.wizard.footing
        if floor and floor in self.level.floors:
            inset = min(_SAFE_INSET, (floor.right - floor.left) / 2)
            x = clamp(wizard.x, floor.left + inset, floor.right - inset)
            self._checkpoint, self._haven = Point(x, floor.top - HEIGHT), "last floor"
        if self.marking and self.marking.right and wizard.x > self.machines[self.solved - 1].end.x:
            self.marking = None
        return []
