"""Every screen at its fullest: the most players, the longest names, and the longest of everything else."""

import unicodedata
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np

from console.devices.devices import Devices
from console.games.guess_club.rules import commands as do
from console.games.guess_club.rules.category import Category
from console.games.guessocracy.play.card_face import CardFace
from console.games.guessocracy.play.photos import PhotoRequest
from console.games.guessocracy.play.recap import Recap, RecapRow
from console.games.guessocracy.rules.commands import Die
from console.games.guessocracy.rules.state import Verdict
from console.games.guessocracy.rules.view import Count
from console.games.guessocracy.rules.worth import Worth
from console.modes.finale import boards
from console.modes.menu.die_picker import three_groups
from console.rules.game import Next
from console.table.exhibits import Spot, TrayPhoto
from console.table.inputs import Typed
from console.table.paging import Pager
from console.table.prompts import Option, Prompt
from console.table.show import Check, Checklist, Invitation, Picture
from console.text import words
from console.text.languages import profile
from hardware.controls.buttons import SimulatedButtons
from tests.console.tv import crowded_club, crowded_count, crowded_guessocracy, crowded_records, crowded_system
from tests.night import WORKED_DICE, Night
from vision.pictures import to_jpeg
from vision.reading import COLOURS
from vision.synth.render import render
from vision.synth.rolls import game_roll

NAMES = [
    "Wolfgang Mummery",
    "<b>x</b>&amp;{0}",
    "長谷川美智子と佐々木健太郎の家族",
    "عبد الرحمن محمود",
    "Κωνσταντινόπολις",
    "प्रियंका 🎲 สมชาย",
    "WWWWWWWWWWWWWWWW",
    "김민준 Zoë שלום",
]
_PROSE = {
    "en": "Whoever holds the large stick may ask for the dice to be counted, and what was under the cloth decides. ",
    "ja": "スティックを取った人は、ダイスを数えるように求められます。布の下にあった出目で、勝ち負けが決まります。",
}


