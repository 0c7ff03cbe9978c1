"""Damaged files for our readers. Each must give a result that works, or a clear message."""

import io
import json
import random
import re
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import numpy as np

from sandbox import api
from sandbox.errors import InputError
from sandbox.files import exhibit_file
from sandbox.files.exhibit_records import settings_for_opening
from sandbox.files.lake_text import decode_lake, lake_as_text, parse_lake
from sandbox.files.lessons import lesson_from, read_lesson
from sandbox.files.project import encode_project, read_project
from sandbox.models.exhibit.exhibit import Exhibit
from sandbox.resources import ASSETS
from tests.stand_ins import ready_engine

FILES = Path(__file__).parents[1] / "files"
MEMORY_CAP = 3_000_000_000  # of address space; numba alone reserves about a third of it

_ODD = [
    *(0, 1, -1, 2, 3, 0.5, -0.0, 1e-320, 1e308, 129, 10**6, 2**31, 2**63, 10**30, True, False),
    *("", " ", "SG", "S", "G/S", "é\0", "{0}", "../x", "random", "sarsa", "softmax", "chain", "."),
    *("cartpole", "x" * 5000, [], [[]], [0], [0, 0], [1, 1, 1], [100] * 4, ["a", 1], ["SG"], {}),
]
_ODD_TOML = [
    "nan",
    "inf",
    "-inf",
    "1979-05-27",
    "{ a = 1 }",
    "{ start = 2 }",
    "[" * 600,
    "9" * 5000,
]


def _garbled(content, chance):
    content = bytearray(content)
    for _ in range(chance.choice([1, 1, 2, 8])):
        start = chance.randrange(len(content) + 1)
        end = start + chance.choice([0, 1, 1, 3, 30, len(content)])
        content[start:end] = chance.choice(
            [
                b"",
                chance.randbytes(chance.randint(1, 3)),
                bytes([chance.choice(b"SFHGW sfhg.,;|#\n\r\t\"'[]{}=/\\0")]),
                content[start:end][:10_000] * chance.choice([2, 2, 200]),
                content[(other := chance.randrange(len(content) + 1)) : other + 40],
            ]
        )
    return bytes(content)


def _garbled_toml(content, chance, names):
    if chance.random() < 0.25:
        return _garbled(content, chance)
    lines = content.decode().splitlines()
    for _ in range(chance.choice([1, 1, 2])):
        number = chance.choice([n for n, line in enumerate(lines) if re.match(r"\w+ = ", line)])
        value = chance.choice([*map(json.dumps, _ODD), *_ODD_TOML])
        if chance.random() < 0.7:
            lines[number] = f"{lines[number].split()[0]} = {value}"
        else:
            name = chance.choice(names)
            shapes = [f"{name} = {value}", f"set = {{ {name} = {value} }}"]
            lines.insert(number, chance.choice([*shapes, f"compare = {{ {name} = [{value}, 1] }}"]))
    return "\n".join(lines).encode(chance.choice(["utf-8", "utf-8", "utf-16"]))


def _with_an_odd_value(tree, chance):
    keys = list(tree) if isinstance(tree, dict) else range(len(tree))
    key = chance.choice(keys)
    if isinstance(tree[key], dict | list) and tree[key] and chance.random() < 0.9:
        _with_an_odd_value(tree[key], chance)
    else:
        tree[key] = chance.choice(_ODD)
    return tree


def _garbled_project(content, chance):
    if chance.random() < 0.15:
        return _garbled(content, chance)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = chance.choice(list(members))
    if chance.random() < 0.5:
        description = _with_an_odd_value(json.loads(members["project.json"]), chance)
        members["project.json"] = json.dumps(description).encode()
    elif chance.random() < 0.5 or name == "project.json":
        members[name] = _garbled(members[name][:128], chance) + members[name][128:]
    elif (array := np.load(io.BytesIO(members[name]))).size:
        value = np.array(chance.choice([-1, 3, 200, 10**9, -(2**62)])).astype(array.dtype)
        array.flat[chance.choice([0, chance.randrange(array.size)])] = value
        np.save(changed := io.BytesIO(), array)
        members[name] = changed.getvalue()
    with zipfile.ZipFile(result := io.BytesIO(), "w") as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return result.getvalue()


