"""Reading what the GM has revealed: pages, the links between them, and NPCs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from skybuilder.app.screenful import person
from skybuilder.basics.words import dotted, reading_order, signed
from skybuilder.model.base import Origin
from skybuilder.model.campaign import Npc
from skybuilder.model.notebook import KIND_ICONS, KIND_NAMES, Faction, Page, PageKind
from skybuilder.notebook.blocks import read_blocks
from skybuilder.notebook.links import Link, TargetKind, with_links_as
from skybuilder.notebook.search import PageSearch, page_excerpt
from skybuilder.phones.blocks import Block, Button, Card, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.onlooking import PersonTile, Region, clock_tracks
from skybuilder.phones.parts import searched
from skybuilder.phones.player import AnyPlayer
from skybuilder.phones.prose import Prose, spans_in
from skybuilder.play.rules import play_rules

_LETTERS_AT_ONCE, _ROWS_AT_ONCE, _MOST_FOUND = 12_000, 50, 20

_read = lru_cache(maxsize=64)(read_blocks)


def page_row(player: AnyPlayer, page: Page, detail: str = "") -> Row:
    panel = Panel(page.name, partial(_page, player, page.id))
    origin = page.origin if page.origin is Origin.STARTER else None
    return Row(page.name, detail, panel, icon=KIND_ICONS[page.kind], origin=origin, id=page.id)


def _listed(player: AnyPlayer, pages: list[Page]) -> Iterator[Block]:
    yield from (page_row(player, each) for each in pages[:_ROWS_AT_ONCE])
    if rest := pages[_ROWS_AT_ONCE:]:
        yield Button(f"{len(rest):,} more…", Panel("More pages", lambda _: _listed(player, rest)))


def found_pages(player: AnyPlayer, query: str) -> list[Row]:
    notebook = player.view.notebook
    search = player.room.once("search", partial(PageSearch, notebook))
    best = search.best(query, _MOST_FOUND)
    return [page_row(player, each, str(page_excerpt(notebook, each, query))) for each in best]


def kind_panel(player: AnyPlayer, kind: PageKind) -> Panel:
    """The latest recap comes first. Other pages go by their names."""

    def in_order() -> list[Page]:
        pages = [each for each in player.view.notebook.pages if each.kind is kind]
        return pages[::-1] if kind is PageKind.RECAP else sorted(pages, key=lambda p: reading_order(p.name))

    return Panel(KIND_NAMES[kind][1], lambda _: _listed(player, player.room.once(kind, in_order)))


def _page(player: AnyPlayer, page_id: str, _: Form) -> Iterator[Block]:
    page = player.view.notebook.page(page_id)
    if page.faction:
        yield _faction(player, page.faction)
    elif not page.text:
        yield Text("You know no more of this than its name.", "muted")
    yield from _text(player, page.name, page.text)
    yield from _mentions(player, page_id)


def _text(player: AnyPlayer, title: str, text: str) -> Iterator[Block]:
    notebook, (parts, rest) = player.view.notebook, _read(text, _LETTERS_AT_ONCE)
    objects = [span for span in spans_in(parts) if span.is_object]
    keys = {shown[1] for span in objects if (shown := span.picture)}
    panels = {span.text: (link, _followed(player, link)) for span in objects if (link := span.link)}
    yield Prose(
        parts,
        {key: player.room.once(key, partial(player.view.page_picture, key)) for key in keys},
        {key: Button(notebook.words(link), panel, id=key) for key, (link, panel) in panels.items() if panel},
        partial(with_links_as, words=notebook.words),
    )
    if parts and rest.strip():
        yield Button("Read on…", Panel(title, lambda _: _text(player, title, rest)))


def _followed(player: AnyPlayer, link: Link) -> Panel | None:
    target = player.view.notebook.targets.get(link.target)
    if target and target.kind is TargetKind.PAGE:
        return Panel(target.name, partial(_page, player, target.id))
    if target and target.kind in (TargetKind.NPC, TargetKind.CHARACTER):
        return npc_panel(player, target.id, target.name)
    return None


def _faction(player: AnyPlayer, faction: Faction) -> Card:
    campaign = player.campaign
    members = filter(None, (campaign.find(each.id) for each in faction.members))
    return Card(
        "Faction",
        [
            Text(f"Goal: {faction.goal}") if faction.goal else None,
            *clock_tracks(each for each in campaign.board.clocks if each.id in faction.plans),
            *(
                Row(who.title, does=npc_panel(player, who.id, who.title), face=player.view.face(who))
                for who in members
            ),
        ],
        note=f"Standing {signed(faction.standing)}",
    )


def _mentions(player: AnyPlayer, target_id: str) -> Iterator[Block]:
    def mentioning() -> list[Page]:
        pages = player.view.notebook.pages
        return [each for each in pages if each.id != target_id and f"[[@{target_id}" in each.text]

    if pages := player.room.once(("mentions", target_id), mentioning):
        yield Card("Mentioned in", list(_listed(player, pages)))


def npc_panel(player: AnyPlayer, record_id: str, title: str) -> Panel:
    """It serves for another player's character too."""

    def build(_: Form) -> Iterator[Block]:
        if (who := player.campaign.find(record_id)) is None:
            return
        seen = person(player.view, who)
        yield Region("portrait", [PersonTile(seen, in_full=True)])
        if isinstance(who, Npc) and player.view.has_figures(who):
            block = play_rules(player.campaign.game).npcs.block(who, player.campaign)
            yield Text(dotted(block.concept, *map(" ".join, block.numbers)), "strong")
            yield from (Card(name, [Row(*line) for line in lines]) for name, lines in block.sections)
        yield from _mentions(player, record_id)

    return Panel(title, build)


def known_npcs(player: AnyPlayer) -> list[Npc]:
    """Those of the roster, and of the running encounter."""
    running = player.campaign.board.running
    return [each for each in player.campaign.npcs if each.encounter in ("", running.id if running else "")]


def npc_rows(player: AnyPlayer, npcs: Iterable[Npc]) -> list[Row]:
    return [
        Row(each.title, does=npc_panel(player, each.id, each.title), face=player.view.face(each), id=each.id)
        for each in npcs
    ]


def people_panel(player: AnyPlayer) -> Panel:
    def rows() -> list[Row]:
        return npc_rows(player, sorted(known_npcs(player), key=lambda each: reading_order(each.title)))

    return Panel("People", lambda form: searched(form, rows()))
