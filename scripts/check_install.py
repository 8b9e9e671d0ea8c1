"""Install Lonehand into a new environment and run both games from an empty folder.

It installs a wheel built from the checkout or, with --git, the last commit by `git+file://`.
"""

import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]


def install(scratch: Path, from_git: bool) -> Path:
    venv.create(scratch / "venv", with_pip=True)
    programs = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [str(programs / "python"), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    source = f"git+{CHECKOUT.as_uri()}"
    if not from_git:
        subprocess.run([*pip, "wheel", "--no-deps", "-w", scratch, CHECKOUT], check=True)
        source = str(next(scratch.glob("lonehand-*.whl")))
    pinned = ["-c", str(CHECKOUT / "constraints.txt")]
    subprocess.run([*pip, "install", "--no-compile", *pinned, source], check=True)
    return programs / "lonehand"


def check_simulations(lonehand: Path) -> None:
    for game in ("lotr", "sodam"):
        batch = ["sim", game, "--bot", "random", "--games", "4", "--jobs", "2", "--json"]
        totals = json.loads(subprocess.check_output([lonehand, *batch]))
        if (totals["games"], totals["errors"]) != (4, 0):
            sys.exit(f"The simulation of {game} failed: {totals}")


def check_pages(lonehand: Path) -> None:
    """Each game's page, and every script and style sheet that it names."""
    command = [str(lonehand), "serve", "--port", "0", "--no-browser"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().split()[-1].rstrip("/")

            def fetch(path: str, body: bytes | None = None) -> str:
                headers = {"Content-Type": "application/json"}
                with opener.open(urllib.request.Request(address + path, body, headers)) as reply:
                    return str(reply.read().decode())

            for game in ("lotr", "sodam"):
                created = json.loads(fetch("/api/games", json.dumps({"game": game}).encode()))
                pages = fetch("/") + fetch(f"/games/{created['id']}")
                for asset in set(re.findall(r'"(/static/[^"#]+\.\w+)', pages)):
                    fetch(asset)
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        lonehand = install(scratch, "--git" in sys.argv[1:])
        (scratch / "empty").mkdir()
        os.environ["LONEHAND_HOME"] = str(scratch / "home")
        os.environ.pop("PYTHONPATH", None)
        with contextlib.chdir(scratch / "empty"):
            check_simulations(lonehand)
            check_pages(lonehand)
    print("Both games run from a fresh install.")


if __name__ == "__main__":
    main()
