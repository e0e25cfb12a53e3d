"""The header with what goes on each pin, and a circuit for each kind of part."""

from typing import Any

from drawings.sheet import BLUE, FAINT, GREEN, INK, ORANGE, PAPER, PURPLE, RED, Sheet

# Pins 1 to 40: a BCM number, or a rail.
HEADER: tuple[int | str, ...] = (
    *("3.3 V", "5 V", 2, "5 V", 3, "Ground", 4, 14, "Ground", 15, 17, 18, 27, "Ground", 22, 23, "3.3 V", 24),
    *(10, "Ground", 9, 25, 11, 8, "Ground", 7, 0, 1, 5, "Ground", 6, 12, 13, "Ground", 19, 16, 26, 20, "Ground", 21),
)
_POWER_BUTTON = 3  # where the gpio-shutdown overlay listens
_SPI = {11: "CLK of both chips", 10: "DIN of both chips", 9: "DOUT of both chips"}
_SPI |= {8: "CS, seats 1 to 3", 7: "CS, seats 4 to 6"}
_RAILS = {"3.3 V": RED, "5 V": RED, "Ground": INK}
_CIRCUITS = {"A": BLUE, "B": GREEN, "C": ORANGE, "D": PURPLE, "E": "#b0216f"}
# By DE-9 pin. A computer's serial port drives 3, 4 and 7, so those are left out.
POD_PINS = {
    1: ("the seat's large GPIO", "1 kΩ", "large button", BLUE),
    2: ("the seat's small GPIO", "1 kΩ", "small button", BLUE),
    6: ("the seat's large CH", "1 kΩ", "large knob, middle leg", PURPLE),
    8: ("the seat's small CH", "1 kΩ", "small knob, middle leg", PURPLE),
    9: ("3.3 V, never 5 V", "100 Ω", "both knobs, clockwise leg", RED),
    5: ("Ground", "", "the other tab of both buttons, and the knobs' last leg", INK),
}
_MIDDLE, _TOP, _ROW = 500, 132, 29
_Y = 750  # the top of the circuits


def uses(pins: dict[str, Any]) -> dict[int, tuple[str, str]]:
    """The circuit's letter and the label of each BCM pin that has a wire."""
    found = {pin: ("D", f"Knobs: {name}") for pin, name in _SPI.items()}
    buttons = {pins["roll"]: "Roll", pins["back"]: "Back", _POWER_BUTTON: "Power"}
    for seat, (large, small) in enumerate(pins["seats"], 1):
        found |= {large: ("E", f"Seat {seat} large button"), small: ("E", f"Seat {seat} small button")}
    found |= {pin: ("A", f"{name} button") for pin, name in buttons.items()}
    found |= {pins[f"{name}_lamp"]: ("B", f"{name.title()} lamp") for name in ("ready", "countdown", "objection")}
    return found | {pins["tray_light"]: ("C", "Tray light")}


def _header(sheet: Sheet, wired: dict[int, tuple[str, str]]) -> None:
    sheet.box(_MIDDLE - 34, _TOP - 19, 68, 19 * _ROW + 38, "#e9ecf1")
    sheet.text(_MIDDLE, _TOP - 30, "end by the SD card; the even pins are at the board's edge", "middle", FAINT)
    sheet.text(_MIDDLE, _TOP + 19 * _ROW + 40, "end by the USB sockets", "middle", FAINT)
    for place, pin in enumerate(HEADER):
        y, side = _TOP + place // 2 * _ROW, 1 if place % 2 else -1
        anchor = "start" if side > 0 else "end"
        colour = _RAILS[pin] if isinstance(pin, str) else FAINT
        if isinstance(pin, int) and pin in wired:
            letter, name = wired[pin]
            colour = _CIRCUITS[letter]
            sheet.line((_MIDDLE + side * 106, y), (_MIDDLE + side * 150, y), colour=colour, width=3)
            sheet.box(_MIDDLE + side * 160 - 11, y - 11, 22, 22, colour, colour)
            sheet.text(_MIDDLE + side * 160, y + 5, letter, "middle", PAPER, bold=True)
            sheet.text(_MIDDLE + side * 180, y + 5, name, anchor, colour, 16, bold=True)
        free = colour == FAINT
        sheet.dot(_MIDDLE + side * 16, y, 12, PAPER if free else colour, colour)
        sheet.text(_MIDDLE + side * 16, y + 4.5, str(place + 1), "middle", FAINT if free else PAPER, 13, bold=True)
        sheet.text(_MIDDLE + side * 44, y + 5, pin if isinstance(pin, str) else f"GPIO{pin}", anchor, colour)


def _ground(sheet: Sheet, x: float, y: float) -> None:
    sheet.line((x, y), (x, y + 14))
    for step in range(3):
        sheet.line((x - 12 + 4 * step, y + 14 + 5 * step), (x + 12 - 4 * step, y + 14 + 5 * step))


