"""The mast: three plain square tubes, clamped in the light's sleeve, an elbow and a head.

The tubes have no holes, so sawn aluminium can stand in for them. Each sleeve prints upside down.
"""

from manifold3d import Manifold

from hardware.case import boards, bought, fittings
from hardware.case.bought import FELT, Camera
from hardware.case.layout import LIGHT_LENGTH, LIGHT_REACH, MAST_FOOT, NUT_WALL, SLEEVE_WALL, SOCKET, WALL, Layout
from hardware.case.piece import AS_IT_STANDS, BLACK, CREAM, M2, NAVY, UPSIDE_DOWN, WHITE, Piece
from hardware.case.solids import (
    Facing,
    Point,
    Span,
    about,
    bevelled,
    block,
    mount,
    polygon,
    prism,
    rectangle,
    rod,
    union,
)

ARM_END = 43  # y: far enough back for the head to stay out of a phone's wide view
_VEE = 6  # a level socket's underside is a V, which centres the tube and needs only a short bridge
_STOP = 7  # the ring between the two upright tubes, through which the light's lead enters
_VISOR = 8  # the top of the light's sleeve, above the strip


class Mast:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.y, self.arm_z, self.half = layout.mast_y, layout.arm_z, layout.half_bore
        self.outer = self.half + SLEEVE_WALL
        self.inner = layout.sizes.tube - 2 * WALL
        self.light_z = FELT + layout.light_height
        self.joint = about(self.light_z + _VISOR - SOCKET - _STOP / 2, _STOP)
        self.top = self.arm_z + self.half + NUT_WALL  # of the elbow and the heads
        self.keel = self.arm_z - self.half - _VEE - SLEEVE_WALL  # and their underside

    def column(self) -> list[Piece]:
        """Everything but the head."""
        rear, upper_end = self.y + self.half + NUT_WALL, self.arm_z - self.outer
        light_clamps: list[Point] = [(0, rear, self.joint[0] - SOCKET / 2), (0, rear, self.joint[1] + SOCKET / 2)]
        elbow_clamps: list[tuple[Point, Facing]] = [
            ((0, rear, upper_end - SOCKET / 2), "rear"),
            ((0, self.y - self.outer - SOCKET / 2, self.top), "up"),
        ]
        light = self._light() - union(self._clamp_hole(place, "rear") for place in light_clamps)
        elbow = self._elbow() - union(self._clamp_hole(*place) for place in elbow_clamps)
        arm = mount(self._tube((ARM_END, self.y - self.outer)), (0, 0, self.arm_z), "rear")
        strip = block(about(0, LIGHT_LENGTH - 4), about(0, 8), (0.01, 1.5)).rotate((135, 0, 0))
        return [
            Piece("mast-lower", mount(self._tube((MAST_FOOT, self.joint[0])), (0, self.y, 0)), CREAM, AS_IT_STANDS),
            Piece("mast-upper", mount(self._tube((self.joint[1], upper_end)), (0, self.y, 0)), CREAM, AS_IT_STANDS),
            Piece("mast-arm", arm, CREAM, (90, 0, 0)),
            Piece("light-bar", light, NAVY, UPSIDE_DOWN),
            Piece("elbow", elbow, NAVY, UPSIDE_DOWN),
            Piece("LED strip", strip.translate((0, self.layout.light_y, self.light_z)), WHITE),
            *(_clamp(place, "rear") for place in light_clamps),
            *(_clamp(*place) for place in elbow_clamps),
        ]

    def camera_head(self, camera: Camera) -> list[Piece]:
        board_z, ceiling = self.layout.board_z, self.arm_z + self.half
        near, far, hem = ARM_END - SLEEVE_WALL, ARM_END + SOCKET, self.arm_z - 3  # the hood ends just below the lens
        body = self._from_the_side([(-22, self.top), (-22, hem), (far, hem), (far, self.top)]) + self._head_sleeve()
        hood = block(about(0, 2 * self.half), (-19, near), (0, ceiling))
        stands = [rod(4.4, (board_z, ceiling + 1), *hole) for hole in bought.CAMERA_HOLES]
        pilots = [rod(M2.pilot, (board_z - 1, board_z + 7), *hole) for hole in bought.CAMERA_HOLES]
        holder = union([body - hood, *stands]) - union([*pilots, self._head_socket()])
        return [
            Piece("camera-head", holder, NAVY, UPSIDE_DOWN),
            _clamp(self._head_clamp, "up"),
            *(piece.moved((0, 0, board_z)) for piece in boards.camera(camera)),
            *(M2.at((x, y, board_z - 1), "down") for x, y in bought.CAMERA_HOLES),
        ]

    def phone_head(self) -> list[Piece]:
        """A shelf on which any phone lies face up under two rubber bands, with its cameras past the edge."""
        near, far, z = ARM_END - SLEEVE_WALL, ARM_END + SOCKET, (self.top - NUT_WALL, self.top)
        brace = polygon([(0, near), (70, near - 8), (70, near), (self.outer, far), (0, far)])
        shelf = rectangle((30, 120), (-58, near + 4), 6) + brace - rectangle((46, 104), (-42, near - 14), 6)
        for x in (80, 106):
            for y in (-58, near + 4):
                shelf -= rectangle(about(x, 6), about(y, 8), 2)
        phone = bevelled(rectangle((-18, 132), (-54, 18), 10), (self.top, self.top + 8.5), 1, 1)
        return [
            Piece("phone-head", self._head_sleeve() + prism(shelf, z) - self._head_socket(), NAVY, UPSIDE_DOWN),
            _clamp(self._head_clamp, "up"),
            Piece("Phone", phone, BLACK),
        ]

    def ribbon(self) -> Piece:
        """From the camera's socket to the mast's foot."""
        z, width = self.layout.board_z + 1, about(0, bought.RIBBON_WIDTH)
        level = block(width, (bought.CAMERA_BOARD[1][1], self.y), (z, z + 0.4))
        return Piece("Ribbon", level + block(width, (self.y - 0.4, self.y), (MAST_FOOT - 20, z + 0.2)), WHITE)

    def _tube(self, z: Span) -> Manifold:
        outside, inside = about(0, self.layout.sizes.tube), about(0, self.inner)
        return bevelled(rectangle(outside, outside, 1.5), z, 0.6, 0.6) - block(inside, inside, (z[0] - 1, z[1] + 1))

    def _upright(self, width: float, z: Span) -> Manifold:
        return block(about(0, width), about(self.y, width), z)

    def _level_bore(self, y: Span) -> Manifold:
        half, flat = self.half, self.half - _VEE
        right = [(flat, -half - _VEE), (half, -half), (half, half)]
        section = polygon([*right, *((-x, z) for x, z in reversed(right))])
        return mount(prism(section, y), (0, 0, self.arm_z), "rear")

    def _passage(self, y: Span) -> Manifold:
        return block(about(0, self.inner), y, about(self.arm_z, self.inner))

    def _from_the_side(self, outline: list[Span]) -> Manifold:
        """A sleeve's body, from its convex outline in y and z."""
        return mount(bevelled(polygon(outline), about(0, 2 * self.outer), 1.2, 1.2), (0, 0, 0), "right")

    def _clamp_hole(self, at: Point, facing: Facing) -> Manifold:
        return mount(fittings.clamp_hole(self.layout.sizes.fit), at, facing)

    @property
    def _head_clamp(self) -> Point:
        return 0, ARM_END + SOCKET / 2, self.top

    def _head_sleeve(self) -> Manifold:
        near, far = ARM_END - SLEEVE_WALL, ARM_END + SOCKET
        return self._from_the_side([(near, self.keel), (far, self.keel), (far, self.top), (near, self.top)])

    def _head_socket(self) -> Manifold:
        bore = self._level_bore((ARM_END, ARM_END + SOCKET + 1))
        return union([bore, self._passage((ARM_END - 5, ARM_END + 1)), self._clamp_hole(self._head_clamp, "up")])

    def _elbow(self) -> Manifold:
        front, rear, under = self.y - self.outer, self.y + self.half + NUT_WALL, self.arm_z - self.outer
        tip, foot = front - SOCKET, under - SOCKET
        side = [(tip, self.top), (tip, self.keel), (front, foot), (rear, foot), (rear, self.top - 9)]
        hollows = [
            self._upright(2 * self.half, (foot - 1, under)),
            self._upright(self.inner, (foot, self.arm_z)),
            self._level_bore((tip - 1, front)),
            self._passage((tip, self.y + self.inner / 2)),
        ]
        return self._from_the_side([*side, (rear - 9, self.top)]) - union(hollows)

    def _light(self) -> Manifold:
        """The strip faces the tray at 45 degrees, under a visor that hides it from the lens and from most eyes."""
        front, z = self.y - self.outer, (self.joint[0] - SOCKET, self.joint[1] + SOCKET)
        sleeve = block(about(0, 2 * self.outer), (front, self.y + self.half + NUT_WALL), z, 2)
        eave = _VISOR - WALL
        side = [(6, -LIGHT_REACH), (0, -LIGHT_REACH), (-LIGHT_REACH - eave, eave), (-26, eave), (-26, _VISOR)]
        bar = mount(prism(polygon([*side, (6, _VISOR)]), about(0, LIGHT_LENGTH)), (0, front, self.light_z), "right")
        hollows = [
            self._upright(2 * self.half, (z[0] - 1, self.joint[0])),
            self._upright(2 * self.half, (self.joint[1], z[1] + 1)),
            self._upright(self.inner, z),
            mount(rod(4.5, (-9, 1)), (0, front, sum(self.joint) / 2), "front"),
        ]
        return sleeve + bar - union(hollows)


def _clamp(at: Point, facing: Facing) -> Piece:
    return Piece("Thumb screw", mount(fittings.clamp(), at, facing), BLACK)
