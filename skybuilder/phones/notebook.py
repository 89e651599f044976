"""The Notebook tab. It reads no page until a panel is open, so a large notebook slows no tap."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from skybuilder.app.actions.notes import add_note
from skybuilder.app.actions.texts import type_notes
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted, folded, shortened
from skybuilder.journal.entry import TURNING_POINTS, JournalEntry, session_title
from skybuilder.model.notebook import KIND_ICONS, KIND_NAMES
from skybuilder.phones.blocks import Block, Button, Card, Does, Panel, Row, Text, Tiles
from skybuilder.phones.form import Form
from skybuilder.phones.parts import text_field
from skybuilder.phones.player import AnyPlayer, Tab
from skybuilder.phones.revealed import found_pages, kind_panel, known_npcs, npc_rows, people_panel
from skybuilder.play.reference import Topic, load_reference

_LATEST, _ENTRIES_AT_ONCE, _MOST_FOUND, _LONGEST_LINE = 4, 40, 8, 160


def _notebook(player: AnyPlayer) -> Iterator[Block]:
    who, counts = player.who, player.room.once("page counts", player.view.page_counts)
    tiles = [
        Row(names[1], does=kind_panel(player, kind), value=f"{counts[kind]:,}", icon=KIND_ICONS[kind])
        for kind, names in KIND_NAMES.items()
        if counts[kind]
    ]
    if npcs := known_npcs(player):
        tiles.append(Row("People", does=people_panel(player), value=f"{len(npcs):,}", icon="users"))
    yield Row("Search", "Pages, people and rules", Panel("Search", partial(_search, player)), icon="search")
    yield Tiles([*tiles, Row("Rules", does=Panel("Quick reference", partial(_rules, player)), icon="scale")])
    if not tiles:
        yield Text("Handouts, places and recaps will be here once the GM reveals them.", "muted")
    notes = text_field("Notes", who.notes, lambda text: type_notes.request(who.id, text), 5)
    yield Card("On your sheet", [notes])
    latest = player.room.once("latest", lambda: list(islice(player.view.latest_entries(), _LATEST + 1)))
    earlier = Button("Earlier…", _journal(player, 0), style="quiet") if latest[_LATEST:] else None
    write = Button("Add a note", Panel("A note for the journal", partial(_note, player)), "pencil", "quiet")
    yield Card("Journal", [*(_entry(each, _LONGEST_LINE) for each in latest[:_LATEST]), earlier], write)


def _entry(entry: JournalEntry, longest: int = 10_000) -> Row:
    title = shortened(dotted("" if entry.kind in TURNING_POINTS else entry.who, entry.text), longest)
    return Row(title, shortened(dotted(*entry.lines), longest))


def _journal(player: AnyPlayer, start: int) -> Panel:
    def build(_: Form) -> Iterator[Block]:
        entries = list(islice(player.view.latest_entries(), start, start + _ENTRIES_AT_ONCE + 1))
        shown = entries[:_ENTRIES_AT_ONCE]
        for session in dict.fromkeys(each.session for each in shown):
            yield Card(session_title(session), [_entry(each) for each in shown if each.session == session])
        if entries[_ENTRIES_AT_ONCE:]:
            yield Button("Earlier…", _journal(player, start + _ENTRIES_AT_ONCE))

    return Panel("Journal", build)


def _note(player: AnyPlayer, form: Form) -> list[Block]:
    text = form.text("Everyone can read it", lines=5)

    def add() -> Does:
        if not text:
            raise NotPossible("Write the note first.")
        return add_note.request(f"{player.who.title}: {text}")

    return [Button("Add to the journal", add, "check", "primary")]


def _search(player: AnyPlayer, form: Form) -> Iterator[Block]:
    if not (query := form.search("Look for", "A name, or any words")):
        return
    words = folded(query).split()
    named = (each for each in known_npcs(player) if all(word in folded(each.title) for word in words))
    found = {
        "People": npc_rows(player, islice(named, _MOST_FOUND)),
        "Pages": found_pages(player, query),
        "Rules": [_topic(each) for each in load_reference(player.campaign.game).search(query)[:_MOST_FOUND]],
    }
    yield from (Card(title, rows) for title, rows in found.items() if rows)
    if not any(found.values()):
        yield Text("Nothing that you know of matches.", "muted")


def _rules(player: AnyPlayer, form: Form) -> list[Block]:
    topics = load_reference(player.campaign.game).search(form.search())
    return [*map(_topic, topics)] or [Text("Nothing matches.", "muted")]


def _topic(topic: Topic) -> Row:
    def build(_: Form) -> Iterator[Block]:
        yield from map(Text, topic.text or [topic.brief])
        if topic.rulings:
            why = Text("Skybuilder's own, where the rulebook is silent or unclear.", "muted")
            yield Card("Rulings", [why, *map(Text, topic.rulings)])

    return Row(topic.title, shortened(topic.brief, 90), Panel(topic.title, build))


NOTEBOOK = Tab("Notebook", "book-open", _notebook)