def _panel(sheet: Sheet, x: float, y: float, size: tuple[float, float], title: str, colour: str) -> None:
    sheet.box(x, y, *size, PAPER, "#c9ced8")
    sheet.text(x + 14, y + 26, title, colour=colour, size=16, bold=True)


def _button(sheet: Sheet, x: float, y: float) -> None:
    _panel(sheet, x, y, (270, 250), "A. Roll, Back and power", BLUE)
    sheet.text(x + 14, y + 115, "GPIO", colour=BLUE)
    sheet.line((x + 56, y + 110), (x + 115, y + 110), colour=BLUE)
    sheet.line((x + 165, y + 110), (x + 230, y + 110))
    for end in (115, 165):
        sheet.dot(x + end, y + 110, 4, PAPER, INK)
    sheet.line((x + 112, y + 97), (x + 168, y + 97))
    sheet.line((x + 140, y + 97), (x + 140, y + 82), (x + 130, y + 82), (x + 150, y + 82))
    _ground(sheet, x + 230, y + 110)
    sheet.text(
        x + 14,
        y + 196,
        "Use the NO and COM tabs.\nNo resistor. One ground wire\ncan pass all three.",
        colour=FAINT,
    )


def _lamp(sheet: Sheet, x: float, y: float) -> None:
    _panel(sheet, x, y, (270, 250), "B. Each lamp", GREEN)
    sheet.text(x + 14, y + 115, "GPIO", colour=GREEN)
    sheet.line((x + 56, y + 110), (x + 80, y + 110), colour=GREEN)
    sheet.line((x + 80, y + 110), (x + 236, y + 110))
    sheet.box(x + 80, y + 102, 46, 16)
    sheet.text(x + 103, y + 90, "330 Ω", "middle")
    sheet.line((x + 166, y + 98), (x + 166, y + 122), (x + 188, y + 110), (x + 166, y + 98), fill=GREEN)
    sheet.line((x + 188, y + 98), (x + 188, y + 122))
    sheet.text(x + 177, y + 90, "LED", "middle")
    _ground(sheet, x + 236, y + 110)
    sheet.text(x + 14, y + 196, "The LED's long leg goes\ntowards the resistor.", colour=FAINT)


def _tray_light(sheet: Sheet, x: float, y: float) -> None:
    _panel(sheet, x, y, (380, 250), "C. The tray light", ORANGE)
    drain, gate = x + 250, y + 140
    sheet.text(drain + 8, y + 40, "5 V", colour=RED)
    sheet.line((drain, y + 30), (drain, y + 56), colour=RED)
    sheet.box(drain - 50, y + 56, 100, 34, "#fff3c4")
    sheet.text(drain, y + 78, "LED strip", "middle")
    sheet.text(drain - 12, y + 51, "+", "middle")
    sheet.line((drain, y + 90), (drain, gate - 14), (drain - 22, gate - 14))
    sheet.line((drain - 22, gate + 14), (drain, gate + 14), (drain, y + 205))
    sheet.line((drain - 22, gate - 21), (drain - 22, gate + 21))
    sheet.line((drain - 30, gate - 15), (drain - 30, gate + 15))
    for letter, across, down in (("D", 7, -16), ("S", 7, 28), ("G", -46, -7)):
        sheet.text(drain + across, gate + down, letter, colour=FAINT)
    sheet.text(drain + 56, y + 70, "on a\n2-pin plug", colour=FAINT)
    sheet.text(drain + 28, gate - 4, "logic-level\nN MOSFET")
    sheet.text(x + 14, gate + 5, "GPIO", colour=ORANGE)
    sheet.line((x + 56, gate), (x + 80, gate), colour=ORANGE)
    sheet.line((x + 80, gate), (drain - 30, gate))
    sheet.box(x + 80, gate - 8, 46, 16)
    sheet.text(x + 103, gate - 18, "330 Ω", "middle")
    sheet.line((x + 165, gate), (x + 165, y + 205))
    sheet.dot(x + 165, gate, 3.5)
    sheet.box(x + 157, gate + 16, 16, 40)
    sheet.text(x + 149, gate + 42, "10 kΩ", "end")
    for leg in (x + 165, drain):
        _ground(sheet, leg, y + 205)


