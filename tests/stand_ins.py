import itertools

from sandbox.learning.methods import Algorithm
from sandbox.learning.warm_up import SAMPLES
from sandbox.models import dialogs
from sandbox.models.engine_loader import EngineLoader


def no_dialog():
    raise dialogs.NoDialogError


def ready_engine():
    """Says that every part is ready: each then compiles when it is first used."""
    loader = EngineLoader()
    loader.ready = set(itertools.product(SAMPLES, Algorithm, (False, True)))
    return loader
