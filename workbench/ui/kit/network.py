"""Where students find this computer, and whether any have. Nothing here sends or looks up anything."""

import socket
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address

EVERYWHERE = "0.0.0.0"
_VIRTUAL = ("br", "docker", "ipsec", "ppp", "tailscale", "tap", "tun", "utun", "v", "wg", "zt")
_MOST_DEVICES = 1000


@dataclass
class Network:
    host: str = "127.0.0.1"
    port: int = 8501
    chosen: str | None = None  # By the teacher, when our guess is wrong.
    arrivals: dict[str, str] = field(default_factory=dict)  # Another device's address → ours, as it used it.
    public_url: str | None = None  # Behind a reverse proxy, the one address for everybody: https://name.
    proxy: str = "127.0.0.1"  # Where that proxy connects from.

    def addresses(self) -> list[str]:
        """The best first. They are read afresh, because a laptop moves between networks."""
        if self.host != EVERYWHERE:
            return [self.host]
        reached = set(self.arrivals.copy().values())
        found = sorted(own_addresses(), key=lambda address: (address != self.chosen, address not in reached))
        return found or ["127.0.0.1"]

    @property
    def for_students(self) -> str:
        return self.public_url or f"http://{self.addresses()[0]}:{self.port}"

    @property
    def for_this_computer(self) -> str:
        host = "127.0.0.1" if self.host == EVERYWHERE else self.host
        return self.public_url or f"http://{host}:{self.port}"

    def note_arrival(self, theirs: str, ours: str) -> None:
        if theirs != ours and not is_loopback(theirs) and len(self.arrivals) < _MOST_DEVICES:
            self.arrivals[theirs] = ours


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def own_addresses() -> list[str]:
    """Those of VPNs and virtual machines come last. They go by their name, or by ending in .1."""
    ranked = sorted(_interfaces(), key=lambda one: (one[0].startswith(_VIRTUAL), one[1].endswith(".1")))
    return [address for _, address in ranked if not address.startswith(("127.", "169.254."))]


def _interfaces() -> list[tuple[str, str]]:
    """Each network interface's name and IPv4 address, as the operating system has them."""
    found = []
    if sys.platform == "win32":
        with suppress(OSError):  # Windows answers for its own name without asking a name server.
            found = [("", address) for address in socket.gethostbyname_ex(socket.gethostname())[2]]
    else:
        import fcntl

        get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unconnected:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # This interface has no address.
                    answer = fcntl.ioctl(unconnected, get_address, name.encode().ljust(64, b"\0"))
                    found.append((name, socket.inet_ntoa(answer[20:24])))
    return found
