"""A phone in a real browser, worked by touch alone."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser

SMALL, USUAL, SIDEWAYS = (360, 640), (390, 844), (640, 360)
# In the order in which a player would reach for them.
_MOVES = ("yes", "pass", "turn", "amount:1", "pick_for_me", "confirm")
_OFFERED = """() => Array.from(document.querySelectorAll("[data-name]:enabled"))
    .filter((it) => it.offsetParent && !it.closest("[inert]")).map((it) => it.dataset.name)"""
_CENTRE = """(selector) => {
    const found = Array.from(document.querySelectorAll(selector)).find((it) => !it.closest("[inert]"));
    if (!found) return null;
    found.scrollIntoView({block: "nearest"});
    const box = found.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_FAULTS = """() => {
    const faults = [];
    const all = (selector) => Array.from(document.querySelectorAll(selector)).filter((it) => it.offsetParent);
    for (const it of all("button, input")) {
        const box = it.getBoundingClientRect(), name = it.dataset.name || it.dataset.face || it.id;
        if (Math.min(box.width, box.height) < 40) faults.push(`${name} is small`);
        if (box.left < 0 || box.right > innerWidth + 1) faults.push(`${name} is off the side`);
        if (!(it.textContent || it.ariaLabel || it.labels.length)) faults.push(`${name} has no label`);
    }
    for (const it of all(".button, #prompt, #goal, .words, .plate, #table, #sheet")) {
        if (it.scrollWidth > it.clientWidth + 1) faults.push(`${it.textContent} overflows`);
    }
    const felt = document.getElementById("felt"), large = document.documentElement.className;
    if (!large && felt.scrollHeight > felt.clientHeight + 12) faults.push("the trick must be scrolled");
    return faults;
}"""


class BrowserPhone:
    """It has a browser's storage to itself. `errors` gathers whatever the page complains of."""

    def __init__(self, browser: "Browser", size: tuple[int, int], locale: str, errors: list[object]) -> None:
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True, locale=locale
        )
        self.context.set_default_timeout(20_000)
        self._errors = errors

    def open(self, link: str) -> None:
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self._errors.append(error))
        self.page.on("console", lambda line: self._note(line.type, line.text))
        self.page.goto(link)
        self.page.wait_for_selector("#offline", state="hidden")

    def _note(self, kind: str, text: str) -> None:
        if kind == "error" and "ERR_CONNECTION" not in text:
            self._errors.append(text)

    def open_unconnected(self, link: str) -> None:
        """The page's files come from the host, and its screens from `show`."""
        self.context.add_init_script("WebSocket = class { constructor() { window.line = this; } close() {} }")
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self._errors.append(error))
        self.page.emulate_media(reduced_motion="reduce")
        self.page.goto(link)

    def show(self, screen: object) -> None:
        self.page.evaluate("it => line.onmessage({data: JSON.stringify({...it, number: 0})})", screen)

    def sit_down(self, name: str) -> None:
        self.page.fill("#name", name)
        self.tap("#animals button:last-child")
        self.press("join")

    @property
    def offered(self) -> list[str]:
        """The names of the buttons that can be pressed."""
        return list(self.page.evaluate(_OFFERED))

    @property
    def hand(self) -> list[str]:
        return self.faces("#hand .card")

    @property
    def faults(self) -> list[str]:
        return list(self.page.evaluate(_FAULTS))

    def faces(self, selector: str) -> list[str]:
        return list(self.page.eval_on_selector_all(selector, "all => all.map(it => it.dataset.face)"))

    def tap(self, selector: str) -> bool:
        """Says whether there was such a thing. Returns once the host has answered."""
        if centre := self.page.evaluate(_CENTRE, selector):
            self.page.touchscreen.tap(*centre)
            self.page.wait_for_selector("body[aria-busy=false]", state="attached")
        return bool(centre)

    def press(self, *names: str) -> None:
        for selector in (f'[data-name="{name}"]:enabled' for name in names):
            self.page.wait_for_selector(selector)
            self.tap(selector)

    def drag(self, first: int, last: int) -> None:
        """A finger from one card of the hand to another."""
        session = self.context.new_cdp_session(self.page)
        for kind, at in (("touchStart", first), ("touchMove", (first + last) // 2), ("touchMove", last)):
            x, y = self.page.evaluate(_CENTRE, f"#hand .card:nth-child({at + 1})")
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.page.wait_for_selector("body[aria-busy=false]", state="attached")

    def move(self) -> None:
        """One step of whatever is wanted, by one who knows no rules and goes by what the page allows."""
        offered = self.offered
        name = next((it for it in offered if it.startswith("declare:")), None) or next(
            (it for it in _MOVES if it in offered), None
        )
        if name == "confirm" and "pick_call" not in offered:
            refused = self.page.query_selector("#prompt.alarm") or not self.faces("#hand .chosen")
            if refused and not self.tap("#hand .card:not(.dim):not(.chosen)"):
                name = "clear"
        if name:
            self.tap(f'[data-name="{name}"]:enabled')
        if name == "pick_for_me":
            self.tap('[data-name="confirm"]')