def prose(language, letters):
    """A Japanese or Chinese letter is twice as wide as a Latin one, and says twice as much."""
    wide = unicodedata.east_asian_width(profile(language).name[0]) == "W"
    return (_PROSE["ja" if wide else "en"] * 4)[: letters * 2 // 3 if wide else letters].strip()


@cache
def photo():
    return Picture(render(game_roll(np.random.default_rng(113), (640, 480), 0.1)).pixels)


def pick(night, code):
    with words.speaking(night.show.language):
        night.pick(words.say(code))


def guessocracy(language):
    night = Night(
        toml=f'[tv]\nlanguage = "{language}"', devices=Devices(buttons=SimulatedButtons(lambda: 0), button_seats=6)
    )
    night.console.network.address = "192.168.100.200:8080"
    night.seat(*NAMES[:5])
    night.seat(NAMES[6], kind="cardboard")
    night.roll()
    for stick, doubted in ((0, [3]), (0, None), (1, []), (None, [])):
        if doubted is None:
            night.roll()
            night.wait_for("vote")
        else:
            night.deal(doubted=doubted, photo=to_jpeg(photo().pixels))
        night.vote({name: (1 if n == 0 else 4, n + 1) for n, name in enumerate(NAMES[:5])})
        night.roll()
        for dial in ("large", "small"):
            night.wait_for("key_dials")
            night.type(4)
            if stick is not None:
                night.press(NAMES[stick], dial)
        while night.step != "survey":
            night.type(5, 1, 3, 3, 0, 2) if night.step == "key_counts" else night.roll()
            night.wait(0.5, 0.5)
    night.back()
    pick(night, "menu.seats")
    night.console.flow.close_menu()
    while night.step != "over":
        night.deal()
        night.vote(dict.fromkeys(NAMES[:5], (2, 2)))
        while night.step not in ("survey", "over"):
            night.wait(1, 1)
            night.roll() if night.step not in ("survey", "over") else None
    night.wait(40, 1)
    night.close()
    return [show for _, show in night.shown]


def long_answer(number):
    return f"{number:02d} Mammoth marshmallow warehouse"[:30]


@cache
def guess_club(language):
    night = Night(toml=f'[tv]\nlanguage = "{language}"\n[guess_club]\ntrack = 20')
    night.console.network.address = "192.168.100.200:8080"
    night.room.choose_game("guess-club")
    for name in NAMES:
        night.phone(name)
    night.roll()

    def play(*commands):
        for command in commands:
            night.console.game.table.play(command)
            night.tick()

    pick(night, "group.forms")
    night.back()
    drawing = ((20, 230, 128, 20, 236, 230, 20, 230), (100, 150), (156, 150))
    for _ in range(3):
        category = Category(
            "Which wonderful things would a wombat want for the weekend?", tuple(map(long_answer, range(6)))
        )
        play(
            do.AllowForms(do.FORMS),
            do.Invent(category),
            do.Reject(),
            do.GiveReferences(tuple(map(long_answer, range(6, 16)))),
        )
        for n, name in enumerate(NAMES):
            play(do.Write(name, (long_answer(0), drawing, *(long_answer(10 * n + pad) for pad in range(2, 6)))))
        for number in (1, 1, 20):
            play(do.Bet(night.tv.active, number))
        play(
            do.Reveal(active := night.tv.active, 0),
            do.Challenge(active, 0, "invalid"),
            do.ShowOfHands("tie"),
            do.ShowOfHands("out"),
            Next(),
            Next(),
        )
        play(
            do.Reveal(active := night.tv.active, 1),
            *(do.Claim(name, 1) for name in NAMES[:7] if name != active),
            Next(),
            Next(),
        )
        while night.step == "turn":
            play(do.Reveal(active := night.tv.active, night.tv.hidden(active)[0]), Next(), Next())
        pick(night, "group.challenge")
        night.roll()
        night.roll()
        play(do.ShowOfHands("out"))
        while night.tv.challenges:
            play(night.tv.challenges[0], do.ShowOfHands("out"))
        play(Next(), Next())
    night.wait(40, 1)
    night.close()
    return [show for _, show in night.shown]


def with_board(show, **changes):
    return replace(show, stage=replace(show.stage, board=replace(show.stage.board, **changes)))


def with_view(show, **changes):
    return with_board(show, view=replace(show.stage.board.view, **changes))


def counting(show, worth_of, faces=WORKED_DICE):
    """The count of dice of every colour and both sizes, under a card that gives each this worth."""
    dice = tuple(
        Die(face, 70 + n % 5 * 125, 90 + n // 5 * 140, 50, ("large", "small")[n % 2], COLOURS[n % len(COLOURS)])
        for n, face in enumerate(faces)
    )
    worth, counts = tuple(map(worth_of, dice)), Counter()
    for each in worth:
        counts[each.face] += each.weight
    return with_view(show, count=Count(dice, True, tuple(counts[face] for face in range(1, 7)), worth))


def busy_card(die):
    return Worth(die.face, 0) if die.face == 3 else Worth(7 - die.face, 2) if die.face in (2, 6) else Worth(die.face, 1)


def _extremes_of_guessocracy(language, shows):
    last = {show.stage.name: show for show in shows if not (show.prompt and show.prompt.style == "menu")}
    card = CardFace("green", prose(language, 24), prose(language, 150))
    yield from (with_board(last[name], card=card) for name in ("survey", "countdown", "vote"))
    count = with_board(next(show for show in shows if show.stage.name == "count"), card=card)
    yield counting(count, busy_card)
    yield counting(count, lambda die: Worth(die.face, 0))
    yield counting(count, lambda die: Worth(5, 5))
    yield replace(
        counting(with_board(count, card=None), lambda die: Worth(die.face, 1), (1, 2) * 7), tip=prose(language, 150)
    )
    for request in (PhotoRequest(), PhotoRequest(None, "missing", photo(), ((90, 90, 60),))):
        asking = with_board(last["key_counts"], photo_request=request)
        yield replace(asking, stage=replace(asking.stage, name="photo"))
    view = last["reveal"].stage.board.view
    poll = replace(view.polls[view.dial], stick=None)
    for votes, tied in (
        (dict.fromkeys(view.scores, 2), False),
        (dict(zip(view.scores, (2, 2, 2, 5, 5, 5), strict=True)), True),
    ):
        polls = dict.fromkeys(("large", "small"), replace(poll, votes=votes, majority=2, tied=tied))
        yield with_board(with_view(last["reveal"], polls=polls), card=replace(card, colour="orange"))
    yield from crowded_guessocracy.screens(language, last)
    view = last["verdict"].stage.board.view
    for verdict in (Verdict.NO_DICE, Verdict.NOT_HEARD):
        yield with_view(last["verdict"], latest=(), polls={view.dial: replace(view.polls[view.dial], verdict=verdict)})
    colours = tuple(
        Option("id", words.catalogue(language).get("colour", {}).get(colour, colour), print) for colour in COLOURS
    )
    yield replace(last["check"], prompt=Prompt("colour", colours, "row"))
    yield replace(last["standings"], tip=prose(language, 150), notices=(prose(language, 150), "", ""))
    invitation = Invitation("192.168.100.200:8080", "WXYZ", ("W" * 32, "correct horse battery 42"))
    lobby = [show for show in shows if show.stage.name == "lobby"][-1]
    yield replace(with_board(lobby, notes=(prose(language, 100),) * 4), invitation=invitation)
    yield replace(lobby, preview=last["vote"].stage, invitation=invitation)


def _other_boards(language, show):
    seats = {name: (number, "phone") for number, name in enumerate(NAMES, 1)}
    places = tuple(
        boards.Place(rank, name, "\N{MINUS SIGN}$1230")
        for rank, name in zip((1, 1, 3, 4, 5, 5, 7, 8), NAMES, strict=True)
    )
    lines = tuple((place, (None, *(3 + n * step % 17 for step in range(12)))) for n, place in enumerate(places))
    rows = [
        RecapRow(n, (14, 0, 10, 2, 3, 1), (1, 2), (1, 6), prose(language, 14), prose(language, 47))
        for n in range(7, 12)
    ]
    checks = [Check(("good", "bad", "waiting")[n % 3], prose(language, 150)) for n in range(20)]
    for board in (
        boards.Podium(seats, "guessocracy", places),
        boards.Chart(seats, "guessocracy", lines),
        boards.Awards(
            seats,
            "guess-club",
            tuple(boards.Award(prose(language, 24), name, prose(language, 100)) for name in NAMES[4:]),
        ),
        Recap(seats, (*rows, RecapRow(12, None, (3, 4), None, ""))),
        boards.Evening(seats, "guess-club", tuple(replace(place, score=prose(language, 24)) for place in places)),
        Checklist(photo(), tuple(checks[:5])),
        Checklist(None, tuple(replace(check, text=prose(language, 44)) for check in checks)),
    ):
        yield replace(show, stage=replace(show.stage, name=type(board).__name__.lower(), board=board))
    options = (Option("id", prose(language, 80), print),) * 30
    yield replace(show, prompt=Pager().shown(Prompt("menu", options, "menu", prose(language, 160))), cursor=5)
    yield from _picture_menus(language, show)


def _picture_menus(language, show):
    dice = tuple(Spot(90 + n % 5 * 100, 90 + n // 5 * 120, 60, n % 6 + 1, chr(65 + n)) for n in range(14))
    tray = TrayPhoto(to_jpeg(photo().pixels), dice, three_groups(dice))
    rings = tuple(Option("id", " ".join(die.letter for die in ring), print) for ring in tray.ringed)
    faces = (Option("id", prose(language, 70), print),) * 6
    drawings = (Option("id", prose(language, 50), print, drawing=((0, 0, 255, 255, 0, 255),)),) * 12
    for prompt in (
        Prompt("menu", rings, "menu", prose(language, 20), photo=tray, direct=3),
        Prompt("menu", faces, "menu", prose(language, 60), photo=replace(tray, ringed=(dice[:1],))),
        Prompt("menu", drawings, "menu", prose(language, 120)),
    ):
        yield replace(show, prompt=Pager().shown(prompt), cursor=1)


def _at_the_box(language):
    """Spelling a name, learning USB buttons, and a paper pad that is up for matching."""
    night = Night(toml=f'[tv]\nlanguage = "{language}"')
    night.room.choose_game("guess-club")
    night.seat(*NAMES)
    pick(night, "lobby.names")
    night.pick(NAMES[6])
    night.post(Typed(NAMES[2]))
    yield night.show
    night.wait(100, 100)
    night.devices.usb.learning = True
    night.tick()
    yield night.show
    night.back()
    while night.step != "match":
        night.roll()
    yield night.show


def _of_each_kind(shows):
    """The last of each kind of screen, which has the most on it."""
    kinds = {}
    for show in shows:
        board, prompt = show.stage.board, show.prompt
        view = getattr(board, "view", None)
        revealed, polls = getattr(view, "revealed", None), getattr(view, "polls", {})
        poll = polls.get(view.dial) if polls else None
        kind = (
            show.stage.name,
            prompt and prompt.style == "menu" and prompt.title,
            [len(getattr(view, name, ())) > 6 for name in ("payments", "references")],
            revealed and (revealed.pad == 1, len(revealed.matches) > 5),
            poll and (show.stage.name == "reveal" and bool(poll.stick), show.stage.name == "verdict" and poll.verdict),
            show.stage.name == "count" and bool(board.photo),
            getattr(view, "closing", None),
        )
        kinds[repr(kind)] = show
    return list(kinds.values())


@cache
def screens(language):
    election, club = guessocracy(language), guess_club(language)
    tipped = [replace(show, tip=prose(language, 150)) for show in club if show.stage.name == "match"][:1]
    return [
        *_of_each_kind(election),
        *_extremes_of_guessocracy(language, election),
        *_other_boards(language, election[-1]),
        *_of_each_kind(club),
        *tipped,
        *crowded_club.screens(language, club),
        *crowded_records.screens(language, NAMES, election, club),
        *crowded_count.screens(language, election[-1]),
        *_at_the_box(language),
        *crowded_system.screens(language, NAMES),
    ]
