"""The solids themselves. Bought parts' figures are written out again here, to catch a slip in the code."""

import itertools

import numpy as np
import pytest
from manifold3d import CrossSection

from hardware.case import base, boards, bought, pod
from hardware.case.box import Box
from hardware.case.layout import BASE_DEPTH, BASE_HEIGHT, MAST_FOOT, SOCKET, Layout
from hardware.case.mast import Mast
from hardware.case.sizes import Sizes
from hardware.case.solids import AXES, about, block, mount, rod, union

TOUCH = 0.01  # cubic millimetres: faces that only meet share no more


def clashes(solid, pieces):
    return [piece.name for piece in pieces if (solid ^ piece.solid).volume() > TOUCH]


def overlaps(pieces):
    """A screw may bite into its pilot hole, so only its core counts."""

    def hard(piece):
        if not piece.fixing:
            return piece.solid
        screw = piece.fixing.screw
        core = rod(screw.head[0], (0, screw.head[1])) + rod(screw.pilot - 0.05, (-screw.length, 0.1))
        return mount(core, piece.fixing.seat, piece.fixing.facing)

    solids = [(piece.name, hard(piece)) for piece in pieces]
    return [(a, b) for (a, one), (b, other) in itertools.combinations(solids, 2) if (one ^ other).volume() > TOUCH]


def holes(solid, z):
    """The middle and the size of each hole in a level slice."""
    inner = [points for points in solid.slice(z).to_polygons() if CrossSection([points]).is_empty()]
    return np.array(sorted(np.round([*(p.min(0) + p.max(0)) / 2, *np.ptp(p, axis=0)], 2).tolist() for p in inner))


def test_each_part_is_one_solid_that_fits_the_bed(any_box):
    for name, part in any_box.made().items():
        assert len(part.solid.decompose()) == 1, name
        assert part.solid.volume() > 1000, name
        if part.print_turn is not None:
            corners = np.reshape(part.on_the_bed().bounding_box(), (2, 3))
            assert np.ptp(corners, axis=0).max() <= 220, name


def test_for_any_tray_each_tube_fits_the_bed_and_is_long_enough_for_its_sleeves():
    for length, width, wall in itertools.product((140, 250, 360), (100, 140, 185, 230), (20, 35, 50)):
        tubes = Mast(Layout(Sizes(length, min(width, length), wall))).column()[:3]
        assert all(2 * SOCKET + 4 <= tube.on_the_bed().bounding_box()[5] <= 220 for tube in tubes)


def unsupported(solid):
    """Places that hang at over 45 degrees, and are neither a 3.5 mm ledge nor in a bridge of up to 26 mm."""
    mesh = solid.to_mesh64()
    faces = mesh.vert_properties[:, :3][mesh.tri_verts]
    normals = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    areas = np.linalg.norm(normals, axis=1) / 2
    hanging = faces[(normals[:, 2] < -0.72 * 2 * areas) & (faces[:, :, 2].min(1) > 0.01) & (areas > 0.5)]
    weights = np.array([[1, 1, 1], [10, 1, 1], [1, 10, 1], [1, 1, 10]])
    for point in (weights / weights.sum(1, keepdims=True) @ hanging).reshape(-1, 3) - (0, 0, 0.05):
        reach = []
        for way in ((30, 0, 0), (-30, 0, 0), (0, 30, 0), (0, -30, 0)):
            hits = solid.ray_cast(point, point + way)
            reach.append(min((np.linalg.norm(hit.position - point) for hit in hits), default=np.inf))
        if min(reach) > 3.5 and min(reach[0] + reach[1], reach[2] + reach[3]) > 26:
            yield point.round(1).tolist()


def test_each_part_prints_without_support(box):
    for name, part in box.made().items():
        if part.print_turn is not None:
            assert list(unsupported(part.on_the_bed())) == [], name
            assert part.on_the_bed().slice(0.1).area() > 150, name


def test_a_shell_printed_the_wrong_way_up_would_need_support(box):
    assert next(unsupported(box.pod[0].solid), None)


def test_nothing_overlaps(any_box):
    assert overlaps([*any_box.standing(), *any_box.lid]) == []
    assert overlaps([*any_box.column, *any_box.phone_head]) == []
    assert overlaps(any_box.pod) == overlaps(any_box.pod_with_knobs) == []


def test_a_pi_4_and_module_2_fit_too(box):
    assert overlaps(Box(box.layout, bought.PI_4, bought.MODULE_2).standing()) == []


@pytest.mark.parametrize("pi", bought.PIS, ids=lambda pi: pi.name)
def test_the_pis_sockets_card_and_cooler_are_free(box, pi):
    for name, room in boards.pi_room(pi).items():
        assert clashes(base.at_the_pi(box.layout, room), [*box.deck, *box.walls, box.floor[0], *box.shell]) == [], name


@pytest.mark.parametrize("pi", bought.PIS, ids=lambda pi: pi.name)
def test_the_shell_comes_straight_down_over_the_boards(box, pi):
    below, shell = base.floor(box.layout, pi), union(piece.solid for piece in box.shell)
    for lift in range(1, 30, 2):
        assert clashes(shell.translate((0, 0, lift)), below) == []


