"""Usage: measure_site.py SITE EMPTY_PAGE EMPTY_IN_OUR_PAGE

docs/performance.md has the figures and their method.
"""

import gzip
import shutil
import statistics
import sys
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright
from site_server import Site

LAUNCHES = 31
SLOWDOWN = 4
# Counts the frames that are painted, and notes each task that holds the page for over 50 ms.
WATCH = """
    frames_painted = 0;
    const clear = WebGL2RenderingContext.prototype.clear;
    WebGL2RenderingContext.prototype.clear = function (mask) {
        frames_painted += 1;
        clear.call(this, mask);
    };
    long_tasks = [];
    new PerformanceObserver(all => long_tasks.push(...all.getEntries().map(it => it.duration)))
        .observe({type: "longtask"});
"""
# Adds a word to the page in the frame that reveals the canvas. The browser tells when a word has
# reached the screen, which it does not for a canvas.
TIME_FIRST_FRAME = """
    first_frame = new Promise(resolve => {
        new PerformanceObserver(all => resolve(all.getEntries()[0].renderTime))
            .observe({type: "element"});
    });
    new MutationObserver((_, observer) => {
        if (document.body.className !== "playing") return;
        observer.disconnect();
        document.body.insertAdjacentHTML(
            "beforeend", "<p elementtiming=first style='position: fixed'>shown</p>");
    }).observe(document, {subtree: true, attributeFilter: ["class"]});
"""


def gzipped_size(folder: Path) -> int:
    return sum(len(gzip.compress(file.read_bytes())) for file in folder.iterdir())


def open_page(browser: Browser, address: str) -> Page:
    """A first visit, with nothing in any cache."""
    page = browser.new_page(viewport={"width": 900, "height": 640}, locale="en-GB")
    page.set_default_timeout(60_000)
    page.add_init_script(WATCH + TIME_FIRST_FRAME)
    # Until the page before has closed, and this one's process has started.
    page.wait_for_timeout(1000)
    page.goto(address)
    page.wait_for_selector("body.playing", state="attached")
    return page


def first_frame(browser: Browser, site: Site) -> float:
    page = open_page(browser, site.address)
    time = page.evaluate("first_frame")
    page.close()
    return float(time)


def press(page: Page, *names: str) -> None:
    """Through the control itself, which takes the least of the page's time."""
    for name in names:
        if name == "Your name":
            page.get_by_label(name).first.fill("Léa")
            page.keyboard.press("Enter")
            continue
        page.locator(f'[tabindex][aria-label^="{name}"]:not([aria-disabled])').first.dispatch_event(
            "click"
        )
        page.wait_for_timeout(400)


def frames_at_rest(page: Page) -> int:
    page.wait_for_timeout(3000)
    page.evaluate("frames_painted = 0")
    page.wait_for_timeout(10_000)
    return int(page.evaluate("frames_painted"))


def longest_hold(page: Page, before: list[str], work: str, outcome: str) -> str:
    press(page, *before)
    page.wait_for_timeout(1000)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    began = page.evaluate("long_tasks = []; performance.now()")
    press(page, work)
    page.locator(outcome).first.wait_for(state="attached")
    took = page.evaluate("performance.now()") - began
    page.wait_for_timeout(5000)
    longest = max(page.evaluate("long_tasks"), default=0)
    page.close()
    return f"{f'{longest:.0f}' if longest else 'under 50'} ms, and the answer within {took:.0f} ms"


def compare_first_frames(browser: Browser, sites: list[Site]) -> None:
    # In turns, so that a slow spell of the machine falls on all alike.
    rounds = [[first_frame(browser, site) for site in sites] for _ in range(LAUNCHES)]
    own, *floors = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"first frame: {own:.0f} ms")
    for name, floor in zip(["the empty page", "an empty app in our page"], floors, strict=True):
        print(f"  {own / floor:.2f} times the {floor:.0f} ms of {name}")


def main(folders: list[Path]) -> None:
    print("bytes in gzip: {:,}; the empty page {:,}".format(*map(gzipped_size, folders[:2])))
    sites = [Site(folder) for folder in folders]
    game = sites[0]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        compare_first_frames(browser, sites)

        page = open_page(browser, game.address)
        for names in (["Row 1, column 1"], ["Nim"], ["Play as guest"], ["Learn"]):
            press(page, *names)
            print(f"frames in 10 s at rest after {names[0]}: {frames_at_rest(page)}")
        page.close()

        training = ["The machine", "Stop playing", "Speed", "Flat out"]
        for what, query, before, work, outcome in [
            (
                "a 5×5 hint",
                "board=--X--/-----/-----/-----/-----",
                [],
                "Hint",
                "#spoken :text-matches('row|centre', 'i')",
            ),
            (
                "making xo-big",
                "game=learn&seed=3",
                ["Player", "Your name"],
                "Step 8 of X-O",
                "[aria-label^=Row]",
            ),
            ("training flat out", "game=learn", training, "Train", "[aria-label=Stop]"),
        ]:
            page = open_page(browser, f"{game.address}?{query}")
            print(f"longest task in {what}: {longest_hold(page, before, work, outcome)}")


if __name__ == "__main__":
    main([Path(folder) for folder in sys.argv[1:]])
