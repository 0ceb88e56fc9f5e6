"""Kernels that paint a large table: its points are counted into pixels, and each pixel is stamped once."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.engine.arrays import Bools, Floats, Labels
from kmeans_gui.engine.kernels.jit import kernel

Bytes = NDArray[np.uint8]


@kernel
def count_into_pixels(
    x: Floats, y: Floats, labels: Labels, changed: Bools, selected: Bools, view: Floats, period: int, grid: Bytes
) -> int:
    """Returns how many points are in view. Empty `changed` or `selected` stand for none.

    `view` is the middle and the scale of each axis. Each pixel of `grid` gets its most emphatic point's emphasis,
    that point's label (within `period`, counted from LEFT_OUT), and its number of points up to 255.
    """
    height, width = grid.shape[0], grid.shape[1]
    seen = 0
    for row in range(len(x)):
        across = (x[row] - view[0]) * view[2] + width / 2
        down = (view[1] - y[row]) * view[3] + height / 2
        if not (0 <= across < width and 0 <= down < height):
            continue
        seen += 1
        i, j = int(down), int(across)
        emphasis = 0
        if len(selected) and selected[row]:
            emphasis = 2
        elif len(changed) and changed[row]:
            emphasis = 1
        if emphasis >= grid[i, j, 0]:
            label = labels[row]
            grid[i, j, 0] = emphasis
            grid[i, j, 1] = (label if label < period else label % period) + 3
        if grid[i, j, 2] < 255:
            grid[i, j, 2] += 1
    return seen


@kernel
def stamp(grid: Bytes, emphasis: int, sprites: Bytes, opacities: Bytes, image: Bytes) -> None:
    """Lay the label's premultiplied sprite over each pixel of that emphasis, with the opacity for its count."""
    height, width, reach = grid.shape[0], grid.shape[1], sprites.shape[1] // 2
    for i in range(height):
        for j in range(width):
            if grid[i, j, 2] == 0 or grid[i, j, 0] != emphasis:
                continue
            label, opacity = grid[i, j, 1], int(opacities[grid[i, j, 2]]) + 1
            for down in range(max(0, i - reach), min(height, i + reach + 1)):
                for across in range(max(0, j - reach), min(width, j + reach + 1)):
                    u, v = down - i + reach, across - j + reach
                    cover = int(sprites[label, u, v, 3]) * opacity >> 8
                    if cover:
                        for channel in range(4):
                            below = int(image[down, across, channel]) * (256 - cover) >> 8
                            above = int(sprites[label, u, v, channel]) * opacity >> 8
                            image[down, across, channel] = min(255, above + below)


def read_only(values: Floats) -> Floats:
    """A table's own numbers are, and need no copy if all others are too: each kind of array is compiled for anew."""
    view = values.view()
    view.flags.writeable = False
    return view


def load_kernels() -> None:
    """Compile both ahead of need."""
    place, mask, pixel = read_only(np.zeros(1)), np.zeros(1, bool), np.zeros((1, 1, 4), np.uint8)
    count_into_pixels(place, place, np.zeros(1, np.int32), mask, mask, np.zeros(4), 1, pixel)
    stamp(pixel, 0, np.zeros((4, 1, 1, 4), np.uint8), np.zeros(256, np.uint8), pixel.copy())
