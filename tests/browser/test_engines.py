"""The other two engines, through WebDriver: both games, and what a reload keeps."""

import glob
import shutil
import unittest

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from site_server import DIST, Site


class Engines(unittest.TestCase):
    def play(self, driver):
        self.addCleanup(driver.quit)
        site = Site()
        self.addCleanup(site.stop)

        def find(text):
            path = (
                "//*[@id='controls']//*[not(@aria-disabled)]"
                f"[starts-with(@aria-label, '{text}') or contains(text(), '{text}')]"
            )
            return WebDriverWait(driver, 60).until(
                lambda _: driver.find_element(By.XPATH, path), text
            )

        def press(text):
            """As slowly as a person."""
            webdriver.ActionChains(driver, 0).click_and_hold(find(text)).pause(
                0.1
            ).release().perform()

        for address in (site.address, (DIST / "xo-nim.html").as_uri()):
            driver.get(address + "?lang=en&game=xo&heaps=5,8,13")
            for row, column in ("00", "10", "01", "11", "02"):
                press(f"Row {row}, column {column}: empty")
            find("Player X wins!")
            press("Nim")
            for field, text, outcome in [
                ("Player 1", "Lea", "Player 2"),
                ("Player 2", "Karim", "Heap 1"),
                ("Move", "1-5", "Karim"),
                ("Move", "2-8", "Lea"),
                ("Move", "3-12", "Score saved"),
            ]:
                find(field).send_keys(text + Keys.ENTER)
                for _ in range(20):
                    driver.execute_async_script("requestAnimationFrame(arguments[0])")
                find(outcome)
            driver.get(address + "?lang=en&game=xo")
            press("Scores")
            find("A browser can forget")
            find("Lea")

    @unittest.skipUnless(shutil.which("geckodriver"), "geckodriver is not installed")
    def test_firefox(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        self.play(webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))))

    def test_webkit(self):
        options = webdriver.WebKitGTKOptions()
        [options.binary_location] = glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[:1]
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        self.play(webdriver.WebKitGTK(options, service))
