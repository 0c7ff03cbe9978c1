from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.models import painting
from sandbox.models.camera import Camera
from sandbox.models.editor import Editor, Tool
from tests.lakes import lake

cells = st.tuples(st.integers(-5, 40), st.integers(-5, 40))


@pytest.fixture
def editor():
    return Editor(lake("SFFF FFWF FFWG"))


def stroke(editor, first, *rest, erasing=False):
    editor.press(first, erasing)
    for cell in rest:
        editor.drag([cell])
    editor.release()
    return " ".join(editor.lake.rows)


@given(cells, cells)
def test_a_line_has_no_gaps(first, last):
    line = painting.line(first, last)
    assert (line[0], line[-1]) == (first, last)
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(line))


def test_undo_and_redo_go_by_stroke(editor):
    assert stroke(editor, (0, 1), (0, 2), (0, 9)) == "SHHH FFWF FFWG"
    assert stroke(editor, (0, 2), (1, 2), erasing=True) == "SHFH FFFF FFWG"
    editor.undo()
    assert editor.lake.rows[0] == "SHHH"
    editor.undo()
    assert editor.lake.rows[0] == "SFFF"
    editor.redo()
    stroke(editor, (2, 0))
    editor.redo()
    assert editor.lake.rows == ("SHHH", "FFWF", "HFWG")


def test_rectangle(editor):
    editor.tool = Tool.RECTANGLE
    assert stroke(editor, (2, 1), (0, 3), (1, 0)) == "SFFF HHWF HHWG"


def test_fill_stops_at_other_tiles(editor):
    stroke(editor, (0, 2))
    editor.tool, editor.brush = Tool.FILL, "G"
    assert stroke(editor, (1, 1)) == "SGHF GGWF GGWG"


def test_shrinking_and_growing_again_loses_nothing(editor):
    editor.resize(1, 2)
    editor.resize(4, 4)
    assert editor.lake.rows == ("SFFF", "FFWF", "FFWG", "FFFF")
    assert len(editor.undoable) == 1


def test_zooming_keeps_the_cell_under_the_pointer():
    camera = Camera()
    camera.frame((640, 640), (64, 64), 150)
    for _ in range(6):
        camera.zoom_by(1.4, (205, 455))
        assert camera.cell_at((205, 455)) == (45, 20)
    camera.reveal((63, 0))
    rows, columns = camera.in_view
    assert (rows.stop, columns.start) == (64, 0)
