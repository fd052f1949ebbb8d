"""A phone in WebKit, the iPhone's engine: WebKitGTK on a display of its own, driven by WebDriver."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx

_PATIENCE_SECONDS = 30
_SIGHT = Path(__file__).with_name("sight.js").read_text(encoding="utf-8")
# Without this the window's own buttons keep it wider than a phone.
_NARROW_WINDOW = "* { min-width: 0; padding: 0; margin: 0; }"
_FIND = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((it) =>
  it.checkVisibility() && it.textContent.toLowerCase().includes(text.toLowerCase())
  && !it.matches("[aria-disabled], .busy *"));"""
_WATCH_FOR_ERRORS = """window.errors ??= [];
onerror = (message) => void errors.push(message);
onunhandledrejection = (event) => void errors.push(String(event.reason));"""


def webkit_path():
    if shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"):
        return next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    return None


def until(condition, describe=lambda: ""):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.05)
    return found


@contextmanager
def iphone(home):
    """With its own cookies, and with all that it writes kept in that folder."""
    (styles := home / ".config" / "gtk-3.0").mkdir(parents=True)
    (styles / "gtk.css").write_text(_NARROW_WINDOW)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with ExitStack() as cleanup:
        log = home / "log"
        driver = subprocess.Popen(
            ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"],
            env={"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home), "NO_AT_BRIDGE": "1"},
            stdout=cleanup.enter_context(log.open("w")),
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        cleanup.callback(driver.wait)
        cleanup.callback(os.killpg, driver.pid, signal.SIGTERM)
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)
        cleanup.enter_context(client)
        until(lambda: _is_listening(client), log.read_text)
        yield IPhone(client)


def _is_listening(client):
    with suppress(httpx.ConnectError):
        return client.get("/status").is_success
    return False


class IPhone:
    def __init__(self, client):
        self._client, self._session = client, "/session"
        options = {"binary": str(webkit_path()), "args": ["--automation"]}
        opened = self._ask("", capabilities={"alwaysMatch": {"webkitgtk:browserOptions": options}})
        self._session += f"/{opened['sessionId']}"
        self._ask("/window/rect", width=375, height=700)
        until(lambda: self.run("return innerWidth") == 375)

    def _ask(self, path, **fields):
        answer = self._client.post(self._session + path, json=fields)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def run(self, script, *arguments):
        return self._ask("/execute/sync", script=script, args=arguments)

    def go(self, url):
        self._ask("/url", url=url)

    def back(self):
        self._ask("/back")

    @property
    def text(self):
        return self.run("return document.body.innerText")

    def sees(self, text):
        until(lambda: text.lower() in self.text.lower(), lambda: f"No {text!r} in {self.text}")

    def shown(self, selector, text=""):
        """The first such element that is in sight and would take a tap, or None."""
        element = self.run(_FIND, selector, text)
        return element and f"/element/{next(iter(element.values()))}"

    def find(self, selector, text=""):
        return until(lambda: self.shown(selector, text), lambda: f"No {selector} {text!r} in {self.text}")

    def tap(self, text="", selector="button"):
        self._ask(f"{self.find(selector, text)}/click")

    def reaches(self, revision):
        self.find(f"[data-revision='{revision}']")

    def open(self, view):
        self.tap(selector=f"[data-pick='view={view}']")

    def type(self, selector, text):
        self._ask(f"{self.find(selector)}/value", text=text)

    def watch_for_errors(self):
        self.run(_WATCH_FOR_ERRORS)

    def faults(self):
        """Errors since `watch_for_errors`, and whatever is cut off or broken on the page as it stands."""
        # A card that is still being dealt is drawn larger than its place.
        script = f"{_FINISH_ANIMATIONS}\nconst look = (\n{_SIGHT});"
        return self.run(f"{script} return errors.concat(look(arguments[0]).faults)", _LOOK)


_FINISH_ANIMATIONS = """for (const it of document.getAnimations()) {
    if (it.effect.getComputedTiming().endTime < Infinity) it.finish();
}"""
_LOOK = {"scrolls": True, "smallest": 0}
