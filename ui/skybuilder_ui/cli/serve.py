"""`skybuilder serve`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from skybuilder_ui.cli.options import whole

HELP = "serve the players their sheets, without the window"


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="ADDRESS", help="default: 127.0.0.1, this computer alone"
    )
    parser.add_argument(
        "--port", type=whole(0, 65535), default=0, metavar="N", help="default: 0, which picks a free one"
    )


def run(arguments: Namespace) -> int:
    from skybuilder_ui.web.without_window import serve

    serve(arguments.file, arguments.host, arguments.port)
    return 0
