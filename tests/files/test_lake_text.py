import json
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.errors import InputError
from sandbox.files.lake_text import decode_lake, lake_as_desc, lake_as_text, parse_lake
from sandbox.files.worlds import read_file
from sandbox.worlds.environments import TableEnvironment
from tests.lakes import lakes

SAMPLES = Path(__file__).parent / "lakes"
POND = ("SFFHF", "FHFFF", "FFFHG")


@pytest.mark.parametrize("path", sorted((SAMPLES / "read").iterdir()), ids=lambda path: path.name)
def test_samples_to_read(path):
    assert read_file(path).rows == POND


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("short-row.txt", "Row 2 has 4 cells, the others 5"),
        ("typo.txt", "Row 2, column 3 holds 'X'; the letters allowed"),
        ("typo-last-row.txt", "Row 3, column 4 holds '0'"),
        ("two-lakes.txt", "two lakes"),
        ("empty.txt", "No lake found.*such as"),
        ("numbers.csv", "No lake found"),
        ("too-wide.txt", "402; the limit is 128"),
    ],
)
def test_samples_to_refuse(name, cause):
    with pytest.raises(InputError, match=cause):
        read_file(SAMPLES / "refuse" / name)


WRITERS = [
    lake_as_text,
    lake_as_desc,
    lambda lake: repr(list(lake.rows)),
    lambda lake: repr(lake.grid.tolist()),
    lambda lake: json.dumps({"name": "fish", "desc": lake.rows}, indent=2),
    lambda lake: repr(lake.grid.astype("S1")),
    lambda lake: str(lake.grid),
    lambda lake: "\r\n".join(",".join(row) for row in lake.rows),
    lambda lake: "\n".join(f"{number}  {' '.join(row)}" for number, row in enumerate(lake.rows)),
    lambda lake: "My first pond\n\n```text\n" + lake_as_text(lake).lower() + "```\nIt is nice.",
]


@given(lakes("FFFSHGW"), st.sampled_from(WRITERS))
def test_any_lake_comes_back_from_any_writer(lake, write):
    assert parse_lake(write(lake)).rows == lake.rows


@given(lakes().filter(lambda lake: min(lake.shape) > 2), st.sampled_from("X0?-_O"), st.data())
def test_one_wrong_letter_is_never_passed_over(lake, letter, data):
    rows = [list(row) for row in lake.rows]
    row, column = (data.draw(st.integers(0, side - 1)) for side in lake.shape)
    rows[row][column] = letter
    layout = data.draw(st.sampled_from(["\n".join, repr, "/".join]))
    with pytest.raises(InputError):
        parse_lake(layout(["".join(row) for row in rows]))


@pytest.mark.parametrize(
    "text",
    [
        "SFFHF FHFFF FFFHG",
        "SFFHF top row\nFHFFF\nFFFHG goal is here",
        "SFFHF  S = Start\nFHFFF  H = Hole\nFFFHG  G = GOAL",
        "SFFHF # 1\nFHFFF # 2\nFFFHG <- 15",
        "r1 SFFHF\nr2 FHFFF\nr3 FFFHG",
        "S,F,F,H,F,,\nF,H,F,F,F,,\nF,F,F,H,G,,G,goal",
        "S,F,F,H,F,Remarks\nF,H,F,F,F,fine\nF,F,F,H,G,",
        'lake = """SFFHF\nFHFFF\nFFFHG""".split()',
        "**S**FFHF\nFHFFF\nFFFHG",
        "```SFFHF\nFHFFF\nFFFHG```",
        '[\n"SFFHF",\n"FHFFF,\n"FFFHG"\n]',
        '["SFFHF","FHFFF","FFFHG]',
        '["SFFHF",\n"FHFFF"],\n"FFFHG"]',
        "Legend: S F H G W\nSFFHF\nFHFFF\nFFFHG\nStart: S\nGoal = G",
        "S..H.\n.H…\n…HG",
        "[S F F H F; F H F F F; F F F H G]",
        "S,F,F,H,F;F,H,F,F,F;F,F,F,H,G",
        "S F F H F | F H F F F | F F F H G",
        "{{S,F,F,H,F},{F,H,F,F,F},{F,F,F,H,G}}",
        "['S' 'F' 'F' 'H' 'F'; 'F' 'H' 'F' 'F' 'F'; 'F' 'F' 'F' 'H' 'G']",
        "S/F/F/H/F\nF/H/F/F/F\nF/F/F/H/G",
        "║S F F H F║\n║F H F F F║\n║F F F H G║",
        "LAKE\nSafe\nMAP:\n# HW3\nSFFHF\nFHFFF\nFFFHG",
        "desc = ['SFFHF', 'FHFFF', 'FFFHG']\nprint('-' * 20)\nplt.plot(x, 'g')",
        "SFFHF, FHFFF, FFFHG",
        "SFFHF / FHFFF / FFFHG",
        "desc = SFFHF/FHFFF/FFFHG",
        '"SFFHF\\nFHFFF\\nFFFHG"',
        "desc = (\n  'SFFHF',  # the start's row\n  'FHFFF',\n  'FFFHG',\n)",
        'MAPS = {"3x5": ["SFFHF", "FHFFF", "FFFHG"]}',
        "[“SFFHF”, “FHFFF”, “FFFHG”]",
        "[[S,F,F,H,F],[F,H,F,F,F],[F,F,F,H,G]]",
        "[SFFHF, FHFFF, FFFHG]",
        "desc:\n  - SFFHF\n  - FHFFF\n  - FFFHG",
        "Row 1: SFFHF\nRow 2: FHFFF\nRow 3: FFFHG",
        "1. SFFHF\n2. FHFFF\n3. FFFHG",
        ",0,1,2,3,4\n0,S,F,F,H,F\n1,F,H,F,F,F\n2,F,F,F,H,G",
        "A B C D E\nS F F H F\nF H F F F\nF F F H G",
        "S,F,F,H,F,,\nF,H,F,F,F,,\nF,F,F,H,G,,\n,,,,,,",
        '"S","F","F","H","F"\n"F","H","F","F","F"\n"F","F","F","H","G"',
        "> SFFHF\n> FHFFF\n> FFFHG",
        "SFFHF\nFHF FF\nFFFHG",
        "SFFHF   S = start\nFHFFF   H = hole\nFFFHG",
        "# my pond\nSFFHF\n# the middle\nFHFFF\nFFFHG",
        "┌───┬───┐\n│S│F│F│H│F│\n│F│H│F│F│F│\n│F│F│F│H│G│\n└───┴───┘",
    ],
)
def test_other_ways_to_type_it(text):
    assert parse_lake(text).rows == POND


