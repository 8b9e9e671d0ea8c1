"""Make the project's virtual environment if it is missing or stale, then run a module in it.

Usage: python scripts/environment.py run|dev MODULE [ARGUMENT...]
"""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = Path(os.environ.get("LONEHAND_VENV") or ROOT / ".venv").resolve()
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PACKAGES = {"run": ".", "dev": ".[dev,cluster]"}


def install(purpose: str) -> None:
    sources = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(sources + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{name}" for name in (purpose, "dev")]
    if PYTHON.exists() and any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Installing Lonehand's dependencies into {VENV}", file=sys.stderr)
    if uv := shutil.which("uv"):
        call(uv, "venv", "--quiet", "--seed", "--allow-existing", "--python", sys.executable, VENV)
        pip = [uv, "pip", "install", "--python", PYTHON]
    else:
        venv.create(VENV, with_pip=True)
        pip = [PYTHON, "-m", "pip", "install", "--no-compile"]
    call(*pip, "--quiet", "--constraint", "constraints.txt", "--editable", PACKAGES[purpose])
    stamps[0].write_text(wanted)


def call(*command: object) -> None:
    # Standard output belongs to the program, which may be printing JSON.
    subprocess.run([str(part) for part in command], cwd=ROOT, stdout=sys.stderr, check=True)


def stay_with(command: list[str]) -> int:
    """Windows cannot replace a process. Ctrl+C reaches both, and is the program's to handle."""
    with subprocess.Popen(command) as program:
        while True:
            with contextlib.suppress(KeyboardInterrupt):
                return program.wait()


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything is installed)
        sys.exit(f"Lonehand needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    purpose, *command = sys.argv[1:]
    try:
        install(purpose)
    except subprocess.CalledProcessError:
        sys.exit("The install failed; the cause is above.")
    except KeyboardInterrupt:
        print("The install was stopped. It goes on at the next start.", file=sys.stderr)
        return 130
    arguments = [str(PYTHON), "-m", *command]
    if os.name != "nt":
        os.execv(PYTHON, arguments)
    return stay_with(arguments)


if __name__ == "__main__":
    sys.exit(main())
