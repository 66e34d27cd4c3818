"""Loading, failing to, going offline and taking a new version."""

import gzip
import os
import re
import shutil
import subprocess
import unittest

from case import PHONE, SHORT_GAME, Case
from playwright.sync_api import expect
from site_server import DIST

EARLIER_SITE = os.environ.get("EARLIER_SITE", "")
NEXT_VERSION, NEXT_MODULE = "0123456789abcdef", "next.wasm"


def version(tab):
    return tab.page.locator("meta[name=version]").get_attribute("content")


def wait_until_kept(tab, wanted):
    for _ in range(300):
        if tab.page.evaluate(
            """async wanted => {
                const {active, installing} = await navigator.serviceWorker.ready;
                const isNewest = (await caches.keys()).at(-1).endsWith(wanted);
                return isNewest && active.state === "activated" && !installing;
            }""",
            wanted,
        ):
            return
        tab.page.wait_for_timeout(100)
    raise AssertionError(f"version {wanted} was never kept")


def try_to_update(tab):
    """The state in which the new worker ends: "redundant" if it gave up."""
    return tab.page.evaluate(
        """async () => {
            const {installing} = await (await navigator.serviceWorker.ready).update();
            await new Promise(resolve => { installing.onstatechange = resolve });
            return installing.state;
        }"""
    )


