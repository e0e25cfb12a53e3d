"""Guess Club: write six secret answers, match the others, and bet on how many matches there will be."""

from console.games.game import Game
from console.games.guess_club import commands, computer, pace, record, rules, state, story, view

GAME = Game(
    name=record.NAME,
    min_players=state.MIN_PLAYERS,
    max_players=state.MAX_PLAYERS,
    setup_type=commands.Setup,
    command_type=commands.AnyCommand,
    start=rules.start,
    apply=rules.apply,
    view=view.view,
    wait=pace.wait,
    computer_move=computer.move,
    result=rules.outcome,
    to_record=record.to_record,
    from_record=record.from_record,
    exposure=view.exposure,
    incidental=(commands.Hold,),
    story=story.story,
)
