"""The parts of a zipped workbook."""

from typing import IO
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

from kmeans_gui.files.limits import check_bytes
from kmeans_gui.progress import checkpoint

_BLOCK_BYTES = 1 << 18
SHARE_OF_READING = 0.4  # of the time that a sheet takes to read, for its facts


class Package:
    def __init__(self, archive: ZipFile) -> None:
        check_bytes(sum(member.file_size for member in archive.infolist()))
        self._archive = archive
        self._members = {_plain(member.filename): member for member in archive.infolist()}

    def __contains__(self, name: str) -> bool:
        return _plain(name) in self._members

    def open(self, name: str) -> IO[bytes]:
        return self._archive.open(self._members[_plain(name)])

    def read(self, name: str) -> bytes:
        return self._archive.read(self._members[_plain(name)])

    def tree(self, name: str) -> ElementTree.Element:
        return ElementTree.fromstring(self.read(name))

    def parse(self, name: str, parser: expat.XMLParserType) -> None:
        """For a part that is too large to hold as a tree."""
        with self.open(name) as part:
            while block := part.read(_BLOCK_BYTES):
                checkpoint(SHARE_OF_READING * part.tell() / self._members[_plain(name)].file_size)
                parser.Parse(block)

    def linked(self, workbook: str, link: str) -> str:
        """The name of the part that a workbook refers to by `link`."""
        targets = {each.get("Id"): each.get("Target", "") for each in self.tree(f"xl/_rels/{workbook}.rels")}
        return targets[link][1:] if targets[link].startswith("/") else f"xl/{targets[link]}"


def _plain(name: str) -> str:
    return name.replace("\\", "/").lower()
