"""The chain screen's model."""

from sandbox.learning.settings import Preset
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.playback import FLAT_OUT, Pace
from sandbox.models.workbench import Workbench
from sandbox.worlds.chain import Chain

_PACE = Pace((1, 2, 4, 8, 15, 30, 100, 300, 1e3, 1e4, 1e5, 1e6, FLAT_OUT), 2, 30, 3, demo_steps=20)


class ChainBench(Workbench[Chain]):
    def __init__(self, chain: Chain, engine: EngineLoader) -> None:
        # Textbook starts from a table of zeros, which is the easiest to read.
        super().__init__(chain, _PACE, engine, Preset.TEXTBOOK)
