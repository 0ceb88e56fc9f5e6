"""Reading the workspace's files, on any thread, and telling whether they have changed."""

from pathlib import Path
from typing import TYPE_CHECKING

from kmeans_gui.files.options import ReadOptions
from kmeans_gui.files.project import Project, load_project

if TYPE_CHECKING:
    from kmeans_gui.files.reading import Reading

Stamp = tuple[int, int] | None  # a file's time and size, if it is there


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def table_in(path: Path, options: ReadOptions) -> "Reading":
    from kmeans_gui.files.reading import read_table  # late, for a quick start

    return read_table(path, options)


def project_in(path: Path) -> Project:
    project = load_project(path)
    if project.document.grades is not None:
        from kmeans_gui.grades.settings import GradeSettings

        GradeSettings.from_json(project.document.grades)
    return project