class Loading(Case):
    def test_it_can_be_installed_and_plays_offline(self):
        browser = self.browser()
        tab = self.tab(browser)
        wait_until_kept(tab, version(tab))
        session = browser.new_cdp_session(tab.page)
        self.assertEqual(session.send("Page.getInstallabilityErrors")["installabilityErrors"], [])
        browser.close()
        self.site.stop()
        self.tab(query="?game=xo").mark("11").shows("Player O to move")

    def upload_next_module(self, tab):
        """Once `tab` has kept its version. Returns what must change in the other files."""
        wait_until_kept(tab, version(tab))
        [module] = self.site.folder.glob("*.wasm")
        module.rename(module.with_name(NEXT_MODULE))
        return {version(tab): NEXT_VERSION, module.name: NEXT_MODULE}

    def test_a_new_version_comes_whole_at_the_next_launch(self):
        tab = self.tab()
        old, new = version(tab), NEXT_VERSION
        changes = self.upload_next_module(tab)

        # A host that is half way through its upload changes nothing.
        self.site.change("service-worker.js", changes)
        self.assertEqual(try_to_update(tab), "redundant")
        self.assertEqual(version(tab.open(self.site.address)), old)

        self.site.change("index.html", changes)
        wait_until_kept(tab.open(self.site.address).mark("00"), new)
        self.assertEqual(version(tab.mark("11")), old)
        tab.stored("games.ron")
        self.assertEqual(version(tab.open(self.site.address)), new)
        tab.shows("Row 1, column 1: O")

    def update_with_half_of(self, name):
        tab = self.tab()
        changes = self.upload_next_module(tab)
        self.site.change("index.html", changes)
        file = self.site.folder / name
        os.truncate(file, file.stat().st_size // 2)
        self.site.change("service-worker.js", changes)
        return try_to_update(tab)

    def test_a_page_that_is_half_uploaded_is_not_kept(self):
        self.assertEqual(self.update_with_half_of("index.html"), "redundant")

    def test_a_module_that_is_half_uploaded_is_not_kept(self):
        self.assertEqual(self.update_with_half_of(NEXT_MODULE), "redundant")

    def test_each_version_comes_while_a_tab_stays_open_and_the_host_can_go_back(self):
        browser = self.browser()
        first = version(self.tab(browser))
        tab, shown = self.tab(browser), first
        wait_until_kept(tab, first)
        for published in (NEXT_VERSION, first, "fedcba9876543210"):
            for name in ("index.html", "service-worker.js"):
                self.site.change(name, {shown: published})
            wait_until_kept(tab.open(self.site.address), published)
            shown = version(tab.open(self.site.address))
            self.assertEqual(shown, published)
        self.assertEqual(len(tab.page.evaluate("caches.keys()")), 2)

    def test_a_bar_shows_while_it_loads_and_a_sentence_if_it_cannot(self):
        page = self.browser().new_page()
        held = []
        page.route(re.compile("wasm$"), lambda route: held.append(route))
        page.goto(self.site.address)
        expect(page.get_by_role("progressbar")).to_be_visible()
        while not held:
            page.wait_for_timeout(50)
        held[0].abort()
        expect(page.get_by_text("Check the connection")).to_be_visible()

    def test_a_browser_that_lacks_something_is_told_what_to_do(self):
        browser = self.browser()
        for lack, sentence in [
            ("delete window.WebAssembly", "blocks WebAssembly"),
            ("delete Array.prototype.at", "too old"),
            ("HTMLCanvasElement.prototype.getContext = () => null", "graphics acceleration"),
        ]:
            page = browser.new_page()
            page.add_init_script(lack)
            page.goto(self.site.address)
            expect(page.get_by_text(sentence)).to_be_visible()

    def test_a_panic_offers_a_reload(self):
        # The toolkit panics when it cannot make a texture.
        broken = self.browser().new_page()
        broken.add_init_script("WebGL2RenderingContext.prototype.createTexture = () => null")
        broken.goto(self.site.address)
        expect(broken.get_by_text("The game has stopped")).to_be_visible()
        self.errors.clear()

    def test_a_script_that_cannot_be_read_and_a_policy_that_blocks_it_each_get_a_sentence(self):
        page = self.browser(service_workers="block").new_page()
        self.site.change("index.html", {"function restart(": "function function("})
        page.goto(self.site.address)
        expect(page.get_by_text("This browser is too old")).to_be_visible()
        self.errors.clear()
        policy = """<meta http-equiv="Content-Security-Policy" content="default-src 'self'">"""
        self.site.change("index.html", {"<head>": "<head>" + policy})
        page.reload()
        expect(page.get_by_text("The game cannot start here")).to_be_visible()
        expect(page.get_by_text("This browser is too old")).to_be_hidden()

    def test_the_site_is_small_and_needs_only_what_safari_15_4_runs_soundly(self):
        files = list(self.site.folder.iterdir())
        self.assertLessEqual(sum(len(gzip.compress(it.read_bytes())) for it in files), 2_400_000)
        # Without its own list of features, the module is judged by its instructions.
        [module] = self.site.folder.glob("*.wasm")
        bare = self.scratch / "bare.wasm"
        subprocess.run(["wasm-opt", "--strip-target-features", module, "-o", bare], check=True)
        newer = "reference-types simd relaxed-simd threads exception-handling tail-call gc"
        newer += " extended-const memory64 multimemory"
        without = [f"--disable-{feature}" for feature in newer.split()]
        check = ["wasm-opt", "--quiet", "--all-features", *without, bare]
        self.assertEqual(subprocess.run(check, capture_output=True, check=False).returncode, 0)
        self.assertNotIn("externref", (self.site.folder / "index.html").read_text("utf-8"))

    @unittest.skipUnless(
        os.path.isdir(EARLIER_SITE), "EARLIER_SITE does not name the site of release 1.2.0"
    )
    def test_a_tablet_that_has_the_earlier_site_takes_this_one_and_keeps_its_data(self):
        shutil.rmtree(self.site.folder)
        shutil.copytree(EARLIER_SITE, self.site.folder)
        tab = self.tab(self.browser(**PHONE), SHORT_GAME)
        tab.begin_nim("Léa", "Karim").take("1-5 2-8 3-12").shows("Score saved")
        earlier = version(tab)
        wait_until_kept(tab, earlier)
        tab.open(self.site.address + "?game=xo").mark("11").stored("games.ron")

        shutil.rmtree(self.site.folder)
        shutil.copytree(DIST / "web", self.site.folder, copy_function=shutil.copy)
        page = (self.site.folder / "index.html").read_text("utf-8")
        latest = re.search('name="version" content="(\\w+)"', page)[1]
        self.assertEqual(version(tab.open(self.site.address)), earlier)
        wait_until_kept(tab, latest)
        self.assertEqual(version(tab.open(self.site.address + "?game=xo")), latest)
        tab.shows("Row 1, column 1: X").press("Scores").shows("Léa")
