"""Pyodide from its npm package, at the version and with the hash in package-lock.json."""

import base64
import hashlib
import io
import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from mkdocs.exceptions import PluginError

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / "build" / "pyodide"
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def pinned() -> tuple[str, str]:
    """The version, and the package's hash as npm writes it."""
    lock = json.loads((ROOT / "package-lock.json").read_bytes())
    entry = lock["packages"]["node_modules/pyodide"]
    return entry["version"], entry["integrity"]


def _fetched(version: str, cache: Path) -> bytes:
    """Through npm, which knows the user's registry, proxy and sign-in."""
    name = f"pyodide@{version}"
    by_hand = f"Or run `npm pack {name}` elsewhere, and put its file in {cache}."
    if not (npm := shutil.which("npm")):
        raise PluginError(f"Fetching Pyodide needs npm. Install Node 20 or newer. {by_hand}")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", name, "--pack-destination", folder, "--no-update-notifier"]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip()
            raise PluginError(f"npm could not fetch {name}:\n{said}\nTry again. {by_hand}")
        return next(Path(folder).iterdir()).read_bytes()


def pyodide_files(cache: Path = CACHE) -> dict[str, bytes]:
    """Downloads the package unless `cache` has it. The hash is checked either way."""
    version, integrity = pinned()
    kept = cache / f"pyodide-{version}.tgz"
    package = kept.read_bytes() if kept.is_file() else b""
    if _integrity(package) != integrity:
        package = _fetched(version, cache)
        if _integrity(package) != integrity:
            raise PluginError(f"{kept.name} does not have the hash in package-lock.json.")
        write_whole(kept, package)
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        return {
            name: file.read()
            for member in archive
            if (name := member.name.removeprefix("package/")) in FILES
            and (file := archive.extractfile(member))
        }


def write_whole(path: Path, content: bytes) -> None:
    """Under another name first, since two builds may share the cache."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as part:
        part.write(content)
    Path(part.name).replace(path)


def _integrity(package: bytes) -> str:
    return "sha512-" + base64.b64encode(hashlib.sha512(package).digest()).decode()
