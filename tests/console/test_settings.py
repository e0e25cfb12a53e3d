from pathlib import Path

import pytest

from console import places, settings
from console.errors import UserError


def test_the_first_start_writes_the_commented_defaults(tmp_path):
    assert places.load_preferences(None, create=True).settings == settings.parse("")
    assert next(tmp_path.rglob("settings.toml")).read_text() == settings.default_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_it_reads_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "s.toml").write_bytes(
        '[table]\r\nnames = ["Zoë"]\r\n[guessocracy]\r\nstick_seconds = 4\r\n'.encode(encoding)
    )
    loaded = settings.load(tmp_path / "s.toml")
    assert (loaded.table.names, loaded.guessocracy.stick_seconds, loaded.pins.roll) == (("Zoë",), 4, 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[tv]\n\nvolum = 3", "line 3: volum is not a setting; did you mean volume?"),
        ("volume = 3", "line 1: volume is not a setting here; it belongs under [tv]"),
        ("[pin]\nroll = 3", "line 1: pin is not a setting; did you mean pins?"),
        ("[guessocracy]\nlook_seconds = 4", "line 2: look_seconds cannot be 4: it must be one of 3, 5, 10"),
        ("[guessocracy]\nstick_seconds = nan", "line 2: stick_seconds cannot be nan"),
        ("[guess_club]\nbonuses = [30, 35, 50]", "line 2: bonuses cannot be"),
        ("[pins]\nroll = 17", "line 2: pin 17 is used twice, by roll and by seats"),
        ("[pins]\nroll = 9\nknob_seats = [1]", "pin 9 is used twice"),
        ('[table]\nnames = ["Al", "AL"]', "line 2: 'AL': There is already"),
        ("version = 2", "line 1: version is 2, and this release reads up to 1"),
        ("[tv]\nmode = full", "line 2"),
    ],
)
def test_a_mistake_names_its_line(text, message):
    with pytest.raises(UserError) as error:
        settings.parse(text)
    assert message in str(error.value)


def test_settings_of_format_1_still_open():
    loaded = settings.load(Path(__file__).parents[1] / "stored" / "settings-1.toml")
    assert (loaded.table.names, loaded.guessocracy.look_seconds, loaded.pins.seats[5]) == (("Ana", "Ben"), 5, (20, 21))
