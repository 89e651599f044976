"""One weapon, possession or wound on a sheet."""

from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from skybuilder.basics.words import dotted, shortened
from skybuilder.games.nightsky.actions.things import count_thing, held, pick_up, set_broken, wear_armour
from skybuilder.games.nightsky.content import Attribute, Carried, Item, Weapon, Wound
from skybuilder.games.nightsky.model import Figure
from skybuilder.games.nightsky.play.attacks import weapon_roll
from skybuilder.games.nightsky.resolver import attack_score, worn
from skybuilder.games.nightsky.wording import die, wearing
from skybuilder.model.base import Origin
from skybuilder_ui.games.nightsky.things_view import ThingsView
from skybuilder_ui.widgets.buttons import MenuItem, more_button
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.origins import OriginMark, meaning_of
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label, hint, set_role, tip


class HeldTile(QFrame):
    """Serves one thing after another."""

    def __init__(self, view: ThingsView) -> None:
        super().__init__()
        set_role(self, "inset")
        self.view = view
        self.name = Label(role="danger" if view.kind is Wound else "strong")
        self.origin, self.about = OriginMark(), hint()
        self.more = more_button("", self._menu)
        self.count = Stepper("", high=9999)
        self.count.edited.connect(self.put_count)
        self.take(("", ""))

    def take(self, ids: tuple[str, str]) -> None:
        _, self._id = ids
        self._seen: Carried | None = None
        self.counted = False

    @property
    def thing(self) -> Carried:
        return held(self.view.subject, self._id)

    def show_held(self, who: Figure) -> None:
        if (thing := held(who, self._id)) != self._seen:
            self._seen = thing
            self.origin.set_value(thing.origin)
            tip(self, meaning_of(thing.origin))
            self.more.rename(f"More for {thing.name}")
            self.show_thing(thing)

    def show_thing(self, thing: Carried) -> None:
        raise NotImplementedError

    def extra(self, thing: Carried) -> list[MenuItem]:
        raise NotImplementedError

    def put_count(self, count: int) -> None:
        self.view.desk.send(count_thing.request(self.view.record_id, self._id, count), self)

    def _menu(self) -> list[MenuItem]:
        view, thing = self.view, self.thing
        edit = MenuItem("Edit…", lambda: view.rewrite(thing.id))
        return [edit, *self.extra(thing), MenuItem(view.drop_verb, lambda: view.drop(thing))]


class ThingTile(HeldTile):
    """A possession or a wound."""

    def __init__(self, view: ThingsView) -> None:
        super().__init__(view)
        head = row(self.name, self.origin, None, self.more, gap=5)
        self.setLayout(column(head, self.about, self.count, None, gap=1, margin=(9, 5)))

    def show_thing(self, thing: Carried) -> None:
        quantity = thing.quantity if isinstance(thing, Item) else 1
        self.name.setText(thing.name)
        # One of a kind needs no counter, but a counter must not vanish under the pointer on its way past 1.
        # We cannot tell whether what a player wrote comes in numbers.
        self.counted |= quantity != 1 or (isinstance(thing, Item) and thing.origin is Origin.YOURS)
        self.count.rename(f"{thing.name} count")
        self.count.set_value(quantity)
        set_shown(self.count, self.counted)

    def show_held(self, who: Figure) -> None:
        """Whether armour is worn follows the other suits too."""
        super().show_held(who)
        thing = held(who, self._id)
        self.about.say(
            dotted(wearing(who, thing) if isinstance(thing, Item) else "", thing.figures, thing.text)
        )

    def extra(self, thing: Carried) -> list[MenuItem]:
        if not isinstance(thing, Item):
            return []
        more, on = (
            MenuItem("One more", lambda: self.put_count(thing.quantity + 1)),
            thing is not worn(self.view.subject),
        )
        wear = partial(self.view.desk.send, wear_armour.request(self.view.record_id, thing.id, on), self)
        return [MenuItem("Put on" if on else "Take off", wear), more] if thing.armour else [more]


