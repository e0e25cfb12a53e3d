"""A game comes out the same when its presses are doubled, by the same guest or by another.

Taps that count, step through a list or spell a name, races, and another guest's own claim or vote are honest repeats.
`test_slips.py` has those.
"""

from random import Random

import pytest

from console.table.inputs import Back, Digit, Roll, SeatButton, Step
from tests.night import Night

WORDS = ["cat", "cats", "dog", "sofa", "couch", "rock", "tree", "fish", "bird", "milk"]
TABLES = (
    ("phone", "phone", "phone"),
    ("phone", "phone", "cardboard"),
    ("knobs", "phone", "buttons"),
    ("cardboard", "buttons", "cardboard"),
)


def buttons_on(phone, rng):
    """All that a thumb could land on, each as a name for it and the act that it sends."""
    page, found = phone.page, {}
    if prompt := page["prompt"]:
        for option in [*prompt["options"], *filter(None, [prompt["back"]])]:
            found[option["option"]] = ("choose", {"turn": prompt["turn"], "option": option["option"]})
    panel, moves = page["panel"], {}
    moves |= {each["choice"]: {"do": "tap", "choice": each["choice"]} for each in phone.choices}
    moves |= {f"own pad {n}": {"do": "pad", "pad": n} for n, pad in enumerate(panel.get("pads", ())) if pad["usable"]}
    own = {
        "dials": {"do": "vote", "large": rng.randint(1, 3), "small": rng.randint(4, 6)},
        "locked": {"do": "unlock"},
        "writing": {"do": "write", "answers": rng.sample(WORDS, 6)},
        "stick": {"do": "stick"},
    }
    moves |= {f"own {kind}": move for kind, move in own.items() if kind == panel["kind"]}
    return found | {name: ("move", {"turn": page["turn"], "move": move}) for name, move in moves.items()}


class Evening:
    """Both evenings draw the same numbers from `plan` and keep the same time. Only `slips` differs."""

    def __init__(self, game, seed, *, doubled):
        self.plan, self.slips, self.doubled, self.doubles = Random(seed), Random(-seed), doubled, 0
        self.night, self.phones = Night(seed=seed, clumsy=True), []
        self.night.room.choose_game(game)
        for number, (name, kind) in enumerate(zip(("Ana", "Ben", "Cy"), TABLES[seed % len(TABLES)], strict=True), 1):
            self.phones += [self.night.phone(name)] if kind == "phone" else self.night.seat(name, kind=kind) or []
            if kind == "knobs":
                self.night.devices.knobs.values[number] = (2, 5)

    def look(self):
        """Until the screen has been the same for long enough to be read."""
        night, seen = self.night, None
        while seen != (seen := (night.console.flow.in_charge.turn, night.labels, night.console.game.offered_to_phones)):
            night.wait(0.6, 0.3)

    def twice(self, first, second):
        gap = self.plan.uniform(0.08, 0.4)
        first()
        self.night.wait(gap, gap)
        if self.doubled and second:
            self.doubles += 1
            second()
        self.night.wait(0.6, 0.6)

    def on_the_box(self):
        night, plan = self.night, self.plan
        prompt, number = night.show.prompt, plan.choice(list(night.room.seats))
        step = "menu" if night.show.has_menu else night.step
        if step == "vote" and night.room.seats[number].kind == "buttons":
            night.vote({night.room.seats[number].name: (plan.randint(1, 3), plan.randint(4, 6))})
            return
        if plan.random() < 0.3 and step in ("vote", "match") and night.room.seats[number].kind != "phone":
            make, honest = lambda: SeatButton(number, "large", night.clock()), False
        elif plan.random() < 0.08 or (night.show.has_menu and plan.random() < 0.5):
            make, honest = Back, bool(prompt and prompt.back and prompt.back.repeats)
        elif prompt and prompt.options:
            in_the_menu = night.console.flow.menu_depth > 0
            night.post(Step(plan.randrange(len(prompt.options)) if plan.random() < 0.4 and not in_the_menu else 0))
            option = prompt.options[night.show.cursor]
            typed = option.number is not None and option.number < 10 and not prompt.final and plan.random() < 0.5
            make, honest = (lambda: Digit(option.number)) if typed else (lambda: Roll(night.clock())), option.repeats
        else:
            return
        self.twice(lambda: night.post(make()), None if honest else lambda: night.post(make()))

    def on_a_phone(self):
        phone = self.plan.choice(self.phones)
        before = {each: buttons_on(each, self.plan) for each in self.phones}
        if not before[phone] or self.night.console.flow.menu_depth:
            return
        name = self.plan.choice(list(before[phone]))

        def land_on(guest, buttons):
            if buttons:
                say, fields = buttons[self.slips.choice(list(buttons))]
                guest.act(say, **fields)

        def again():
            """The same thumb hits anything at all. Another guest's hits the same button, or whatever has come since."""
            guest = self.slips.choice(self.phones)
            now = buttons_on(guest, self.slips)
            if guest is not phone:
                voting = self.night.step in ("dispute", "fourth", "writing")
                new = {each for each in now if each == name or each not in before[guest]}
                now = {each: now[each] for each in sorted(new) if not (each.startswith("own") or voting)}
            land_on(guest, now)

        say, fields = before[phone][name]
        self.twice(lambda: phone.act(say, **fields), None if name == "own stick" else again)

    def play(self):
        night = self.night
        night.wait(1)
        self.twice(night.roll, night.roll)
        while night.console.playing:
            self.look()
            if not night.console.playing:
                break
            if night.step == "survey" and not night.show.has_menu:
                night.deal(self.plan.choices(range(1, 7), k=14), doubted=self.plan.sample(range(14), 2))
            elif self.phones and self.plan.random() < 0.6:
                self.on_a_phone()
            else:
                self.on_the_box()
            assert night.clock() < 5000, f"stuck at {night.step}"
        table = night.console.game.table
        return [move.command for move in table.past()], table.result(), night.room.seats.keys(), night.step


@pytest.mark.parametrize("seed", range(len(TABLES)))
@pytest.mark.parametrize("game", ["guessocracy", "guess-club"])
def test_doubled_presses_play_the_same_game(game, seed):
    clumsy = Evening(game, seed, doubled=True)
    assert clumsy.play() == Evening(game, seed, doubled=False).play()
    assert clumsy.doubles > 20
