"""Each code that the source builds from parts, and the values that each part can take.

Where the source has a type or a table for those values, they come from it, so that a new one is checked at once.
"""

import re
from pathlib import Path
from typing import get_args

import console
from console.app.games import rules, settings_format, specs
from console.dice import roll
from console.dice.roll_taker import _SPOILERS, Step
from console.games.guess_club.decks.reading import PACKS
from console.games.guess_club.play.choices import Group
from console.games.guess_club.rules import state as club
from console.games.guess_club.rules.commands import FORMS, RULINGS
from console.games.guessocracy.play.lessons import NAMES as LESSONS
from console.games.guessocracy.play.narration import MARGINS
from console.games.guessocracy.rules import state as election
from console.games.guessocracy.rules.commands import Die
from console.games.guessocracy.rules.tally import DIALS
from console.modes.finale.mode import _NAMES as FINALE_PAGES
from console.modes.setup.source import Kind as DiceSource
from console.modes.setup.wizard import STEPS
from console.table.room import Kind as SeatKind
from hardware.cameras.camera import Failure
from hardware.controls.pins import FaultKind
from hardware.system.power import Cause as SystemCause
from hardware.tv.sound_cards import Kind as CardKind
from vision.reading import COLOURS, Cause
from vision.watching.flaws import Flaw


def given_to(call, folder):
    """The first argument of each such call in a folder's source."""
    source = "".join(path.read_text(encoding="utf-8") for path in Path(console.__file__).parent.glob(f"{folder}/*.py"))
    found = re.findall(rf'\b{call}\(\s*"(\w+)"', source)
    assert found
    return found


def but(values, *left_out):
    return [value for value in values if value not in left_out]


GAMES, GROUNDS, KEYS = list(rules()), ["invalid", "different"], ["keys", "remote", "buttons"]
AWARDS, STEP_NAMES = given_to("best", "games/*/rules"), [step.name for step in STEPS]
SETTINGS = [setting for section in settings_format().schema.values() for setting in section.values()]
MENU_SETTINGS = {setting.key: setting.menu_steps for setting in SETTINGS if setting.menu_steps}
SHOWN_STEPS = but(Step, Step.DONE, Step.SPOILED)
ELECTION_STEPS = but(election.Phase, "survey", "reveal", "verdict", "over")  # the others have their own sections
FOLDERS = [spec.own_files.name for spec in specs()]
RANKINGS = given_to("Ranking", "**")
PHOTO_FAULTS = [*roll.FAULTS, "no_picture", "card"]

