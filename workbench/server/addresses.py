"""Where to listen and what to tell people, from the options of `serve`."""

import re
from ipaddress import IPv4Address
from urllib.parse import urlsplit

from workbench.errors import WorkbenchError
from workbench.ui.kit.network import EVERYWHERE, Network, is_loopback
from workbench.words import quoted

_HTTPS_PORT = 443


def network_for(
    class_mode: bool, host: str | None, port: int | None, public_url: str | None, proxy: str | None
) -> Network:
    """Whether the port is free is found out later."""
    if public_url is None:
        if proxy is not None:
            raise WorkbenchError("--proxy needs --public-url, the address at which the proxy answers.")
        return Network(host or (EVERYWHERE if class_mode else Network.host), port or Network.port)
    network = Network(host or Network.host, port or Network.port, public_url=public_origin(public_url))
    if proxy is not None:
        network.proxy = _proxy_address(proxy)
    if is_loopback(network.host) and not is_loopback(network.proxy):
        raise WorkbenchError(f"A proxy at {network.proxy} cannot reach {network.host}. Give --host as well.")
    if network.host != EVERYWHERE and not is_loopback(network.host) and proxy is None:
        raise WorkbenchError(f"With --host {network.host}, give the proxy's own address with --proxy.")
    return network


def public_origin(url: str) -> str:
    """The address as a browser writes it in `Origin`: in lower case, with no usual port and no slash."""

    def refusal(why: str) -> WorkbenchError:
        return WorkbenchError(
            f"--public-url cannot be {quoted(url, 200)}: {why}. Write it like https://games.school.example"
        )

    try:
        parts = urlsplit(url.strip())
        name, port = parts.hostname or "", parts.port
    except ValueError:
        raise refusal("its name or port cannot be read") from None
    if parts.scheme != "https":
        raise refusal("it must begin with https://")
    if parts.path not in ("", "/") or parts.query or parts.fragment:
        raise refusal("the workbench needs a name of its own, with no path or anything else after it")
    if "@" in parts.netloc:
        raise refusal("it must not hold a user name or password")
    if not re.fullmatch(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*", name):
        raise refusal("it needs a name made of the letters a to z, digits, hyphens and dots")
    if port == 0:
        raise refusal("there is no port 0")
    return f"https://{name}" if port in (None, _HTTPS_PORT) else f"https://{name}:{port}"


def _proxy_address(typed: str) -> str:
    try:
        return str(IPv4Address(typed))
    except ValueError:
        raise WorkbenchError(
            f"--proxy must be one IPv4 address, such as 10.0.0.2, not {quoted(typed)}."
        ) from None