def test_six_plugs_go_in_side_by_side_and_leave_room_for_a_thumb(box):
    plugs = base.seat_plugs(box.layout)
    assert len(plugs) == 6
    assert union(plugs).volume() == pytest.approx(6 * plugs[0].volume())
    assert clashes(union(plugs), box.standing()) == []
    assert union(plugs).min_gap(box.shell[-1].solid, 20) > 10


def test_each_screw_can_be_reached_and_bites(box):
    steps = [box.floor, box.camera_head, box.pod_with_knobs]
    for screws, there in [*((step, step) for step in steps), (box.deck, box.standing())]:
        fixings = [piece.fixing for piece in screws if piece.fixing]
        assert len(fixings) >= 4
        for fixing in fixings:
            screw, place = fixing.screw, (fixing.seat, fixing.facing)
            assert clashes(mount(rod(4, (screw.head[1], 100)), *place), there) == [], fixing
            thread = rod(screw.diameter, (-screw.length, 0)) - rod(screw.pilot, (-99, 1))
            bitten = sum((mount(thread, *place) ^ piece.solid).volume() for piece in there if piece.made)
            assert bitten / thread.volume() * screw.length >= 2 * screw.diameter, fixing


def test_the_pis_posts_match_its_drawing(box):
    found = holes(box.floor[0].solid, base.FLOOR + 5)
    right, front = found[:, 0].max() + 3.5, found[:, 1].min() - 3.5
    drawn = [(3.5, 3.5), (3.5, 52.5), (61.5, 3.5), (61.5, 52.5)]
    assert np.allclose(sorted((y - front, right - x) for x, y, *_ in found), drawn, atol=0.02)
    assert np.allclose(found[:, 2:], 2.2)  # an M2.5 screw passes the Pi's 2.7 mm hole, and bites in this


def test_the_cameras_posts_match_its_board_and_put_the_lens_over_the_middle(box):
    found = holes(box.camera_head[0].solid, box.layout.board_z + 1)
    pilots = found[found[:, 2] < 2]
    from_the_lens = [(x, y - 14.4) for x in (2 - 12.5, 12.5 - 2) for y in (2, 14.5)]
    assert np.allclose(pilots[:, :2], from_the_lens, atol=0.02)


def test_the_buttons_holes_and_panels_suit_arcade_buttons(box):
    for shell, top in ((box.pod[0].solid, pod.HEIGHT), (box.shell[0].solid, BASE_HEIGHT)):
        found = holes(shell, top - 1)
        for size in (30, 24):
            ((x, y, *_),) = [hole for hole in found if size < hole[2] <= size + 0.3]
            entry, leaving = shell.ray_cast((x - size / 2 - 1, y, top + 1), (x - size / 2 - 1, y, top - 10))
            assert 2 <= entry.position[2] - leaving.position[2] <= 4  # what a snap-in button grips


def test_the_connectors_holes_match_a_de9(box):
    for shell, rear, count in ((box.pod[0], pod.DEPTH / 2, 1), (box.shell[0], box.layout.base_front + BASE_DEPTH, 6)):
        found = holes(shell.solid.translate((0, -rear, 0)).transform(np.c_[AXES["rear"], np.zeros(3)]), -1)
        openings = found[np.abs(found[:, 2:] - (20.47, 11.41)).max(1) < 0.02]
        assert len(openings) == count
        for (x, y, *_), side in itertools.product(openings, (-1, 1)):
            assert np.abs(found - (x + side * 24.99 / 2, y, 3.1, 3.1)).max(1).min() < 0.02


def test_the_mast_lifts_out_and_each_tube_goes_well_into_its_sleeves(any_box):
    lower, upper, arm, light, elbow, *_ = any_box.column
    for lift in (1, 20, BASE_HEIGHT - MAST_FOOT):
        assert clashes(lower.solid.translate((0, 0, lift)), any_box.shell) == []
    joints = [(lower, any_box.shell[0]), (lower, light), (upper, light), (upper, elbow), (arm, elbow)]
    for tube, sleeve in [*joints, (arm, any_box.camera_head[0]), (arm, any_box.phone_head[0])]:
        nudged = tube.solid.translate((0.7, 0, 0)) ^ sleeve.solid
        assert np.ptp(np.reshape(nudged.bounding_box(), (2, 3)), axis=0)[1 if tube is arm else 2] >= SOCKET - 2


def test_the_ribbon_runs_inside_and_is_long_enough(any_box):
    _, start, _, _, corner, top = any_box.ribbon.solid.bounding_box()
    shortcut = any_box.mast.inner / 2  # it hugs the inside of the elbow
    assert (corner - shortcut - start) + (top - MAST_FOOT) + 25 <= any_box.layout.ribbon
    way_out = block(about(0, 24), (any_box.layout.base_front + 48, any_box.mast.y), (4, 26))
    assert clashes(way_out, any_box.shell) == []


def test_the_cloth_has_room_all_round(any_box):
    length, width = any_box.layout.rim
    room = block(about(0, length + 98), about(0, width + 98), (0, 150))
    assert clashes(room, [*any_box.floor, *any_box.shell, *any_box.column, *any_box.camera_head]) == []


def test_a_games_own_box_of_the_trays_size_drops_in(any_box):
    sizes = any_box.layout.sizes
    carton = block(about(0, sizes.tray_length), about(0, sizes.tray_width), (bought.FELT, 100))
    assert clashes(carton, any_box.standing()) == []
    assert len(clashes(carton.scale((1.01, 1.01, 1)), any_box.walls)) == 4
