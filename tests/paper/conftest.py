import argparse
import io
import sys

import pytest

from hitblow.paper import command


@pytest.fixture
def solve(capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return command.run(parser.parse_args(arguments)), *capsys.readouterr()

    return run
