"""The menu's pages about regulars, between games."""

from functools import partial

from console.modes.context import Context
from console.modes.extras.regulars import rename
from console.modes.lobby.seating import Seating
from console.modes.menu.mode import Menu
from console.records.regulars import STYLES
from console.table.prompts import Option, offer
from console.text.words import say


class RegularPages:
    def __init__(self, menu: Menu, context: Context, seating: Seating) -> None:
        self._seating = seating
        self._menu, self._context, self._regulars = menu, context, context.records.regulars

    def options(self) -> list[Option]:
        return [offer("regulars.title", self._menu.opening(self._all))] if self._regulars.stored.regulars else []

    def _all(self) -> tuple[str, list[Option]]:
        """Those who have yet to sit down come first."""
        room, names = self._context.room, [each.name for each in self._regulars.stored.regulars]
        return say("regulars.title"), [
            Option(f"regular/{name}", name, self._menu.opening(partial(self._one, name)))
            for name in sorted(names, key=lambda name: room.number_of(name) is not None)
        ]

    def _sit(self, name: str, number: int) -> None:
        room = self._context.room
        room.check_name(name, number)
        if number in room.seats:
            room.rename(number, name)
        else:
            self._seating.seat_by_name(number, name)

    def _seats(self, name: str) -> list[Option]:
        """A guest who sat down with a press says who they are, or takes the next free seat."""
        room = self._context.room
        numbers = [*filter(room.is_unnamed, room.seats), *room.free(room.most_players)[:1]]
        return [
            self._menu.closing(Option(f"sit/{n}", say("regulars.sit", seat=n), partial(self._sit, name, n)))
            for n in ([] if room.number_of(name) else numbers)
        ]

    def _one(self, name: str) -> tuple[str, list[Option]]:
        context, menu, regular = self._context, self._menu, self._regulars.named(name)
        options = self._seats(name)
        for trait, now in (("mascot", regular.mascot), ("colour", regular.colour)):
            label = say("regulars.choice", trait=say(f"regulars.{trait}"), value=say(f"regulars.{trait}_{now}"))
            step = partial(self._regulars.restyle, name, **{trait: (now + 1) % (STYLES + 1)})
            options.append(Option(f"{trait}/{now}", label, step, repeats=True))

        def rename_and_close(typed: str) -> None:
            rename(context, name, typed)
            menu.dismiss()

        hint = partial(context.notices.post, say("regulars.rename_on_phone"))
        options.append(Option("rename", say("regulars.rename"), hint, typed=rename_and_close, field_kind="name"))
        forget = menu.closing(offer("regulars.forget_yes", partial(self._regulars.forget, name)))
        question = say("regulars.forget_title", name=name), [offer("regulars.forget_no", menu.dismiss), forget]
        return name, [*options, offer("regulars.forget", menu.opening(lambda: question))]
