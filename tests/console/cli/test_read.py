import json
import shutil
from pathlib import Path

from PIL import Image

from console.cli.progress import Progress


def test_a_folder_gives_its_pictures_in_order_of_name(tallybox, tmp_path):
    for name in ("c.PNG", "a.jpg", ".hidden.jpg"):
        Image.new("RGB", (40, 30)).save(tmp_path / name)
    shutil.copy(Path(__file__).parents[2] / "vision" / "turned.heic", tmp_path / "b.heic")
    (tmp_path / "labels.jsonl").write_text("{}")
    (tmp_path / "inner.jpg").mkdir()
    status, lines, _ = tallybox("read", "--json", "--mark", tmp_path, tmp_path)
    readings = [json.loads(line) for line in lines]
    assert (status, [Path(each["file"]).name for each in readings]) == (0, ["a.jpg", "b.heic", "c.PNG"])
    assert (tmp_path / "a-2.jpg").exists()


def test_a_folder_with_no_pictures_is_an_error_and_the_next_file_is_still_read(tallybox, tmp_path):
    (tmp_path / "empty").mkdir()
    Image.new("RGB", (40, 30)).save(tmp_path / "a.jpg")
    status, lines, errors = tallybox("read", "--json", tmp_path / "empty", tmp_path / "a.jpg")
    assert (status, ["error" in json.loads(line) for line in lines]) == (1, [True, False])
    assert "no pictures" in errors


def test_progress_is_told_only_on_a_long_run_and_now_and_then(capsys):
    seconds = iter(range(11))
    progress = Progress(10, "{} of {}, {} s".format, lambda: next(seconds))
    for _ in range(10):
        progress.advance()
    assert tuple(capsys.readouterr()) == ("", "3 of 10, 7 s\n8 of 10, 2 s\n")
