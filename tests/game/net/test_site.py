"""What a browser may ask of a host."""

import re

import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from game.net.page.site import FILES, STATIC, Site

HOME = "192.168.1.23:7717"


def status(path="/", public="", **headers):
    answer = Site(public).answer(Request(path, Headers(headers)))
    return answer and answer.status_code


@pytest.mark.parametrize(
    "host", ["evil.example:7717", "192.168.1.23.evil.example", "a@192.168.1.23", "[", ""]
)
def test_a_name_that_was_pointed_at_the_host_gets_neither_page_nor_socket(host):
    assert status(Host=host) == status(Host=host, Origin=f"http://{host}", Upgrade="websocket") == 421


@pytest.mark.parametrize(
    "origin", ["null", "http://evil.example", "http://192.168.1.23:80", f"https://{HOME}"]
)
def test_only_the_hosts_own_page_may_open_a_socket(origin):
    assert status(Host=HOME, Origin=origin, Upgrade="websocket") == 403
    assert status(Host=HOME, Origin=f"http://{HOME}", Upgrade="websocket") is None


@pytest.mark.parametrize("host", ["cards.example", "127.0.0.1:7717"])
def test_behind_a_proxy_the_public_address_is_the_origin(host):
    asked = {"public": "wss://Cards.example:443/tieniu", "Host": host}
    assert status(**asked) == 200
    assert status(**asked, Origin="https://cards.example", Upgrade="websocket") is None
    assert status(**asked, Origin="http://cards.example", Upgrade="websocket") == 403


@pytest.mark.parametrize(
    "path", ["/../site.py", "/%2e%2e/site.py", "/art/../../pyproject.toml", "/art/", "//"]
)
def test_nothing_off_the_list_is_served(path):
    assert status(path, Host=HOME) == 404


def test_every_listed_file_is_served_under_a_strict_policy_and_every_module_is_listed():
    for path in FILES:
        answer = Site().answer(Request(f"{path}?123456", Headers(Host=HOME)))
        policy = answer.headers["Content-Security-Policy"]
        assert answer.body and policy.startswith("default-src 'none'") and not re.search(r"unsafe|\*", policy)
    assert set(STATIC.iterdir()) <= set(FILES.values())


def test_the_page_makes_no_markup_from_text_and_names_no_other_site():
    for path in STATIC.iterdir():
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|https?://", path.read_text("utf-8")), (
            path
        )
