"""Small pieces of English."""

import re
import unicodedata
from collections.abc import Iterable, Sized

_ACCENTS = re.compile("[\u0300-\u036f\u05b0-\u05bd\u064b-\u0652]")  # With Hebrew and Arabic vowel marks.
# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)
_TITLE = re.compile(
    r"(the|mrs?|ms|mx|miss|dr|doc|doctor|professor|sir|dame|lord|lady|madam|master|old|young|little|big"
    r"|brother|sister|father|mother|aunt|uncle|reverend|captain|capt|commander|major|colonel|general"
    r"|lieutenant|lt|sergeant|sgt|corporal|private|inspector|constable|agent)\.?",
    re.IGNORECASE,
)


def count(number: int, noun: str, plural: str = "") -> str:
    """'1 dot', '2 dots'."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    """'+2', '−1' with a real minus sign, '0'."""
    return f"{number:+}".replace("-", "−") if number else "0"


def numeral(number: int) -> str:
    """'2', '−1' with a real minus sign."""
    return str(number).replace("-", "−")


def listed(items: Iterable[str], last: str = "and") -> str:
    """'a, b and c'."""
    parts = list(items)
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def for_party(step: str, who: Sized) -> str:
    """'Rest' for one character, 'Party rest' for more."""
    return step if len(who) == 1 else f"Party {step[0].lower()}{step[1:]}"


def dotted(*parts: str) -> str:
    """'she/her · Level 1', leaving out what is empty."""
    return " · ".join(part for part in parts if part)


def in_lines(*parts: str) -> str:
    """A line for each, leaving out what is empty."""
    return "\n".join(part for part in parts if part)


def names_in(text: str) -> list[str]:
    """'Mana; clues,, mana' gives Mana and clues."""
    names: dict[str, str] = {}
    for name in text.replace(";", ",").split(","):
        names.setdefault(name.strip().casefold(), name.strip())
    return [name for name in names.values() if name]


def folded(text: str) -> str:
    """For searching: without letter case or accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def reading_order(text: str) -> tuple[list[str], str]:
    """A sort key that gives 'archery, Étiquette, Rat 2, Rat 10, Zoology'."""
    letters = folded(text.strip()).translate(_PLAIN_LETTERS)
    return re.sub("[0-9]+", lambda digits: digits[0].rjust(20, "0"), letters).split(), text


def untaken(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, and otherwise with the next number: 'Rat 3' after 'Rat 2'."""
    others = {other.casefold() for other in taken}
    if name.casefold() not in others:
        return name
    stem = re.sub(r" [0-9]{1,6}$", "", name)
    pattern = re.compile(rf"{re.escape(stem.casefold())} ([0-9]{{1,6}})")
    numbers = (int(found[1]) for other in others if (found := pattern.fullmatch(other)))
    return f"{stem} {max(numbers, default=1) + 1}"


def shortened(text: str, length: int) -> str:
    """One line of at most `length` characters."""
    line = " ".join(text.split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def whole_number(text: str) -> int | None:
    """The number that `signed` or `str` wrote, if the text is nothing more."""
    return int(text.replace("−", "-")) if re.fullmatch(r"[+−-]?(0|[1-9][0-9]{0,14})", text) else None


def first_name(name: str) -> str:
    """Past any title or article: "Emeka" for "Dr Emeka Lovelace". A name that is all titles stays whole."""
    return next((word for word in name.split() if not _TITLE.fullmatch(word)), name)


def shorter_names(name: str, *, always: bool = False) -> list[str]:
    """The name, then ever fewer of its last words if it ends in a number: "Raider 1".

    A kind and a noun are cut so too: "Scav lookout", "Lookout". Somebody's is not: "Sayle's man".
    With `always`, any name is cut so, as a ship's is: "Patient Heron", "Heron".
    """
    words = name.split()
    always |= len(words) == 2 and words[1].islower() and not words[0].endswith(("'s", "’s"))
    end = len(words) - 1 if words and words[-1].isdigit() else len(words) * always
    tails = (" ".join(words[start:]) for start in range(1, end))
    return [name, *(tail[0].upper() + tail[1:] for tail in tails)]


def name_within(name: str, length: int) -> str:
    """The first of its `shorter_names` that is no longer, or else cut short. A copy keeps its number."""
    names = shorter_names(name)
    rest, _, number = names[-1].rpartition(" ")
    ending = f" {number}" if rest and number.isdigit() and len(number) < length // 2 else ""
    cut = shortened(names[-1].removesuffix(ending), length - len(ending)) + ending
    return next((" ".join(each.split()) for each in names if len(each) <= length), cut)
