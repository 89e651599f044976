"""Plays a forecast's fight again at a real table, action by action, with the same choices and dice."""

from collections import deque

from skybuilder.app.sending import send
from skybuilder.forecast.arena import Dice
from skybuilder.forecast.fights import Forecaster
from skybuilder.maps.paths import Routes
from skybuilder.model.campaign import ToPlayers
from skybuilder.play import budget, encounters
from skybuilder.play.rolling import Rolling
from skybuilder.play.steps import Question, Throw
from tests.forecast.fights import snapshot
from tests.support.arranging import arranging


class KeptDice(Dice):
    def __init__(self, seed):
        super().__init__(seed)
        self.thrown = deque()

    def one(self, sides):
        self.thrown.append((sides, face := super().one(sides)))
        return face


def hitting_faces(rolling):
    """Those of its first die that the tray would light."""
    pool = next(step for step in rolling.steps if isinstance(step, Throw)).pools[0]
    return [face for face in range(1, pool.dice[0] + 1) if list(pool.lit((face,)))]


class Replay:
    """A game's subclass has a method for each of its `DEEDS`, which are its combatant's methods."""

    DEEDS = ("attack",)
    TAKEN = ()  # The offers that the tactics take, beside free ones.

    def __init__(self, table, seed):
        self.table, self.forecaster = table, Forecaster(snapshot(table))
        self.forecaster.play(3)  # What it keeps from other fights must do no harm.
        self.everyone = [*self.forecaster.party, *self.forecaster.foes]
        self.dice, self.turns, self.done = KeptDice(str(seed)), [], set()
        for each in self.everyone:
            for name in ("act", "go", *self.DEEDS):
                setattr(each, name, self._watched(each, name, getattr(each, name)))
        self.won = self.forecaster.fight(self.dice)

    def _watched(self, who, name, method):
        def watched(*given):
            if name == "act":
                self.turns.append((who.original.id, self.forecaster.arena.round, []))
                return method()
            deed = name, self.noted(who, name, given)
            if (result := method(*given)) is not False:
                self.turns[-1][2].append(deed)
            return result

        return watched

    def noted(self, who, name, given):
        return given

    def record(self, key):
        return self.table.campaign.find(key)

    def roll(self, roll, answers=None):
        """With the tray's defaults, but for `answers`, and then whatever follows from it."""
        rolling, answers = Rolling(self.table, roll), dict(answers or {})
        while True:
            asked = [step for step in rolling.steps if isinstance(step, Question)]
            offers = [s for s in asked if s.kind == "offer" and not s.value]
            if question := next((s for s in asked if s.label in answers), None):
                rolling.answer(question.key, answers.pop(question.label))
            elif offer := next((s for s in offers if s.obvious or s.label in self.TAKEN), None):
                rolling.answer(offer.key, True)
            elif throw := rolling.waiting_throw:
                faces = {n: tuple(map(self._face, pool.dice)) for n, pool in enumerate(throw.pools)}
                rolling.throw(throw, faces, None)
            else:
                break
        assert rolling.complete, rolling.fault
        rolling.apply()
        self.done.add(roll.title.split(" ·")[0])
        for each in rolling.follow_ups:
            if not each.title.startswith("Repair"):
                self.roll(each)
        return rolling

    def _face(self, sides):
        thrown, face = self.dice.thrown.popleft()
        assert thrown == sides
        return face

    def go(self, key, walk):
        """The turn must pay for the path, at the map's own cost."""
        with self.table.change("Move", enforce=False) as draft:
            plan, who = draft.map(draft.board.running.id), self.record(key)
            gait = budget.allowance(draft.campaign, who).gait
            path = Routes(plan.model_copy(update={"doors": []}), plan.tokens[key], gait).to(walk.to.token.at)
            budget.spend_movement(draft, who, path.cost * self.forecaster.arena.space_length)
            budget.tally(draft, key).steps += walk.steps
            plan.tokens = {**plan.tokens, key: walk.to.token}

    def begin(self, key):
        pass

    def _next_turn(self):
        running = self.table.campaign.board.running
        if encounters.needs_order(self.table.campaign):
            self.roll(
                encounters.order_roll(next_round=bool(running.order)), {"Who started it": self.turns[0][0]}
            )
        else:
            send(self.table, encounters.next_turn.request())
        return self.table.campaign.board.running

    def _winner(self):
        party, foes = (
            any(self.is_up(self.record(each.original.id)) for each in side)
            for side in (self.forecaster.party, self.forecaster.foes)
        )
        return None if party and foes else party

    def check(self):
        arena = self.forecaster.arena
        with arranging(self.table) as campaign:
            campaign.maps = [arena.ground.plan.model_copy(update={"tokens": arena.starts})]
            for foe in campaign.npcs:
                foe.to_players = ToPlayers.KNOWN
            campaign.board.encounters[0].unseen = []
        if not (running := self.table.campaign.board.running):
            with self.table.change("Start") as draft:
                encounters.start(draft, draft.board.encounters[0].id)
        for place, (key, number, deeds) in enumerate(self.turns):
            if place or not running:
                running = self._next_turn()
            while not self.is_up(self.record(running.acting)):
                running = self._next_turn()
            assert (running.acting, running.round) == (key, number)
            self.begin(key)
            for name, given in deeds:
                getattr(self, name)(key, *given)
                self.done.add(name)
        while self.won is not None and self._winner() is None:  # Poison may end it between two actions.
            self._next_turn()
        assert not self.dice.thrown
        assert self._winner() == self.won
        assert self.table.campaign.board.running.round == arena.round
        for each in self.everyone:
            self.compare(each, self.record(each.original.id))
        return self.done
