"""`skybuilder forecast`."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skybuilder.basics.errors import FileError, NotPossible
from skybuilder.basics.words import dotted, listed
from skybuilder.games import INFOS
from skybuilder_ui.cli.options import game_id, whole
from skybuilder_ui.cli.output import plain

if TYPE_CHECKING:
    from skybuilder.forecast.estimate import Estimate
    from skybuilder.forecast.scene import SceneSnapshot
    from skybuilder.model.board import Encounter
    from skybuilder.model.campaign import Campaign

HELP = "estimate how a fight or a scene is likely to go"
MOST_FIGHTS = 1_000_000
_EVERY_GAME = "all"


def _seed(text: str) -> str:
    return text.strip().encode(errors="replace").decode()  # An argument need not be valid Unicode.


def describe(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("file", type=Path, nargs="?", metavar="FILE")
    what.add_argument(
        "--starter",
        type=game_id,
        nargs="?",
        const=_EVERY_GAME,
        choices=[*INFOS, _EVERY_GAME],
        metavar="GAME",
        help="print how four new characters fare against four generated foes of each strength",
    )
    parser.add_argument(
        "--encounter", metavar="NAME", help="default: the running one, or else the first prepared with foes"
    )
    parser.add_argument(
        "--fights", type=whole(1, MOST_FIGHTS), default=1000, metavar="N", help="default: 1000"
    )
    parser.add_argument("--seed", type=_seed, default="0", metavar="S", help="another seed, other dice")
    parser.add_argument("--json", action="store_true", help="print it as JSON")


def run(arguments: Namespace) -> int:
    if arguments.starter and arguments.encounter is not None:
        raise NotPossible("--encounter names one in a FILE, so it does not go with --starter.")
    (_starter if arguments.starter else _encounter)(arguments)
    return 0


def _chosen(campaign: Campaign[Any, Any, Any], name: str | None, path: Path) -> Encounter:
    from skybuilder.forecast.scene import has_scenes
    from skybuilder.model.board import Stage

    with_clocks = {clock.encounter for clock in campaign.board.clocks if has_scenes(campaign.game)}
    turn = (Stage.RUNNING, Stage.PREPARED, Stage.OVER)
    encounters = sorted(campaign.board.encounters, key=lambda each: turn.index(each.stage))
    if name is None:
        ahead = (each for each in encounters if each.stage is not Stage.OVER)
        found = [each for each in ahead if campaign.foes(each.id) or each.id in with_clocks]
        what = "foes or clocks" if has_scenes(campaign.game) else "foes"
        lack = f"no running or prepared encounter with {what}"
    else:
        found = [each for each in encounters if each.title.casefold() == name.strip().casefold()]
        lack = f"no encounter called “{name}”"
    if not found:
        others = listed(f"“{each.title}”" for each in encounters) or "none"
        raise FileError(f"{path} has {lack}. It has {others}.")
    return found[0]


def _figures(estimate: Estimate, margin: float) -> dict[str, object]:
    return {
        "fights": estimate.fights,
        "party_wins": estimate.party_wins,
        "margin": round(margin, 4),
        "stalled": estimate.stalled,
        "rounds": estimate.rounds,
        "rounds_range": estimate.rounds_range,
        "ammo": estimate.spent(),
    }


def _encounter(arguments: Namespace) -> None:
    from skybuilder.forecast import wording
    from skybuilder.forecast.fights import forecast, tactics
    from skybuilder.forecast.scene import has_scenes, scene_at
    from skybuilder.forecast.snapshot import snapshot_of
    from skybuilder.storage.campaign_file import CampaignFile

    table = CampaignFile(arguments.file).table
    encounter = _chosen(table.campaign, arguments.encounter, arguments.file)
    if has_scenes(table.campaign.game):
        _scene(scene_at(table, encounter.id), encounter.title, as_json=arguments.json)
        return
    snapshot = snapshot_of(table, encounter.id)
    estimate = forecast(snapshot, arguments.fights, arguments.seed)
    if arguments.json:
        more = {"characters": list(map(vars, estimate.fates)), "tactics": tactics(snapshot)}
        print(json.dumps({"encounter": encounter.title, **_figures(estimate, estimate.margin), **more}))
        return
    fights = f"{estimate.fights:,} fight{'s' * (estimate.fights > 1)}"
    print(plain(f"{encounter.title}: an estimate from {fights}"))
    print(f"The party wins {wording.chance_text(estimate)}. It takes {wording.rounds_text(estimate)}.")
    if estimate.stalls:
        print(f"It stalls in {wording.share(estimate.stalled)}.")
    for fate in estimate.fates:
        print(
            f"  {plain(fate.name)}: "
            + dotted(f"drops {wording.share(fate.drops)}", wording.spending_text(fate))
        )
    print("Tactics:", *tactics(snapshot), sep="\n  ")


def _scene(scene: SceneSnapshot, title: str, *, as_json: bool) -> None:
    from skybuilder.forecast import wording
    from skybuilder.forecast.scene import assumptions
    from skybuilder.forecast.scene_outlook import outlook

    found = outlook(scene)
    if as_json:
        told = {
            "encounter": title,
            "rolls": found.rolls,
            "rolls_range": found.rolls_range,
            "consequences": found.consequences,
            "costs": found.costs,
            "clocks": [{"name": g.name, "segments": g.segments, "rolls": rolls} for g, rolls in found.goals],
            "characters": list(map(vars, found.tolls)),
            "risk_of": found.risk_of,
            "assumptions": assumptions(scene),
        }
        print(json.dumps(told))
        return
    print(plain(f"{title}: an estimate"))
    print(f"It takes {wording.rolls_text(found)}.")
    for goal, rolls in found.goals:
        print(f"  {plain(goal.name)}: {goal.segments} to fill, in {rolls:.1f} rolls")
    print(f"It costs {wording.cost_text(found)}.")
    for toll in found.tolls:
        risk = f"{found.risk_of} {wording.share(toll.risk)}"
        print(f"  {plain(toll.name)}: {dotted(toll.pool, wording.amounts_text(toll.costs), risk)}")
    print("Assumptions:", *assumptions(scene), sep="\n  ")


def _starter(arguments: Namespace) -> None:
    from skybuilder.forecast import wording
    from skybuilder.forecast.snapshot import has_fights, require_fights
    from skybuilder.forecast.strengths import starter_strengths

    games = list(filter(has_fights, INFOS)) if arguments.starter == _EVERY_GAME else [arguments.starter]
    require_fights(games[0])
    rows = (
        (game, row) for game in games for row in starter_strengths(game, arguments.fights, arguments.seed)
    )
    if arguments.json:
        told = [
            {"game": game, "strength": row.label, **_figures(row.estimate, row.margin)} for game, row in rows
        ]
        print(json.dumps(told))
        return
    print("| Game | Four foes | Party wins | Rounds |\n|---|---|---|---|")
    for game, row in rows:
        wins = f"{wording.share(row.estimate.party_wins)} {wording.give_or_take(row.margin)}"
        print(f"| {INFOS[game].title} | {row.label} | {wins} | {row.estimate.rounds:.1f} |", flush=True)
