import pytest

from console.app.games import settings_format
from console.errors import UserError
from console.settings import places


def test_opening_the_console_writes_a_named_file_that_is_missing_and_keeps_one_that_is_there(tmp_path):
    path = tmp_path / "party" / "new.toml"
    places.load_preferences(settings_format(), path, create=True)
    assert path.read_text(encoding="utf-8") == settings_format().default_text
    path.write_text("[phones]\nport = 8123\n")
    assert places.load_preferences(settings_format(), path, create=True).settings.phones.port == 8123


def test_a_named_file_that_cannot_be_written_is_an_error(tmp_path):
    (tmp_path / "party").touch()
    with pytest.raises(UserError, match=r"new\.toml cannot be written"):
        places.load_preferences(settings_format(), tmp_path / "party" / "new.toml", create=True)
