"""LP to spend, the ledger, the plan and the character's own words."""

from collections.abc import Callable, Iterator
from functools import partial

from skybuilder.basics.words import signed
from skybuilder.engine.action import Request
from skybuilder.games.skys_limit import prospects, scores, wares, wording
from skybuilder.games.skys_limit.actions import ledger
from skybuilder.games.skys_limit.actions.story import type_story
from skybuilder.games.skys_limit.content import Ability, Buyable, Skill
from skybuilder.games.skys_limit.model import LedgerLine, Traveller
from skybuilder.games.skys_limit.phone.player import VoyagePlayer
from skybuilder.games.skys_limit.planning import PLANNER
from skybuilder.phones.blocks import Block, Button, Card, Panel, Row, Text
from skybuilder.phones.form import Form
from skybuilder.phones.parts import identity_card, searched, text_field, waiver_card
from skybuilder.phones.plans import plan_card
from skybuilder.phones.writing import entry_row, write_your_own

_RECENT = 6
_Choose = Callable[[Buyable, Form], Iterator[Block]]


def _shop(player: VoyagePlayer, who: Traveller, choose: _Choose, form: Form) -> Iterator[Block]:
    """`who` is the character as they will be when they buy."""
    names = wording.skill_names(who, player.view.content)
    offers = [(each, *wares.lp_offer(who, each, names)) for each in wares.for_lp(who, player.view.content)]
    shelf = form.choice("Show", {"": "All"} | {heading: heading for *_, heading in offers})

    def opened(row: Row, entry: Buyable, form: Form) -> Iterator[Block]:
        yield Row(row.title, row.detail, origin=row.origin)
        yield from choose(entry, form)

    rows = []
    for entry, figures, heading in offers:
        if shelf in ("", heading):
            row = entry_row(entry, figures)
            row.does = Panel(entry.name, partial(opened, row, entry))
            rows.append(row)
    return searched(form, rows)


def _buy(player: VoyagePlayer, entry: Buyable, form: Form) -> Iterator[Block]:
    who, points = player.who, 1
    if not isinstance(entry, Ability):
        points = form.number("Points", wares.fewest_points(who, entry), 1, scores.HIGHEST)
    elif outlook := prospects.for_entry(who, player.campaign.rules, player.view.content, entry):
        yield Text(outlook, "muted")
    yield from player.confirm("Buy", ledger.spend_lp.request(who.id, entry, points))


def _spending(player: VoyagePlayer, form: Form) -> Iterator[Block]:
    who = player.who

    def propose(entry: Buyable) -> Request[None]:
        """What they write has a price of their own making, so the GM is asked."""
        return ledger.advance.request({who.id: [(entry, wares.fewest_points(who, entry))]})

    blanks: list[Buyable] = [Skill(name=""), Ability(name="")]
    yield Text(f"You have {scores.lp(who, player.campaign.rules)} LP to spend.", "strong")
    yield from _shop(player, who, partial(_buy, player), form)
    yield write_your_own(player, blanks, propose)


def _planning(player: VoyagePlayer, form: Form) -> Iterator[Block]:
    then = PLANNER.foreseen(player.who, player.campaign)

    def choose(entry: Buyable, form: Form) -> Iterator[Block]:
        score = 0
        if not isinstance(entry, Ability):
            now, goal = scores.points(then, entry), wares.usual_goal(then, entry)
            score = form.number("Score to reach", goal, min(now + 1, scores.HIGHEST), scores.HIGHEST)
            yield Text(f"From {now}: {max(0, score - now) * scores.price(then, entry)} LP", "strong")
        yield from player.confirm("Add to the plan", ledger.plan_purchase.request(then.id, entry, score))

    yield Text("Scores are shown as the plan so far would leave them.", "muted")
    yield from _shop(player, then, choose, form)


def _withdrawing(player: VoyagePlayer, line: LedgerLine, form: Form) -> list[Block]:
    return player.confirm("Withdraw", ledger.withdraw.request(player.who.id, line.id))


def _lines(player: VoyagePlayer, most: int | None = None) -> Iterator[Row]:
    """The latest first."""
    for line in player.who.ledger[::-1][:most]:
        text, when = wording.ledger_text(player.who, line), f"Session {line.session}" if line.session else ""
        yield Row(text, when, Panel(text, partial(_withdrawing, player, line)), signed(line.lp), id=line.id)


def _ledger(player: VoyagePlayer) -> Card:
    who = player.who
    blocks: list[Block] = [*_lines(player, _RECENT)] or [Text(wording.NO_LEDGER, "muted")]
    if left := wording.left_over(who, player.campaign.rules):
        blocks.append(Text(left, "muted"))
    whole = Panel("LP ledger", lambda form: searched(form, list(_lines(player))))
    return Card(
        "LP ledger", blocks, Button("Show all…", whole, style="quiet") if who.ledger[_RECENT:] else None
    )


def story_tab(player: VoyagePlayer) -> Iterator[Block | None]:
    who = player.who
    lp, spend = scores.lp(who, player.campaign.rules), Panel("Spend LP", partial(_spending, player))
    yield Row("Spend LP…", "On skills, stats and abilities", spend, f"{lp} LP", "chevrons-up", is_lit=lp > 0)
    yield plan_card(player, Panel("Plan a purchase", partial(_planning, player)))
    yield _ledger(player)
    yield identity_card(player, text_field("Story", who.story, partial(type_story.request, who.id), 5))
    yield waiver_card(player)
