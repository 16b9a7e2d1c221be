import os
import shutil

import pytest


def program(*names):
    """The path of the first of these that is installed. Without one: skip, or in CI, fail."""
    for name in names:
        if path := shutil.which(name):
            return path
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"{names[0]} is not installed")
