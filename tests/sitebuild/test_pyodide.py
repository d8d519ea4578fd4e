import base64
import hashlib
import json
import tarfile

import pytest
from mkdocs.exceptions import PluginError

from sitebuild import bytecode, pyodide
from tests.browser.static_host import static_host


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """Serves a tiny package, and pins it."""
    package = tmp_path / "pyodide" / "-" / "pyodide-1.2.3.tgz"
    package.parent.mkdir(parents=True)
    (tmp_path / "loader").write_bytes(b"loader")
    about = {"name": "pyodide", "version": "1.2.3"}
    (tmp_path / "about").write_bytes(json.dumps(about).encode())
    with tarfile.open(package, "w:gz") as archive:
        archive.add(tmp_path / "loader", "package/pyodide.mjs")
        archive.add(tmp_path / "about", "package/package.json")
    digest = base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode()
    monkeypatch.setattr(pyodide, "pinned", lambda: ("1.2.3", f"sha512-{digest}"))
    with static_host(tmp_path) as host:
        about["dist"] = {"tarball": f"{host.url}pyodide/-/{package.name}"}
        listing = {"name": "pyodide", "versions": {"1.2.3": about}}
        (tmp_path / "pyodide" / "index.html").write_bytes(json.dumps(listing).encode())
        monkeypatch.delenv("NPM_CONFIG_REGISTRY", raising=False)
        monkeypatch.setenv("npm_config_registry", host.url)
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        yield host, package


def test_pyodide_is_fetched_once_and_again_if_the_copy_is_damaged(registry, tmp_path):
    host, cache = registry[0], tmp_path / "cache"
    for _ in range(2):
        assert pyodide.pyodide_files(cache) == {"pyodide.mjs": b"loader"}
    assert sum(path.endswith(".tgz") for path in host.asked) == 1
    (cache / "pyodide-1.2.3.tgz").write_bytes(b"half")
    assert pyodide.pyodide_files(cache) == {"pyodide.mjs": b"loader"}


def test_a_package_with_another_hash_is_refused_and_not_kept(registry, tmp_path, monkeypatch):
    monkeypatch.setattr(pyodide, "pinned", lambda: ("1.2.3", "sha512-another"))
    with pytest.raises(PluginError, match="hash"):
        pyodide.pyodide_files(tmp_path / "cache")
    assert not (tmp_path / "cache").exists()


def test_a_missing_package_or_npm_says_where_to_put_the_file(registry, tmp_path, monkeypatch):
    registry[1].unlink()
    with pytest.raises(PluginError, match=r"(?s)404.*put its file in"):
        pyodide.pyodide_files(tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(PluginError, match=r"needs npm.*put its file in"):
        pyodide.pyodide_files(tmp_path / "cache")


def test_the_site_has_the_pyodide_that_the_node_check_runs():
    wanted = json.loads((pyodide.ROOT / "package.json").read_bytes())["devDependencies"]
    assert pyodide.pinned()[0] == wanted["pyodide"]


def test_without_node_nothing_is_compiled_and_nothing_fails(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert bytecode.compiled({"a.py": b""}, {}) is None
