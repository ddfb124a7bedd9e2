"""What happens to a request before Streamlit sees it."""

from starlette.middleware import Middleware

from workbench.server.traffic.front_door import FrontDoor
from workbench.server.traffic.origin import SameOriginOnly
from workbench.server.traffic.proxy import NoProxy, ThroughProxyOnly
from workbench.server.traffic.scripts import CompressedScripts
from workbench.server.traffic.sign_in import SignedInOnly
from workbench.server.traffic.sockets import SocketLimits
from workbench.server.traffic.uploads import UploadLimits
from workbench.ui.kit.network import is_loopback
from workbench.ui.kit.session import Site


def guards(site: Site) -> list[Middleware]:
    """In the order in which a request meets them."""
    always = [Middleware(SameOriginOnly), Middleware(CompressedScripts), Middleware(FrontDoor, site)]
    if site.network.public_url:
        always.insert(0, Middleware(ThroughProxyOnly, site.network))
    elif is_loopback(site.network.host):
        always.insert(0, Middleware(NoProxy))
    in_class = [
        Middleware(SignedInOnly, site.store),
        Middleware(UploadLimits),
        Middleware(SocketLimits, site.store),
    ]
    return always + in_class if site.class_mode else always
