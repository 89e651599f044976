"""A first kit, packed with a click for each thing."""

from skybuilder.games.skys_limit import inventory, scores
from skybuilder.games.skys_limit.content import AnyItem, Armour, Food, Remedy, Weapon
from skybuilder.games.skys_limit.model import Traveller
from skybuilder_ui.games.skys_limit.catalogue import gear_options, write_gear
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.picker import CardPicker

_MEALS = 3  # Packed at a click.


class KitPicker(RecordView[Traveller]):
    """Offers weapons that they are trained in, armour, food and recovery items. "Add gear…" has the rest."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._picker: CardPicker = CardPicker("Kit", lambda typed: write_gear(self, self._picker.own, typed))
        self._picker.picked.connect(self._toggle)
        self.setLayout(column(self.bind(self._picker, self._show)))

    def _items(self, who: Traveller) -> dict[str, AnyItem]:
        content = self.desk.content
        weapons = [weapon for weapon in content.all(Weapon) if not weapon.natural]
        trained = [weapon for weapon in weapons if scores.bought(who, weapon.skill)]
        items: list[AnyItem] = [
            *(trained or weapons),
            *content.all(Armour),
            *content.all(Food),
            *content.all(Remedy),
        ]
        return {item.id: item for item in items}

    def _show(self, who: Traveller) -> None:
        items = self._items(who)
        options = (option for option in gear_options(who, self.desk.content) if option.key in items)
        self._picker.show_options(options, {held.item.id for held in who.gear})

    def _toggle(self, key: str) -> None:
        item, card = self._items(self.subject)[key], self._picker.clicked_card

        def take_back(who: Traveller) -> None:
            who.gear = [held for held in who.gear if held.item.id != key]

        if any(held.item.id == key for held in self.subject.gear):
            self.edit(f"Take back {item.name}", take_back, card, enforce=False)
        else:
            many = _MEALS if isinstance(item, Food) else 1
            self.edit(f"Choose {item.name}", lambda who: inventory.add(who, item, many), card)
