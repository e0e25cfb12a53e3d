import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import settings as settings_for
from hypothesis import strategies as st

from console.app.games import settings_format
from console.errors import UserError
from console.settings import places


def test_the_first_start_writes_the_commented_defaults(tmp_path):
    assert places.load_preferences(settings_format(), None, create=True).settings == settings_format().parse("")
    assert next(tmp_path.rglob("settings.toml")).read_text() == settings_format().default_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_it_reads_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "s.toml").write_bytes(
        '[table]\r\nnames = ["Zoë"]\r\n[guessocracy]\r\nstick_seconds = 4\r\n'.encode(encoding)
    )
    loaded = settings_format().load(tmp_path / "s.toml")
    assert (loaded.table.names, loaded.games["guessocracy"].stick_seconds, loaded.pins.roll) == (("Zoë",), 4, 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[tv]\n\nvolum = 3", "line 3: volum is not a setting; did you mean volume?"),
        ("volume = 3", "line 1: volume is not a setting here; it belongs under [tv]"),
        ("[pin]\nroll = 3", "line 1: [pin] is not a section; did you mean [pins]?"),
        ("[tv]\ncards = true", "line 2: cards is not a setting here; it belongs under [guessocracy]"),
        ("[tv]\nbrightness = 3", "line 2: brightness is not a setting; [tv] has mode, lag_ms, volume"),
        ("[tv]\nversion = 1", "line 2: version belongs at the top"),
        ("[guessocracy]\ncolor_cards = true", "did you mean colour_cards?"),
        ("\ntv.volum = 3", "line 2: volum is not a setting; did you mean volume?"),
        ("\n\ntv = {volume = 300}", "line 3: volume cannot be 300: it must be a whole number from 0 to 100"),
        ("[tv]\ntv.volume = 3", "line 2: this is already under [tv], so leave out tv."),
        ("[[tv]]\nvolume = 3", "line 1: tv is a section. Write [tv] on a line of its own"),
        ("[guessocracy]\nlook_seconds = 4", "line 2: look_seconds cannot be 4: it must be 3, 5 or 10"),
        ('[guessocracy]\nlook_seconds = "5"', "Write look_seconds = 5"),
        ("[guessocracy]\nlook_seconds = 5s", "line 2: look_seconds cannot be 5s: it must be 3, 5 or 10. Write"),
        (
            "[guessocracy]\ncards = yes # on",
            "line 2: cards cannot be yes: it must be true or false. Write cards = true",
        ),
        ("[guessocracy]\ncards = False", "Write cards = false"),
        ("[guessocracy]\ncards = 1", "Write cards = true"),
        ("[guessocracy]\nstick_seconds = 4,5", "Write stick_seconds = 4.5"),
        ("[guessocracy]\nstick_seconds = nan", "line 2: stick_seconds cannot be nan: it must be a number from 1 to 60"),
        ("[guess_club]\nbonuses = [30, 35, 50]", "a list of 3 items, each a multiple of 10 from 0 to 500"),
        ("[guess_club]\nbonuses = 30, 30, 60", "Write bonuses = [30, 30, 60]"),
        ("[guess_club]\nbonuses = [30, 30, 60\ntrack = 3", "line 2: a [ is opened and never closed"),
        (
            "[tv]\nmode = full",
            'line 2: mode cannot be full: it must be "auto", "full" or "window". Write mode = "full"',
        ),
        ('[tv]\nmode = "Fullscreen"', 'Write mode = "full"'),
        ('[tv]\nmode = "full', 'line 2: a quote is opened and never closed. Write mode = "full"'),
        ("[tv]\nmode = \u201cfull\u201d", 'line 2: quotes must be straight, not curly. Write mode = "full"'),
        ("[tv]\nvolume\u3000\uff1d\uff15", "Write volume = 5"),
        ("[tv]\nvolume = \uff15", "line 2: there is a character here that only looks right (fullwidth digit five)"),
        ("[tv]\nvolume: 5", "line 2: a name and its value need = between them. Write volume = 5"),
        ("[tv]\nvolume =", "line 2: volume has no value: it must be a whole number from 0 to 100, as in volume = 80"),
        ("[tv]\n; louder\nvolume = 5", "line 2: this is neither a [section] nor name = value. A comment starts with #"),
        ("[tv\nvolume = 5", "line 1: a section's name stands alone in square brackets. Write [tv]"),
        ("[tv]\nmute = true\n[tv]", "line 3: [tv] already began on line 1. Move these settings there"),
        ("[tv]\nmute = true\n\nmute = false", "line 4: mute is already set on line 2. Keep one of the two"),
        ("tv.mute = true\n[tv]\nvolume = 3", "line 2: [tv] already began on line 1"),
        ("[table]\nnames = [Ana, Ben]", 'Write names = ["Ana", "Ben"]'),
        ('[table]\nnames = "Ana"', 'Write names = ["Ana"]'),
        ('[table]\nnames = [\n"Al",\n"AL"]', 'line 4: "AL": There is already'),
        ("[phones]\nwifi_password = 12345678", "wifi_password cannot be that: it must be text in quotes"),
        ('[phones]\nhost = "0.0.0.0:80"', "line 2: host cannot be"),
        ('[camera]\ndevice = "1"', "Write device = 1"),
        ("[pins]\nroll = GPIO14", "Write roll = 14"),
        ("[pins]\nroll = 36", "it must be a BCM pin number from 0 to 27"),
        (
            "[pins]\nroll = 17",
            "line 2: pin 17 is used twice, by roll and by seat 1's large button. Use a free pin: 4, 14",
        ),
        ("[pins]\nroll = 17\nseats = [[17, 27]]", "line 2: pin 17"),
        ("[pins]\nseats = [\n[17, 27],\n[22, 17],\n]", "line 4: pin 17 is used twice"),
        ("[pins]\nroll = 9", "line 2: roll cannot have pin 9, which belongs to SPI"),
        ("[pins]\nback = 3", "line 2: back cannot have pin 3, which belongs to the power button"),
        ("version = 2", "line 1: version is 2, and this release reads up to 1"),
        pytest.param("\n" + "a." * 30_000 + "a = 1", "line 2: the name has too many dots", id="dots"),
        pytest.param("\na = " + "[" * 30_000, "line 2: ", id="brackets"),
        pytest.param("\na = " + "9" * 30_000, "line 2: a number is too long", id="digits"),
        pytest.param("[tv]\nvolume = 0x" + "f" * 30_000, "line 2: volume cannot be", id="hex"),
    ],
)
def test_a_mistake_names_its_line(text, message):
    with pytest.raises(UserError) as error:
        settings_format().parse(text)
    assert message in str(error.value)


