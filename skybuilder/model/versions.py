"""What each copy of a character knows of the others, and so which side has changed what.

A character that leaves a campaign takes along a version of itself, and the latest version that this campaign
had seen from every other. The sender stores nothing: its own version comes back with the character.
"""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto

from skybuilder.model.base import Model, new_id

Holding = tuple[str, int]  # A hash of all but its amount, and that amount.


class Version(Model):
    """A character as it once left a campaign."""

    source: str  # The id of that campaign.
    solo: bool
    at: int  # Microseconds. It is later than all that its source had seen, whatever the clocks say.
    digests: dict[str, str]  # By section.
    knew: dict[str, int] = {}  # The `at` of the latest version that it had seen from each campaign.
    goods: dict[str, dict[str, Holding]] = {}  # By section and thing, so that changes to both can be joined.

    def follows(self, other: "Version") -> bool:
        return self.knew.get(other.source, -1) >= other.at


class Changed(Enum):
    """Where a section that differs was changed since the last exchange."""

    HERE = auto()
    THERE = auto()
    BOTH = auto()
    UNKNOWN = auto()  # The copies have no version in common, or their past can be read in two ways.


def renaming(digests: Mapping[str, str]) -> Version:
    """No departure, but a record that travels with them: the new digest for each that an upgrade changed."""
    return Version(source=f"upgrade {new_id()}", solo=False, at=0, digests=dict(digests))


def _departures(versions: Iterable[Version]) -> list[Version]:
    return [version for version in versions if version.at]


def _knowing(seen: Iterable[Version]) -> dict[str, int]:
    return {version.source: version.at for version in _departures(seen)}


def stamped(
    seen: Sequence[Version],
    source: str,
    solo: bool,
    digests: Mapping[str, str],
    at: int | None = None,
    goods: Mapping[str, dict[str, Holding]] | None = None,
) -> list[Version]:
    """The versions that a character takes along on leaving the campaign `source`, now or `at` that time."""
    knew = _knowing(seen)
    at = max(time.time_ns() // 1000 if at is None else at, max(knew.values(), default=0) + 1)
    own = Version(source=source, solo=solo, at=at, digests=dict(digests), knew=knew, goods=dict(goods or {}))
    return latest([*seen, own])


def latest(versions: Iterable[Version]) -> list[Version]:
    """One from each campaign, oldest first."""
    by_source = {version.source: version for version in sorted(versions, key=lambda version: version.at)}
    return sorted(by_source.values(), key=lambda version: version.at)


def up_to_date(versions: Iterable[Version], others: Iterable[Version] = ()) -> list[Version]:
    """The departures among `versions`, with their digests as the upgrades on either side have left them."""
    versions = list(versions)
    renamed = {was: now for v in (*versions, *others) if not v.at for was, now in v.digests.items()}
    return [
        version.model_copy(update={"digests": {k: renamed.get(d, d) for k, d in version.digests.items()}})
        for version in _departures(versions)
    ]


def _could_follow(knew: Mapping[str, int], version: Version) -> bool:
    """Whether a copy that knows that much has seen all that the version had. An undo or a restore forgets."""
    return all(knew.get(source, -1) >= at for source, at in version.knew.items() if source != version.source)


class SharedHistory:
    """What two copies of a character have in common, and what only one of them may have been through.

    `ours` are the versions that the campaign `here` has seen. `theirs` came with the character, its own last.
    """

    def __init__(self, here: str, ours: Sequence[Version], theirs: Sequence[Version]) -> None:
        seen, knew = {version.source: version for version in ours}, _knowing(ours)
        common = []
        for version in theirs:
            if version.source == here and _could_follow(knew, version):
                common.append(version)
            elif other := seen.get(version.source):
                early, late = sorted((version, other), key=lambda each: each.at)
                if _could_follow(late.knew, early):
                    common.append(early)
        # The latest that both have grown from. There are several once files have crossed in the post.
        self.shared = [version for version in common if not any(each.follows(version) for each in common)]
        self.stale = bool(theirs) and theirs[-1] in self.shared  # We sent it, or have had it or a later one.
        self._since_here: list[Version] = []
        self._since_there: list[Version] = []
        if theirs and not self.stale:
            reached = _knowing(common)
            only_ours, only_theirs = (
                [version for version in side if version.at > reached.get(version.source, 0)]
                for side in (ours, theirs[:-1])
            )
            self._since_here = only_ours + _perhaps_own(only_theirs, ours)
            self._since_there = only_theirs + _perhaps_own(only_ours, theirs[:-1])

    def goods_before(self, section_key: str) -> Mapping[str, Holding] | None:
        """What both have grown from. None unless that is certain, and was kept."""
        is_certain = len(self.shared) == 1 and not (self.stale or self._since_here or self._since_there)
        return self.shared[0].goods.get(section_key) if is_certain else None

    def who_changed(self, digest_in: Callable[[Version], str], ours: str, theirs: str) -> Changed:
        """For a section whose digests differ. A side that left it and came back has changed it too."""
        before = set(map(digest_in, self.shared))
        if not before:
            return Changed.UNKNOWN
        if (ours in before) == (theirs in before):
            return Changed.BOTH
        verdict, unchanged, since = (
            (Changed.THERE, ours, self._since_here)
            if ours in before
            else (Changed.HERE, theirs, self._since_there)
        )
        return verdict if all(digest_in(version) == unchanged for version in since) else Changed.UNKNOWN


def _perhaps_own(versions: Iterable[Version], seen: Sequence[Version]) -> list[Version]:
    """Those that a campaign which has `seen` that much may have sent itself, before a copy gave it a new id.

    It did not if the last that it has from their source came to it directly, as when the copy was made.
    """
    direct = {version.source for version in seen if not any(each.follows(version) for each in seen)}
    return [each for each in versions if each.source not in direct and _could_follow(_knowing(seen), each)]
