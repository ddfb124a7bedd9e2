"""The command line. Only commands that play games load numba, and only `serve` loads Streamlit."""

import sys
from collections.abc import Sequence

from workbench.cli.commands import app
from workbench.cli.console import complain
from workbench.errors import WorkbenchError

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="workbench", windows_expand_args=False)
    except WorkbenchError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
