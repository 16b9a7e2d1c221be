"""Starts Python processes from one that has done the importing, which is most of a start's cost."""

import multiprocessing
import os
import runpy
import subprocess
import sys

PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
PROCESSES.set_forkserver_preload([__name__, "hitblow_server.cli", "tests.profile.windows"])
CAN_FORK = sys.platform == "linux"


class Forked:
    """Stands in for the Popen of `python -m MODULE ...` or `python -c CODE ...`, with text pipes.

    Its stdout has its stderr too.
    """

    def __init__(self, *arguments):
        its_input, our_input = PROCESSES.Pipe(duplex=False)
        our_output, its_output = PROCESSES.Pipe(duplex=False)
        with its_input, our_input, our_output, its_output:
            setting = arguments, dict(os.environ), its_input, its_output
            self._process = PROCESSES.Process(target=_run, args=setting, daemon=True)
            self._process.start()
            self.stdin = os.fdopen(os.dup(our_input.fileno()), "w")
            self.stdout = os.fdopen(os.dup(our_output.fileno()), errors="replace")
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self._process.name, timeout)
        return self.poll()

    def terminate(self):
        self._process.terminate()

    def kill(self):
        self._process.kill()


def _run(arguments, environment, its_input, its_output):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(its_input.fileno(), 0)
    for stream in sys.stdout, sys.stderr:
        os.dup2(its_output.fileno(), stream.fileno())
    flag, program, *sys.argv[1:] = arguments
    if flag == "-m":
        runpy.run_module(program, run_name="__main__")
    else:
        exec(program, {"__name__": "__main__"})
