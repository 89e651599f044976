"""Evolving, replacing and rewording a theme, and promoting an extra tag."""

from collections.abc import Iterable

from skybuilder.basics.words import shortened
from skybuilder.engine.action import Request
from skybuilder.games.fractal.actions import advancement
from skybuilder.games.fractal.actions.writing import reword_theme
from skybuilder.games.fractal.creation import blank_theme, blank_theme_around, relabel, tags_to_gain
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import MOST_TAGS, Gain, Tag, Theme
from skybuilder.games.fractal.play.owed import WAYS
from skybuilder.games.fractal.prompts import FAVORED
from skybuilder.model.edits import Merge, OpenEdit
from skybuilder_ui.games.fractal.desk import FractalDesk
from skybuilder_ui.games.fractal.theme_form import ThemeForm, tag_question
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.widgets.buttons import Button, Segments, chip
from skybuilder_ui.widgets.fields import Choice, LineField, captioned
from skybuilder_ui.widgets.layout import boxed, flow
from skybuilder_ui.widgets.origins import OriginMark
from skybuilder_ui.widgets.text import hint

_COPIED = "Copied from paper, so it costs nothing here."
_WIDE = 860


def _ways(
    dialog: ActionDialog[FractalDesk], open_ways: tuple[Gain, ...], every: tuple[Gain, ...]
) -> Segments[Gain]:
    """Offers what the rules do. The rest is a click away, for the GM to allow."""
    ways = Segments({gain: WAYS[gain] for gain in every}, open_ways[0], "Advance")
    buttons: Iterable[Button] = ways.findChildren(Button)
    shut = [button for gain, button in zip(every, buttons, strict=True) if gain not in open_ways]

    def reveal() -> None:
        for button in shut:
            button.show()
        ways.show()
        ask.hide()

    for button in shut:
        button.hide()
    dialog.add(ways)
    ways.setVisible(len(open_ways) > 1)
    if shut:
        ask = Button("Other ways, with the GM's leave", reveal, "link")
        dialog.footer.insertWidget(0, ask)
    return ways


def evolve(desk: FractalDesk, hero_id: str, theme_id: str, copied: bool = False) -> None:
    grown = growth(desk.campaign.character(hero_id)).theme(theme_id)
    theme = grown.theme

    def request() -> Request[None]:
        if ways.value is Gain.NEW_TAG:
            return advancement.add_tag.request(hero_id, theme_id, name.value, copied=copied)
        if ways.value is Gain.SWAP:
            return advancement.evolve_by_swap.request(hero_id, theme_id, old.value, name.value, copied=copied)
        return advancement.favor_tag.request(hero_id, theme_id, old.value, copied=copied)

    def suggest(text: str) -> Button:
        def take() -> None:
            name.set_value(text)
            dialog.update_preview()

        return chip(text, take)

    def show(way: Gain) -> None:
        which.setVisible(way is not Gain.NEW_TAG)
        writing.setVisible(way is not Gain.FAVOR)
        ideas.setVisible(way is not Gain.FAVOR and bool(spare))

    price = _COPIED if copied else f"It takes 3 xp, and this theme has {theme.xp}."
    blurb = f"A theme gains up to {MOST_TAGS} tags, then swaps or favors them. {price}"
    title = f"Evolve {shortened(theme.title, 40)}"
    dialog = ActionDialog(desk, title, request, blurb, confirm="Evolve")
    ways = _ways(dialog, advancement.evolutions(grown), (Gain.NEW_TAG, Gain.SWAP, Gain.FAVOR))
    tags = dict(zip((tag.id for tag in grown.tags), grown.tag_names, strict=True))
    old = Choice("Which tag", {"": "Choose…", **tags})
    name = LineField("New tag", tag_question(theme.category, len(grown.tags)))
    which = captioned("Which tag", old, FAVORED)
    writing = captioned(
        "New tag", name, "What has the story taught you? Keep it narrow, and true to the theme."
    )
    spare = tags_to_gain(grown)
    ideas = boxed(flow(*map(suggest, spare), OriginMark(theme.origin)))
    dialog.add(which, writing, ideas)
    show(ways.value)
    ways.picked.connect(show)
    dialog.watch(ways, old, name)
    dialog.open()


