"""Names for the arrays that the reader and the generator pass around."""

from typing import Any

from numpy.typing import NDArray

# OpenCV's stubs do not carry an array's element type, so these name the intent only.
Pixels = NDArray[Any]  # uint8, height x width x (blue, green, red)
Floats = NDArray[Any]
