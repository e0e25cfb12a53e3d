import errno
import os

import pytest

from console.errors import UserError
from console.games.guess_club.decks import from_folder, store
from console.games.guess_club.rules.category import Category

PETS = b"category,example1,example2,example3,example4,example5,example6\nPets,a,b,c,d,e,f\n"
TOYS = b'[[category]]\nname = "Toys"\nexamples = ["a", "b", "c", "d", "e", "f"]\n'


def deck(name):
    return [Category(name, tuple("abcdef"), tuple("abcdef"))]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_missing_folder_has_no_decks(tmp_path):
    assert from_folder(tmp_path / "decks") == ({}, [])


def test_a_file_in_place_of_the_folder_is_reported(tmp_path):
    (tmp_path / "decks").touch()
    decks, [error] = from_folder(tmp_path / "decks")
    assert (decks, str(error)) == ({}, "The folder decks cannot be read: Not a directory")


def test_a_bad_file_does_not_hide_the_others(tmp_path):
    for name, data in {"a.csv": PETS + b"Few,a", "pets.tsv": PETS, "Toys.TOML": TOYS}.items():
        (tmp_path / name).write_bytes(data)
    for skipped in (".hidden.csv", "._pets.csv", "~$pets.csv", ".~lock.pets.csv#", "notes.txt"):
        (tmp_path / skipped).write_bytes(b"\0")
    os.mkfifo(tmp_path / "pipe.csv")
    decks, errors = from_folder(tmp_path)
    assert list(decks.items()) == [("pets.tsv", deck("Pets")), ("Toys.TOML", deck("Toys"))]
    assert list(map(str, errors)) == ['a.csv, line 3: "Few" needs 6 examples, and has 1', "pipe.csv is not a file"]


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("Our pets.CSV", "Our pets.csv"),
        ("../../pets.csv", "pets.csv"),
        ("C:\\Users\\Ana\\pets.csv", "pets.csv"),
        (".pets.csv", "pets.csv"),
        ("~$pets.csv", "pets.csv"),
        ("pe\0ts\n.v2.txt", "pe ts v2.csv"),
        ("..", "deck.csv"),
        ("", "deck.csv"),
        ("猫" * 300 + ".csv", "猫" * 40 + ".csv"),
    ],
)
def test_an_upload_is_kept_inside_the_folder_under_a_safe_name(tmp_path, given, kept):
    folder = tmp_path / "data" / "decks"
    assert store(folder, given, PETS) == deck("Pets")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [folder / kept]
    assert from_folder(folder) == ({kept: deck("Pets")}, [])


def test_an_upload_with_no_ending_is_given_the_right_one(tmp_path):
    store(tmp_path, "toys", TOYS)
    assert contents(tmp_path) == {"toys.toml": TOYS}


def test_a_faulty_upload_is_not_kept(tmp_path):
    with pytest.raises(UserError, match=r"^pets\.csv, line 3"):
        store(tmp_path, "pets.csv", PETS + b"Few,a")
    assert contents(tmp_path) == {}


def test_an_upload_never_replaces_a_different_file_and_is_kept_only_once(tmp_path):
    cats = PETS.replace(b"Pets", b"Cats")
    for data in (PETS, cats, PETS, cats):
        store(tmp_path, "pets.csv", data)
    assert contents(tmp_path) == {"pets.csv": PETS, "pets-2.csv": cats}


def test_a_full_folder_takes_no_new_deck(tmp_path):
    for number in range(49):
        (tmp_path / f"{number}.csv").write_bytes(PETS)
    store(tmp_path, "last.csv", PETS)
    with pytest.raises(UserError, match="the limit is 50 decks"):
        store(tmp_path, "toys.toml", TOYS)
    assert store(tmp_path, "last.csv", PETS) == deck("Pets")
    assert len(contents(tmp_path)) == 50


def test_a_full_disk_leaves_no_half_deck(tmp_path, monkeypatch):
    def no_space(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(UserError, match=r"pets\.csv cannot be stored: No space left"):
        store(tmp_path, "pets.csv", PETS)
    assert contents(tmp_path) == {}
