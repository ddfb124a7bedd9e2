"""What happens to a request before Streamlit sees it."""

from starlette.middleware import Middleware

from workbench.traffic.front_door import FrontDoor
from workbench.traffic.origin import SameOriginOnly
from workbench.traffic.scripts import CompressedScripts
from workbench.traffic.sign_in import SignedInOnly
from workbench.traffic.sockets import SocketLimits
from workbench.traffic.uploads import UploadLimits
from workbench.ui.kit.session import Site


def guards(site: Site) -> list[Middleware]:
    """In the order in which a request meets them."""
    always = [Middleware(SameOriginOnly), Middleware(CompressedScripts), Middleware(FrontDoor, site)]
    in_class = [
        Middleware(SignedInOnly, site.store),
        Middleware(UploadLimits),
        Middleware(SocketLimits, site.store),
    ]
    return always + in_class if site.class_mode else always