class _Way(QWidget):
    """One way to attack: "Shoot  d20+3  −2 per 10 m · pierce"."""

    def __init__(self, attribute: Attribute) -> None:
        super().__init__()
        self._attribute = attribute
        self._verb, self._die, self._figures = Label(role="muted"), Label(role="strong"), Label(wrap=True)
        self._verb.setFixedWidth(42)
        self._die.setFixedWidth(54)
        tip(
            self,
            f"A {attribute} test against defence. Beating it by 5 deals the second wound, if there is one.",
        )
        self.setLayout(row(self._verb, self._die, (self._figures, 1), gap=4))

    def show_way(self, who: Figure, weapon: Weapon, verb: str, figures: str) -> None:
        score = attack_score(who, weapon, self._attribute)
        self._verb.setText(verb)
        self._die.setText(die(score) if who.current(self._attribute) else "–")
        self._figures.setText(figures)
        set_shown(self, bool(figures))


class WeaponTile(HeldTile):
    def __init__(self, view: ThingsView, rolls: bool) -> None:
        super().__init__(view)
        self._rolls = rolls
        self._attack = view.roller("", lambda who: weapon_roll(who, self._weapon), "small")
        self._attack.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._attack.setMinimumWidth(44)  # A long name gives way before the tile outgrows its column.
        self._broken, self._ammunition = Label(role="danger"), Label(role="small")
        self._melee, self._ranged = _Way(Attribute.STRENGTH), _Way(Attribute.DEXTERITY)
        self.more.setMinimumHeight(26)  # As tall as the counter, so that neighbours' lines stay level.
        left = (self.name, self._attack, self.origin, self._broken)
        head = row(*left, None, self._ammunition, self.count, self.more, gap=5)
        self.setLayout(column(head, self._melee, self._ranged, self.about, None, gap=1, margin=(9, 5)))

    @property
    def _weapon(self) -> Weapon:
        weapon = self.thing
        assert isinstance(weapon, Weapon)
        return weapon

    def show_thing(self, thing: Carried) -> None:
        weapon = self._weapon
        attacks = self._rolls and not weapon.out_of_use
        self.name.say("" if attacks else weapon.name)
        self._attack.setText(shortened(weapon.name, 14 if weapon.ammunition else 24))
        self._attack.rename(f"Roll {weapon.name}", f"Attack: {weapon.name}")
        set_shown(self._attack, attacks)
        self._broken.say(weapon.out_of_use)
        self._ammunition.say(weapon.ammunition)
        self.count.rename(f"{weapon.name} {weapon.ammunition}")
        self.count.set_value(weapon.shots)
        set_shown(self.count, bool(weapon.ammunition))

    def show_held(self, who: Figure) -> None:
        """Its dice follow the attributes, and its figures the house rules."""
        super().show_held(who)
        weapon, combat = self._weapon, self.view.desk.campaign.rules.combat
        melee, ranged = (weapon.melee, weapon.ranged) if combat else (None, None)
        self._melee.show_way(
            who, weapon, "Strike", f"reach {melee.metres} m · {melee.wounds}" if melee else ""
        )
        self._ranged.show_way(
            who, weapon, weapon.ranged_verb, f"−2 per {ranged.metres} m · {ranged.wounds}" if ranged else ""
        )
        text = f"{weapon.text} {weapon.frailty}" if combat else weapon.text
        self.about.say(dotted(*(weapon.qualities if combat else map(str, weapon.effects)), text.strip()))

    def extra(self, thing: Carried) -> list[MenuItem]:
        weapon, by = self._weapon, self.view.record_id
        requests = {"Pick up": pick_up.request(by, thing.id)} if weapon.thrown else {}
        requests["Mend" if weapon.broken else "Break"] = set_broken.request(by, thing.id, not weapon.broken)
        return [MenuItem(verb, partial(self.view.desk.send, each, self)) for verb, each in requests.items()]
