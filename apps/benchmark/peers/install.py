"""Installs the peers into apps/benchmark/.venv, carrying on past any that fails. Name some to install only those."""

import subprocess
import sys
import venv
from pathlib import Path

folder = Path(__file__).resolve().parent
environment = folder.parent / ".venv"
lines = (folder / "requirements.txt").read_text().splitlines()
peers = sys.argv[1:] or [line for line in lines if line and not line.startswith("#")]

steps = {peer: ["pip", "install", "--quiet", peer] for peer in peers}
if "spacy" in steps:
    steps["en_core_web_sm"] = ["spacy", "download", "en_core_web_sm"]

venv.create(environment, with_pip=True)
for name, arguments in steps.items():
    print(f"Installing {name}", flush=True)
    failed = subprocess.run([environment / "bin" / "python", "-m", *arguments]).returncode
    print(f"{name}: {'failed, and will be reported as absent' if failed else 'installed'}", flush=True)
