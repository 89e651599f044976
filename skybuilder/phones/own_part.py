"""A player's own dice and choices, in a roll by several that the GM or another player holds."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial

from skybuilder.basics.calls import show_dice
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.needs import dice_name
from skybuilder.model.viewer import PLAYERS
from skybuilder.phones.blocks import Block, Button, Buttons, Field, Odds, Row, Text
from skybuilder.phones.page import Layer
from skybuilder.phones.room import Move, Room
from skybuilder.phones.tray import dice_field
from skybuilder.play.rolling import Rolling
from skybuilder.play.steps import Answer, Question


class OwnPart:
    """Whoever holds the roll still applies it, and may throw any dice that are left."""

    def __init__(self, rolling: Rolling, room: Room, character: str, tell: Callable[[str], object]) -> None:
        self.rolling, self._room, self._character, self._tell = rolling, room, character, tell
        self._typed: dict[str, str] = {}
        self._wants_real = False

    def join(self) -> None:
        """From here on their spending is asked about, and their choices are theirs."""
        self._room.change_roll(self.rolling, lambda rolling: rolling.take_part(self._character))

    @property
    def is_open(self) -> bool:
        return self.rolling in self._room.rolls_that_want(self._character)

    def layer(self, close: Callable[[], None]) -> Layer:
        """Its questions are those of a run for the players, since the GM's may name a secret."""
        held = self.rolling
        seen = Rolling(self._room.table, held.roll, deepcopy(held.answers), viewer=PLAYERS)
        asked = (step for step in seen.steps if isinstance(step, Question) and step.whose == self._character)
        has_dice = bool(held.pools_of(self._character))  # Once those are down, what made them is settled.
        blocks: list[Block] = [
            Field(each, partial(self._answer, each.key)) for each in asked if has_dice or each.is_awaited
        ]
        if waiting := seen.waiting_throw:
            blocks.append(Odds(waiting.forecast))
        blocks.append(Text("This is your part. Whoever began the roll applies it.", "muted"))
        return Layer(held.roll.title, blocks, Button("Close the roll", close, "x", "quiet"), [*self._foot()])

    def _foot(self) -> Iterator[Block]:
        if (throw := self.rolling.waiting_throw) is None:
            yield Text("The roll waits for a choice.", "mixed")
            return
        pools = [throw.pools[index] for index in self.rolling.pools_of(self._character)]
        shown = repr([(pool.name, pool.dice, pool.need) for pool in pools])  # A press is for these dice.
        if self._wants_real:
            yield from (dice_field(throw, pool, self._typed) for pool in pools)
            use = Button("Use these dice", self._throw, "check", "primary", id=shown)
            yield Buttons([use, Button("Roll here", partial(setattr, self, "_wants_real", False))])
        else:
            yield from (Row(pool.name, value=dice_name(pool.dice)) for pool in pools)
            roll = Button("Roll", self._throw, "dices", "primary", id=shown)
            yield Buttons([roll, Button("I rolled…", partial(setattr, self, "_wants_real", True))])

    def _answer(self, key: str, value: Answer) -> None:
        self._room.change_roll(self.rolling, lambda rolling: rolling.answer(key, value))

    def _throw(self) -> None:
        room, throw, own = self._room, self.rolling.waiting_throw, self.rolling.pools_of(self._character)
        assert throw is not None
        typed = {index: self._typed.get(throw.typed_key(throw.pools[index]), "") for index in own}
        given = throw.read(
            {index: text for index, text in typed.items() if self._wants_real and text.strip()}
        )
        if self._wants_real and not given:
            raise NotPossible("Give your dice first, or choose Roll here.")
        room.change_roll(self.rolling, lambda rolling: rolling.throw(throw, given, room.rng, only=own))
        faces = self.rolling.answers.faces
        dice = "; ".join(f"{throw.pools[i].name} {show_dice(faces[throw.place(i)])}" for i in own)
        self._tell(f"You threw: {dice}")
        room.moved(Move(self._character, f"{self.rolling.roll.title} · {dice}", is_step=False))