def replace(desk: FractalDesk, hero_id: str, theme_id: str, copied: bool = False) -> None:
    old = growth(desk.campaign.character(hero_id)).theme(theme_id).theme
    form = ThemeForm(desk.content, blank_theme(old.category), examples=True, favoring=True)

    def request() -> Request[None]:
        return advancement.replace_theme.request(hero_id, theme_id, form.theme, copied=copied)

    price = _COPIED if copied else f"It takes 3 cracks, and this theme has {old.cracks}."
    blurb = f"The theme goes, with its tags and xp. Who is the character becoming instead? {price}"
    title = f"Replace {shortened(old.title, 40)}"
    dialog = ActionDialog(desk, title, request, blurb, confirm="Replace", width=_WIDE, aside=True)
    dialog.add(form)
    dialog.watch(form)
    dialog.open()


def promote(desk: FractalDesk, hero_id: str, extra_id: str, copied: bool = False) -> None:
    now = growth(desk.campaign.character(hero_id))
    extra = now.extra(extra_id)
    form = ThemeForm(desk.content, blank_theme_around(extra), examples=True, first_fixed=True)

    def request() -> Request[None]:
        if ways.value is Gain.PROMOTE:
            return advancement.promote_extra.request(hero_id, extra_id, form.theme, copied=copied)
        return advancement.favor_extra.request(hero_id, extra_id, copied=copied)

    def show(way: Gain) -> None:
        form.setVisible(way is Gain.PROMOTE)
        favoring.setVisible(way is Gain.FAVOR_EXTRA)

    price = _COPIED if copied else f"It takes 3 xp, and this tag has {extra.xp}."
    blurb = f"An extra tag may become favored, or grow into a theme while there are fewer than four. {price}"
    title = f"Promote {shortened(extra.name, 40)}"
    dialog = ActionDialog(desk, title, request, blurb, confirm="Promote", width=_WIDE, aside=True)
    open_ways = advancement.promotions(now, extra) or (Gain.PROMOTE,)
    ways = _ways(dialog, open_ways, (Gain.PROMOTE, Gain.FAVOR_EXTRA))
    favoring = hint(f"It becomes favored, and keeps its slot. {FAVORED}")
    dialog.add(form, favoring)
    show(ways.value)
    ways.picked.connect(show)
    dialog.watch(ways, form)
    dialog.open()


def _words(theme: Theme, tags: Iterable[Tag]) -> Theme:
    """With nothing that a form would give anew."""
    plain = [Tag(id="", name=tag.name) for tag in tags]
    return theme.model_copy(update={"id": "", "xp": 0, "cracks": 0, "tags": plain})


def reword(desk: FractalDesk, hero_id: str, theme_id: str) -> None:
    def held() -> Theme:
        now = growth(desk.campaign.character(hero_id)).theme(theme_id)
        return _words(now.theme, now.tags)

    def typed() -> Theme:
        return _words(form.theme, form.theme.tags)

    def request(both: Theme) -> Request[None]:
        relabel(both)
        return reword_theme.request(hero_id, theme_id, both)

    edit = OpenEdit(held())
    form = ThemeForm(desk.content, edit.was, examples=False)
    blurb = "For better words. Its xp, cracks and favored marks stay."
    dialog = ActionDialog(
        desk,
        f"Reword {shortened(edit.was.title, 40)}",
        lambda: request(Merge(edit.was, typed(), held()).value),
        blurb,
        confirm="Save",
        width=_WIDE,
        aside=True,
    )
    dialog.final_request = lambda: request(edit.saved(typed(), held()))
    dialog.add(form)
    dialog.watch(form)
    dialog.open()
