"""A roll under way, as blocks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from hashlib import blake2s

from skybuilder.basics.calls import Call, show_dice
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.needs import dice_name
from skybuilder.basics.words import dotted, listed
from skybuilder.phones.blocks import BeforeAndAfter, Block, Button, Buttons, Dice, Field, Odds, Text
from skybuilder.phones.page import Layer
from skybuilder.phones.room import Room
from skybuilder.play.rolling import Rolling
from skybuilder.play.steps import Pool, Question, Throw


class PhoneTray:
    def __init__(self, rolling: Rolling, room: Room) -> None:
        self.rolling, self._room = rolling, room
        self._wants_real = self._shows_more = False
        self._seen = rolling.table.campaign

    def refresh(self) -> None:
        """The roll follows the campaign: harm marked meanwhile counts."""
        if self._seen is not (table := self._room.table).campaign:
            self.rolling.table, self._seen = table, table.campaign
            self.rolling.run()

    def layer(self, apply: Callable[[], None], close: Callable[[], None]) -> Layer:
        self.refresh()
        rolling = self.rolling
        blocks = [*self._steps(), BeforeAndAfter(rolling.changes)]
        if rolling.unused:
            blocks.append(Text(rolling.unused_note, "muted"))
        foot = list(self._foot(apply))
        return Layer(rolling.roll.title, blocks, Button("Close the roll", close, "x", "quiet"), foot)

    def _facts(self) -> str:
        """Goes into the keys of Roll and Apply, which so fail once the roll is not as it was shown."""
        told = [step for step in self.rolling.steps if not isinstance(step, Question)]
        shown = [
            ([(pool.name, pool.dice) for pool in step.pools], step.forecast, step.faces)
            if isinstance(step, Throw)
            else step
            for step in told
        ]
        return blake2s(repr((shown, self.rolling.changes)).encode()).hexdigest()

    def _steps(self) -> Iterator[Block]:
        rolling, has_more = self.rolling, False
        folded = rolling.rare | rolling.folded
        for place, step in enumerate(rolling.steps):
            if place in folded and not self._shows_more:
                has_more = True
            elif isinstance(step, Question):
                is_anothers = step.whose in rolling.answers.joined and not step.is_awaited
                yield from [] if is_anothers else [Field(step, partial(rolling.answer, step.key))]
            elif isinstance(step, Throw):
                yield from _thrown(step)
            else:
                yield from [Text(step.text, step.mood)] if step.text else []
                yield from [Text(step.detail, "muted")] if step.detail else []
        if has_more:
            yield Button("More options", partial(setattr, self, "_shows_more", True), style="quiet")

    def _foot(self, apply: Callable[[], None]) -> Iterator[Block]:
        rolling, waiting = self.rolling, self.rolling.waiting_throw
        if rolling.awaited:
            yield Text(rolling.awaited_note, "mixed")
        elif rolling.fault:
            yield Text(rolling.fault, "bad")
        elif waiting and self._wants_real:
            yield from self._real_dice(waiting)
        elif waiting:
            yield Odds(waiting.forecast)
            yield from self._others(waiting)
            roll = Button("Roll", partial(self._throw, waiting), "dices", "primary", id=self._facts())
            yield Buttons([roll, Button("I rolled…", partial(setattr, self, "_wants_real", True))])
        elif rolling.complete:
            label = "Ask the GM: Apply" if rolling.leave else "Apply" if rolling.has_effect else "Done"
            yield Button(label, apply, "check", "primary", id=self._facts())

    def _others(self, throw: Throw) -> Iterator[Block]:
        """Who could still throw their own dice."""
        room, own = self._room, self.rolling.viewer.character
        ids = (pool.by for pool, shown in zip(throw.pools, throw.faces, strict=True) if shown is None)
        mates = (room.view.campaign.find(each) for each in ids if each != own and room.has_phone(each))
        if names := [mate.title for mate in mates if mate]:
            yield Text(
                f"{listed(names)} can throw on their own phone. Roll throws all that are left.", "muted"
            )

    def _real_dice(self, throw: Throw) -> Iterator[Block]:
        """A pool that is left empty is rolled here, as a foe's may be."""
        typed = self.rolling.answers.typed
        yield Odds(throw.forecast)
        for pool in (pool for pool, shown in zip(throw.pools, throw.faces, strict=True) if shown is None):
            yield dice_field(throw, pool, typed)
        use = Button("Use these dice", partial(self._throw, throw), "check", "primary", id=self._facts())
        yield Buttons([use, Button("Roll here", self._give_up_real)])

    def _give_up_real(self) -> None:
        self._wants_real = False
        self.rolling.answers.typed.clear()

    def _throw(self, throw: Throw) -> None:
        typed = self.rolling.answers.typed
        texts = {place: typed.get(throw.typed_key(pool), "") for place, pool in enumerate(throw.pools)}
        given = throw.read({place: text for place, text in texts.items() if text.strip()})
        if self._wants_real and not given:
            raise NotPossible("Give your dice first, or choose Roll here.")
        self.rolling.throw(throw, given, self._room.rng)
        self.rolling.take_free_offers()


def dice_field(throw: Throw, pool: Pool, typed: dict[str, str]) -> Field:
    """For one pool's real dice, which `typed` holds."""
    key, wanted = throw.typed_key(pool), pool.need.wanted(pool.dice)
    prompt = f"{dice_name(pool.dice)}: {f'{wanted}, or ' if wanted else ''}the faces"
    calls = tuple((each, each) for each in pool.need.examples(pool.dice))
    label = dotted(f"{pool.name} dice", pool.whose)
    question = Question(key, label, "text", typed.get(key, ""), help=prompt, options=calls)
    return Field(question, partial(typed.__setitem__, key))


def _thrown(throw: Throw) -> Iterator[Block]:
    if None not in throw.faces and throw.forecast.summary:
        yield Odds(replace(throw.forecast, odds=(), hints=(), spread={}))
    for pool, shown in zip(throw.pools, throw.faces, strict=True):
        name = pool.name if throw.pools[1:] else ""
        if isinstance(shown, Call):
            yield Dice(name, [(show_dice(shown), False)])
        elif shown:
            lit = pool.lit(shown)
            yield Dice(name, [(str(pool.words.get(face, face)), i in lit) for i, face in enumerate(shown)])
