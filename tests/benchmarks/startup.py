"""Start-up of /play/ against a stock marimo export: python -m tests.benchmarks.startup [ROUNDS]

The two alternate, each in a new browser with an empty cache, on a plain static host.
"""

import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from buzzlite.publish.build import build_site
from buzzlite.publish.lessons import find_lessons
from buzzlite.publish.paths import NOTEBOOKS
from tests.benchmarks.stock import READY, build_stock
from tests.browser.driving import START_TIMEOUT, launch
from tests.static_host import static_host

SLIDER_LESSON = Path(__file__).parents[1] / "fixtures/notebooks"
SLOW_LINK = 20
SETTLE_MS = 3000

# Times are the page's own, from the start of navigation. Playwright's polling would add up to half a second.
WATCH = """
window.find = (selector, test = () => true, root = document) => {
  for (const found of root.querySelectorAll(selector)) if (test(found)) return found;
  for (const host of root.querySelectorAll("marimo-ui-element > *, marimo-mime-renderer, div")) {
    const found = host.shadowRoot && find(selector, test, host.shadowRoot);
    if (found) return found;
  }
};
window.when = async (test) => {
  while (!test()) {
    if (performance.now() > 180_000) throw new Error(`Never came true: ${test}`);
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
  return performance.now() / 1000;
};
window.live = () => when(() => document.documentElement.hasAttribute("data-live"));
"""
STOCK_READY = f"when(() => document.getElementById('root')?.textContent.includes('{READY}'))"
FIRST_ROLL = """async () => {
  await live();
  const canRoll = (button) => button.textContent.includes("Roll the die") && !button.disabled;
  const die = () => find("button", canRoll);
  await when(die);
  die().click();
  return when(() => find("[role=status]", (status) => status.textContent.includes("rolled")));
}"""
# The opening's picture is inline, so it is in the first paint with the text.
OPENING = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"
SLIDE = """async (value) => {
  const slider = find("input[type=range]");
  const start = performance.now() / 1000;
  slider.value = value;
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
  const isNewTitle = (text) => text.textContent.includes(`in ${value} thousand`);
  return (await when(() => find("svg text", isNewTitle))) - start;
}"""


@contextmanager
def new_page(playwright):
    browser = launch(playwright)
    try:
        page = browser.new_context(viewport={"width": 1366, "height": 768}).new_page()
        page.set_default_timeout(START_TIMEOUT)
        page.add_init_script(WATCH)
        # A new Chromium first keeps a core busy with its own interface, which is no part of a site's time.
        page.wait_for_timeout(SETTLE_MS)
        yield page
    finally:
        browser.close()


@contextmanager
def peak_memory(result):
    """Note in `result` the most that the browser's largest process, the page's, held, in MB."""
    stop = threading.Event()

    def sample():
        while not stop.wait(0.25):
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    result["memory"] = max(result.get("memory", 0), process.memory_info().rss / 1e6)

    threading.Thread(target=sample, daemon=True).start()
    yield
    stop.set()


def visit(page, host, path, until):
    """The seconds until the script `until` is done, and the MB sent by then."""
    host.sent.clear()
    page.goto(host.url + path, wait_until="commit")
    return {"seconds": page.evaluate(until), "sent": sum(size for _, size in host.sent) / 1e6}


def stock_round(playwright, host):
    result = {}
    with new_page(playwright) as page, peak_memory(result):
        result |= visit(page, host, "", STOCK_READY)
        page.wait_for_selector("canvas")
    return result


def play_round(playwright, host):
    result = {}
    with new_page(playwright) as page, peak_memory(result):
        result |= visit(page, host, "play/", FIRST_ROLL)
        assert page.locator("#opening-picture svg").count() and page.locator("#opening p").count()
        result["opening"] = page.evaluate(OPENING)
        page.wait_for_selector("html[data-warm] svg.marks")
    return result


def compare(playwright, stock, ours, rounds, megabits):
    stock.megabits = ours.megabits = megabits
    pairs = [(stock_round(playwright, stock), play_round(playwright, ours)) for _ in range(rounds)]
    stock.megabits = ours.megabits = None
    them, us = (
        {key: median(run[key] for run in runs) for key in runs[0]} for runs in zip(*pairs, strict=True)
    )
    link = f"{megabits} Mbit/s" if megabits else "Loopback"
    for label, key, target in [("Opening readable", "opening", 0.05), ("Roll answered", "seconds", 0.35)]:
        ratio = median(play[key] / base["seconds"] for base, play in pairs)
        row(
            f"{link}: {label.lower()}", f"{them['seconds']:.1f} s", f"{us[key]:.2f} s", f"{ratio:.3f}", target
        )
    for label, key, target in [("sent until then", "sent", "17 MB"), ("peak memory", "memory", "")]:
        row(
            f"{link}: {label}",
            f"{them[key]:.1f} MB",
            f"{us[key]:.1f} MB",
            f"{us[key] / them[key]:.2f}",
            target,
        )


def tour(playwright, host):
    """Every lesson in turn on one device, after /play/, and then /play/ again."""
    with new_page(playwright) as page:
        visit(page, host, "play/", FIRST_ROLL)
        page.wait_for_selector("html[data-warm] svg.marks")
        held = {name for name, _ in host.sent if name.startswith("runtime/")}
        again = 0
        for lesson in find_lessons(NOTEBOOKS):
            result = visit(page, host, f"{lesson.slug}/", "live()")
            again += sum(size for name, size in host.sent if name in held)
            held |= {name for name, _ in host.sent if name.startswith("runtime/")}
            row(f"/{lesson.slug}/ live, runtime cached", "", f"{result['seconds']:.1f} s")
    row("Runtime bytes sent twice", "", again, "", 0)


def slide(playwright, host):
    with new_page(playwright) as page:
        visit(page, host, "slider/", "live()")
        page.wait_for_selector("html[data-warm]")
        first, *rest = (page.evaluate(SLIDE, value) for value in range(5, 16))
    row("Slider to chart redrawn: first", "", f"{first:.2f} s")
    row("Slider to chart redrawn: median of the next ten", "", f"{median(rest):.2f} s")


def row(*cells):
    print("| " + " | ".join(map(str, [*cells, "", "", ""][:5])) + " |", flush=True)


def main(rounds=3):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folders = [Path(scratch, name) for name in ("stock", "ours", "slider")]
        build_stock(folders[0])
        build_site(None, folders[1])
        build_site(SLIDER_LESSON, folders[2])
        with (
            static_host(folders[0]) as stock,
            static_host(folders[1]) as ours,
            static_host(folders[2]) as slider,
        ):
            stock.compress_ahead()
            ours.compress_ahead()
            row("", "Stock export", "buzzlite", "Ratio", "Target")
            print("|---" * 5 + "|")
            slide(playwright, slider)
            compare(playwright, stock, ours, rounds, None)
            compare(playwright, stock, ours, rounds, SLOW_LINK)
            tour(playwright, ours)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
