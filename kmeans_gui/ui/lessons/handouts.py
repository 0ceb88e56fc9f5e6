"""Writing a run to take away: a worked solution, an animation or numbered pictures. It needs no window."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kmeans_gui.data.cluster_names import ClusterName, names_by_label
from kmeans_gui.files.writing.atomic import atomic_write
from kmeans_gui.files.writing.places import check_place
from kmeans_gui.progress import part
from kmeans_gui.reports.working import abridged, worked_solution
from kmeans_gui.text import InputError, tr
from kmeans_gui.ui.documents.files import write_report
from kmeans_gui.ui.lessons.slides import Side, slide
from kmeans_gui.ui.plots.scatter.figure import step_figure
from kmeans_gui.ui.plots.scatter.plane import Choice
from kmeans_gui.ui.work.frame import Frame
from kmeans_gui.ui.work.rivals import run_name

MOST_PICTURES = 40
_DOCUMENTS, _PICTURES = (".pdf", ".docx"), (".gif", ".png")
_COLOURS = 255  # a GIF's last one stands for what has not changed
_STEP_MS, _END_MS = 1500, 4000


def check_handout_name(path: Path, source: Path | None = None) -> None:
    if path.suffix.lower() not in (*_DOCUMENTS, *_PICTURES):
        raise InputError("{name} can't be written: the name must end in .pdf, .docx, .gif or .png.", name=path.name)
    check_place(path, source)


def numbered(path: Path, number: int) -> Path:
    return path.with_stem(f"{path.stem}-{number:02}")


@dataclass(frozen=True, eq=False)
class Handout:
    name: str
    frames: Sequence[Frame]  # any frame of the run, or of each run of a race
    cluster_names: Sequence[ClusterName] = ()
    axes: Sequence[Choice] = ()

    def write(self, path: Path, source: Path | None = None) -> list[Path]:
        """By the ending of its name. A document is of the first run. Returns the files that were written."""
        check_handout_name(path, source)
        if path.suffix.lower() in _DOCUMENTS:
            first = self.frames[0]
            report = worked_solution(self.name, first.features, first.run, lambda at: self._side(first, at).plot)
            write_report(path, report, source)
            return [path]
        if path.suffix.lower() == ".gif":
            files = {path: _gif(self._slides(sharpness=1))}
        else:
            files = {numbered(path, number): png for number, png in enumerate(self._slides(sharpness=2), 1)}
        for each, content in files.items():
            with atomic_write(each) as out:
                out.write(content)
        return list(files)

    def _side(self, frame: Frame, position: int) -> Side:
        frame = Frame.at(frame.setup, frame.features, frame.run, position)
        names = names_by_label(self.cluster_names, frame.features.table, frame.labels)
        return Side(str(run_name(frame.setup, frame)), frame, step_figure(frame, names, self.axes))

    def _slides(self, sharpness: float) -> list[bytes]:
        """In a race the shorter run stays at its end."""
        steps = max(frame.run.reach(None) for frame in self.frames)
        positions = abridged(steps, MOST_PICTURES)
        notice = tr("Abridged: {n} of the {steps:,} steps are shown.", n=MOST_PICTURES, steps=steps)
        last = self.frames[0].run.steps[-1]
        charted = len(self.frames) == 1 and any(chart.staged for chart in last.picture().charts)
        slides = []
        for done, position in enumerate(positions):
            place = tr("Step {n:,} of {steps:,}", n=position, steps=steps)
            foot = f"{place}    {notice}" if steps > MOST_PICTURES else place
            with part(done / len(positions)):
                sides = [self._side(frame, position) for frame in self.frames]
                slides.append(slide(sides, foot, sharpness, charted))
        return slides


def _gif(slides: Sequence[bytes]) -> bytes:
    from PIL import Image

    # One palette for all, so that only what changes is stored. Median cut keeps the large pale areas true.
    pixels = [np.asarray(Image.open(io.BytesIO(png)).convert("RGB")) for png in slides]
    strip = Image.fromarray(np.vstack(pixels))
    strip = strip.quantize(_COLOURS, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    height = strip.height // len(slides)
    first, *rest = (strip.crop((0, top, strip.width, top + height)) for top in range(0, strip.height, height))
    out = io.BytesIO()
    first.save(out, "GIF", save_all=True, append_images=rest, duration=[_STEP_MS] * len(rest) + [_END_MS], loop=0)
    return out.getvalue()
