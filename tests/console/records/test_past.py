"""Looking back on finished games, and on no others."""

import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from console.app.games import rules
from console.records import past
from console.records.past import PastGames
from console.records.regulars import Regulars
from console.records.totals import Totals
from console.rules.seating import Adjust
from console.storage.journal import Journal
from tests.backups import furnished, rows
from tests.stored_games import store_game


@pytest.fixture
def journal(tmp_path):
    with closing(Journal(tmp_path)) as opened:
        yield opened


def ids(games):
    return [game.id for game in games]


@pytest.mark.parametrize("counted", [False, True])
def test_pages_have_only_finished_games_the_latest_first(journal, tmp_path, counted):
    rng, games = Random(1), PastGames(tmp_path, rules())
    tables = [store_game(journal, rng, finished=n not in (2, 6)) for n in range(1, 7)]
    tables[1].abandon()
    if counted:
        Totals().read(tmp_path, rules())
    journal.append(4, tables[3].moves, '{"do":"amend","keep":2}', photo=b"reopened", last=False)
    assert (ids(games.page(None, 2)), ids(games.page(3, 2)), games.page(1, 2)) == ([5, 3], [1], [])
    journal.abandon(4)
    assert ids(games.page(2**70, 10)) == [5, 3, 1]
    assert [games.one(n) for n in (2, 4, 6, 7, -1, 2**70)] == [None] * 6
    assert games.photo(4, tables[3].moves) is None
    players, result = games.page(None, 1)[0].players, tables[4].result()
    assert {player.name: player.score for player in players} == result["scores"]
    assert [player.name for player in players if player.won] == result["winners"] and players[0].won


def test_a_page_plays_only_its_own_games_again(journal, tmp_path, monkeypatch):
    store_game(journal, Random(1))
    for _ in range(5):
        store_game(journal, Random(1), finished=False).abandon()
    Totals().read(tmp_path, rules())
    played, replay = [], past.replay
    monkeypatch.setattr(past, "replay", lambda stored, game: played.append(stored.id) or replay(stored, game))
    assert ids(PastGames(tmp_path, rules()).page(None, 5)) == played == [1]


def test_a_game_of_the_first_release_has_its_rounds_awards_and_photos_but_no_date(tmp_path):
    games = PastGames(furnished(tmp_path, "journal-1"), rules())
    one, photos = games.one(1), {row[:2]: row[2] for row in rows(tmp_path, "photos")}
    assert one.game.ended is None and one.game == games.page(2, 1)[0]
    assert [(each.number, each.photo) for each in one.rounds][:3] == [(1, 0), (2, 18), (3, 38)]
    assert one.rounds[-1].scores == tuple(player.score for player in one.game.players) != one.rounds[0].scores
    assert one.awards and all(award.title and award.reason for award in one.awards)
    assert games.photo(1, 18) == photos[1, 18]
    assert (3, 0) in photos and games.photo(3, 0) is games.photo(1, 1) is games.photo(1, 2**70) is None


def test_a_game_keeps_the_date_of_its_first_ending(journal, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1000.5)
    table = store_game(journal, Random(1))
    monkeypatch.setattr(time, "time", lambda: 9000.0)
    table.play(Adjust(next(iter(table.view().scores)), 10))
    assert PastGames(tmp_path, rules()).one(1).game.ended == 1000


def test_players_have_todays_names_and_the_forgotten_have_none(journal, tmp_path):
    first, second, *_ = store_game(journal, Random(1)).view().scores
    Regulars(journal).rename(first, "Newly")
    Regulars(journal).forget(second)
    one = PastGames(tmp_path, rules()).one(1)
    names = {each.name for each in (*one.game.players, *one.awards)}
    assert {"Newly", None} <= names and not {first, second} & names


def test_a_damaged_game_hides_no_other_and_a_new_box_has_none(tmp_path):
    assert PastGames(tmp_path, rules()).page(None, 5) == []
    with closing(sqlite3.connect(furnished(tmp_path, "journal-1") / "journal.sqlite3")) as db, db:
        db.execute("UPDATE commands SET command = 'nonsense' WHERE game_id = 2")
    assert ids(PastGames(tmp_path, rules()).page(None, 5)) == [1]
