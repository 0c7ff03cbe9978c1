import csv
import json

import numpy as np
import pytest
from PIL import Image

from sandbox import api
from sandbox.cli import main
from sandbox.learning.records import RETURN


def compare(capsys, command):
    assert main(["compare", *command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_point_is_the_mean_of_what_train_gives(capsys):
    result = compare(
        capsys, "cliff --alpha 0.5 --epsilon 0.1 0.3 --episodes 100 --seeds 3 --seed 5"
    )
    runs = [
        api.train("cliff", episodes=100, alpha=0.5, epsilon=0.3, seed=seed).project.run
        for seed in (5, 6, 7)
    ]
    returns = np.array([run.recent(100)[:, RETURN] for run in runs])
    agent = result["agents"][1]
    assert agent["options"] == {"epsilon": 0.3}
    assert agent["return_mean"] == pytest.approx(returns.mean(axis=0))
    margin = 1.96 * returns.std(axis=0, ddof=1) / 3**0.5
    assert agent["return_high"] == pytest.approx(returns.mean(axis=0) + margin)


@pytest.mark.parametrize("world", ["4x4", "chain", "cartpole", "Taxi-v4"])
def test_threads_do_not_change_the_result(capsys, world):
    command = f"{world} --algorithm q-learning sarsa --steps 3000 --seeds 7 --threads"
    assert compare(capsys, f"{command} 1") == compare(capsys, f"{command} 5")


def test_greedy_performance_agrees_with_the_exact_success(capsys):
    result = compare(capsys, "4x4 --steps 300000 --seeds 40")
    exact = np.mean([api.train("4x4", 300_000, seed=seed).success for seed in range(40)])
    assert result["agents"][0]["late_greedy"] == pytest.approx(exact, abs=0.04)


@pytest.mark.parametrize(
    ("options", "agents"),
    [
        ("--gamma 0.5 0.9", 2),
        ("--gamma 0 .1 .2 .3 .5 .9 1", 7),
        ("--gamma 0 .5 1 --q0 0 1 random", 9),
    ],
)
def test_csv_and_plot(capsys, tmp_path, options, agents):
    compare(
        capsys,
        f"4x4 {options} --episodes 20 --seeds 4 --csv {tmp_path}/a.csv --plot {tmp_path}/a.png",
    )
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    assert (len(rows), len({row["agent"] for row in rows}), rows[-1]["episodes"]) == (
        20 * agents,
        agents,
        "20",
    )
    with Image.open(tmp_path / "a.png") as picture:
        assert len(picture.getcolors(1 << 20)) > 100


def test_an_absurd_request_is_refused_with_its_cost(capsys):
    assert main(["compare", "8x8", "--seeds", "40000", "--steps", "1e12"]) == 2
    assert "hours" in capsys.readouterr().err
