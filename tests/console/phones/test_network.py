"""The box's address comes, goes and changes."""

import queue
from contextlib import closing

import pytest
from ifaddr import IP, Adapter

from console.phones import addresses, server
from tests.night import Night
from tests.parts import site


class Router:
    """The real server, on loopback, told that it listens on the addresses that the test hands out."""

    def __init__(self, monkeypatch):
        self.leases, self.news = [], queue.SimpleQueue()
        for_guests = addresses.for_guests
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", self._adapters)
        monkeypatch.setattr(addresses, "follows_network", lambda _: True)
        monkeypatch.setattr(addresses, "for_guests", lambda host, _: for_guests(host, 8080))
        monkeypatch.setattr(server, "ADDRESS_SECONDS", 0.01)

    def _adapters(self):
        return [Adapter("net", "net", [IP(address, 24, "net")]) for address in ("127.0.0.1", *self.leases)]

    def serve(self, night):
        phones = server.PhoneServer(addresses.Listener("127.0.0.1", 0), site(), self.news.put, night.clock)
        night.console.network.address = phones.address
        return closing(phones)

    def lease(self, night, *leases):
        self.leases = leases
        night.post(self.news.get(timeout=30))


@pytest.fixture
def router(monkeypatch):
    return Router(monkeypatch)


def test_with_no_network_at_boot_the_lobby_says_so_until_one_appears(router):
    night = Night()
    with router.serve(night):
        router.lease(night)
        night.wait(10)
        assert night.show.invitation is None
        assert night.show.notices == ("The box is on no network, so phones cannot join.",)
        router.lease(night, "192.168.1.7")
    assert night.show.invitation.url == f"http://192.168.1.7:8080/#{night.room.code}"
    night.wait(7)
    assert night.show.notices == ()


def test_a_notice_about_the_network_goes_as_soon_as_it_is_untrue(router):
    night = Night()
    with router.serve(night):
        router.lease(night)
        for address in ("192.168.1.7", "10.0.0.5"):
            night.wait(1)
            router.lease(night, address)
            assert night.show.notices == (f"Phones now join at {address}:8080.",)


def test_when_the_same_address_returns_nobody_is_asked_to_join_again(router):
    night, router.leases = Night(), ["192.168.1.7"]
    night.phone("Ana").choose("Start")
    with router.serve(night):
        router.lease(night)
        night.wait(7)
        assert night.show.notices == ("The box is on no network, so phones cannot join.",)
        router.lease(night, "192.168.1.7")
    night.wait(7)
    assert (night.show.invitation.address, night.show.notices) == ("192.168.1.7:8080", ())


def test_the_address_changes_in_a_game_which_reaches_its_winner(router):
    night, router.leases = Night(), ["192.168.1.7"]
    ana, ben, cy = (night.phone(name) for name in ("Ana", "Ben", "Cy"))
    with router.serve(night):
        ana.choose("Start")
        night.deal()
        router.lease(night, "10.0.0.5")
    assert night.show.invitation.address == "10.0.0.5:8080"
    assert "Phones now join at 10.0.0.5:8080." in night.show.notices

    cy.send({"say": "ping"})  # it came by the box's name, and never noticed
    table = [cy]
    for number, old in enumerate((ana, ben), 1):
        old.leave()
        night.wait(7)
        assert night.show.notices == ("New address: open 10.0.0.5:8080 on your phone, and ask for your seat.",)
        table.append(night.phone())  # to a browser it is another site, so the token is gone
        table[-1].act("sit", seat=number)
        night.back()
        night.pick("seat to the phone")
    night.wait(7)
    assert night.show.notices == ()

    while not night.console.game.finished:
        if night.step == "survey":
            night.deal()
        for phone in table:
            phone.move("vote", large=1 if phone is cy else 2, small=1 if phone is not table[1] else 2)
        night.wait_for("survey", "over", step=1)
    assert night.console.game.table.result()["winners"] == ["Ben"]
