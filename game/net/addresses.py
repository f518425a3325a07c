"""Hosts' addresses, as people type them."""

import ipaddress
import unicodedata
from urllib.parse import urlsplit

from engine.cards import InputError
from game.net.protocol import DEFAULT_PORT

MAX_ADDRESS_LENGTH = 80
_TRANSLATED_ONLY = ipaddress.ip_network("192.0.0.0/29")
_SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}


def parse_address(text: str) -> str:
    """As a ws:// or wss:// address. Raises InputError."""
    text = "".join(unicodedata.normalize("NFKC", text).replace("。", ".").split())
    bare = "://" not in text
    try:
        parts = urlsplit(f"ws://{text}" if bare else text)
        port = parts.port or (DEFAULT_PORT if bare else None)
        name = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise InputError("it is not an address") from None
    if parts.scheme not in _SCHEMES or not name or parts.username is not None or not parts.path.isascii():
        raise InputError("it is not an address")
    host = f"[{name}]" if ":" in name else name
    return f"{_SCHEMES[parts.scheme]}://{host}{f':{port}' if port else ''}{parts.path}"


def is_loopback(address: str) -> bool:
    """Of a guest's bare IP address."""
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False


def is_on_local_network(address: str) -> bool:
    """Whether it is of the kind that a home router hands out, and may change."""
    try:
        return (
            address.startswith("ws://") and ipaddress.ip_address(urlsplit(address).hostname or "").is_private
        )
    except ValueError:
        return False


def is_iphone_hotspot(address: str) -> bool:
    """On a carrier with only IPv6, an iPhone gives each guest an address that no other can reach."""
    return urlsplit(address).hostname in set(map(str, _TRANSLATED_ONLY))


def short_address(address: str) -> str:
    """The least that a friend must type."""
    rest = address.removeprefix("ws://")
    return (
        rest.removesuffix(f":{DEFAULT_PORT}")
        if rest != address and rest.rpartition(":")[2].isdecimal()
        else address
    )


def page_address(address: str) -> str:
    """The least that must be typed into a browser."""
    return address.replace("wss://", "https://").removeprefix("ws://")


def page_link(address: str, code: str) -> str:
    return f"http{address.removeprefix('ws').rstrip('/')}/?{code}"
