"""What the back of an adventurer's sheet holds."""

from skybuilder.exports.back_page import SIZE, figures_table, listing, meanings
from skybuilder.exports.sheet_parts import marked
from skybuilder.games.nightsky.content import USES, Attribute, Points, Wound, loss_words
from skybuilder.games.nightsky.model import Adventurer, Night, Rules
from skybuilder.games.nightsky.resolver import chance_to_pass
from skybuilder.games.nightsky.worked_out import lowest_pass
from skybuilder.model.base import Origin
from skybuilder.model.content import Content
from skybuilder.play.odds import percent
from skybuilder.printing import kit
from skybuilder.printing.kit import Panel, Text, bold, muted

_RESULTS = {
    "Greater effect:": "beat the target by 6 or more.",
    "Success:": "beat it by 1 to 5.",
    "Failure:": "match it, or fall short by up to 4.",
    "Worse failure:": "fall short by 5 or more.",
    "Conditions": "move the target by 2 each: down if they favour you, up if not.",
    "At 0": "an attribute cannot be used, and at vitality 0 you die.",
}
_FIGHT = {
    "Strike": "with strength, within reach. Beat their defence to wound, and by 5 for the worse wound.",
    "Shoot or throw": "with dexterity, at −2 for each full range increment.",
    "A missed shot": "hits someone near the target if a test beats 5: by our ruling, on 16 or more.",
    "Go in recklessly:": "beat 10 with presence for +2 to hit. Your defence drops by 5 more.",
    "Hold back": "by 1, 2 or 5, named before you roll.",
    "Defend": "with dexterity: −2 just after you attack, −5 if you do not defend, and −5 more if unaware.",
    "Take turns": "by a dexterity test each round, highest first.",
}


def _targets(rules: Rules) -> dict[str | kit.Run, int]:
    """The campaign's difficulties or, if it has none, some round numbers."""
    table, origin = rules.difficulties()
    named: dict[str | kit.Run, int] = {marked(f"{name.title()} {n}", origin): n for name, n in table.items()}
    return named or {f"Target {target}": target for target in (5, 10, 15, 20)}


def _need(score: int, target: int) -> Text:
    face = lowest_pass(score, target) if score else None
    if face is None:
        return Text(muted("–"), size=SIZE, align="center")
    return Text(
        bold(f"{face}+"), " ", muted(percent(chance_to_pass(score, target))), size=SIZE, align="center"
    )


def targets_table(rules: Rules) -> kit.Table:
    targets, scores = _targets(rules), range(3, 19)
    rows: list[list[kit.Content]] = [
        [name, *(str(lowest_pass(score, target) or "–") for score in scores)]
        for name, target in targets.items()
    ]
    return figures_table(["Attribute", *map(str, scores)], rows, 3.5)


def wound_text(wound: Wound, points: Points, size: float = 8.5, *, described: bool = True) -> Text:
    """With the points that it takes. For one of the author's, the Starter sign goes on those."""
    parts: list[str | kit.Run] = [bold(marked(wound.name, wound.origin))]
    if points:
        origin = Origin.STARTER if wound.origin is Origin.RULEBOOK else Origin.YOURS
        parts += [" ", muted(marked(loss_words(points), origin))]
    parts += [muted(f"{' ·' if points or place else ''} {each}") for place, each in enumerate(wound.effects)]
    return Text(*parts, f" {wound.text}".rstrip() if described else "", size=size)


def wound_texts(content: Content, rules: Rules) -> list[kit.Content]:
    return [wound_text(wound, rules.losses(wound), 7.5) for wound in content.all(Wound)]


def back_page(hero: Adventurer, campaign: Night, content: Content) -> list[kit.Content]:
    rules, targets = campaign.rules, _targets(campaign.rules)
    rows: list[list[kit.Content]] = [
        [
            Text(bold(f"{each.title()} {hero.best(each) or ''}"), f" {USES[each]}", size=SIZE),
            *(_need(hero.best(each), target) for target in targets.values()),
        ]
        for each in Attribute
    ]
    growth = (
        "NightSky has no levels and no experience. Attributes rise and fall with what you choose to do, and "
        "wounds heal, as the referee rules."
    )
    return [
        Panel("Ways to advance", Text(growth, size=SIZE), frame="tint"),
        Panel(
            "Your attributes",
            figures_table(["At your best", *targets], rows, 3),
            note="the d20 that you need",
            frame="open",
        ),
        Panel(
            "When an attribute changes", targets_table(rules), note="the lowest d20 that passes", frame="open"
        ),
        meanings("What a test means", _RESULTS),
        meanings("In a fight", _FIGHT) if rules.combat else None,
        listing("Wounds", wound_texts(content, rules)),
    ]
