"""The Pi, the camera and the wiring board as blocks, and the room that their plugs and leads need."""

from manifold3d import Manifold

from hardware.case import bought
from hardware.case.bought import Camera, Pi
from hardware.case.piece import BLACK, GREEN, STEEL, Piece
from hardware.case.solids import about, block, circle, merged, prism, rectangle, rod, union

_LENGTH, _WIDTH, _TOP = bought.PI_BOARD


def pi(model: Pi) -> list[Piece]:
    """With the underside of its board on z = 0."""
    holes = merged(circle(bought.PI_HOLE, *hole) for hole in bought.PI_HOLES)
    board = prism(rectangle((0, _LENGTH), (0, _WIDTH), 3) - holes, (0, _TOP))
    metal = [block(about(model.power, 9), (-1.5, 6), (_TOP, _TOP + 3.2))]
    metal += [block(about(x, 7), (-1.5, 6), (_TOP, _TOP + 3.4)) for x in model.hdmi]
    for y, width, height, start in (*((y, 14.5, 16, 70.5) for y in model.usb), (model.ethernet, 16, 13.5, 66.5)):
        mouth = block((80, 89), about(y, width - 2), (_TOP + 1, _TOP + height - 1))
        metal.append(block((start, 88), about(y, width), (_TOP, _TOP + height)) - mouth)
    pins = [block(about(8.37 + 2.54 * n, 0.7), about(y, 0.7), (2, 10)) for n in range(20) for y in (51.23, 53.77)]
    plastic = [block(about(32.5, 50.8), about(52.5, 5), (_TOP, 4)), *pins]
    plastic.append(block(about(model.camera, 3), (1, 17), (_TOP, 7)))
    plastic.append(block((-2.5, 13), about(bought.PI_CARD, 12), (-1.5, 0)))
    if model.sound:
        plastic.append(block(about(model.sound, 7), (-2.5, 12), (_TOP, _TOP + 6)))
    if model.button:
        plastic.append(block((-0.5, 3), about(model.button, 4.5), (_TOP, _TOP + 3.3)))
    metal.append(_cooler() if model is bought.PI_5 else _fins(about(29, 20), about(32.5, 20), 12))
    return [
        Piece(model.name, board, GREEN),
        Piece("The Pi's sockets and cooler", union(metal), STEEL),
        Piece("The Pi's header and card", union(plastic), BLACK),
    ]


def _fins(x: tuple[float, float], y: tuple[float, float], height: float) -> Manifold:
    gaps = [block((left, left + 2), (-9, 99), (_TOP + 5, 30)) for left in range(int(x[0]) + 2, int(x[1]) - 2, 4)]
    return block(x, y, (_TOP, _TOP + height)) - union(gaps)


def _cooler() -> Manifold:
    length, width, height = bought.COOLER
    fan = block((length - 29, length + 1), (18, 48), (_TOP, _TOP + height), 3) - rod(22, (11, 30), length - 14, 33)
    return _fins((3.5, length - 28), (6.6, 6.6 + width), height) + fan + rod(9, (5, 14), length - 14, 33)


def pi_room(model: Pi) -> dict[str, Manifold]:
    """What must stay empty round a Pi."""
    room = {"power plug": block(about(model.power, 13), (-40, -1.6), about(_TOP + 1.6, 8))}
    room |= {f"HDMI{n} plug": block(about(x, 12), (-40, -1.6), about(_TOP + 1.7, 8)) for n, x in enumerate(model.hdmi)}
    room |= {f"USB plugs at {y}": block((88.1, 130), about(y, 17), (0, _TOP + 18)) for y in model.usb}
    room["Ethernet plug"] = block((88.1, 130), about(model.ethernet, 16), (0, _TOP + 15))
    room["finger and thumb at the card"] = block((-30, -2.6), about(bought.PI_CARD, 18), (-8, 8))
    room["jumper leads"] = block(about(32.5, 51), about(52.5, 5.2), (10.1, 36))
    room["ribbon"] = block(about(model.camera, 2), (1, 17), (7.1, 30))
    room["air for the cooler"] = block((4, 64), (7, 49), (17, 30))
    if model.sound:
        room["sound plug"] = block(about(model.sound, 10), (-40, -2.6), about(_TOP + 3, 10))
    if model.button:
        room["fingertip at the Pi's own button"] = block((-30, -0.6), about(model.button, 9), about(_TOP + 1.6, 9))
    return room


def camera(model: Camera) -> list[Piece]:
    """Looking down, with the back of its board on z = 0."""
    holes = merged(circle(bought.CAMERA_HOLE, *hole) for hole in bought.CAMERA_HOLES)
    edge = bought.CAMERA_BOARD[1][1]
    lens = block(about(0, 11), about(0, 11), (2 - model.depth, -1)) + rod(6, (-model.depth, -2))
    return [
        Piece(f"Camera {model.name}", prism(rectangle(*bought.CAMERA_BOARD, 2) - holes, (-1, 0)), GREEN),
        Piece("The camera's lens and socket", lens + block(about(0, 21), (edge - 5.5, edge), (0, 2.5)), BLACK),
    ]


def perfboard() -> list[Piece]:
    length, width, top = bought.PERFBOARD
    holes = merged(circle(2.2, *hole) for hole in bought.PERFBOARD_HOLES)
    chips = [block(about(x, 20), about(16, 8), (top, top + 7)) for x in (20, 48)]
    chips.append(block(about(34, 10), about(36, 15), (top, top + 5)))
    return [
        Piece("Perfboard", prism(rectangle((0, length), (0, width)) - holes, (0, top)), (176, 110, 56)),
        Piece("The perfboard's parts", union(chips), BLACK),
    ]
