"""Numbers as people read them."""

import math

from sandbox.text import _, figure


def short(value: float, digits: int = 3) -> str:
    """About `digits` digits, at a steady width for values of the same size."""
    size = abs(value)
    if size >= 10 ** max(3, digits + 1):
        text = f"{value / 1e6:.1f}M" if size >= 999_500 else f"{value / 1e3:.0f}k"
    elif 0 < size < 0.5 * 10 ** (1 - digits):
        mantissa, exponent = f"{value:.0e}".split("e")
        text = f"{mantissa}e{int(exponent)}" if digits > 2 else "0.0"
    else:
        text = f"{value + 0.0:.{max(0, digits - len(str(int(size))))}f}"
    return text.replace("-", "−")


def plain(value: float) -> str:
    """No more digits than it has: for settings and rewards."""
    return figure(value + 0.0, ",.6g" if abs(value) < 1e5 else ",.13g").replace("-", "−")


def compact(count: float) -> str:
    for unit, suffix in ((1e9, _("B")), (1e6, _("M")), (1e3, _("k"))):
        if count >= 0.9995 * unit:
            return f"{count / unit:.3g}{suffix}"
    return f"{count:.0f}"


def percent(share: float) -> str:
    """Never rounds to 0% or 100% what is not."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 - 1e-9 else f"{share:.0%}"


def round_outwards(low: float, high: float) -> tuple[float, float]:
    """The range widened to round ends, which then hold still while the data wobble."""
    spread = high - low or abs(high) or 1.0
    unit = 10.0 ** math.floor(math.log10(max(spread / 2, abs(high) * 1e-9, 1e-300)))
    low, high = math.floor(low / unit + 1e-9) * unit, math.ceil(high / unit - 1e-9) * unit
    return (low, high) if high > low else (low - unit, high) if high else (0.0, 1.0)
