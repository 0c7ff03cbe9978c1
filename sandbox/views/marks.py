"""The small pictures inside a table's cells."""

from pygame import Surface

from sandbox.ui.box import Box
from sandbox.ui.canvas import Canvas
from sandbox.ui.pictures import from_shapes, kept

# Degrees clockwise from "right", for each action.
LAKE_HEADINGS = (180, 90, 0, 270)
POLE_HEADINGS = (180, 0)  # and the chain's


def arrow_shape(heading: float, colour: str, start: float = -40, head: float = 30) -> str:
    """In a square of 100 around the origin."""
    return (
        f'<path transform="rotate({heading})" d="M{start} 0H40M{40 - head} {-head}L40 0 '
        f'{40 - head} {head}" fill="none" stroke="{colour}" stroke-width="{head * 0.42}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def centred(shapes: str, size: int) -> Surface:
    frame = f"translate({size / 2} {size / 2}) scale({size / 100})"
    return from_shapes(f'<g transform="{frame}">{shapes}</g>', size, size)


@kept
def arrows(best: int, headings: tuple[int, ...], size: int, colour: str) -> Surface:
    """`best` has a bit for each best action: one arrow, smaller ones for a tie, or a dot."""
    chosen = [heading for action, heading in enumerate(headings) if best >> action & 1]
    if not chosen:
        return centred(f'<circle r="8" fill="{colour}"/>', size)
    if size < 16:  # too small for strokes
        point = "M48 0L-34-38-16 0-34 38Z" if len(chosen) == 1 else "M50 0L8-22V22Z"
        shapes = [f'<path transform="rotate({h})" d="{point}" fill="{colour}"/>' for h in chosen]
    elif len(chosen) == 1:
        shapes = [arrow_shape(chosen[0], colour)]
    else:
        shapes = [arrow_shape(heading, colour, start=0, head=16) for heading in chosen]
    return centred("".join(shapes), size)


@kept
def likely_arrow(heading: int, tenths: int, size: int, colour: str) -> Surface:
    """A likely move's arrow crosses the centre; an unlikely one's is a stub beside it."""
    if tenths < 2:
        return centred("", size)
    shape = arrow_shape(
        heading, colour, start=min(0, 90 - 13 * tenths), head=22 if tenths > 7 else 15
    )
    return centred(f'<g transform="scale({0.2 + tenths * 0.08})">{shape}</g>', size)


@kept
def cross(size: int) -> Surface:
    lines = 'd="M-20-20 20 20M20-20-20 20" stroke="#fff" stroke-width="14" stroke-linecap="round"'
    return centred(f'<circle r="48" fill="#b91c1c"/><path {lines}/>', size)


@kept
def grout(width: int, height: int, colour: str, quartered: bool) -> Surface:
    """Laid over a square of colour, this leaves a rounded tile, whole or in four triangles."""
    side = min(width, height)
    gap = max(0.5, round(side * 0.022)) if side >= 30 else 0.5
    radius, right, bottom = side * 0.1, width - gap, height - gap
    bend = f"a{radius} {radius} 0 0 1"
    tile = (
        f"M{gap + radius} {gap}H{right - radius}{bend} {radius} {radius}V{bottom - radius}"
        f"{bend} {-radius} {radius}H{gap + radius}{bend} {-radius} {-radius}V{gap + radius}"
        f"{bend} {radius} {-radius}Z"
    )
    outer = f"M-1-1H{width + 1}V{height + 1}H-1Z"
    shapes = f'<path fill-rule="evenodd" fill="{colour}" d="{outer}{tile}"/>'
    if quartered:
        cross = f"M0 0L{width} {height}M{width} 0L0 {height}"
        shapes += f'<path d="{cross}" stroke="{colour}" stroke-width="{max(1.3, gap * 0.8)}"/>'
    return from_shapes(shapes, width, height)


def mark_present(canvas: Canvas, cell: Box) -> None:
    """The solid outline of the cell whose value the step changes."""
    canvas.rounded(cell, "#1565c0", max(22, cell.width) * 0.11, outline=2.5)


def mark_next(canvas: Canvas, cell: Box) -> None:
    """The dashed outline that ties a cell to its term in the step card."""
    canvas.dashed(cell.inset(cell.height * 0.035), "#c2410c", cell.height * 0.09, 2.5)
