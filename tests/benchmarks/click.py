"""How soon the board answers a click, beside a bare widget on the same site: python -m tests.benchmarks.click

Both pages are open in one browser and take turns. Each time is taken in the page, from the click until the
frame that shows Python's answer has been drawn.
"""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from buzzlite.publish import paths
from buzzlite.publish.build import build_site
from tests.browser.driving import Visits, launch
from tests.browser.playing import button, control_for, planned_game, status
from tests.serving import serving

SEED = 1
CLICKS = 30
PAUSE_MS = 1000
FIRST_CLICKS = 10

BARE = '''
import marimo

app = marimo.App()


@app.cell
def _():
    import anywidget
    import traitlets
    from buzzlite.view import Page

    Page("bare")
    return anywidget, traitlets


@app.cell
def _(anywidget, traitlets):
    class Bare(anywidget.AnyWidget):
        _esm = """export default { render({ model, el }) {
          el.innerHTML = "<button>Ask</button><output>0</output>";
          el.firstChild.onclick = () => { model.set("asked", model.get("asked") + 1); model.save_changes(); };
          model.on("change:answer", () => (el.lastChild.textContent = model.get("answer")));
        } }"""
        asked = traitlets.Int().tag(sync=True)
        answer = traitlets.Int().tag(sync=True)

    bare = Bare()
    traitlets.dlink((bare, "asked"), (bare, "answer"))
    bare
    return
'''

TIME_A_CLICK = """(control, answer) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(answer, { childList: true, characterData: true, subtree: true });
  control.click();
})"""


def timed(page, control, answer):
    taken = control.evaluate(TIME_A_CLICK, answer.element_handle())
    page.wait_for_timeout(PAUSE_MS)
    return taken


def time_steps(page, steps, bare):
    """The board's times for these steps, and a bare widget's between them."""
    ours, theirs = [], []
    for step in steps:
        ours.append(timed(page, control_for(page, step), status(page)))
        theirs.append(timed(bare, button(bare, "Ask"), bare.locator("output")))
    return ours, theirs


def row(name, ours, theirs):
    ratio = statistics.median(ours) / statistics.median(theirs)
    times = " | ".join(f"{pick(times):.0f}" for times in (ours, theirs) for pick in (statistics.median, max))
    print(f"| {name} | {times} | {ratio:.2f} |", flush=True)


def main():
    steps = planned_game(SEED).steps[:CLICKS]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        lessons, site = Path(folder, "lessons"), Path(folder, "site")
        lessons.mkdir()
        shutil.copy(paths.NOTEBOOKS / "02_play.py", lessons)
        (lessons / "03_bare.py").write_text(BARE, encoding="utf-8")
        build_site(lessons, site, progress=lambda line: None)
        with serving(site) as host:
            visits = Visits(launch(playwright))
            bare = visits.open(f"{host.url}bare/")
            bare.wait_for_selector("html[data-warm]", state="attached")
            print("| Clicks | Board, median ms | Slowest | Bare, median ms | Slowest | Ratio |")
            print("|---|---|---|---|---|---|")
            page = visits.open(f"{host.url}play/#v=1&seed={SEED}")
            row(
                f"The first {FIRST_CLICKS}, while the charts load",
                *time_steps(page, steps[:FIRST_CLICKS], bare),
            )
            row("The rest, with the chart following", *time_steps(page, steps[FIRST_CLICKS:], bare))
            for name in ("New game", "Start", "Live odds"):
                button(page, name).click()
            row("With live odds too", *time_steps(page, steps, bare))
            assert not visits.problems(), visits.problems()


if __name__ == "__main__":
    main()
