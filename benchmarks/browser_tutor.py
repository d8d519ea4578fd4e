"""The tutor in a browser: its size, and its start beside a bare Pyodide's in the same run.

    python -m benchmarks.browser_tutor [RUNS]

Each start is a first visit, in a fresh browser context, from a server on this machine. The bare
start is npm's Pyodide, unchanged, in a Web Worker, until it has run one line of Python.
"""

import gzip
import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, sync_playwright

from sitebuild.browser_tutor import write_tutor
from sitebuild.pyodide import pyodide_files
from tests.browser.launch import launch_browser
from tests.browser.static_host import static_host

MOST_TIMES = 1.5
MOST_MB = 12
BARE_PAGE = """<!DOCTYPE html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.body.className = "up";
</script><body>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
STARTS = {
    "bare Pyodide": ("bare/", "body.up"),
    "start page": ("app/", ".ct[data-revision]"),
    "first lesson": ("app/#/lesson/piquet-pack", ".screen.lesson"),
}


def seconds_until(browser: Browser, url: str, selector: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url, wait_until="commit")
        shown = f"document.querySelector('{selector}') && performance.now()"
        return page.wait_for_function(shown, polling=20, timeout=120_000).json_value() / 1000


def main(runs: int) -> bool:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        root = Path(name)
        write_tutor(root / "app")
        (root / "bare").mkdir()
        own = {"index.html": BARE_PAGE.encode(), "worker.js": BARE_WORKER.encode()}
        for file, content in (pyodide_files() | own).items():
            (root / "bare" / file).write_bytes(content)
        sizes = {p.name: len(gzip.compress(p.read_bytes(), 6)) for p in (root / "app").iterdir()}
        times: dict[str, list[float]] = {label: [] for label in STARTS}
        with static_host(root) as host, launch_browser(playwright) as browser:
            for _ in range(runs):
                for label, (address, selector) in STARTS.items():
                    times[label].append(seconds_until(browser, host.url + address, selector))
    total = sum(sizes.values()) / 1e6
    table = sum(size for file, size in sizes.items() if file.startswith("open_cards")) / 1e6
    print(f"{total:.2f} MB gzipped (at most {MOST_MB}); {table:.2f} MB of it comes after the start")
    ratios = {label: median(each) / median(times["bare Pyodide"]) for label, each in times.items()}
    for label, each in times.items():
        spread = f"{min(each):.2f} to {max(each):.2f}"
        print(f"{label:13} {median(each):5.2f} s ({spread}), {ratios[label]:.2f} times bare")
    print(f"Medians of {runs}; at most {MOST_TIMES} times. Load {psutil.getloadavg()[0]:.1f}.")
    return total <= MOST_MB and max(ratios.values()) <= MOST_TIMES


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if len(sys.argv) > 1 else 5) else 1)
