"""Contrast, and how far apart two colours look to someone who is colour-blind."""

import math

#: Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear RGB.
EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
}
#: To CIE XYZ, as shares of white.
_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def _linear(colour):
    parts = (part / 255 for part in bytes.fromhex(colour.removeprefix("#")))
    return [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]


def _times(matrix, parts):
    sums = (sum(a * b for a, b in zip(row, parts, strict=True)) for row in matrix)
    return [min(1, max(0, each)) for each in sums]


def contrast(one, other):
    dark, light = sorted(_times(_XYZ, _linear(each))[1] for each in (one, other))
    return (light + 0.05) / (dark + 0.05)


def lab(colour, eye):
    xyz = _times(_XYZ, _times(EYES[eye], _linear(colour)))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one, other, eye):
    """ΔE, by CIE76. About 2 is just noticeable."""
    return math.dist(lab(one, eye), lab(other, eye))
