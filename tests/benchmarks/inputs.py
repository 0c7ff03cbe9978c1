"""Small inputs, and large ones that nothing was tuned to."""

import numpy as np

from sandbox.files.project import Project
from sandbox.learning.presets import preset_settings
from sandbox.learning.run import Run
from sandbox.learning.settings import Preset
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake, LakeRules
from sandbox.worlds.lake_generator import random_lake


def lake_of(side):
    return Lake(random_lake(side, side, np.random.default_rng(side), 0.04), LakeRules(0.8))


def project_of(world):
    return Project(Run(world, preset_settings(Preset.AUTO, world)), "a", Preset.AUTO)


LAKES = {"8 × 8": BUILT_IN_LAKES["8x8"], "128 × 128": lake_of(128)}
POLES = {"CartPole": CartPole(), "1M states": CartPole(bins=(10, 10, 100, 100))}
