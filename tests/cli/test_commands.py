import json
import os
import subprocess
import sys

import pytest

from sandbox.cli import main


@pytest.fixture
def ask(capsys):
    def ask(command):
        assert main([*command.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


def test_train(ask):
    result = ask("train 4x4 --steps 2e6 --seed 3")
    assert result["lake"] == ["SFFF", "FHFH", "FFFH", "HFFG"]
    assert (result["steps"], len(result["q"])) == (2_000_000, 16)
    assert 0.7 < result["success"] < result["best_success"] == pytest.approx(0.744190, abs=1e-6)
    assert result["q"] == ask("train 4x4 --steps 2000000 --seed 3")["q"]


def test_episodes_and_textbook_rules(ask):
    result = ask("train 4x4 --preset textbook --episodes 1")
    assert result["episodes"] == 1
    assert {value for row in result["q"] for value in row} in ({0, -80}, {0, 80})


def test_cartpole(ask):
    result = ask("train cartpole --preset textbook")
    assert (result["episodes"], len(result["q"])) == (200, 6400)
    assert result["bin_edges"][2] == pytest.approx([step * 0.4 for step in range(-4, 5)])


def test_chain(ask):
    result = ask("train chain --preset textbook --length 3 --back-reward -1")
    assert (result["steps"], result["episodes"], len(result["q"])) == (1000, 0, 3)
    assert 250 * sum(result["mean_rewards"]) == pytest.approx(result["total_reward"])


def test_rules_reach_the_solver(ask, tmp_path):
    (tmp_path / "lake").write_text("SFG")
    result = ask(f"solve {tmp_path}/lake --success-rate 1 --rewards 10 0 -1e0 --gamma 1/2")
    assert result["values"] == [4, 10, 0]
    assert ask(f"solve {tmp_path}/lake --max-steps 2")["best_success"] == pytest.approx(1 / 9)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--temperature 0.5", "softmax"),
        ("--temperature 0.5 --epsilon 0.2 --choice noisy", "noisy"),
        ("--alpha 0.5", "α 0.5;"),
        ("--algorithm sarsa --q0 -2", "Q0 -2"),
        ("--hole restarts", "a hole restarts"),
    ],
)
def test_the_summary_shows_what_was_used(capsys, options, words):
    assert main(f"train 4x4 --steps 100 {options}".split()) == 0
    assert words in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(ask, tmp_path, encoding):
    (tmp_path / "lake").write_bytes("sff \r\nFHG\r\n\r\n".encode(encoding))
    assert ask(f"solve {tmp_path}/lake")["lake"] == ["SFF", "FHG"]


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("train FILE", "FFG", "no start"),
        ("train FILE", "", "No lake"),
        ("train FILE", "SF\nFXG", "'X'"),
        ("solve FILE", "S" * 129, "128"),
        pytest.param("solve FILE", "SFG\n" * 400_000, "1 MB", id="huge"),
        ("train nowhere", "", "not a file"),
        ("train .", "", "Cannot read"),
        ("trian 4x4", "", "not a command"),
        ("train 4x4 --success-rate 1.5", "", "success rate"),
        ("train 4x4 --alpha nan", "", "α"),
        ("train 4x4 --steps -1", "", "--steps"),
        ("train 4x4 --steps 1 --episodes 1", "", "--episodes"),
        ("train 4x4 --seed -1", "", "seed"),
        ("train 4x4 --algorithm magic", "", "magic"),
        ("train cartpole --bins 40 40 40 40", "", "2,560,000 states"),
        ("train cartpole --hole ends", "", "hole does not apply"),
        ("train chain --episodes 3", "", "never ends"),
        ("solve cartpole", "", "no table"),
        ("solve 4x4 --gamma 1.01", "", "γ"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, tmp_path, command, text, cause):
    (tmp_path / "lake").write_text(text)
    assert main(command.replace("FILE", str(tmp_path / "lake")).split()) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert cause in output.err


def test_the_window_opens_without_numba():
    code = "import sys, sandbox.app; sandbox.app.App().frame(0); sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_cache_that_a_power_cut_left_short_is_made_again(tmp_path):
    command = [sys.executable, "-m", "sandbox", "solve", "chain", "--json"]
    environment = os.environ | {"THIN_ICE_CACHE": str(tmp_path)}
    whole = subprocess.check_output(command, env=environment)
    for pattern, length in (("*.nbc", 100), ("*.nbi", 0)):
        files = list(tmp_path.rglob(pattern))
        assert files
        for path in files:
            path.write_bytes(path.read_bytes()[:length])
        assert subprocess.check_output(command, env=environment) == whole
