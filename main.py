"""Start Skybuilder from a clone whose dependencies are installed."""

import sys
from importlib.util import find_spec
from pathlib import Path

# Checked up front because the app imports most of them late, when a failure would cut into someone's work.
DEPENDENCIES = (
    "PySide6",
    "PIL",
    "chardet",
    "jinja2",
    "lucide",
    "markdown_it",
    "openpyxl",
    "platformdirs",
    "pydantic",
    "pypdfium2",
    "reportlab",
    "segno",
    "starlette",
    "typing_extensions",
    "uvicorn",
    "yaml",
)


def main() -> int:
    root = Path(__file__).resolve().parent
    missing = [name for name in DEPENDENCIES if find_spec(name) is None]
    if missing or sys.version_info < (3, 11):
        needs = ", ".join(missing) or "Python 3.11 or later"
        command = f'{Path(sys.executable).name} "{root / "packaging" / "run.py"}"'
        print(f"Skybuilder needs {needs}. This sets it up and opens it:\n\n    {command}", file=sys.stderr)
        return 2
    sys.path[:0] = [str(root), str(root / "ui"), str(root / "resources")]
    from skybuilder_ui import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