def _knobs(sheet: Sheet, x: float, y: float) -> None:
    _panel(
        sheet, x, y, (952, 310), "D. Knobs (optional): one MCP3008 for seats 1 to 3, and one for seats 4 to 6", PURPLE
    )
    left, right, top = x + 440, x + 600, y + 70
    sheet.box(left, top - 22, right - left, 8 * _ROW + 14, "#e9ecf1")
    sheet.dot((left + right) / 2, top - 12, 5, PAPER, INK)
    inputs = [(f"Seat {seat} or {seat + 3}, {size}", PURPLE) for seat in (1, 2, 3) for size in ("large", "small")]
    for row, (name, colour) in enumerate([*inputs, ("Ground", INK), ("Ground", INK)]):
        down = top + row * _ROW
        sheet.line((left - 40, down), (left, down), colour=colour)
        sheet.text(left - 48, down + 5, name, "end", colour)
        sheet.text(left + 8, down + 5, f"{row + 1}: CH{row}")
    power, ground = ("3.3 V, never 5 V", RED), ("Ground", INK)
    bus = {name: (f"GPIO{pin}", PURPLE) for pin, use in _SPI.items() if (name := use.split()[0]) != "CS"}
    legs = {"VDD": power, "VREF": power, "AGND": ground, **{name: bus[name] for name in ("CLK", "DOUT", "DIN")}}
    legs |= {"CS": ("GPIO8, or GPIO7 for seats 4 to 6", PURPLE), "DGND": ground}
    for row, (leg, (name, colour)) in enumerate(legs.items()):
        down = top + row * _ROW
        sheet.line((right, down), (right + 40, down), colour=colour)
        sheet.text(right + 48, down + 5, name, colour=colour)
        sheet.text(right - 8, down + 5, f"{16 - row}: {leg}", "end")
    knob = x + 90
    sheet.text(knob, top, "3.3 V", "middle", RED)
    sheet.line((knob, top + 8), (knob, top + 45), colour=RED)
    sheet.box(knob - 9, top + 45, 18, 60)
    sheet.text(knob - 17, top + 72, "10 kΩ\nlinear", "end")
    sheet.line((knob + 20, top + 69), (knob + 10, top + 75), (knob + 20, top + 81), colour=PURPLE)
    sheet.line((knob + 10, top + 75), (knob + 60, top + 75), colour=PURPLE)
    sheet.text(knob + 66, top + 80, "to its CH", colour=PURPLE)
    sheet.line((knob, top + 105), (knob, top + 125))
    _ground(sheet, knob, top + 125)
    sheet.text(x + 14, top + 190, "Each knob. If it counts backwards,\nswap its outer legs.", colour=FAINT)


def _pod(sheet: Sheet, x: float, y: float) -> None:
    _panel(sheet, x, y, (952, 330), "E. Each pod: one straight nine-wire cable, on DE-9 connectors", _CIRCUITS["E"])
    base, pod, top = x + 370, x + 520, y + 84
    sheet.text(x + 14, y + 58, "In the base", bold=True)
    sheet.text(pod + 60, y + 58, "In the pod", bold=True)
    for middle, name in ((base, "socket"), (pod, "plug")):
        sheet.box(middle - 16, top - 18, 32, 5 * 36 + 36, "#e9ecf1")
        sheet.text(middle, y + 58, name, "middle", FAINT)
    for row, (pin, (source, resistor, use, colour)) in enumerate(POD_PINS.items()):
        down = top + row * 36
        sheet.line((x + 200, down), (pod + 52, down), colour=colour)
        sheet.text(x + 192, down + 5, source, "end", colour)
        sheet.text(pod + 60, down + 5, use, colour=colour)
        if resistor:
            sheet.box(x + 240, down - 10, 64, 20)
            sheet.text(x + 272, down + 5, resistor, "middle")
        for middle in (base, pod):
            sheet.dot(middle, down, 11, colour)
            sheet.text(middle, down + 4.5, str(pin), "middle", PAPER, 13, bold=True)
    sheet.text(x + 14, y + 310, "Leave 3, 4 and 7 unwired. Without knobs, only 1, 2 and 5 are needed.", colour=FAINT)
    sheet.text(x + 845, y + 58, "the socket, from outside", "middle", FAINT)
    face = [(x + 775, y + 76), (x + 915, y + 76), (x + 903, y + 140), (x + 787, y + 140), (x + 775, y + 76)]
    sheet.line(*face, fill="#e9ecf1")
    for pin in range(1, 10):
        across, down = (x + 917 - 24 * pin, y + 95) if pin <= 5 else (x + 1025 - 24 * pin, y + 121)
        wired = pin in POD_PINS
        sheet.dot(across, down, 10, POD_PINS[pin][3] if wired else PAPER, "none" if wired else FAINT)
        sheet.text(across, down + 4.5, str(pin), "middle", PAPER if wired else FAINT, 13, bold=True)


def draw(pins: dict[str, Any]) -> str:
    sheet = Sheet(1000, _Y + 946, "Wiring")
    sheet.text(24, 62, "The header of a Pi 4 or 5, from above. Each letter names a circuit below.", colour=FAINT)
    _header(sheet, uses(pins))
    _button(sheet, 24, _Y)
    _lamp(sheet, 310, _Y)
    _tray_light(sheet, 596, _Y)
    _knobs(sheet, 24, _Y + 266)
    _pod(sheet, 24, _Y + 592)
    return sheet.svg()
