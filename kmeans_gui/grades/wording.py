"""The outcome in plain words, the same in the window, on the command line and in the report."""

import math

from kmeans_gui.grades.rounding import brief, spell
from kmeans_gui.grades.rule import Grading
from kmeans_gui.grades.scheme import Scheme
from kmeans_gui.grades.settings import FAIL, GAP_CHOICES, GAP_KINDS, INCOMPLETE, PASS
from kmeans_gui.grades.shape import Shape, shape_of
from kmeans_gui.text import Text, language, tr

DIVISION = Text(
    "k-means divides the class into a lower and an upper group by their marks. The class's cut is midway between "
    "the two groups' mean totals. It decides nothing unless the teacher adopts it or allows a leeway."
)
RATES_KEY = Text("Each mean and rate is of the students who have that mark, and leaves out the others.")
QUESTIONS_KEY = Text(
    "Difficulty is the mean over the full marks: under 0.3 is hard, and over 0.9 easy. Discrimination is the lead of "
    "the best 27% of the students over the worst 27%, over the full marks: under 0.2 is poor."
)

_SHAPES = {
    Shape.TWO_GROUPS: Text("The class really falls into two groups, with few students between them."),
    Shape.TOO_FEW: Text("The totals thin out between the two groups, but with so few students that may be chance."),
    Shape.ONE_CROWD: Text("The totals run on without a break: there is no real gap there."),
    Shape.STRENGTHS: Text("There is no real gap in the totals: the groups differ in which scores are strong."),
}


def level(scheme: Scheme, value: float) -> str:
    """A total, or a line on its scale."""
    return spell(value) + scheme.unit


def total_name(scheme: Scheme) -> Text:
    """Chinese has one word for a weighted total, and another for a plain sum."""
    if scheme.lower_is_better:
        return Text("Overall mark")
    return Text("Total, %") if scheme.plain_sum or language() == "en" else Text("Weighted total")


def headline(grading: Grading) -> Text:
    counts = Text(
        "{passed:,} pass, {failed:,} fail, {incomplete:,} incomplete",
        passed=grading.count(PASS),
        failed=grading.count(FAIL),
        incomplete=grading.count(INCOMPLETE),
    )
    under, over = map(len, grading.moved)
    if under:
        return Text("{counts} ({n:,} {n:passes|pass} short of the pass mark)", counts=counts, n=under)
    return (
        Text("{counts} ({n:,} {n:fails|fail} despite reaching the pass mark)", counts=counts, n=over)
        if over
        else counts
    )


def explanation(grading: Grading) -> list[Text]:
    """The sentences under the headline."""
    return [line_sentence(grading), *remarks(grading), *division(grading)]


def line_sentence(grading: Grading) -> Text:
    cuts, scheme = grading.shown_cuts, grading.scheme
    values = {"cut": level(scheme, cuts.applied), "mark": level(scheme, cuts.pass_mark)}
    if grading.settings.adopted_cut is not None:
        return Text("The class's cut of {cut} was adopted, and decides in place of the pass mark, {mark}.", **values)
    if cuts.applied == cuts.pass_mark:
        return Text("The pass mark, {mark}, decides.", **values)
    if cuts.applied == cuts.class_cut:
        return Text("The class's cut, {cut}, decides, as it is within the leeway of the pass mark, {mark}.", **values)
    return Text("The cut is {cut}, as far from the pass mark of {mark} as the leeway allows.", **values)


def remarks(grading: Grading) -> list[Text]:
    """What else has decided a result."""
    only_by_minimum = grading.missed_minimum & grading.reaches(grading.totals, grading.cuts.applied)
    minimum, resit = int((only_by_minimum & (grading.results == FAIL)).sum()), int(grading.by_resit.sum())
    strays, overrides = grading.marks.cells_of_kind("over", "under"), len(grading.overrides)
    sentences = (
        Text("{n:,} {n:fails|fail} only by a minimum.", n=minimum),
        Text("{n:,} {n:passes|pass} by a resit.", n=resit),
        Text("{n:,} {n:mark is|marks are} under 0 or over the full marks.", n=strays),
        Text("{n:,} {n:result is|results are} overridden.", n=overrides),
    )
    return [sentence for sentence in sentences if sentence.fields["n"]]


def division(grading: Grading) -> list[Text]:
    """Where the class itself divides, how many would fare differently by that, and whether there is a real gap."""
    if grading.shown_cuts.class_cut is None:
        if len(grading.cohort) < 2:
            return [Text("There are no groups, as fewer than two students are complete.")]
        return [Text("There are no groups, as all complete students have the same marks.")]
    cut, differing = level(grading.scheme, grading.shown_cuts.class_cut), grading.would_differ
    if not len(differing):
        found = Text("k-means divides the class at {cut}. No result would differ by that line.", cut=cut)
    elif grading.results[differing[0]] == FAIL:
        found = Text(
            "k-means divides the class at {cut}. By that line, {n:,} more would pass.", cut=cut, n=len(differing)
        )
    else:
        found = Text(
            "k-means divides the class at {cut}. By that line, {n:,} more would fail.", cut=cut, n=len(differing)
        )
    return [found, _SHAPES[shape_of(grading)]]


def scheme_sentences(grading: Grading) -> list[Text]:
    """How the total is made, and what else a pass needs. They tell nothing of any student."""
    scheme, settings = grading.scheme, grading.settings
    if scheme.plain_sum:
        said = [Text("The total is the sum of the marks, as a percentage of {full:num}.", full=scheme.full_marks.sum())]
    else:
        whole = sum(part.weight for part in scheme.parts)
        terms = (f"{part.name} × {brief(100 * part.weight / whole)}%" for part in scheme.parts)
        said = [Text("Total = {sum}.", sum=" + ".join(terms))]
    said += [
        Text("{part}: the worst {n} scores are dropped.", part=part.name, n=part.drop)
        if part.drop > 1
        else Text("{part}: the worst score is dropped.", part=part.name)
        for part in scheme.parts
        if part.drop
    ]
    if scheme.lower_is_better:
        said.append(Text("Lower is better."))
    if settings.decimals == 0:
        said.append(Text("It is rounded to a whole number."))
    elif settings.decimals:
        said.append(Text("It is rounded to {n} {n:decimal|decimals}.", n=settings.decimals))
    for minimum in grading.minimums:
        said.append(Text("A pass needs {level} in {name}.", level=level(scheme, minimum.level), name=minimum.name))
    if scheme.resit:
        said.append(Text("A resit is recorded as {cap} at best.", cap=level(scheme, scheme.resit_cap)))
    for kind, name in GAP_KINDS.items():
        if (choice := settings.gap_choice(kind)) != "incomplete":
            said.append(Text("{kind}: {choice}.", kind=name, choice=gap_choice_name(scheme, choice)))
    if settings.bonus:
        said.append(Text("Marks over the full marks count as they are."))
    return said


def gap_choice_name(scheme: Scheme, choice: str) -> Text:
    return Text("Count as the worst mark") if choice == "zero" and scheme.lower_is_better else GAP_CHOICES[choice]


def bands_problem(grading: Grading) -> Text | None:
    if grading.bands or not grading.settings.bands:
        return None
    return Text("{n} bands need at least {n} complete students with different marks.", n=len(grading.settings.bands))


def percent(share: float) -> str:
    return "–" if math.isnan(share) else f"{float(brief(100 * share, 1)):.1f}%"


def class_name(name: str) -> str:
    return name or tr("(blank)")
