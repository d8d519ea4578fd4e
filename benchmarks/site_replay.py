"""Time an embedded replay from the click on a link to its first step, beside a page of plain text.

    python -m benchmarks.site_replay [BUILT_SITE]

Each visit has an empty cache. The size is that of all that the page fetched, gzipped. The aim is
1 s and 500 kB.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.browser.launch import launch_browser
from tests.site.building import SUB_PATH, build_site, gzipped_size, serving

VISITS = 5
MOST_S, MOST_KB = 1, 500
PAGES = ("", "de/piquet/examples/", "nl/quartets/variants/")
PLAIN = "piquet/glossary/"
# In the page, so that the driver's own delays do not count.
STEP = """
new MutationObserver(() => {
  const position = document.querySelector(".stepper .position")?.textContent;
  if (position?.startsWith("0") && !window.pressed) {
    window.pressed = true;
    document.querySelector('.stepper [data-key="next"]').click();
  }
  if (position && document.querySelector('[data-revision="2"]')) window.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
LOAD = "addEventListener('load', () => { window.ready = performance.now(); })"


def visit(browser, url, folder, script):
    page, fetched = browser.new_page(), set()
    page.context.on("request", lambda request: fetched.add(urlsplit(request.url).path))
    page.add_init_script(script)
    page.goto(url)
    seconds = page.wait_for_function("window.ready").json_value() / 1000
    page.wait_for_load_state("networkidle")
    page.close()
    paths = (folder / path.removeprefix(SUB_PATH) for path in fetched if path.startswith(SUB_PATH))
    return seconds, sum(gzipped_size(p / "index.html" if p.is_dir() else p) for p in paths)


def measure(folder):
    met = True
    with serving(folder) as site, sync_playwright() as playwright:
        browser = launch_browser(playwright)
        for path, script in ((PLAIN, LOAD), *((path, STEP) for path in PAGES)):
            visits = [visit(browser, site + path, folder, script) for _ in range(VISITS)]
            seconds, sizes = zip(*visits, strict=True)
            what = "loaded" if script is LOAD else "stepped"
            spread = f"{median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"
            print(f"/{path:24} {what:8} {spread}  {max(sizes) / 1000:.0f} kB")
            met &= median(seconds) <= MOST_S and max(sizes) <= 1000 * MOST_KB
        browser.close()
    return met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if not measure(Path(sys.argv[1]) if sys.argv[1:] else build_site(Path(scratch))):
            sys.exit("An aim was missed.")
