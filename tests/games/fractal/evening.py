"""Where the evening ends, in the window and without one."""

from skybuilder.games.fractal.growth import growth, themes

EXPECTED = {
    # Grit, xp by theme, the last tag of the second theme, extra tags and hindrances.
    "Ada": (1, [0, 0, 0], "Patient", ["Warrant"], []),
    "Bo": (3, [0, 2, 0], "Lies", [], []),
    # Boxes marked and in all, which tags are favored, and loot.
    "Bailiff": (3, 3, [True, False], []),
}


def _names(entries):
    return [entry.name for entry in entries]


def numbers(campaign):
    heroes = {
        h.name: (
            h.grit,
            [t.xp for t in themes(h)],
            growth(h).themes[1].tag_names[-1],
            _names(h.extras),
            h.hindrances,
        )
        for h in campaign.characters
    }
    return heroes | {
        f.name: (f.marked, f.track, [tag.favored for tag in f.knacks], _names(f.extras))
        for f in campaign.npcs
    }
