"""Bring the Qt Linguist catalogues up to date with the source, and compile them.

Run it in the project's environment, translate what is new with pyside6-linguist, and run it again.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = [ROOT / "resources" / "translations" / f"{code}.ts" for code in ("zh_CN", "zh_TW")]
MARKERS = {"tr", "Text", "InputError", "Ambiguous", "UnsureEncoding"}


def marked_calls() -> list[tuple[Path, ast.Call]]:
    # lupdate would file each string under its class, but the Qt-free layers translate in one context.
    return [
        (path, node)
        for path in sorted((ROOT / "kmeans_gui").rglob("*.py"))
        if ROOT / "kmeans_gui" / "cli" not in path.parents  # The command line speaks English.
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in MARKERS
    ]


def templates() -> dict[str, Path]:
    """Each template, and the first file that has it."""
    found: dict[str, Path] = {}
    for path, call in sorted(marked_calls(), key=lambda place: (place[0], place[1].lineno, place[1].col_offset)):
        if call.args and isinstance(call.args[0], ast.Constant):
            found.setdefault(str(call.args[0].value), path)
    return found


def read_catalogue(path: Path) -> dict[str, str]:
    """The finished translations."""
    return {
        message.findtext("source", ""): translation.text
        for message in ElementTree.parse(path).iter("message")
        if (translation := message.find("translation")) is not None and translation.text and not translation.get("type")
    }


def write_catalogue(path: Path, known: dict[str, str]) -> None:
    catalogue = ElementTree.Element("TS", version="2.1", language=path.stem, sourcelanguage="en")
    context = ElementTree.SubElement(catalogue, "context")
    ElementTree.SubElement(context, "name").text = "kmeans_gui"
    for template, file in templates().items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../{file.relative_to(ROOT).as_posix()}")
        ElementTree.SubElement(message, "source").text = template
        state = {} if template in known else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(template)
    ElementTree.indent(catalogue)
    body = ElementTree.tostring(catalogue, "unicode")
    path.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode())


if __name__ == "__main__":
    for catalogue_path in CATALOGUES:
        write_catalogue(catalogue_path, read_catalogue(catalogue_path))
        subprocess.check_call([Path(sys.executable).with_name("pyside6-lrelease"), catalogue_path])
