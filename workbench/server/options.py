"""How Streamlit is set up."""

import logging
import os
from urllib.parse import urlsplit

from streamlit.web.server.starlette import starlette_server

from workbench.classroom import limits
from workbench.errors import WorkbenchError
from workbench.ui.kit import theme
from workbench.ui.kit.network import Network, is_loopback

_LOOPBACK = ("127.0.0.1", "localhost")
_OPTIONS = {
    "browser.gatherUsageStats": False,
    "logger.hideWelcomeMessage": True,  # The welcome looks up this computer's outside address.
    "logger.enableRich": False,
    "logger.level": "warning",
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,  # A full collection after each click costs ten times the click.
    "server.fileWatcherType": "none",
    "server.headless": True,
    "server.maxUploadSize": 20,  # In MB. Well above our limit, so that we can say what a file is.
    **theme.OPTIONS,
}


def options_for(network: Network) -> dict[str, object]:
    options = _OPTIONS | {"server.address": network.host, "server.port": network.port}
    if network.public_url:
        options["server.allowedHosts"] = [urlsplit(network.public_url).hostname]
    elif is_loopback(network.host):
        options["server.allowedHosts"] = [network.host, *_LOOPBACK]  # No web site can pose as this computer.
    return options


def limit_incoming_messages() -> None:
    """uvicorn reads a whole message before any guard sees it. Streamlit's option would limit ours too."""
    starlette_server.get_max_message_size_bytes = lambda: limits.MESSAGE_BYTES  # type: ignore[attr-defined]


def ignore_forwarded_addresses() -> None:
    """uvicorn would believe any program on this computer. `traffic/proxy.py` must see who really sent it."""
    os.environ["FORWARDED_ALLOW_IPS"] = ""


def log_only_faults() -> None:
    """A refusal is explained on the page, and needs no traceback in the teacher's window."""
    logging.getLogger("streamlit.error_util").addFilter(_is_a_fault)


def _is_a_fault(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], WorkbenchError))
