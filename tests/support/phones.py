"""Pressing a phone's controls by their names, with no server and no browser."""

from itertools import count
from random import Random

from skybuilder.phones.blocks import Field, Panel, Text
from skybuilder.phones.phone import Phone
from skybuilder.phones.room import Room
from skybuilder_ui.web.rendering import body_html

_PRESSES = count()
# Two buttons of each game's sheet, for a new character. The first marks something, and the second clears it.
MARKING = {
    "fragile-sky": ("Harm 1", "Harm 1"),
    "fly-by-night": ("Terror 1", "Terror 1"),
    "fractal": ("More Grit", "Less Grit"),
    "skys-limit": ("Less HP", "More HP"),
    "nightsky": ("Less Vitality", "More Vitality"),
}


def name_of(block):
    if isinstance(block, Field):
        return block.question.label
    return getattr(block, "label", "") or getattr(block, "title", "")


def within(blocks):
    for block in filter(None, blocks):
        yield block
        yield from within(block.inner())


class Thumb:
    """One player. Like a real thumb, it reaches only the topmost layer and the frame."""

    def __init__(self, table, character_id=None, room=None):
        self.table, self.room = table, room or Room(table, Random(1))
        self.id = character_id or table.campaign.party()[0].id
        self.phone = Phone(self.room, self.id)

    @property
    def who(self):
        return self.table.campaign.find(self.id)

    def in_reach(self):
        page = self.phone.page()
        body_html(page)  # Whatever a test visits can be drawn.
        layer = page.layer
        top = (*layer.blocks, *layer.foot, layer.close) if layer else (*page.blocks, *page.tabs, page.undo)
        return list(within((*top, *page.notices)))

    def find(self, name):
        """The first of that name, or else the first whose name starts so."""
        named = [each for each in self.in_reach() if name_of(each) and "press" in vars(type(each))]
        found = [each for each in named if name_of(each) == name]
        found = found or [each for each in named if name_of(each).startswith(name)]
        assert found, f"No {name!r} among {[name_of(each) for each in named]}"
        return found[0]

    def attempt(self, name, value=None):
        """Returns the refusal, or nothing. A choice is given by its text."""
        block = self.find(name)
        if isinstance(block, Field) and block.question.kind == "choice":
            value = next(key for key, text in block.question.options if text.startswith(value))
        self.phone.press(str(next(_PRESSES)), block.key, value)
        notices = self.phone.page().notices
        return " ".join(each.text for each in notices if isinstance(each, Text) and each.role == "bad")

    def press(self, name, value=None):
        refusal = self.attempt(name, value)
        assert not refusal, refusal

    def go(self, *names):
        for name in names:
            self.press(name)

    @property
    def html(self):
        return body_html(self.phone.page())


def visit_every_panel(thumb, *tabs):
    """Opens each panel of those tabs and those within, and gives their titles. Nothing may change."""
    titles, before = set(), thumb.table.campaign

    def visit(depth):
        opening = [each for each in thumb.in_reach() if isinstance(getattr(each, "does", None), Panel)]
        for block in opening[: 2 if depth else None]:
            thumb.phone.press(str(next(_PRESSES)), block.key)
            assert thumb.phone.page().layer.title == block.does.title
            titles.add(block.does.title)
            visit(depth + 1)
            thumb.press("Back")

    for tab in tabs:
        thumb.press(tab)
        visit(0)
    assert thumb.table.campaign is before
    return titles
