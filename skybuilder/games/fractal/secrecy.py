"""Who sees what in Fractal."""

from skybuilder.games.fractal import content, model
from skybuilder.model.who_sees import Secrecy, WhoSees


def _state(foe: model.Foe, campaign: object) -> str:
    """Whether any box is marked shows, and never how many are left."""
    if foe.is_overcome:
        return "overcome"
    if any(each.effect.is_wound for each in foe.hindrances):
        return "hurt"
    return "in trouble" if foe.marked or foe.hindrances else "unhurt"


SECRECY = Secrecy(
    {
        content.ExtraIdea: WhoSees("kind"),
        content.Hindrance: WhoSees("effect source"),
        content.ThemeIdea: WhoSees("kind category setting tags flaws"),
        model.Advance: WhoSees("id gain target summary paid copied old_tag tag theme"),
        model.ExtraTag: WhoSees("xp given_up source"),
        # A threat that is inflicted becomes a copy on its victim's sheet, and is read there.
        model.Foe: WhoSees(figures="concept knacks threats track marked hindrances extras tokens"),
        model.Hero: WhoSees(
            "concept story starting_themes advances extras hindrances grit tokens plan picks"
        ),
        model.PlannedAdvance: WhoSees("gain target target_name name old_tag theme"),
        model.Reflection: WhoSees("outcome target"),
        model.Rules: WhoSees(
            "setting pitch starting_themes starting_tags currencies worst_wound_only grit_per_roll"
        ),
        model.Stash: WhoSees("extras tokens"),
        model.Tag: WhoSees("id name favored"),
        model.Theme: WhoSees("category tags flaw xp cracks example"),
    },
    _state,
)
