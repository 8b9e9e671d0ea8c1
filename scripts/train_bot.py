"""Retrain all of the card game's bot: its rates, then its evaluation and its win rates.

    python scripts/train_bot.py [DECK_FILE...]

Afterwards run tests/lotr/bot, whose positions hold the blunders that must not come back.
"""

import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    # Each has a process of its own, since the first rewrites what the second imports.
    for script in ("tune_bot.py", "fit_evaluation.py"):
        command = [sys.executable, str(Path(__file__).with_name(script)), *sys.argv[1:]]
        if status := subprocess.run(command, check=False).returncode:
            sys.exit(status)
