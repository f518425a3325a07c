"""The page's fixed list of files, and which browsers may reach the host."""

import ipaddress
from functools import cache
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from engine.cards import JOKERS, SUITS
from game.looks import CHARACTERS, MOODS
from game.resources import ASSETS

STATIC = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
_COURTS = [*JOKERS, *(rank + suit for rank in "JQK" for suit in SUITS)]
_PICTURES = [
    *(f"characters/{name}-{mood}.svg" for name in CHARACTERS for mood in MOODS),
    *(f"cards/{name}.svg" for name in (*_COURTS, "back-coin")),
    *(f"{name}.svg" for name in ("coin", "star", "spark", "cap", *(f"suit-{suit}" for suit in SUITS))),
    "paintings/logo.750.webp",
    "paintings/teahouse.640.webp",
]
FILES = {
    "/": STATIC / "index.html",
    **{f"/{path.name}": path for path in STATIC.iterdir() if path.suffix in (".css", ".js")},
    **{f"/art/{name}": ASSETS / "art" / name for name in _PICTURES},
}
_RED_ROBE, _BLUE_ROBE = b"#cf4038", b"#2f4577"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' {sockets}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@cache
def content_of(path: Path) -> bytes:
    """A picture cannot take its colour from the page, so a court card's robe is filled in here."""
    content = path.read_bytes()
    if path.stem in _COURTS:
        return content.replace(
            b"currentColor", _RED_ROBE if path.stem[1] in "HD" or path.stem == "BJ" else _BLUE_ROBE
        )
    return content


def origin_of(address: str) -> str:
    """As a browser would give it, for a ws:// or wss:// address."""
    parts = urlsplit(address.replace("ws", "http", 1))
    usual = {"http": ":80", "https": ":443"}[parts.scheme]
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual)}"


def _is_numeric(host: str) -> bool:
    """A name could be an attacker's, pointed at this computer. A number or localhost cannot."""
    try:
        parts = urlsplit(f"//{host}")
        name = parts.hostname or ""
        rebuilt = (f"[{name}]" if ":" in name else name) + (f":{parts.port}" if parts.port else "")
        return rebuilt == host.lower() and (name == "localhost" or bool(ipaddress.ip_address(name)))
    except ValueError:
        return False


def is_from_browser(request: Request) -> bool:
    return "Origin" in request.headers


def _response(status: HTTPStatus, body: bytes, kind: str, **more: str) -> Response:
    headers = Headers({"Content-Type": kind, "Content-Length": str(len(body)), "Connection": "close"})
    headers.update({"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"})
    headers.update({name.replace("_", "-").title(): value for name, value in more.items()})
    return Response(status.value, status.phrase, headers, bytearray(body))


def _refusal(status: HTTPStatus, words: str) -> Response:
    return _response(status, f"{words}\n".encode(), "text/plain; charset=utf-8")


class Site:
    """`public` is the address by which players know a server, if that has a name."""

    def __init__(self, public: str = "") -> None:
        self._public = [origin_of(public)] if public else []

    def answer(self, request: Request) -> Response | None:
        """None lets a WebSocket open."""
        upgrading = "Upgrade" in request.headers
        if upgrading and not is_from_browser(request):
            return None
        host = ",".join(request.headers.get_all("Host"))
        if not (_is_numeric(host) or host.lower() in (it.partition("://")[2] for it in self._public)):
            words = (
                "请用房主屏幕上的地址。Use the address on the host's screen, "
                "or give `tieniu serve` this one with --address."
            )
            return _refusal(HTTPStatus.MISDIRECTED_REQUEST, words)
        origins = [f"http://{host}", *self._public] if _is_numeric(host) else [*self._public]
        if upgrading:
            is_own = ",".join(request.headers.get_all("Origin")) in origins
            return None if is_own else _refusal(HTTPStatus.FORBIDDEN, "Only Tieniu's own page may connect.")
        if (path := FILES.get(request.path.partition("?")[0])) is None:
            return _refusal(HTTPStatus.NOT_FOUND, "没有这一页。There is no such page.")
        # Older browsers do not count a WebSocket as 'self'.
        policy = _POLICY.format(sockets=" ".join(it.replace("http", "ws", 1) for it in origins))
        caching = "no-cache" if path.parent == STATIC else "max-age=86400"
        return _response(
            HTTPStatus.OK,
            content_of(path),
            _TYPES[path.suffix],
            content_security_policy=policy,
            cache_control=caching,
        )
