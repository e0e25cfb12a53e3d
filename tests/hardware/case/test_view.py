"""What each camera sees of the models, and where the light's reflection goes."""

import itertools

import numpy as np
import pytest
from manifold3d import Manifold

from hardware.case import bought
from hardware.case.solids import union

EYES = pytest.mark.parametrize("camera", [*bought.CAMERAS, bought.PHONE], ids=lambda camera: camera.name)


def lens(box, camera):
    if camera is bought.PHONE:
        return np.array([0, 0, box.phone_head[-1].solid.bounding_box()[2]])
    return np.array([0, 0, box.mast.camera_head(camera)[3].solid.bounding_box()[2]])


def cone(box, camera, spare):
    """All that it sees down to the table, if its angles are `spare` degrees wider on each side."""
    eye = lens(box, camera) - (0, 0, 0.01)
    x, y = (eye[2] + 10) * np.tan(np.radians(np.array(camera.degrees) / 2 + spare))
    return Manifold.hull_points(np.array([eye, *itertools.product((-x, x), (-y, y), [-10])]))


@EYES
def test_it_sees_the_whole_tray_even_if_aimed_a_degree_out(any_box, camera):
    tray = union(piece.solid for piece in any_box.walls)
    assert (tray - cone(any_box, camera, -1)).volume() < 0.01


@EYES
def test_it_sees_nothing_of_the_mast_or_the_lamps_even_if_aimed_two_degrees_out(any_box, camera):
    head = any_box.phone_head if camera is bought.PHONE else any_box.mast.camera_head(camera)
    lamps = [piece for piece in any_box.shell if piece.name == "LED"]
    assert len(lamps) == 3
    view = cone(any_box, camera, 2)
    assert [piece.name for piece in [*any_box.column, *head, *lamps] if (view ^ piece.solid).volume() > 0.01] == []


def strip(box):
    """Points along the lower and the upper edge of the strip's face."""
    left, front, bottom, right, rear, top = next(p for p in box.column if p.name == "LED strip").solid.bounding_box()
    return np.array(
        [(x, *edge) for x in np.linspace(left, right, 9) for edge in ((rear - 1.1, bottom), (front, top - 1.1))]
    )


def die_tops(box):
    sizes, edges = box.layout.sizes, (bought.SMALL_DIE, bought.LARGE_DIE)
    places = itertools.product(np.linspace(-0.5, 0.5, 7), np.linspace(-0.5, 0.5, 5), edges)
    return np.array([(x * (sizes.tray_length - e), y * (sizes.tray_width - e), bought.FELT + e) for x, y, e in places])


@EYES
def test_the_lights_reflection_misses_the_lens_by_ten_degrees(any_box, camera):
    def unit(vectors):
        return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)

    tops = die_tops(any_box)
    mirrored, lit = unit((tops - lens(any_box, camera)) * (1, 1, -1)), unit(strip(any_box)[:, None] - tops)
    assert np.degrees(np.arccos((mirrored * lit).sum(-1).max())) >= 10


def test_the_visor_hides_the_strip_from_the_lens_and_no_part_of_the_mast_shades_a_die(any_box):
    mast = union(piece.solid for piece in [*any_box.column, *any_box.camera_head] if piece.made)
    for point in strip(any_box):
        assert mast.ray_cast(point, lens(any_box, bought.MODULE_3))
        assert not any(mast.ray_cast(point, top) for top in die_tops(any_box)[::3])
