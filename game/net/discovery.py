"""Finding hosts on the local network, and being found, by multicast DNS."""

import contextlib
import ipaddress
import secrets
from concurrent.futures import ThreadPoolExecutor

import ifaddr
import zeroconf

SERVICE = "_tieniu._tcp.local."
_MOST_HOSTS = 16
_FAILURES = (OSError, RuntimeError, zeroconf.Error)


def own_addresses(interface: str) -> list[str]:
    """This computer's, likeliest first. With an `interface` named, that is the only one."""
    if interface:
        return [interface]
    found = (
        ipaddress.ip_address(it.ip)
        for card in ifaddr.get_adapters()
        for it in card.ips
        if isinstance(it.ip, str)
    )
    usable = [str(it) for it in found if not (it.is_loopback or it.is_link_local)]
    return sorted(usable, key=lambda address: not address.startswith("192.168.")) or ["127.0.0.1"]


class Discovery:
    """The library's calls wait, so they are made on a thread. Without multicast it finds nothing."""

    def __init__(self, interface: str) -> None:
        self.own = own_addresses(interface)
        self._interface, self._worker = interface, ThreadPoolExecutor(1, thread_name_prefix="discovery")
        self._zeroconf: zeroconf.Zeroconf | None = None
        self._found: dict[str, list[str]] = {}
        self._worker.submit(self._begin)

    @property
    def hosts(self) -> list[str]:
        return [address for addresses in self._found.values() for address in addresses]

    def announce(self, port: int) -> None:
        self._worker.submit(self._register, port)

    def close(self) -> None:
        self._worker.submit(lambda: self._zeroconf.close() if self._zeroconf else None)
        self._worker.shutdown()

    def _begin(self) -> None:
        with contextlib.suppress(*_FAILURES):
            interfaces = [self._interface] if self._interface else zeroconf.InterfaceChoice.All
            self._zeroconf = zeroconf.Zeroconf(interfaces, ip_version=zeroconf.IPVersion.V4Only)
            self._browser = zeroconf.ServiceBrowser(self._zeroconf, SERVICE, [self._changed])

    def _register(self, port: int) -> None:
        # A random name, so that nothing about the computer or its owner is broadcast.
        name = f"tieniu-{secrets.token_hex(4)}"
        info = zeroconf.ServiceInfo(
            SERVICE, f"{name}.{SERVICE}", port, parsed_addresses=self.own, server=f"{name}.local."
        )
        with contextlib.suppress(*_FAILURES):
            if self._zeroconf:
                self._zeroconf.register_service(info, cooperating_responders=True)

    def _changed(self, *, name: str, state_change: zeroconf.ServiceStateChange, **_rest: object) -> None:
        found = {each: addresses for each, addresses in self._found.items() if each != name}
        with contextlib.suppress(*_FAILURES):
            alive = state_change is not zeroconf.ServiceStateChange.Removed
            if alive and self._zeroconf and (info := self._zeroconf.get_service_info(SERVICE, name, 1500)):
                # An announcement must not send the game to a host beyond the local network.
                nearby = [
                    it
                    for it in info.parsed_addresses(zeroconf.IPVersion.V4Only)
                    if ipaddress.ip_address(it).is_private
                ]
                found[name] = [f"ws://{address}:{info.port}" for address in nearby[:3]]
        self._found = dict(list(found.items())[-_MOST_HOSTS:])
