"""Install the pinned uv into a folder of its own, for a machine that has none."""

import re
import subprocess
import sys
from pathlib import Path


def main(folder: str) -> None:
    pins = (Path(__file__).parent.parent / "requirements-dev.txt").read_text()
    pin = re.findall(r"^uv==\S+", pins, flags=re.MULTILINE)[0]
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Some systems ship Python without venv, and others without pip.
    if subprocess.run([sys.executable, "-m", "venv", folder], capture_output=True).returncode == 0:
        command = [f"{folder}/bin/python", *pip, pin]
    else:
        command = [sys.executable, *pip, "--upgrade", "--target", folder, pin]
    if subprocess.run(command).returncode:
        sys.exit("uv could not be installed. Install it, or Python's venv module, and try again.")


if __name__ == "__main__":
    main(sys.argv[1])
