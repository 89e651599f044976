"""A journal entry as rich text, in which the user's words stay words."""

from collections.abc import Iterator
from html import escape
from itertools import islice, zip_longest

from skybuilder.basics.text_direction import left_to_right
from skybuilder.basics.words import dotted, shortened
from skybuilder.journal.entry import (
    TURNING_POINTS,
    Happening,
    JournalEntry,
    Thrown,
    ThrownPool,
    session_title,
)
from skybuilder.journal.narration import account, has_deeds
from skybuilder.model.facts import Changes
from skybuilder_ui.theme import colors, mix, title_font
from skybuilder_ui.widgets.secret_mark import secret_html

_RAIL_LINES, _RAIL_WIDTH, _RAIL_POOLS, _RAIL_DICE = 3, 90, 6, 8


def small(html: str) -> str:
    return f"<span style='color: {colors().muted}; font-size: 12px'>{html}</span>"


def table(rows: str) -> str:
    return f"<table width='100%' cellspacing='0' style='border-collapse: collapse'>{rows}</table>"


def _ours(sentence: str) -> str:
    """As HTML that runs from the left, whatever script the names in it have."""
    return escape(left_to_right(sentence))


def _cell(html: str, attributes: str = "") -> str:
    html = html.replace(" → ", "&nbsp;→&nbsp;")
    return f"<td {attributes} style='padding: 7px 0; border-bottom: 1px solid {colors().line}'>{html}</td>"


def _lone_deed(entry: JournalEntry) -> Changes | None:
    """A click on one sheet needs no heading: "Mara takes 2 harm" says it all."""
    if entry.kind is not Happening.CHANGE or entry.told or len(entry.shifts) != 1:
        return None
    (changes,) = entry.changes
    return changes if entry.who and has_deeds(changes) else None


def _says_more(entry: JournalEntry) -> bool:
    """Than its lone deed: "The bridge gives way" does, and "Add Rope" beside "packs Rope" does not."""
    deed = _lone_deed(entry)
    told = account(deed).casefold() if deed else ""
    return bool(told) and not any(word in told for word in entry.text.casefold().split() if len(word) > 3)


def _head(entry: JournalEntry, longest: int | None = None) -> str:
    who, deed = entry.who, _lone_deed(entry)
    what = account(deed).lstrip() if deed else entry.text
    as_html = escape if entry.kind is Happening.NOTE else _ours
    text = as_html(shortened(what, longest)) if longest else as_html(what).replace("\n", "<br>")
    if entry.kind is Happening.NOTE:
        return f"<i>{text}</i>"
    if entry.kind in TURNING_POINTS:
        return f"<b style='color: {colors().accent}'>{text}</b>"
    return f"<b>{_ours(shortened(who, 40))}</b>{' ' if deed else ' · '}{text}" if who else f"<b>{text}</b>"


def _dice(pool: ThrownPool, most: int | None = None) -> str:
    """A die that counted is filled and bold, and the others are only tinted."""
    c = colors()
    plain = f"background-color: {mix(c.card, c.accent, 0.22)}; color: {c.text}"
    if pool.called:
        return f"<span style='{plain}'>&nbsp;{escape(pool.shown)}&nbsp;</span>"
    hit = f"background-color: {c.accent}; color: {c.on_accent}; font-weight: bold"
    dice = [
        f"<span style='{hit if place in pool.hits else plain}'>&nbsp;{face}&nbsp;</span>"
        for place, face in enumerate(pool.faces[:most])
    ]
    return " ".join(dice) + ("…" if len(dice) < len(pool.faces) else "")


def _told(entry: JournalEntry) -> Iterator[str]:
    for said, words in zip_longest(entry.said, entry.told):
        if isinstance(said, Thrown):
            yield dotted(*(f"{_ours(pool.name)}: {_dice(pool)}" for pool in said.pools), _ours(said.plan))
        else:
            yield _ours(words)


def _effects(entry: JournalEntry) -> list[str]:
    if len(entry.names) > 1:
        return [", ".join(entry.names)]
    return [] if _lone_deed(entry) else list(entry.effects)


