import struct
import zlib
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from vision.pictures import PictureError, open_picture
from vision.synth.render import render
from vision.synth.rolls import game_roll


@pytest.fixture(scope="module")
def roll():
    photo = render(game_roll(np.random.default_rng(113), (1152, 864), 0.1))
    return Image.fromarray(photo.pixels[..., ::-1].copy()), photo.dice


def rotated(orientation, transpose):
    def save(image, path):
        exif = Image.Exif()
        exif[0x0112] = orientation
        image.transpose(transpose).save(path, exif=exif)

    return save


def deep(image, path):
    path.write_bytes(cv2.imencode(path.suffix, np.asarray(image)[..., ::-1].astype(np.uint16) * 257)[1])


def with_alpha(image, path):
    image = image.convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, 1152, 6))
    image.save(path)


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("quarter.jpg", rotated(6, Image.Transpose.ROTATE_90)),
        ("mirror.webp", rotated(2, Image.Transpose.FLIP_LEFT_RIGHT)),
        ("alpha.png", with_alpha),
        ("deep.png", deep),
        ("deep.tiff", deep),
        ("print.jpg", lambda image, path: image.convert("CMYK").save(path)),
        ("palette.png", lambda image, path: image.quantize().save(path)),
        ("サイコロ É.JPG", lambda image, path: image.resize((4000, 3000)).save(path)),
        ("small.bmp", lambda image, path: image.resize((640, 480)).save(path)),
        ("misnamed.png", lambda image, path: image.save(path, "JPEG", progressive=True)),
    ],
)
def test_a_picture_reads_the_same_however_it_was_saved(roll, reader, tmp_path, name, save):
    image, truths = roll
    save(image, tmp_path / name)
    pixels = open_picture(tmp_path / name)
    reading, scale = reader.read(pixels), pixels.shape[1] / image.width
    pink = next(die for die in reading.dice if die.pink)
    assert reading.sure
    assert sorted((die.face, die.colour) for die in reading.dice) == sorted(
        (each.face, each.die.paint.name) for each in truths
    )
    assert np.hypot(*(truths[0].centre * scale - (pink.x, pink.y))) < pink.side / 8


HEIC = Path(__file__).with_name("turned.heic")  # red beside blue, and marked to be turned a quarter to the right


def test_an_iphones_picture_opens_upright():
    pixels = open_picture(HEIC)
    assert pixels.shape == (128, 64, 3)
    assert pixels[[20, 100], 32] == pytest.approx(np.array([(0, 0, 255), (255, 0, 0)]), abs=12)


def test_an_iphones_picture_is_refused_when_cut_off_or_too_large(tmp_path, monkeypatch):
    (tmp_path / "x.heic").write_bytes(HEIC.read_bytes()[:-30])
    with pytest.raises(PictureError, match="cut off"):
        open_picture(tmp_path / "x.heic")
    monkeypatch.setattr("vision.pictures.MAX_MEGAPIXELS", 0.001)
    with pytest.raises(PictureError, match="over the limit"):
        open_picture(HEIC)


def test_sixteen_bit_grey_keeps_its_tones(tmp_path):
    cv2.imwrite(str(tmp_path / "grey.png"), np.array([[0, 128 * 257, 65535]], np.uint16))
    assert open_picture(tmp_path / "grey.png")[0, :, 0].tolist() == [0, 128, 255]


def png_header(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", b"")
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"hello", "not a picture"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
        (b"<?xml version='1.0'?><svg/>", "SVG"),
        (b"FUJIFILMCCD-RAW ", "camera raw"),
        (b"II*\0" + bytes(40), "TIFF"),
        (b"%PDF-1.7", "PDF"),
        (b"\xff\xd8\xff\xe0", "cut off"),
        (png_header(10_001, 10_000), "100 megapixels"),
        (png_header(90_000, 90_000), "100 megapixels"),
    ],
)
def test_a_file_that_is_no_usable_picture_is_named(tmp_path, content, cause):
    (tmp_path / "x.jpg").write_bytes(content)
    with pytest.raises(PictureError, match=cause):
        open_picture(tmp_path / "x.jpg")


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "tiff", "bmp"])
def test_a_cut_off_file_is_never_read_in_part(roll, tmp_path, ending):
    path = tmp_path / f"x.{ending}"
    roll[0].resize((200, 150)).save(path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    with pytest.raises(PictureError, match="cut off"):
        open_picture(path)


def test_a_folder_and_a_missing_file(tmp_path):
    for path, cause in ((tmp_path, "folder"), (tmp_path / "absent", "No such file")):
        with pytest.raises(PictureError, match=cause):
            open_picture(path)
