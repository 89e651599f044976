"""One thing in a pool of loot: who can use it, and who takes how many."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from skybuilder.basics.face import Face
from skybuilder.basics.words import first_name, shortened
from skybuilder.model.base import Origin
from skybuilder.play.rules import STASH, Fit
from skybuilder.play.spoils import Lot, Share
from skybuilder_ui.text_size import fix_width
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.fields import Choice, Stepper
from skybuilder_ui.widgets.layout import boxed, column, flow, row
from skybuilder_ui.widgets.origins import OriginMark
from skybuilder_ui.widgets.portrait import FaceIcon, face_icon
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, set_role

NOBODY = ""
_EVERYONE = "everyone"
_MOST_NAMED = 8
_Verdict = tuple[str, tuple[tuple[str, str], ...]]  # "Can use", and the takers with a remark on each.


class _Portion:
    def __init__(self, taker: str, amount: int) -> None:
        self.taker, self.amount = taker, amount


def _remark(fit: Fit) -> str:
    return ", ".join(filter(None, (fit.why, "" if fit.has_room else "no room")))


class LotCard(QFrame):
    edited = Signal(object)

    def __init__(self, lot: Lot, names: Mapping[str, str], faces: Mapping[str, Face]) -> None:
        """`names` and `faces` are those of the takers."""
        super().__init__()
        set_role(self, "card")
        good = self.good = lot.good
        self._names, self._faces = names, faces
        self.is_edited = False
        self._portions: list[_Portion] = []
        self._rows: Rows[_Portion] = Rows(self._line, gap=3)
        self._verdicts: Rows[_Verdict] = Rows(self._verdict, gap=1)
        self._left = Label(role="small")
        self._split = Button("Split", self._add_portion, "small", name=f"Split {good.name}")
        origin = good.entry.origin if good.entry else Origin.RULEBOOK
        detail = Label(good.detail.removesuffix(f" · {origin.badge}"), "small")
        name = row(Label(good.label, "strong"), OriginMark(origin), gap=3)
        about = column(row(name, (detail, 1)), self._verdicts, None, gap=3)
        taking = row(column(self._split, None), column(self._rows, self._left, None, gap=3), gap=6)
        self.setLayout(row((about, 1), taking, gap=12, margin=(10, 6)))
        self._left.setAlignment(Qt.AlignmentFlag.AlignRight)

    def show_fits(self, fits: Mapping[str, Fit]) -> None:
        party = {taker: fit for taker, fit in fits.items() if taker != STASH}
        verdicts: list[_Verdict] = []
        for title, can_use in (("Can use", True), ("Not for", False)):
            some = tuple((taker, _remark(fit)) for taker, fit in party.items() if fit.can_use is can_use)
            if len(some) == len(party) > 1 and len({remark for _, remark in some}) == 1:
                some = ((_EVERYONE, some[0][1]),)
            verdicts += [(title, some)] if some else []
        if remark := _remark(fits[STASH]):
            verdicts.append(("Stash", ((STASH, remark),)))
        self._verdicts.show_all(verdicts)

    def _verdict(self, verdict: _Verdict) -> QWidget:
        title, some = verdict
        head = Label(title, "good" if title == "Can use" else "muted")
        head.setFixedWidth(54)
        more = [Label(f"and {len(some) - _MOST_NAMED} more", "small")] if some[_MOST_NAMED:] else []
        people = flow(*(self._person(*each) for each in some[:_MOST_NAMED]), *more, gap=2)
        return boxed(row(column(head, None), (people, 1), gap=4))

    def _person(self, taker: str, remark: str) -> QWidget:
        parts: list[QWidget] = []
        if face := self._faces.get(taker):
            parts += [FaceIcon(18, face), Label(self._short_name(taker))]
        elif taker == _EVERYONE:
            parts.append(Label("Any of them"))
        return boxed(row(*parts, *([Label(remark, "small")] if remark else []), gap=4, margin=(5, 0)))

    def _short_name(self, taker: str) -> str:
        """Their first name, unless someone shares it."""
        firsts = {key: first_name(name) for key, name in self._names.items()}
        is_clear = list(firsts.values()).count(firsts[taker]) == 1
        return shortened(firsts[taker] if is_clear else self._names[taker], 24)

    @property
    def shares(self) -> list[Share]:
        return [
            Share(lot=self.good.key, taker=each.taker, amount=each.amount)
            for each in self._portions
            if each.taker != NOBODY and each.amount
        ]

    def set_shares(self, shares: Sequence[Share]) -> None:
        self._show(
            [_Portion(each.taker, each.amount) for each in shares] or [_Portion(NOBODY, self.good.amount)]
        )

    def _show(self, portions: list[_Portion]) -> None:
        self._portions = portions
        self._rows.show_all(portions)
        self._split.setVisible(len(portions) < min(self.good.amount, len(self._names)))
        self._show_left()

    def _show_left(self) -> None:
        left = self.good.amount - sum(each.amount for each in self.shares)
        is_told = left and self.shares
        self._left.say("" if not is_told else f"{left} left behind" if left > 0 else f"{-left} too many")

    def _line(self, portion: _Portion) -> QWidget:
        place = self._portions.index(portion)
        name = self.good.name + (f", share {place + 1}" if place else "")
        taker = Choice(f"Who takes {name}", {**self._names, NOBODY: "Leave it"}, portion.taker)
        taker.set_icons({key: face_icon(face) for key, face in self._faces.items()})
        fix_width(taker, 200)
        amount = Stepper(f"How many: {name}", 0, self.good.amount, portion.amount)

        def change(_: object) -> None:
            portion.taker, portion.amount = taker.value, amount.value
            self._changed()

        taker.edited.connect(change)
        amount.edited.connect(change)
        line = boxed(row(None, amount, taker, gap=6))
        amount.setVisible(self.good.amount > 1)
        return line

    def _add_portion(self) -> None:
        """It gets what is left, or else half of the largest."""
        portions = [_Portion(each.taker, each.amount) for each in self._portions]
        amount = self.good.amount - sum(each.amount for each in portions)
        if amount <= 0:
            largest = max(portions, key=lambda each: each.amount)
            amount = largest.amount // 2
            largest.amount -= amount
        taker = next(key for key in self._names if all(each.taker != key for each in portions))
        self._show([*portions, _Portion(taker, amount)])
        self._changed()

    def _changed(self) -> None:
        self.is_edited = True
        self._show_left()
        self.edited.emit(None)
