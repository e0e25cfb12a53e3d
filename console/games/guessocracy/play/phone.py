"""Guessocracy on a phone: the panels that a player is shown, and what they may send."""

from msgspec import Struct

from console.phones.pages import Panel


class DialsPanel(Panel, frozen=True, tag="dials"):
    pass


class LockedPanel(Panel, frozen=True, tag="locked", kw_only=True):
    with_scores: bool = True


class StickPanel(Panel, frozen=True, tag="stick"):
    label: str
    taken: bool


class PhotoPanel(Panel, frozen=True, tag="photo"):
    limit: int  # bytes
    first: bool  # it is the main way to count, and not an extra


class PhoneVote(Struct, tag="vote", tag_field="do"):
    large: int
    small: int


class PhoneUnlock(Struct, tag="unlock", tag_field="do"):
    pass


class PhoneStick(Struct, tag="stick", tag_field="do"):
    pass