BUILT = {
    "audience.{}": [[*DIALS, "token"]],
    "audience.{}_short": [[*DIALS, "token"]],
    "award.{}": [AWARDS],
    "award.{}_for": [AWARDS],
    "ballot.{}": [but(get_args(SeatKind), "buttons")],
    "button.{}": [["roll", "back", *DIALS]],
    "camera.{}": [get_args(Failure)],
    "cards.check_{}": [Die.features],
    "cards.{}": [[*DIALS, "other"]],
    "club_tip.paper_{}": [["match", "showdown"]],
    "club_tip.{}": [but(club.Phase, "category", "proposal", "references", "writing", "paid", "fourth", "over")],
    "colour.{}": [COLOURS],
    "count_any.by_{}": [["camera", "phones", "hand", "screen"]],
    "dial.{}": [DIALS],
    "dial.{}_meaning": [DIALS],
    "dial.{}_size": [DIALS],
    "dial.{}_tie": [DIALS],
    "die_problem.{}": [but(Cause, Cause.EMPTY, Cause.MISSING, Cause.EXTRA, Cause.SIZES)],
    "fault.{}": [["stuck", "noisy"]],
    "fault.{}_several": [["stuck", "noisy"]],
    "fault.{}_back": [["pins", "camera", "tray"]],
    "fault.{}_lost": [["pins", "tray"]],
    "finale.right_{}": [range(3)],
    "finale.{}": [[*but(FINALE_PAGES.values(), "over"), "recap"]],
    "finale.{}_line": [[*but(FINALE_PAGES.values(), "over", "evening"), "recap"]],
    "fix.not_{}": [GROUNDS],
    "flaw.{}": [Flaw],
    "flaw_mend.{}": [Flaw],
    "flawless.{}": [but(Flaw, Flaw.BRIGHT, Flaw.NO_DICE)],
    "form.{}": [FORMS],
    "games.{}": [GAMES],
    "games.{}_line": [GAMES],
    "group.{}": [but(get_args(Group), "main")],
    "guess-club.ask_{}": [GROUNDS],
    "show.{}_{}": [GROUNDS, RULINGS],
    "guess-club.{}": [[*GROUNDS, "category", "showdown", "payout", "fourth", "written", "still_writing", "on_paper"]],
    "guess-club.{}_line": [
        [*club.Phase, "card_only", "mixed", "paper", "must_reveal", "one_marker", "no_markers", "aloud", "held"]
    ],
    "guessocracy.die_{}": [["lost", "found"]],
    "guessocracy.racers_{}": [["pins", "usb", "keys", "phone"]],
    "guessocracy.tie_{}": [DIALS],
    "guessocracy.won_by_{}": [MARGINS],
    "guessocracy.{}": [[*ELECTION_STEPS, *(f"{step}_line" for step in (*ELECTION_STEPS, "cardboard", "unopposed"))]],
    "guessocracy.{}_{}": [["turning", "majority"], DIALS],
    "guessocracy.{}_line": [["held", "object"]],
    "guessocracy_lesson.{}": [LESSONS],
    "hall.{}": [["too_few", "fair", "uneven"]],
    "hall.{}_line": [["too_few", "fair", "uneven"]],
    "hands.{}_{}": [GROUNDS, [*RULINGS, "tie"]],
    "no_voice.{}": [but(given_to("StudioError", "audio/**"), "refused")],
    "own_files.{}": [FOLDERS],
    "own_files.{}_advice": [FOLDERS],
    "own_files.{}_full": [FOLDERS],
    "packs.{}": [PACKS],
    "payment.{}": [[*club.Reason, "invalid_duel"]],
    "photo.how_{}": [range(1, 4)],
    "photo_fault.{}": [PHOTO_FAULTS],
    "photo_mend.{}": [PHOTO_FAULTS],
    "picture_problem.{}": [
        but(Cause, Cause.STACKED, Cause.LEANING, Cause.COVERED, Cause.GLARE, Cause.BLUR, Cause.SYMBOL)
    ],
    "pins.{}": [get_args(FaultKind)],
    "practice.{}_answers": [["shared", "rare"]],
    "reason.{}": [election.Reason],
    "reason.{}_short": [election.Reason],
    "period.{}": [["month", "year", "all_time"]],
    "record.{}": [RANKINGS],
    "record.{}_is": [RANKINGS],
    "refused.{}": [["in_move", "in_round", "in_pads", "adjust_later"]],  # and each that is raised, which is found
    "refused.{}_needed": [Die.features],
    "regulars.{}": [["mascot", "colour"]],
    "regulars.{}_{}": [["mascot", "colour"], range(9)],
    "ruling.{}_{}": [GROUNDS, RULINGS],
    "seating.{}": [["handed_over", "turned_away"]],
    "settings.{}": [
        [*MENU_SETTINGS, *(value for values in MENU_SETTINGS.values() for value in values if isinstance(value, str))]
    ],
    "setup.button_{}": [["off", "stuck", "noisy"]],
    "setup.sound_{}": [["level", "port"]],
    "setup.special_{}": [DIALS],
    "setup.{}": [[*STEP_NAMES, *settings_format().parse("").pins.lamps]],
    "setup.{}_line": [STEP_NAMES],
    "setup.{}_to_mend": [but(STEP_NAMES, "where", "tray", "dice")],
    "show.ask_{}": [DIALS],
    "show.card_{}": [["green", "orange"]],
    "show.dice_say_{}": [DIALS],
    "show.place_{}": [range(1, 4)],
    "show.stamp_{}": [["upheld", "overruled", "own_majority", "dismissed"]],
    "show.{}": [["green", "orange", "said", "true"]],
    "speaker.{}": [get_args(CardKind)],
    "spoiled.{}": [[*_SPOILERS, Cause.DARK, "impossible"]],
    "survey.{}": [
        [
            *SHOWN_STEPS,
            *(f"{step}_line" for step in (*SHOWN_STEPS, "ready")),
            "waiting_simulated",
            "cover_simulated",
            *(f"ready_{how}" for how in ("simulated", "blind", "for_computer", "blind_for_computer")),
        ]
    ],
    "system_cause.{}": [get_args(SystemCause)],
    "verdict.{}": [election.Verdict],
    "verdict.{}_line": [election.Verdict],
    "voice.{}": [but(FINALE_PAGES.values(), "over")],
    "where.network_{}": [(1, 2)],
    "where.{}": [get_args(DiceSource)],
    "where.{}_line": [["usb", "network"]],
    "where.{}_title": [["usb", "network"]],
    "wifi.on_{}": [["joining", "joined", "hotspot"]],
    "{}.back": [KEYS],
    "{}.down": [KEYS],
    "{}.kind_{}": [GAMES, get_args(SeatKind)],
    "{}.lobby": [KEYS],
    "{}.roll": [KEYS],
    "{}.up": [KEYS],
    "{}.{}": [KEYS, ["spell", "steps", "move", "pick"]],
}