def _lake(_path):
    samples = [path.read_bytes() for path in sorted((FILES / "lakes").glob("*/*"))]
    rules = b"is_slippery=True, success_rate=1/3, reward_schedule=(9, -1, 0), max_episode_steps=50)"
    samples += [b'gym.make("FrozenLake-v1", ' + rows + rules for rows in (b"", b'desc=["SFG"], ')]

    def attempt(chance):
        lake = decode_lake(_garbled(chance.choice(samples), chance))
        assert set("".join(lake.rows)) <= set("SFHGW") and lake.dynamics.states == lake.grid.size
        try:
            assert parse_lake(lake_as_text(lake)).rows == lake.rows
        except InputError as error:
            raise AssertionError(f"{lake.rows} cannot be read back") from error

    return attempt


def _project(path):
    samples = [file.read_bytes() for file in sorted((FILES / "projects").glob("*.thinice"))]
    for algorithm in ("double-q", "sarsa-lambda", "monte-carlo", "model-based", "actor-critic"):
        samples.append(encode_project(api.train("4x4", 333, algorithm=algorithm).project))

    def attempt(chance):
        path.write_bytes(_garbled_project(chance.choice(samples), chance))
        project = read_project(path)
        project.run.advance(2000)
        assert not np.isnan(project.run.q).any()
        encode_project(project)

    return attempt


def _lesson(path):
    samples = [file.read_bytes() for file in sorted((ASSETS / "lessons").glob("*.toml"))]
    samples += [lesson_from(api.train(world, 9).project) for world in ("4x4", "chain", "cartpole")]
    names = "alpha gamma q0 seed bins ranges rewards max_steps length hole algorithm until steps"

    def attempt(chance):
        path.write_bytes(_garbled_toml(chance.choice(samples), chance, names.split()))
        lesson = read_lesson(path)
        for number, step in enumerate(lesson.step):
            if not step.compare:
                lesson.set_up(number, trained=False).run.advance(100)

    return attempt


def _exhibit(path):
    usual, engine = exhibit_file.TEMPLATE.read_bytes(), ready_engine()
    own = usual.replace(b"lakes = []", b'lakes = ["SFH/FFG"]').replace(b'pin = ""', b'pin = "2468"')

    def attempt(chance):
        names = list(exhibit_file.ExhibitSettings.__annotations__)
        path.write_bytes(_garbled_toml(chance.choice([usual, own]), chance, names))
        try:
            exhibit = Exhibit(settings_for_opening(path), engine, str)
            exhibit.touched()
            exhibit.tick(0.1)
        except InputError as error:
            raise AssertionError("The exhibit did not come up") from error
        for mistake in exhibit_file.read_exhibit(path).mistakes:
            raise InputError(mistake)

    return attempt


READERS = {"lake": _lake, "project": _project, "lesson": _lesson, "exhibit-file": _exhibit}


def fuzz(name, seeds):
    """Returns how many files were read, and how many refused."""
    read = refused = 0
    with tempfile.TemporaryDirectory() as folder:
        attempt = READERS[name](Path(folder) / "file")
        for seed in seeds:
            try:
                attempt(random.Random(seed))
                read += 1
            except InputError as error:
                assert len(str(error)) > 10, seed
                refused += 1
            except Exception as error:
                error.add_note(f"Reader {name}, seed {seed}")
                raise
    return read, refused


def for_ten_minutes(name):
    def seeds():
        seed, slowest = 1000, (0.0, 0)
        while (began := time.thread_time()) < end:
            yield (seed := seed + 1)
            slowest = max(slowest, (time.thread_time() - began, seed))
        print(f"The slowest file, seed {slowest[1]}, took {slowest[0]:.2f} s")

    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, resource.RLIM_INFINITY))
    end = time.thread_time() + 600
    print("{:,} files read, {:,} refused with a message".format(*fuzz(name, seeds())))