@pytest.mark.parametrize(
    "text",
    [
        "SF\nFG\n\nSH\nFG",
        "SFF  SHF\nFFG  FFG",
        "SFF\nXXX\nFFG",
        "SFF\nFHF\nXXX",
        "SFFFF\nFFFFG\nFF",
        "S,,H\nF,,G",
        "S,F,\n,F,G",
        "S-H\n-HG",
        "SFFG\n\n['SHFG','FFFF']",
        "SFFFF\n#####\nFFFFG",
        "SFFFF\n#XXXF\nFFFFG",
        "SFFFF\nFFFFG\noooHo",
        "XXXX\nSFFF\nFFFG",
        "SFFF\nFFFF X\nFFFG",
        "|S|F| |\n| |F|G|",
        "\tS\tF\nF\tG\t",
        '["SFF",\n# "FHF",\n"FFG"]',
        "SFF\n#FHF\nFFG",
        '["SFF"] + ["FFF"] * 3',
        '["S" + "F" * 3, "FFFG"]',
        "__import__('os').system('false')",
    ],
)
def test_what_could_be_misread_is_refused(text):
    with pytest.raises(InputError):
        parse_lake(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["\033[41mS\033[0mFFHF\nFHFFF\nFFFHG", "Mein schöner See – groß\n|SFFHF|\n|FHFFF|\n|FFFHG|"],
)
def test_encodings(text, encoding):
    assert decode_lake(text.encode(encoding)).rows == POND


def test_the_largest_lake_in_the_widest_layout():
    grid = np.random.default_rng(0).choice(list("SFHG"), (128, 128))
    assert (parse_lake(json.dumps(grid.tolist(), indent=4)).grid == grid).all()


@given(st.text("SFHGsx.,;|/#\"'[]()\n =:-1\\", max_size=40) | st.text(max_size=40))
def test_any_text_gives_a_lake_or_a_message(text):
    try:
        assert parse_lake(text).grid.size >= 2
    except InputError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize(
    "arguments",
    [
        '"FrozenLake-v1", desc=["SFH", "FFG"], is_slippery=False',
        '"FrozenLake-v1",\n desc=["SFH", "FFG"],\n # is_slippery=False,\n success_rate=3.0/4.0,\n',
        '"FrozenLake-v1", desc=["SFH", "FFG"], reward_schedule=(10, -5, -.5), max_episode_steps=7',
        '"FrozenLake-v1", desc=None, map_name="8x8", is_slippery=True',
        '"FrozenLake8x8-v1", is_slippery=False, success_rate=0.5',
        "'FrozenLake-v1'",
    ],
)
def test_pasted_gymnasium_code_gives_the_very_same_world(arguments):
    code = f"gym.make({arguments})"
    lake, theirs = parse_lake(f"env = {code}"), eval(code, {"gym": gymnasium})
    ours = TableEnvironment(lake.dynamics)
    assert lake.step_limit == theirs.spec.max_episode_steps
    for state, action in np.argwhere(np.repeat(lake.dynamics.standing[:, None], 4, 1)):
        found, wanted = (
            [t for t in env.unwrapped.P[state][action] if t[0]] for env in (ours, theirs)
        )
        assert np.allclose(found, wanted)


@pytest.mark.parametrize(
    "code",
    [
        'make("FrozenLake-v1", desc=["SFG"], is_slippery=slip)',
        'make("FrozenLake-v1", desc=["SFG"], success_rate=0.5 * 2)',
        'make("FrozenLake-v1", desc=["SFG"], success_rate=1/0)',
        'make("FrozenLake-v1", desc=generate_random_map(size=8))',
        'make("FrozenLake-v1", is_slippery=True)\nmake("FrozenLake-v1", is_slippery=False)',
    ],
)
def test_code_whose_world_cannot_be_told_is_refused(code):
    with pytest.raises(InputError, match=r"plain value|by zero|works its lake"):
        parse_lake(code)
