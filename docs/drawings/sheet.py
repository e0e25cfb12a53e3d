"""A sheet of SVG to draw on, in pixels."""

from html import escape

Point = tuple[float, float]

INK, FAINT, PAPER = "#1f2430", "#69707d", "#ffffff"
BLUE, GREEN, ORANGE, PURPLE, RED = "#1d5fc2", "#1c7a45", "#b45309", "#7a3fb5", "#c62828"


class Sheet:
    def __init__(self, width: int, height: int, title: str) -> None:
        self._parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">',
            f"<title>{escape(title)}</title>",
        ]
        self.box(0, 0, width, height, PAPER, "none")
        self.text(24, 38, title, size=22, bold=True)

    def _add(self, tag: str, content: str = "", **attributes: float | str) -> None:
        values = {
            name: value if isinstance(value, str) else f"{round(value, 1):g}" for name, value in attributes.items()
        }
        written = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in values.items())
        self._parts.append(f"<{tag} {written}>{escape(content)}</{tag}>" if content else f"<{tag} {written}/>")

    def line(
        self, *points: Point, colour: str = INK, width: float = 2, dashed: bool = False, fill: str = "none"
    ) -> None:
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        dashes = {"stroke_dasharray": "6 4"} if dashed else {}
        self._add("polyline", "", points=path, stroke=colour, stroke_width=width, fill=fill, **dashes)

    def box(self, x: float, y: float, width: float, height: float, fill: str = PAPER, colour: str = INK) -> None:
        self._add("rect", x=x, y=y, width=width, height=height, fill=fill, stroke=colour, stroke_width=1.5)

    def dot(self, x: float, y: float, radius: float, fill: str = INK, colour: str = "none") -> None:
        self._add("circle", cx=x, cy=y, r=radius, fill=fill, stroke=colour, stroke_width=1.5)

    def text(
        self,
        x: float,
        y: float,
        words: str,
        anchor: str = "start",
        colour: str = INK,
        size: int = 14,
        bold: bool = False,
    ) -> None:
        weight = "bold" if bold else "normal"
        for row, line in enumerate(words.split("\n")):
            down = y + row * size * 1.35
            self._add("text", line, x=x, y=down, text_anchor=anchor, fill=colour, font_size=size, font_weight=weight)

    def svg(self) -> str:
        return "\n".join([*self._parts, "</svg>", ""])