def test_it_reads_what_was_pasted_from_a_web_page_and_leaves_texts_alone(tmp_path):
    pasted = '```toml\n[tv]\nmode\xa0=\u3000"Full"\u200b\n[phones]\nwifi_name = "My\xa0Net"\n```\n'
    (tmp_path / "s.toml").write_text(pasted, encoding="utf-8")
    loaded = settings_format().load(tmp_path / "s.toml")
    assert (loaded.tv.mode, loaded.phones.wifi_name) == ("full", "My\xa0Net")


def test_settings_of_format_1_still_open():
    loaded = settings_format().load(Path(__file__).parents[2] / "stored" / "settings-1.toml")
    assert (loaded.table.names, loaded.games["guessocracy"].look_seconds, loaded.pins.seats[5]) == (
        ("Ana", "Ben"),
        5,
        (20, 21),
    )


@settings_for(max_examples=300)
@given(st.data())
def test_any_slip_of_the_hand_is_taken_or_named_in_plain_words_and_the_mend_works(data):
    lines = settings_format().default_text.split("\n")
    number = data.draw(st.sampled_from([n for n, line in enumerate(lines) if line and line[0] != "#"]))
    line, at = lines[number], data.draw(st.integers(0, len(lines[number])))
    slip = data.draw(st.text("[]{}\"'=.,:# \\\t\0x9-\u201c\xa0", max_size=2))
    lines[number] = line[:at] + slip + line[at + data.draw(st.integers(0, 3)) :]
    try:
        settings_format().parse("\n".join(lines))
    except UserError as error:
        named = re.match(r"settings, line (\d+): ", str(error))
        assert named
        assert not re.search(r"Expected|Invalid|\$\.|`", str(error))
        if " = " in line and (mend := re.search(rf"Write ({line.split()[0]} = .*)", str(error))):
            assert int(named[1]) == number + 1
            assert tomllib.loads(mend[1])


@pytest.mark.parametrize(
    "line",
    [
        "{} = hush123",
        '{} = "hush123',
        "{} hush123",
        "{}: “hush123”",
        '{} = ["hush123"]',
        "{} = 123",
        '{} = "hush\\123"',
    ],
)
@pytest.mark.parametrize(("section", "key"), [("phones", "wifi_password"), ("camera", "address")])
def test_advice_never_repeats_a_secret(section, key, line):
    with pytest.raises(UserError, match="line 2") as refused:
        settings_format().parse(f"[{section}]\n{line.format(key)}\n")
    assert "123" not in str(refused.value)
