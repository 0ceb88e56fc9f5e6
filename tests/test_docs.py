import re
import tomllib
from pathlib import Path

import pytest

import kmeans_gui

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def links(page):
    """Each as a file and a heading, which may be empty."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return {((page.parent / name).resolve() if name else page, heading) for name, heading in found}


def headings(page):
    titles = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def reached_from(first):
    files = [first]
    for file in files:
        if file.suffix == ".md":
            files += {target for target, _ in links(file)}.difference(files)
    return set(files)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    for file, heading in links(page):
        assert file.exists()
        assert not heading or heading in headings(file)


def test_the_readme_leads_to_every_page_and_picture():
    assert set((ROOT / "docs").iterdir()) <= reached_from(ROOT / "README.md")


def test_the_windows_manual_needs_no_programming():
    for file in reached_from(ROOT / "docs" / "README.md"):
        assert file.suffix in (".md", ".png")  # the bundle can show no other pictures
        if file.suffix == ".md":
            assert not re.findall(r"(?i)python|```|`--|https?:", file.read_text("utf-8")), file.name


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_the_python_examples_run(name):
    examples = re.findall(r"```python\n(.+?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)
    names = {}
    exec("".join(examples), names)
    assert (list(names["result"].labels), names["result"].sse) == ([0, 0, 1, 1], 15000)


def test_the_version_is_the_same_everywhere():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    newest = re.findall(r"^## (.+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[0]
    assert kmeans_gui.__version__ == declared == newest
