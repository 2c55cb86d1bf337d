"""Fetch a Debian package's files without installing it."""

import subprocess
from pathlib import Path


def unpack_debian(package: str, folder: Path) -> Path:
    """The usr/share folder of `package` (NAME or NAME=VERSION), unpacked under `folder`."""
    name = package.partition("=")[0]
    root = folder / name
    if not root.exists():
        subprocess.run(["apt-get", "-qq", "download", package], cwd=folder, check=True)
        subprocess.run(["dpkg-deb", "-x", next(folder.glob(f"{name}_*.deb")), root], check=True)
    return root / "usr/share"
