"""`frozen` against the dataclass that it stands in for."""

from copy import deepcopy
from dataclasses import KW_ONLY, FrozenInstanceError, asdict, dataclass, field, replace
from functools import cached_property

import pytest
from pydantic import TypeAdapter

from skybuilder.basics.frozen import frozen


@pytest.fixture(params=[frozen, dataclass(frozen=True)], ids=["ours", "Python's"])
def make(request):
    return request.param


@pytest.fixture
def die(make):
    @make
    class Die:
        sides: int
        marks: tuple[str, ...] = field(default_factory=tuple)
        _: KW_ONLY
        note: str = field(default="", compare=False, repr=False)

        @cached_property
        def mean(self):
            return (self.sides + 1) / 2

    return Die


def test_it_compares_by_type_and_fields(make, die):
    @make
    class Named(die):
        name: str = ""

    assert die(6) == die(6, (), note="Mine") != die(8)
    assert die(6) not in (Named(6), (6, ()))
    assert Named(6, name="Red") != Named(6, name="Blue")
    assert len({die(6), die(6, note="Mine"), die(8)}) == 2


def test_it_refuses_changes_but_keeps_what_it_works_out(die):
    six = die(6)
    for change in (lambda: setattr(six, "sides", 8), lambda: setattr(six, "other", 1)):
        with pytest.raises(FrozenInstanceError):
            change()
    with pytest.raises(FrozenInstanceError):
        del six.sides
    assert (six.mean, vars(six)["mean"], six) == (3.5, 3.5, die(6))


def test_it_is_a_dataclass_to_python_and_to_pydantic(die):
    six, adapter = die(6, note="Mine"), TypeAdapter(die)
    assert asdict(replace(six, sides=8)) == {"sides": 8, "marks": (), "note": "Mine"}
    assert adapter.validate_json(adapter.dump_json(six)) == deepcopy(six) == six
    assert repr(six).endswith("Die(sides=6, marks=())")
    with pytest.raises(TypeError, match="positional"):
        die(6, (), "Mine")


def test_without_eq_each_is_itself_alone():
    @frozen(eq=False, kw_only=True)
    class Rule:
        name: str

    assert len({Rule(name="Rest"), Rule(name="Rest")}) == 2


def test_a_post_init_is_refused():
    with pytest.raises(TypeError, match="Checked has a __post_init__"):

        @frozen
        class Checked:
            def __post_init__(self):
                pass


def test_a_field_that_is_no_argument_is_refused():
    with pytest.raises(TypeError, match="Counted has a field with init=False"):

        @frozen
        class Counted:
            count: int = field(default=0, init=False)
