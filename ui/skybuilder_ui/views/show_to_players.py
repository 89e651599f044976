"""The menu item that puts something on the players' screen."""

from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import MenuItem

SHOW = "Show to players"


def can_show(desk: AnyDesk) -> bool:
    return not (desk.campaign.solo or desk.is_template)


def show_item(desk: AnyDesk, target_id: str, picture: str = "") -> list[MenuItem]:
    """For a page, a picture of it or a record's face. A single character has none."""
    text = "Show this picture to players" if picture else SHOW
    return [MenuItem(text, lambda: desk.show_wanted.emit(target_id, picture))] if can_show(desk) else []
