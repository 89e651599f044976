"""What stands for someone in lists, on tokens and on cards: a picture, or an emblem in a colour."""

from skybuilder.basics.frozen import frozen


@frozen
class Colour:
    name: str
    bright: str  # "#rrggbb", for a dark ground.
    deep: str  # For a light ground, and for paper.


COLOURS = {
    colour.name: colour
    for colour in (
        Colour("teal", "#4fd1c5", "#0b6b64"),
        Colour("orange", "#fb9a4b", "#9c4508"),
        Colour("violet", "#b79cff", "#6438c2"),
        Colour("green", "#6fd67f", "#1d6b2c"),
        Colour("rose", "#ff94b8", "#ad1f56"),
        Colour("blue", "#7fa8ff", "#2450b8"),
        Colour("gold", "#eccb4e", "#765c00"),
        Colour("magenta", "#ea8cf0", "#92219b"),
        Colour("sky", "#6ccbf5", "#09628c"),
        Colour("red", "#ff7f73", "#b3241b"),
        Colour("lime", "#b9d957", "#50660a"),
        Colour("slate", "#b4bfd0", "#4a5568"),
    )
}

CORNER = 0.24  # The radius of a foe's corners, as a share of its side.
INITIALS = "initials"  # As a record's `emblem`, it asks for letters even where the role has an emblem.
# Lucide's names. After a colon comes what one is called on screen, if not by that name.
_EMBLEMS = """
    sword swords axe bow-arrow:bow crosshair target bomb hand-fist:fist biceps-flexed:muscle shield
    shield-half:badge crown flag scale:scales gavel castle venetian-mask:mask drama:masks eye binoculars
    search:magnifier key-round:key footprints compass anchor sailboat:ship rocket car tent house coins gem
    book-open:book scroll feather palette music message-circle:speech handshake users:crowd heart
    heart-pulse:pulse flask-conical:flask wrench hammer cog cpu:chip bot:robot wand-sparkles:wand sparkles
    flame zap:lightning sun moon star droplet:drop mountain leaf hourglass lightbulb church skull ghost
    paw-print:paw dog cat bird bug worm:serpent fish rat dices:dice
    radio pickaxe ship-wheel:wheel wheat beer snowflake atom lock bell train-front:locomotive
"""
EMBLEMS = {each.split(":")[0]: each.split(":")[-1] for each in _EMBLEMS.split()}


@frozen
class Face:
    """Drawn as the first that it has of `picture`, `emblem` and `initials`, in a ring of its colour."""

    initials: str
    colour: Colour
    emblem: str = ""  # One of `EMBLEMS`.
    picture: bytes | None = None  # A JPEG. One that is not square shows its `square_of`.
    is_foe: bool = False  # Every NPC is a rounded square, and whoever is the players' is round.

    @property
    def description(self) -> str:
        """In words, such as "anchor in teal"."""
        shown = "picture" if self.picture else EMBLEMS.get(self.emblem, INITIALS)
        return f"{shown} in {self.colour.name}"


def square_of(width: float, height: float) -> tuple[float, float, float]:
    """Left, top and side of a picture's largest square: in the middle, and near the top, where faces are."""
    side = min(width, height)
    return (width - side) / 2, (height - side) / 4, side


def initials_of(name: str) -> str:
    """A numbered copy has its number: "P2" for "Port Guard 2", or "12"."""
    words = [word for word in name.split() if word[0].isalnum()]
    if words[1:] and words[-1].isdecimal() and len(words[-1]) <= 2:
        return (words[0][0].upper() + words[-1])[-2:]
    return "".join(word[0] for word in words[:2]).upper() or "?"
