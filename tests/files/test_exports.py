import csv
import runpy
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from sandbox import api
from sandbox.cli import main
from sandbox.files.script import python_script

NAME = '=1+1 "quoted" \'too\' """ \\ $name\nimport os'


def run_script(agent, tmp_path):
    (path := tmp_path / "play.py").write_bytes(python_script(replace(agent.project, name=NAME)))
    names = runpy.run_path(str(path))
    assert names["NAME"] == NAME
    return np.mean(names["scores"]), path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("world", "options", "stock"),
    [
        ("4x4", {"max_steps": 30}, True),
        (["S", "F", "F", "G"], {"max_steps": 8}, True),
        (["SWF", "FFG", "SHF"], {"max_steps": 9}, False),
        ("4x4", {"hole": "restarts", "max_steps": 30, "rewards": (5, -1, 0)}, False),
    ],
)
def test_a_lakes_script_gets_the_success_that_we_show(tmp_path, world, options, stock):
    agent = api.train(world, 100_000, **options)
    success, text = run_script(agent, tmp_path)
    assert 0.1 < success == pytest.approx(agent.success, abs=0.05)
    assert ("sandbox" not in text) == stock


@pytest.mark.parametrize(
    ("world", "options", "least"),
    [
        ("cartpole", {"pole_length": 1.5, "max_steps": 200}, 190),
        ("chain", {}, 9.8),
        ("Taxi-v4", {"steps": 5_000_000}, 7.5),
    ],
)
def test_other_scripts_play_well_in_the_real_environment(tmp_path, world, options, least):
    assert run_script(api.train(world, **options), tmp_path)[0] >= least


@pytest.fixture(params=["8x8", "chain", "cartpole"])
def export(request, tmp_path):
    agent = api.train(request.param, 3000)
    agent.project.name = NAME
    agent.save(tmp_path / "a.thinice")

    def export(name, *options):
        assert main(["export", str(tmp_path / "a.thinice"), str(tmp_path / name), *options]) == 0
        return tmp_path / name

    export.agent = agent
    return export


def test_tables(export):
    q, run = export.agent.q, export.agent.project.run
    rows = list(csv.DictReader(export("q.csv").read_text().splitlines()))
    assert [[float(row[key]) for key in row if key.startswith("q_")] for row in rows] == q.tolist()
    assert np.array_equal(np.load(export("q.npz"))["q"], q)
    history = list(csv.DictReader(export("h.csv", "--history").read_text().splitlines()))
    assert sum(float(row["mean_steps"]) for row in history) == run.steps - run.episode_steps


def test_pictures(export):
    with Image.open(export("view.png")) as picture:
        assert picture.width == 3000 and len(picture.getcolors(1 << 20)) > 200
    with Image.open(export("learning.gif")) as animation:
        assert animation.n_frames > 30


def test_nothing_is_overwritten_unasked(tmp_path, capsys):
    project, text = str(tmp_path / "a.thinice"), tmp_path / "a.txt"
    text.write_text("mine")
    assert main(["train", "4x4", "--steps", "9", "--save", project]) == 0
    assert main(["train", "8x8", "--steps", "9", "--save", project]) == 2
    assert main(["train", project, "--steps", "9", "--save", project]) == 0
    assert main(["export", project, str(text)]) == 2
    assert (api.Agent.new(project).steps, text.read_text()) == (18, "mine")
    assert main(["export", project, str(text), "--force"]) == 0
    assert text.read_text() == "SFFF\nFHFH\nFFFH\nHFFG\n"


def test_the_manuals_example_runs_without_pygame(tmp_path, pytestconfig):
    manual = (pytestconfig.rootpath / "docs/python.md").read_text(encoding="utf-8")
    example = manual.split("```python\n")[1].split("```")[0]
    code = f"{example}\nimport sys; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode == 0
