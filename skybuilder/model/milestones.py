"""What a recap tells. A game lists the `Mark`s that hold just now, and a change in them is a `Milestone`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from pydantic import ConfigDict

from skybuilder.model.base import Model


class Matter(StrEnum):
    FALL = "fall"  # Going down, and getting up again.
    END = "end"  # Death or retirement.
    ADVANCE = "advance"
    PLACE = "place"
    JOB = "job"
    MEETING = "meeting"
    CLOCK = "clock"
    LOOT = "loot"  # Its words are the goods, and `link` and `name` are the taker's.


@dataclass(frozen=True)
class Mark:
    """Something that holds of a record or of the party. Its words follow a name: "passed out"."""

    matter: Matter
    key: str  # The same for as long as it holds, and unique in its list.
    begins: str = ""
    ends: str = ""  # Without these words, an advance that goes was withdrawn, and is struck from the recap.
    owed: str = ""  # The open thread, while it holds: "has a trauma to choose".
    link: str = ""  # The id of what "{}" stands for in its words.
    name: str = ""  # What that is called.


class Milestone(Model):
    """Or an open thread. Those of an entry's public part are made from the players' view."""

    model_config = ConfigDict(frozen=True)

    matter: Matter
    words: str
    subject: str = ""  # A record's id. Without one, the words are a whole sentence.
    who: str = ""  # That record's name at the time.
    key: str = ""
    link: str = ""
    name: str = ""
    withdraws: bool = False  # It takes back the earlier one that has its key.


def milestone(mark: Mark, words: str, subject: str, who: str, *, withdraws: bool = False) -> Milestone:
    return Milestone(
        matter=mark.matter,
        words=words,
        subject=subject,
        who=who,
        key=mark.key,
        link=mark.link,
        name=mark.name,
        withdraws=withdraws,
    )


def passed(before: Sequence[Mark], after: Sequence[Mark], subject: str, who: str) -> Iterator[Milestone]:
    """A fall's end is not told where another state, or death, takes its place."""
    was, now = ({mark.key: mark for mark in marks} for marks in (before, after))
    begun = [mark for key, mark in now.items() if key not in was and mark.begins]
    is_replaced = any(mark.matter in (Matter.FALL, Matter.END) for mark in begun)
    for mark in (mark for key, mark in was.items() if key not in now):
        if mark.ends and not (is_replaced and mark.matter is Matter.FALL):
            yield milestone(mark, mark.ends, subject, who)
        elif mark.matter is Matter.ADVANCE and not mark.ends and mark.begins:
            yield milestone(mark, mark.begins, subject, who, withdraws=True)
    yield from (milestone(mark, mark.begins, subject, who) for mark in begun)


DEAD = Mark(Matter.END, "dead", "died", "turned out to be alive")
RETIRED = Mark(Matter.END, "retired", "retired", "came out of retirement")
