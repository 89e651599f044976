"""The GM's page: the party's numbers, the clocks, the prepared encounters, and what the game adds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from skybuilder.basics.words import count, dotted
from skybuilder.engine.view import AnyView
from skybuilder.exports.cards import section_text, track
from skybuilder.exports.rules import export_rules
from skybuilder.exports.sheet_parts import marked, ruled_notes
from skybuilder.exports.write_up import AnyCampaign, WriteUp, write_up
from skybuilder.model.board import Clock, Encounter, Stage
from skybuilder.play.rules import play_rules
from skybuilder.printing import kit
from skybuilder.printing.kit import Content, Panel, Stack, Text, bold, muted

_MOST_ABREAST = 6
_LONG_RUN = 4


def gm_page(seen: AnyView, *, notes: bool) -> kit.Sheet:
    """It has the encounters that are not over. The session plan and GM notes need `notes`."""
    campaign, board, info = seen.campaign, seen.campaign.board, seen.game.info
    session = f"Session {campaign.session}" if campaign.session else ""
    loose = [clock for clock in board.clocks if not clock.encounter]
    aboard = [write_up(record, campaign) for record in campaign.world.records()]
    blocks: list[Content] = [
        kit.TitleBlock("The GM's page", dotted(campaign.title, session), kicker=info.title.upper()),
        Panel("The party", *_party(campaign, notes), frame="open", gap=7) if campaign.party() else None,
        _standing(aboard, loose),
        *(_encounter(each, campaign, notes) for each in board.encounters if each.stage is not Stage.OVER),
        _plan(seen) if notes else None,
        *export_rules(campaign.game).gm_panels(campaign, seen.content),
        ruled_notes(),
    ]
    return kit.Sheet("The GM's page", info.title, info.ink, blocks, credit="Not for the players' eyes.")


def _plan(seen: AnyView) -> Content:
    page = seen.notebook.plan
    text = seen.notebook.plain_text(page).strip() if page else ""
    return Panel(page.name, text, frame="dashed") if page and text else None


def _standing(aboard: Sequence[WriteUp], clocks: Sequence[Clock]) -> Content:
    """What the world holds, such as a ship, and the clocks. A few clocks stand beside it."""
    world = Stack(
        *(
            Panel(e.record.title, _figures(e.figures), Text(muted(e.summary), size=7.5), frame="open")
            for e in aboard
        )
    )
    if aboard and 0 < len(clocks) <= 3:
        abreast = max(2, len(clocks))
        beside = Panel("Clocks", _clocks(clocks, abreast), frame="open")
        return kit.Row(world, beside, widths=[4, 3 * abreast], gap=12)
    return Stack(world, Panel("Clocks", _clocks(clocks), frame="open") if clocks else None, gap=7)


def _party(campaign: AnyCampaign, notes: bool) -> Iterator[Content]:
    """A column for each character, since a game may watch more numbers than would fit across."""
    party, watch = campaign.party(), play_rules(campaign.game).watch
    tables = -(-len(party) // _MOST_ABREAST)
    abreast = -(-len(party) // tables)
    folded = _folded([watch(who, campaign) for who in party])  # Together, so every table has the same rows.
    for start in range(0, len(party), abreast):
        some, columns = party[start : start + abreast], folded[start : start + abreast]
        labels = dict.fromkeys(label for column in columns for label in column)
        rows: list[list[Content]] = [
            [Text(bold(muted(label)), size=7.5), *(column.get(label, "") for column in columns)]
            for label in labels
        ]
        widths: list[float | kit.Fixed] = [kit.Fixed(66), *[1] * abreast]
        yield kit.Table(
            ["", *(Text(bold(who.title), muted(f" {who.pronouns}".rstrip()), size=7.5) for who in some)],
            rows,
            widths=widths,
            size=8,
        )
    if notes:
        yield from (_aside(who.title, who.gm_notes) for who in (*party, *campaign.world.records()))


def _folded(columns: Sequence[Mapping[str, str]]) -> list[dict[str, Content]]:
    """A run of rows that hold only a figure each, such as scores, becomes one row."""

    def is_figure(label: str) -> bool:
        return all(re.fullmatch(r"−?\d+\w?", column.get(label, "")) for column in columns)

    folded: list[dict[str, Content]] = [{} for _ in columns]
    for figures, group in groupby(dict.fromkeys(label for each in columns for label in each), is_figure):
        labels = list(group)
        for column, cells in zip(columns, folded, strict=True):
            if figures and len(labels) >= _LONG_RUN and "Scores" not in cells:
                cells["Scores"] = _figures([(label, column[label]) for label in labels])
            else:
                cells.update({label: column.get(label, "") for label in labels})
    return folded


def _aside(title: str, notes: str) -> Content:
    return Text(bold(f"{title}: "), kit.italic(notes), size=8) if notes.strip() else None


def _figures(figures: Sequence[tuple[str, object]]) -> Text:
    parts = [
        part
        for name, value in figures
        for part in (" · ", muted(f"{name}\N{NO-BREAK SPACE}"), bold(str(value)))
    ]
    return Text(*parts[1:], size=7.5)


def _clocks(clocks: Sequence[Clock], abreast: int = 3) -> Content:
    def face(clock: Clock) -> Content:
        pie = kit.Changing(*(kit.Clock(filled, clock.size, size=26) for filled in (clock.filled, 0)))
        name = Text(bold(clock.name), muted(" (secret)" * clock.secret), size=8)
        return kit.Row(pie, name, widths=[kit.Fixed(30), 1], gap=3, middle=True)

    return kit.Grid(list(map(face, clocks)), abreast, row_gap=3)


def _encounter(encounter: Encounter, campaign: AnyCampaign, notes: bool) -> Panel:
    foes = [write_up(foe, campaign) for foe in campaign.foes(encounter.id)]
    clocks = [clock for clock in campaign.board.clocks if clock.encounter == encounter.id]
    alike: dict[str, list[WriteUp]] = {}
    for foe in foes:
        likeness = (foe.summary, foe.numbers, foe.sections, foe.record.notes, notes and foe.record.gm_notes)
        alike.setdefault(repr(likeness), []).append(foe)
    groups = [part for group in alike.values() for part in (kit.Divider(), _foes(group, encounter, notes))]
    return Panel(
        encounter.title,
        _aside("GM notes", encounter.gm_notes) if notes else None,
        *(groups[1:] or [kit.Lines(2)]),
        _clocks(clocks) if clocks else None,
        note=dotted("under way" if encounter.stage is Stage.RUNNING else "", count(len(foes), "foe")),
        frame="strong",
    )


def _arrival(encounter: Encounter, foe_id: str) -> Content:
    if foe_id in encounter.arrivals:
        return Text(muted(f"Arrives in round {encounter.arrivals[foe_id]}"), size=7.5)
    is_held_back = encounter.stage is Stage.PREPARED and foe_id in encounter.out
    return Text(muted("In reserve"), size=7.5) if is_held_back else None


def _foes(alike: Sequence[WriteUp], encounter: Encounter, notes: bool) -> Content:
    """Copies share one stat block, and each has its own tracks."""
    first = alike[0]
    each = [
        Stack(
            Text(marked(foe.record.title, foe.origin), bold=True, serif=True),
            _arrival(encounter, foe.record.id),
            *([track(*one) for one in (*foe.tracks, *foe.to_mark)] or [kit.Lines(1, spacing=11)]),
            gap=1,
        )
        for foe in alike
    ]
    block = Stack(
        Text(muted(first.printed_subtitle), size=7.5),
        _figures(first.numbers),
        *(section_text(section, headed=False) for section in first.sections),
        _aside("Notes", first.record.notes),
        _aside("GM notes", first.record.gm_notes) if notes else None,
        gap=1,
    )
    return kit.Row(Stack(*each), block, widths=[1, 2], gap=10)
