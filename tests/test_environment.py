import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[1] / "scripts"
PROGRAM = """
import sys, time
try:
    print("ready", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    sys.exit(7)
"""


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl+C to a process group")
def test_ctrl_c_is_left_to_the_program_where_the_launcher_must_stay_beside_it():
    launch = f"""
import environment, signal, subprocess, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
wait = subprocess.Popen.wait
subprocess.Popen.wait = lambda self: print("waiting", flush=True) or wait(self)
sys.exit(environment.stay_with([sys.executable, "-c", {PROGRAM!r}]))
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", launch]
    with subprocess.Popen(command, cwd=SCRIPTS, start_new_session=True, **pipes) as launcher:
        assert {launcher.stdout.readline() for _ in range(2)} == {"ready\n", "waiting\n"}
        os.killpg(launcher.pid, signal.SIGINT)
        assert (launcher.communicate()[1], launcher.returncode) == ("", 7)
