"""What the teacher decides. Columns are known by `Column.key` and students by `Table.ids`, so both survive edits."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from kmeans_gui.grades.stored import from_plain, to_plain
from kmeans_gui.text import InputError, Text

# A result is stored as its place in this table. The keys are what files hold, in every language.
RESULTS = {"pass": Text("pass"), "fail": Text("fail"), "incomplete": Text("incomplete")}
PASS, FAIL, INCOMPLETE = range(3)

GAP_KINDS = {
    "absent": Text("Absent"),
    "deferred": Text("Deferred"),
    "excused": Text("Excused"),
    "blank": Text("Blank"),
    "other": Text("Other text"),
}
GAP_CHOICES = {"incomplete": Text("Incomplete"), "zero": Text("Count as 0"), "rest": Text("Total the rest")}

# What the summary form says of the course, beside its figures.
DETAILS = {
    "course": Text("Course"),
    "class": Text("Class"),
    "teacher": Text("Teacher"),
    "date": Text("Date"),
    "comments": Text("Comments"),
}

# In words, as letters would be taken for letter grades.
_TIERS = {
    3: (Text("top tier"), Text("middle tier"), Text("bottom tier")),
    4: (Text("top tier"), Text("upper middle tier"), Text("lower middle tier"), Text("bottom tier")),
    5: (
        Text("top tier"),
        Text("upper middle tier"),
        Text("middle tier"),
        Text("lower middle tier"),
        Text("bottom tier"),
    ),
}
BAND_COUNTS = tuple(_TIERS)
USUAL_PASS_MARK, USUAL_EXCELLENCE, USUAL_MARGIN = 60, 85, 3
MOST_DECIMALS = 4
LONGEST_REASON = 500
_LARGEST = 1e9
_SMALLEST = 1e-9
_VERSION = 2
_DEFAULTS_OF_VERSION_1 = {"leeway": 10, "header_weights": False}


@dataclass(frozen=True)
class Override:
    result: str  # a key of RESULTS
    reason: str

    def __post_init__(self) -> None:
        _check_choice(self.result, RESULTS)
        if not self.reason.strip():
            raise InputError("Give a reason for the override.")
        if len(self.reason) > LONGEST_REASON:
            raise InputError("A reason can have at most {n} characters.", n=LONGEST_REASON)


@dataclass(frozen=True)
class Part:
    """A named set of scores, such as the homework. Its mark is what was earned over what was possible."""

    name: str
    columns: tuple[int, ...]
    weight: float | None = None
    drop: int = 0  # how many of the lowest scores are left out
    minimum: float | None = None

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise InputError("Give each part a name of its own.")
        if self.drop < 0:
            raise InputError("The number of scores to drop can't be under 0.")


@dataclass(frozen=True)
class GradeSettings:
    """Each value is checked here; whether together they suit a table is for `Scheme.of` to say.

    The pass mark and the other levels are in per cent or, where lower is better, in the scale's own units.
    """

    columns: tuple[int, ...] | None = None  # None: the columns that the sheet shows to be scores
    full_marks: Mapping[int, float] = field(default_factory=dict)  # typed or confirmed; these beat the file's
    weights: Mapping[int, float] = field(default_factory=dict)  # of the scores that are in no part
    pass_mark: float | None = None  # None: the usual one, which a scale where lower is better doesn't have
    leeway: float = 0
    gaps: Mapping[str, str] = field(default_factory=dict)  # a key of GAP_KINDS to one of GAP_CHOICES
    bonus: bool = False  # marks over the full marks count as they are
    bands: tuple[str, ...] = ()  # the names of the tiers, best first
    overrides: Mapping[int, Override] = field(default_factory=dict)
    header_weights: bool = True  # with no weights typed, use those in headers such as "Exam (50%)"
    parts: tuple[Part, ...] = ()
    minimums: Mapping[int, float] = field(default_factory=dict)  # on single scores
    decimals: int | None = None  # the total is rounded to these before it is judged
    resit: int | None = None  # the column of resit marks
    resit_cap: float | None = None  # None: the pass mark
    letters: Mapping[str, float] = field(default_factory=dict)  # each with the worst total that earns it
    lower_is_better: bool = False
    adopted_cut: float | None = None  # decides in place of the pass mark, and of any leeway
    margin: float | None = None  # how near the line a borderline total is; None: the usual
    excellence: float | None = None  # None: the usual
    by: int | None = None  # the column that names each student's class
    ranks: bool = False
    details: Mapping[str, str] = field(default_factory=dict)  # by the keys of DETAILS
    declined: tuple[str, ...] = ()  # the window's offers that the teacher turned down, so that each is made once
    unexported_columns: tuple[int, ...] = ()  # of the table's own, left out of the sheet that the window exports
    unexported_results: tuple[str, ...] = ()  # and of the result columns, by their keys

    def __post_init__(self) -> None:
        self._check_sizes()
        self._check_levels()
        self._check_names()

    def _check_sizes(self) -> None:
        for value in self.full_marks.values():
            if not usable_size(value):
                raise InputError("Full marks must be over 0 and at most a billion, not {value:num}.", value=value)
        for weight in (*self.weights.values(), *(part.weight for part in self.parts)):
            if weight and not usable_size(weight):
                raise InputError("A weight must be from 0 to a billion, not {value:num}.", value=weight)
        if not 0 <= self.leeway <= 100:
            raise InputError("The leeway must be from 0 to 100 points, not {value:num}.", value=self.leeway)
        if self.decimals is not None and not 0 <= self.decimals <= MOST_DECIMALS:
            raise InputError("The total can be rounded to 0 to {n} decimals.", n=MOST_DECIMALS)

    def _check_levels(self) -> None:
        most = _LARGEST if self.lower_is_better else 100
        levels: list[tuple[Text, list[float | None], float]] = [
            (Text("The pass mark"), [self.pass_mark], most),
            (Text("A minimum"), [*self.minimums.values(), *(part.minimum for part in self.parts)], most),
            (Text("The cap on resits"), [self.resit_cap], most),
            (Text("A letter's boundary"), list(self.letters.values()), most),
            (Text("The mark of excellence"), [self.excellence], most),
            (Text("The borderline's width"), [self.margin], most),
            (Text("The adopted cut"), [self.adopted_cut], _LARGEST),  # bonus marks can take it past 100
        ]
        for what, values, top in levels:
            for value in values:
                if value is not None and not 0 <= value <= top:
                    raise InputError("{what} must be from 0 to {top:num}, not {n:num}.", what=what, top=top, n=value)

    def _check_names(self) -> None:
        for kind, choice in self.gaps.items():
            _check_choice(kind, GAP_KINDS)
            _check_choice(choice, GAP_CHOICES)
        for detail in self.details:
            _check_choice(detail, DETAILS)
        if self.bands and len(self.bands) not in BAND_COUNTS:
            raise InputError("There can be 3 to 5 bands, not {n}.", n=len(self.bands))
        if not _all_differ(self.bands):
            raise InputError("Give each band a name of its own.")
        if not _all_differ([part.name for part in self.parts]):
            raise InputError("Give each part a name of its own.")
        if max(Counter(key for part in self.parts for key in part.columns).values(), default=0) > 1:
            raise InputError("A score can be in one part only.")
        if not _all_differ(self.letters) or len(set(self.letters.values())) < len(self.letters):
            raise InputError("Give each letter a name and a boundary of its own.")

    def gap_choice(self, kind: str) -> str:
        return self.gaps.get(kind, "incomplete")

    def to_json(self) -> dict[str, Any]:
        return {"version": _VERSION, **to_plain(asdict(self))}

    @classmethod
    def from_json(cls, saved: object) -> "GradeSettings":
        """None, or a key that is left out, gives the default. Settings with no version are release 1.0.0's."""
        if saved is None:
            return cls()
        if isinstance(saved, dict) and "version" not in saved:
            saved = _DEFAULTS_OF_VERSION_1 | saved
        try:
            settings: GradeSettings = from_plain(cls, saved)
        except InputError:
            raise
        except (TypeError, ValueError, OverflowError):
            raise InputError("The saved grade settings are damaged.") from None
        return settings


def band_names(count: int, kept: tuple[str, ...] = ()) -> tuple[str, ...]:
    """In the current language. Of the names so far, those that the teacher typed keep their places."""
    usual = tuple(map(str, _TIERS.get(count, ())))
    ours = set(map(str, _TIERS[max(BAND_COUNTS)]))
    return tuple(kept[i] if i < len(kept) and kept[i] not in ours else name for i, name in enumerate(usual))


def usable_size(value: float) -> bool:
    """Fit to be full marks or a weight."""
    return _SMALLEST <= value <= _LARGEST


def _all_differ(names: Collection[str]) -> bool:
    return len({name.strip() for name in names} - {""}) == len(names)


def _check_choice(value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise InputError("{value} is not one of {choices}.", value=value, choices=list(choices))
