"""WebKitGTK on a virtual screen. Set WEBKIT_DRIVER and WEBKIT_BROWSER to use programs that lie elsewhere."""

import os
import re
import shutil
import subprocess
import warnings
from contextlib import contextmanager
from pathlib import Path

from selenium.webdriver import ActionChains, Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService

from support.phones import PATIENCE_SECONDS, PHONE, Phone

DRIVER = os.environ.get("WEBKIT_DRIVER") or shutil.which("WebKitWebDriver")
# The browser's own toolbar would keep the window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"
_RUN = """const [argument, done] = arguments;
(async () => (FUNCTION)(argument))()
  .then((result) => done({ result }), (fault) => done({ fault: `${fault}` }));"""
_BRING_INTO_VIEW = """
const element = [...document.querySelectorAll(arguments[0])].find((one) => one.checkVisibility());
if (!element) return null;
const box = element.getBoundingClientRect();
const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
if (!element.contains(onTop)) element.scrollIntoView({ block: "center", behavior: "instant" });
return element;"""
_NOTE_FAULTS = """() => {
  window.scriptFaults ??= (addEventListener("error", (event) => scriptFaults.push(event.message)), []);
  return scriptFaults.splice(0);
}"""


@contextmanager
def virtual_screen():
    """Yields the value for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _browser_program():
    found = [
        *Path("/usr/lib").glob("*/webkit*/MiniBrowser"),
        *Path("/usr/libexec").glob("webkit*/MiniBrowser"),
    ]
    return os.environ.get("WEBKIT_BROWSER") or str(min(found))


class WebKitPhone(Phone):
    """A fresh profile. `faults` are the script errors seen after a page has loaded."""

    engine = "webkit"

    def __init__(self, display, settings_folder):
        for version in ("gtk-3.0", "gtk-4.0"):
            (settings_folder / version).mkdir()
            (settings_folder / version / "gtk.css").write_text(_NARROW_TOOLBAR)
        options = WebKitGTKOptions()
        options.binary_location = _browser_program()
        options.add_argument("--automation")
        settings = {
            "DISPLAY": display,
            "XDG_CONFIG_HOME": str(settings_folder),
            "NO_AT_BRIDGE": "1",
            # Without a graphics card, compositing only costs time.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        # Selenium's class for WebKitGTK calls a part of Selenium in a deprecated way.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self.driver = WebKitGTK(options, WebKitGTKService(DRIVER, env=os.environ | settings))
        self.driver.set_script_timeout(PATIENCE_SECONDS)
        self.faults = []
        self.resize(**PHONE)

    def close(self):
        try:
            self._note_faults()
        finally:
            self.driver.quit()

    def _note_faults(self):
        self.faults += self.run(_NOTE_FAULTS)

    def _navigate(self, go):
        self._note_faults()
        go()
        self.wait_for(lambda: self.run("() => document.readyState"), "complete".__eq__)
        self._note_faults()

    def open(self, address):
        self._navigate(lambda: self.driver.get(address))

    def reload(self):
        self._navigate(self.driver.refresh)

    def back(self):
        self._navigate(self.driver.back)

    def _page_size(self):
        return self.run("() => [innerWidth, innerHeight]")

    def resize(self, width, height):
        window, (page_width, page_height) = self.driver.get_window_size(), self._page_size()
        self.driver.set_window_size(
            width + window["width"] - page_width, height + window["height"] - page_height
        )
        self.wait_for(self._page_size, [width, height].__eq__)

    def run(self, function, argument=None):
        answer = self.driver.execute_async_script(_RUN.replace("FUNCTION", function), argument)
        assert "fault" not in answer, answer["fault"]
        return answer.get("result")

    def tap(self, selector):
        self.wait_for(lambda: self.driver.execute_script(_BRING_INTO_VIEW, selector)).click()

    def press(self, key):
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key).upper()
        ActionChains(self.driver).send_keys(getattr(Keys, name)).perform()

    def type(self, text):
        self.driver.switch_to.active_element.send_keys(text)

    def choose_files(self, selector, *paths):
        self.driver.find_element("css selector", selector).send_keys("\n".join(map(str, paths)))