def _gist(entry: JournalEntry) -> list[str]:
    """For the rail: a throw's faces beside its verdict, and then what came of it."""
    said = entry.verdicts
    effects = [] if len(said) >= _RAIL_LINES else _effects(entry)  # A long verdict has told them.
    lines = [_ours(shortened(line, _RAIL_WIDTH)) for line in (dotted(*said), *effects)]
    pools = (_dice(pool, _RAIL_DICE) for thrown in entry.throws for pool in thrown.pools)
    lines[0] = "&ensp;".join(filter(None, (" · ".join(islice(pools, _RAIL_POOLS)), lines[0])))
    lines = [line for line in (_ours(shortened(entry.aim, _RAIL_WIDTH)), *lines) if line]
    if len(lines) > _RAIL_LINES:
        lines[_RAIL_LINES - 1 :] = [f"and {len(lines) - _RAIL_LINES + 1} more changes"]
    return lines


def short_row(entry: JournalEntry) -> str:
    """For the rail."""
    if entry.kind is Happening.ROUND and entry.told and not entry.changes:
        place = next((i for i, line in enumerate(entry.told) if line.startswith("Round ")), None)
        head, *later = [dotted(*entry.told[-2:])] if place is None else entry.told[place:]
        news = shortened(dotted(*later), _RAIL_WIDTH)
        return f"<tr>{_cell(f'<b>{_ours(head)}</b>' + small(news and f'<br>{_ours(news)}'))}</tr>"
    rest = (f" · {secret_html('private')}" if entry.private else "") + "".join(
        f"<br>{line}" for line in _gist(entry)
    )
    return f"<tr>{_cell(_head(entry, 160) + small(rest))}</tr>"


def session_row(entry: JournalEntry) -> str:
    """The heading of the session that the entry is in, with a link to its recap."""
    day = entry.at.astimezone()
    date = small(f"{day.day} {day:%B %Y}")
    face = f'font-size: 18px; font-family: "{title_font(18).families()[0]}"'
    title = f"<b style='{face}'>{session_title(entry.session)}</b>&nbsp; {date}"
    style = f"style='padding: 16px 0 5px 0; border-bottom: 2px solid {colors().edge}'"
    link = _link(f"recap:{entry.session}", "Recap")
    corner = f"<td align='right' valign='bottom' {style}>{link}&nbsp;</td>"
    return f"<tr><td colspan='2' {style}>{title}</td>{corner}</tr>"


def full_row(place: int, entry: JournalEntry, *, gm: bool) -> str:
    """A note's links give its place in the journal."""
    head = f"<s>{_head(entry)}</s>" if entry.retracted else _head(entry)
    details = (*([_ours(entry.aim)] if entry.aim else []), *_told(entry), *map(_ours, _effects(entry)))
    marked = {
        _ours(entry.text): _says_more(entry),
        "Waiver": entry.kind is Happening.WAIVER,
        secret_html("Private"): entry.private,
        "Struck out" if entry.kind is Happening.NOTE else "Undone": entry.retracted,
    }
    marks = [mark for mark, applies in marked.items() if applies]
    body = head + small("".join(f" · {mark}" for mark in marks) + "".join(f"<br>{d}" for d in details))
    links = [_link(f"discord:{place}", "Copy for Discord")] * (
        entry.kind is Happening.ROLL and not entry.retracted
    )
    if entry.kind is Happening.NOTE:
        links += [_link(f"private:{place}", "Share" if entry.private else "Make private")] * gm
        links += [_link(f"strike:{place}", "Restore" if entry.retracted else "Strike out")]
    when = _cell(small(f"{entry.at.astimezone():%H:%M}"), "width='52'")
    actions = _cell("&nbsp;&nbsp; ".join(links) + "&nbsp;", "width='160' align='right'")
    return f"<tr>{when}{_cell(body)}{actions}</tr>"


def _link(target: str, text: str) -> str:
    style = f"color: {colors().accent}; font-size: 12px; text-decoration: none"
    return f"<a href='{target}' style='{style}'>{text}</a>"
