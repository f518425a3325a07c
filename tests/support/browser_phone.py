"""A phone in a real browser, worked by touch alone."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser

SMALL, USUAL, SIDEWAYS = (360, 640), (390, 844), (667, 300)
# In the order in which a player would reach for them.
_MOVES = ("yes", "next_play", "pass", "turn", "amount:1", "pick_for_me", "confirm")
_OFFERED = """() => Array.from(document.querySelectorAll("[data-name]:enabled"))
    .filter((it) => it.offsetParent && !it.closest("[inert]")).map((it) => it.dataset.name)"""
_CENTRE = """(selector) => {
    const found = Array.from(document.querySelectorAll(selector)).find((it) => !it.closest("[inert]"));
    if (!found) return null;
    window.skipped += 1000;
    found.scrollIntoView({block: "nearest"});
    const box = found.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
# The page ignores a tap on what has only just appeared. Its clock is put forward, to save waiting.
_SKIPPABLE_CLOCK = """{
    const now = performance.now.bind(performance);
    window.skipped = 0;
    performance.now = () => window.stoppedAt || now() + skipped;
}"""
# A tap's click comes a little after it, or on a disabled button not at all.
_AWAIT_CLICK = """() => {
    window.clicked = new Promise((done) => {
        addEventListener("click", () => setTimeout(done), {capture: true, once: true});
        setTimeout(done, 2000);
    });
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
    for (const it of all(".button, #prompt, #goal, .words, .plate, .name, #table, #sheet")) {
        if (it.scrollWidth > it.clientWidth + 1) faults.push(`${it.textContent} overflows`);
    }
    for (const it of all("#felt, #picker")) {
        if (it.scrollHeight > it.clientHeight + 6) faults.push(`${it.id} must be scrolled`);
    }
    for (const it of all(".card:not(.back) .rank")) {
        const range = document.createRange(), card = it.parentElement.getBoundingClientRect();
        range.selectNodeContents(it);
        if (range.getBoundingClientRect().right > card.right + 1.5) faults.push(`${it.innerText} is cut`);
    }
    const playable = all("#hand .card:not(.dim)")[0];
    const foot = (it) => it.getBoundingClientRect().bottom;
    if (playable && foot(playable) > foot(playable.parentElement) + 4) {
        faults.push("no playable card is in sight");
    }
    return faults;
}"""

_FAKE_SOCKET = """WebSocket = class {
    static OPEN = 1;
    constructor() {
        Object.assign(this, {readyState: 1, sent: [], number: 0});
        window.line = this;
        queueMicrotask(() => this.onopen());
        setInterval(() => this.onmessage({data: "{}"}), 100);
    }
    send(text) {
        const command = JSON.parse(text);
        if (command.number) this.sent.push(command);
        this.number = command.number || this.number;
    }
    hear(screen) { this.onmessage({data: JSON.stringify({...screen, number: this.number})}); }
    close() {}
}"""


class BrowserPhone:
    """It has a browser's storage to itself. `errors` gathers whatever the page complains of."""

    def __init__(self, browser: "Browser", size: tuple[int, int], locale: str, errors: list[object]) -> None:
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True, locale=locale
        )
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(_SKIPPABLE_CLOCK)
        self._errors = errors

    def open(self, link: str) -> None:
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self._errors.append(error))
        self.page.on("console", lambda line: self._note(line.type, line.text))
        self.page.goto(link)
        self.page.wait_for_selector("#offline", state="hidden")

    def wait_for_host(self) -> None:
        """After a reload or a break, until the page is connected and has had its answer."""
        self.page.wait_for_selector("#offline", state="hidden")
        self.page.wait_for_selector("body[aria-busy=false]", state="attached")

    def reload(self) -> None:
        self.page.reload()
        self.wait_for_host()

    def _note(self, kind: str, text: str) -> None:
        if kind == "error" and "ERR_CONNECTION" not in text:
            self._errors.append(text)

    def open_unconnected(self, link: str) -> None:
        """The page's files come from the host, and its screens from `show`."""
        self.context.add_init_script(_FAKE_SOCKET)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self._errors.append(error))
        self.page.emulate_media(reduced_motion="reduce")
        self.page.goto(link)

    def show(self, screen: object) -> None:
        self.page.evaluate("it => line.hear(it)", screen)

    def sit_down(self, name: str, button: str = "join") -> None:
        self.page.fill("#name", name)
        self.tap("#animals button:last-child")
        self.press(button)

    @property
    def offered(self) -> list[str]:
        """The names of the buttons that can be pressed."""
        return list(self.page.evaluate(_OFFERED))

    @property
    def title(self) -> str:
        """Of the sheet, if there is one."""
        return self.page.text_content("#title") or ""

    @property
    def text(self) -> str:
        return self.page.inner_text("body")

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

    def double_tap(self, name: str, seconds: float) -> None:
        if not (centre := self.page.evaluate(_CENTRE, f'[data-name="{name}"]:enabled')):
            return
        # The page's clock is stopped and stepped, so that a busy machine cannot stretch the gap.
        self.page.evaluate("() => { window.stoppedAt = performance.now(); }")
        for step in (1000 * seconds, 0):
            self.page.evaluate(_AWAIT_CLICK)
            self.page.touchscreen.tap(*centre)
            self.page.evaluate("() => clicked")
            self.page.wait_for_selector("body[aria-busy=false]", state="attached")
            self.page.evaluate("step => { stoppedAt += step; }", step)
        self.page.evaluate("() => { skipped += 1000; stoppedAt = 0; }")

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
        if name in ("pick_for_me", "next_play"):
            self.tap('[data-name="confirm"]')
