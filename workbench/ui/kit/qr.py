"""A link as a picture for a camera."""

from functools import lru_cache
from io import BytesIO

import segno
from markupsafe import Markup

from workbench.ui.kit.text import picture


@lru_cache(maxsize=256)
def qr_code(link: str, description: str) -> Markup:
    svg = BytesIO()
    segno.make_qr(link).save(svg, kind="svg", light="#fff", omitsize=True)
    return picture(svg.getvalue().decode(), description)
