"""`cards simulate`."""

import json
from collections import Counter
from pathlib import Path

import click

from toolchain.cli.tables import fault_diagnostic, load_playable, parse_options, player_count
from toolchain.diagnostics import ContentError
from toolchain.engine import SavedGame
from toolchain.playtest.bots import BOTS
from toolchain.playtest.match import Setup, keys_of, play_match


@click.command()
@click.argument("game")
@click.option("--games", type=click.IntRange(1), default=100)
@click.option("--players", type=int)
@click.option("--seed", type=int, default=1)
@click.option("--bot", type=click.Choice(BOTS), default="random")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE")
@click.option("--check", is_flag=True, help="Test the invariants at every choice.")
@click.option("--json", "as_json", is_flag=True)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="build")
def simulate(
    game: str,
    games: int,
    players: int | None,
    seed: int,
    bot: str,
    options: tuple[str, ...],
    check: bool,
    as_json: bool,
    out: Path,
) -> None:
    """Let bots play a game many times."""
    playable = load_playable(game)
    rules = playable.rules
    setup = Setup((bot,) * player_count(rules, players), parse_options(rules, options), check)
    matches = [play_match(rules, setup, seed * 1_000_000 + index) for index in range(games)]
    outcomes = [match.outcome for match in matches if match.outcome]
    played = {design for match in matches for design, _ in match.usage.played}
    summary = {
        "games": len(outcomes),
        "decisions": sum(match.decisions for match in matches),
        "timeouts": sum(outcome.timeout for outcome in outcomes),
        "endings": Counter(outcome.ending for outcome in outcomes),
        "wins_by_seat": [
            sum(seat + 1 in outcome.winners for outcome in outcomes)
            for seat in range(setup.players)
        ],
        "never_played": [design for design in rules.table["designs"] if design not in played],
    }
    click.echo(json.dumps(summary, indent=None if as_json else 1))
    faults = {match.fault: match for match in reversed(matches) if match.fault}
    diagnostics = []
    for fault, match in faults.items():
        keys = keys_of(rules, setup, match)
        saved = SavedGame(rules, setup.players, match.seed, dict(setup.options), keys)
        file = out / rules.table["game"] / "faults" / f"{match.seed}.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(saved.to_bytes())
        diagnostics.append(fault_diagnostic(fault, playable.folder, f"cards replay {file}"))
    if diagnostics:
        raise ContentError(*diagnostics)
