import errno
import io
import json
import os
import zipfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox import api
from sandbox.errors import InputError
from sandbox.files.disk import write_whole
from sandbox.files.project import encode_project, read_project
from sandbox.learning.method_memory import suits
from sandbox.learning.methods import Algorithm
from sandbox.learning.settings import Choice, Preset, option_name
from sandbox.worlds.built_in import BUILT_IN

SAMPLES = Path(__file__).parent / "projects"


@pytest.mark.parametrize(
    ("world", "algorithm"),
    [("Taxi-v4", "sarsa")]
    + [
        (name, option_name(a))
        for name in ("8x8", "cliff", "chain", "cartpole")
        for a in Algorithm
        if suits(a, BUILT_IN[name])
    ],
)
def test_saving_and_going_on_equals_an_unbroken_run(tmp_path, world, algorithm):
    for choice, preset in zip(map(option_name, Choice), ("auto", "textbook", "auto"), strict=True):
        options = {"algorithm": algorithm, "choice": choice, "preset": preset, "seed": 2**62}
        api.train(world, 777, **options).save(tmp_path / "a.thinice", overwrite=True)
        resumed, unbroken = (
            api.train(tmp_path / "a.thinice", 2223),
            api.train(world, 3000, **options),
        )
        for first, second in zip(
            resumed.project.run.memory, unbroken.project.run.memory, strict=True
        ):
            assert np.array_equal(first, second)


def test_numpy_and_gymnasium_values_are_taken_and_saved(tmp_path):
    desc = np.asarray(["SF", "HG"], dtype="c")
    options = {
        "max_steps": 1e3,
        "seed": np.int64(1),
        "rewards": np.ones(3),
        "gamma": np.float32(0.5),
    }
    api.train(desc, np.int32(10), **options).save(tmp_path / "a")
    world = read_project(tmp_path / "a").run.world
    assert (world.rows, world.step_limit) == (("SF", "HG"), 1000)


@pytest.mark.parametrize(
    "options", [{"steps": "100"}, {"steps": 1.5}, {"seed": 1.5}, {"rewards": (1, 0)}, {"alfa": 1}]
)
def test_the_api_refuses_with_its_own_error(options):
    with pytest.raises(InputError):
        api.train("4x4", **options)


def test_the_version_1_lake_opens_whole():
    project = read_project(SAMPLES / "lake-1.thinice")
    run = project.run
    assert (project.name, project.preset, run.seed, run.steps) == ("Near “or” far", None, 7, 5000)
    assert (run.world.rows, run.world.own_rewards) == (("GFSW", "FHFG"), ((1, 3, 10.0),))
    assert (run.world.rules.success_rate, run.settings.algorithm) == (0.8, Algorithm.SARSA)
    assert project.grades.tolist() == [[0, 0], [5000, 0.75]]


@pytest.mark.parametrize("kind", ["lake", "chain", "cartpole"])
def test_version_1_samples_go_on_as_they_did_when_saved(kind):
    agent = api.train(SAMPLES / f"{kind}-1.thinice", 1000)
    expected = json.loads((SAMPLES / "after-1000-steps.json").read_text())[kind]
    assert [agent.steps, agent.project.run.episodes] == expected[:2]
    assert agent.q.sum() == pytest.approx(expected[2], rel=1e-9)


def test_version_1_cartpole_keeps_its_replays():
    project = read_project(SAMPLES / "cartpole-1.thinice")
    assert (project.preset, list(project.run.milestones)) == (Preset.AUTO, [1, 10])
    assert np.array_equal(project.run.as_it_was(10).q, api.train("cartpole", episodes=10).q)


def changed(tmp_path, member, change, kind="lake"):
    with (
        zipfile.ZipFile(SAMPLES / f"{kind}-1.thinice") as old,
        zipfile.ZipFile(tmp_path / "changed.thinice", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == member else old.read(name))
    return tmp_path / "changed.thinice"


def with_field(path, value):
    def change(content):
        *outer, last = path.split(".")
        description = part = json.loads(content)
        for key in outer:
            part = part[key]
        part[last] = value
        return json.dumps(description)

    return change


def npy(array):
    np.save(content := io.BytesIO(), array)
    return lambda _old: content.getvalue()


@pytest.mark.parametrize(
    ("member", "change", "cause"),
    [
        ("project.json", with_field("format", 2), "newer"),
        ("project.json", with_field("progress.state", 8), "progress.state"),
        ("project.json", with_field("progress.pending_action", 4), "pending_action"),
        ("project.json", with_field("progress.history_row", 513), "history_row"),
        ("project.json", with_field("progress.episodes", 1), "episodes"),
        ("project.json", with_field("settings.alpha.start", 2), "α"),
        ("project.json", with_field("lake.rows", ["SFG"]), "own"),
        ("project.json", with_field("chain", {}), "exactly one world"),
        ("project.json", lambda content: content[:50], "inconsistent"),
        ("q.npy", npy(np.zeros((9, 4))), "q does not fit"),
        ("q.npy", npy(np.full((8, 4), np.nan)), "NaN"),
        ("q.npy", npy(np.full((8, 4), None)), "q does not fit"),
        ("tries.npy", npy(np.full((8, 4), -1)), "negative"),
    ],
)
def test_faulty_projects_get_a_message(tmp_path, member, change, cause):
    with pytest.raises(InputError, match=cause):
        read_project(changed(tmp_path, member, change))


@given(st.data())
def test_a_cut_or_damaged_file_is_refused_or_unharmed(tmp_path_factory, data):
    content = bytearray((SAMPLES / "lake-1.thinice").read_bytes())
    place = data.draw(st.integers(0, len(content) - 1))
    content[place:] = data.draw(st.sampled_from([b"", b"\xff" + content[place + 1 :]]))
    (path := tmp_path_factory.mktemp("cut") / "a.thinice").write_bytes(content)
    try:
        assert np.array_equal(
            read_project(path).run.q, read_project(SAMPLES / "lake-1.thinice").run.q
        )
    except InputError as error:
        assert "a.thinice" in str(error)


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (path := tmp_path / "a.thinice").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space"):
        write_whole(path, encode_project(api.Agent.new("4x4").project), overwrite=True)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
