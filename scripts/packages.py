"""Fetch a Debian or npm package's files without installing it."""

import subprocess
from pathlib import Path

CUSS = "cuss@2.2.0"


def unpack_debian(package: str, folder: Path) -> Path:
    """The usr/share folder of `package` (NAME or NAME=VERSION), unpacked under `folder`."""
    name = package.partition("=")[0]
    root = folder / name
    if not root.exists():
        subprocess.run(["apt-get", "-qq", "download", package], cwd=folder, check=True)
        subprocess.run(["dpkg-deb", "-x", next(folder.glob(f"{name}_*.deb")), root], check=True)
    return root / "usr/share"


def unpack_npm(package: str, folder: Path) -> Path:
    """The files of `package` (NAME@VERSION), unpacked under `folder`."""
    root = folder / package
    if not root.exists():
        root.mkdir()
        archive = subprocess.check_output(["npm", "pack", "--silent", package], cwd=root, text=True)
        subprocess.run(["tar", "xzf", archive.strip()], cwd=root, check=True)
    return root / "package"
