"""Answers calls, one line of JSON each way, so that a peer stays warm between rounds."""

import json
import sys
from importlib.metadata import version


def versions(names):
    return ", ".join(f"{name} {version(name)}" for name in names)


def serve(*functions):
    named = {function.__name__: function for function in (versions, *functions)}
    for line in sys.stdin:
        name, arguments = json.loads(line)
        print(json.dumps(named[name](*arguments)), flush=True)
