from contextlib import suppress

from skybuilder.basics.dice import roll
from skybuilder.basics.errors import NotPossible
from skybuilder.games.fractal.actions import advancement
from skybuilder.games.fractal.actions.extras import gain_extra, give_up_extra, put_first
from skybuilder.games.fractal.actions.flaws import accept_flaw, refuse_flaw
from skybuilder.games.fractal.actions.hindrances import recover, suffer
from skybuilder.games.fractal.actions.sessions import reflect, reset_grit
from skybuilder.games.fractal.content import Category, ExtraIdea, Hindrance
from skybuilder.games.fractal.growth import growth
from skybuilder.games.fractal.model import Outcome, Reflection, Tag, Theme
from skybuilder.games.fractal.play.risks import risk_roll
from skybuilder.games.fractal.play.rules import PLAY
from skybuilder.games.fractal.tallies import set_tokens
from skybuilder.play.rules import STASH
from skybuilder.play.script import Answers, Play, Waiting

NOT_TEXT = {"example", "target", "old_tag", "source"}


def new_theme(first="Salt", favored=True):
    tags = [Tag(name=first, favored=favored), Tag(name="Rope"), Tag(name="Tar")]
    return Theme(name="Sailor", text="Went to sea.", category=Category.EXPERTISE, tags=tags, flaw="Seasick")


def one(rng, things):
    if not things:
        raise NotPossible("There is none.")
    return rng.choice(things)


def theme(hero, rng):
    return one(rng, growth(hero).themes).theme.id


def tag(hero, rng):
    grown = one(rng, growth(hero).themes)
    return grown.theme.id, one(rng, grown.tags).id


def extra(hero, rng):
    return one(rng, growth(hero).extras)


def reflection(hero, rng):
    outcome = rng.choice(list(Outcome))
    target = extra(hero, rng).id if outcome is Outcome.EXTRA_XP else theme(hero, rng)
    return Reflection(outcome=outcome, target=target)


def promote(draft, hero, rng):
    chosen = extra(hero, rng)
    advancement.promote_extra(hero, chosen.id, new_theme(chosen.name, favored=False))


def stash(draft, hero, rng):
    giver, taker = rng.sample([hero.id, STASH], 2)
    PLAY.goods.move(draft, giver, taker, one(rng, list(PLAY.goods.held(draft.campaign, giver))).key, 1)


def risk(draft, hero, rng):
    """Throws whatever the roll asks for, once the pool is known."""
    risky, answers = risk_roll(hero.id, tag(hero, rng)[1]), Answers()
    answers.tick(risky.ticked)
    with suppress(Waiting):
        risky.script(planned := Play(draft, answers))
    throw = planned.steps[-1]
    answers.faces = {throw.place(i): roll(rng, pool.dice) for i, pool in enumerate(throw.pools)}
    risky.script(Play(draft, answers))


MOVES = [
    lambda d, h, r: accept_flaw(h, theme(h, r)),
    lambda d, h, r: refuse_flaw(h, theme(h, r)),
    lambda d, h, r: reset_grit(h),
    lambda d, h, r: reflect(h, [reflection(h, r), reflection(h, r)]),
    lambda d, h, r: gain_extra(h, r.choice(d.content.all(ExtraIdea))),
    lambda d, h, r: put_first(h, extra(h, r).id),
    lambda d, h, r: give_up_extra(h, extra(h, r).id),
    lambda d, h, r: suffer(h, r.choice(d.content.all(Hindrance))),
    lambda d, h, r: recover(h, [one(r, h.hindrances).id]),
    lambda d, h, r: set_tokens(h, "Mana", r.randrange(4)),
    lambda d, h, r: advancement.add_tag(h, theme(h, r), f"Trick {r.randrange(99)}"),
    lambda d, h, r: advancement.swap_tag(h, *tag(h, r), f"Knack {r.randrange(99)}"),
    lambda d, h, r: advancement.favor_tag(h, *tag(h, r)),
    lambda d, h, r: advancement.replace_theme(h, theme(h, r), new_theme()),
    lambda d, h, r: advancement.favor_extra(h, extra(h, r).id),
    lambda d, h, r: advancement.withdraw(h, one(r, h.advances).id),
    promote,
    stash,
    risk,
]


def fill(draft, hero):
    hero.concept, hero.story = "A wanderer", "Left home early."
    draft.edit_rules().currencies = ["Mana"]
    set_tokens(hero, "Mana", 3)
    gain_extra(hero, draft.content.take(ExtraIdea, "fast-horse"))
    suffer(hero, draft.content.take(Hindrance, "deep-cut"))
    suffer(hero, draft.content.take(Hindrance, "blinded"))
    first, second, _ = hero.starting_themes
    advancement.add_tag(hero, first.id, "Whistles", copied=True)
    advancement.replace_theme(hero, second.id, new_theme(), copied=True)


WEAR = {"grit": 5}
