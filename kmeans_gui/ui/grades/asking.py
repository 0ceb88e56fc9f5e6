"""What the page asks the teacher, and what each answer does. Every answer is a setting, so each is asked once."""

import re
from dataclasses import replace
from functools import partial

from kmeans_gui.grades.borrowing import KeptScheme
from kmeans_gui.grades.own_total import OwnTotal
from kmeans_gui.grades.parts import suggested_weights, weights_in_force, with_scores, with_weights
from kmeans_gui.grades.rounding import brief
from kmeans_gui.grades.scheme import Question, unconfirmed
from kmeans_gui.grades.scores import column_of, doubtful_scores, score_columns, suggest_full_marks, unused_resits
from kmeans_gui.text import Text, first_few, prose, tr
from kmeans_gui.ui.grades.editor import Editor
from kmeans_gui.ui.grades.kept import fitting_scheme
from kmeans_gui.ui.grades.prompts import Prompt
from kmeans_gui.ui.work.tasks import Queue

_UNNAMED_SHEET = re.compile(r"(Sheet|工作表) ?\d+")  # many workbooks have two such, left empty
_CONFIRMED_AT_ONCE = 20
_MOST_REASONS, _MOST_NAMED = 2, 8


def prompt_for(editor: Editor, question: Question) -> Prompt:
    """For what stands in the way of any result."""
    if question.about == "columns":
        return _about_columns(editor)
    if question.about == "weights":
        return _about_weights(editor, question)
    if question.about == "full_marks":
        words = tr(
            "Check the ticked scores below. Full marks with a question mark are only a suggestion: "
            "click any that are wrong and type the right ones."
        )
        return Prompt(words, [(tr("Confirm the full marks"), partial(_confirm_full_marks, editor))])
    if question.about == "resit_full_marks" and (resit := column_of(editor.state.table, editor.settings.resit)):
        full = suggest_full_marks(resit)
        label, confirmed = tr("It is out of {full:num}", full=full), {**editor.settings.full_marks, resit.key: full}
        return Prompt(str(question), [(label, partial(editor.change, tr("Set the full marks"), full_marks=confirmed))])
    return Prompt(str(question))


def offers(editor: Editor, own_total: OwnTotal | None = None) -> list[Prompt]:
    """What the teacher may want, though there can be results without it."""
    table, settings, found = editor.state.table, editor.settings, []

    def offer(topic: str, sentence: object, refusal: str, *answers: tuple[str, partial[None]]) -> None:
        if topic not in settings.declined:
            decline = partial(editor.change, refusal, declined=(*settings.declined, topic))
            found.append(Prompt(str(sentence), [*answers, (refusal, decline)]))

    if sum(not _UNNAMED_SHEET.fullmatch(name) for name in editor.state.sheet_names) > 1:
        sentence = tr(
            "This workbook has {n} sheets, and one was read. Is each a class?", n=len(editor.state.sheet_names)
        )
        read_all = partial(editor.state.all_sheets_wanted.emit)
        offer("sheets", sentence, tr("Only this sheet"), (tr("Read all the sheets"), read_all))
    if editor.state.document.grades is None and (kept := fitting_scheme(table)):
        sentence = tr("This sheet has the same headers as {name}, which you graded before.", name=kept[0])
        offer(
            "scheme", sentence, tr("Start afresh"), (tr("Use the same scheme"), partial(take_scheme, editor, kept[1]))
        )
    if own_total:
        label, theirs = tr("Use these weights"), own_total.settings
        answers = [(label, partial(editor.apply, label, theirs))] if theirs else []
        offer("own_total", own_total.sentence, tr("Keep the totals here"), *answers)
    for resit in unused_resits(table, settings)[:1]:
        sentence, label = tr("{column} looks like resit marks.", column=resit.name), tr("Use it for resits")
        offer("resit", sentence, tr("Don't use it"), (label, partial(editor.change, label, resit=resit.key)))
    return found


def take_scheme(editor: Editor, scheme: KeptScheme) -> None:
    table = editor.state.table
    editor.apply(tr("Take a scheme"), scheme.applied_to(table, editor.settings))
    if unknown := scheme.unknown(table):
        editor.state.said.emit(tr("Not in that scheme, so not counted: {columns}.", columns=unknown[:_MOST_NAMED]))


def _about_columns(editor: Editor) -> Prompt:
    table, settings = editor.state.table, editor.settings
    doubts, scores = doubtful_scores(table, settings), {column.key for column in score_columns(table, settings)}
    said = [doubt.why for doubt in doubts[:_MOST_REASONS]]
    if others := [doubt.column.name for doubt in doubts[_MOST_REASONS:]]:
        said.append(Text("Also in doubt: {columns}.", columns=first_few(others, _MOST_NAMED)))
    said.append(Text("Answer here, or tick the scores below."))
    sure, n = scores - {doubt.column.key for doubt in doubts}, len(doubts)
    answers = {tr("Leave {n:it|them} out", n=n): sure, tr("Count {n:it|them}", n=n): scores}
    choose = partial(editor.apply, tr("Choose the scores"))
    return Prompt(
        prose(*said), [(label, partial(choose, with_scores(settings, keys))) for label, keys in answers.items()]
    )


def _about_weights(editor: Editor, question: Question) -> Prompt:
    table, settings = editor.state.table, editor.settings
    weights = suggested_weights(table, settings)
    listed = [f"{part.name} {brief(weight or 0)}%" for part, weight in weights.items()]
    suggestion = Text(
        "Type the weights below, or take these: {weights}.",
        weights=first_few(listed, _MOST_NAMED),
    )
    if None not in (stated := weights_in_force(table, settings)).values():
        weights = stated  # the same proportions, in the headers' own figures
    label = tr("Use these weights")
    answers = [
        (label, partial(editor.apply, label, with_weights(settings, weights))),
        (tr("Weigh by full marks"), partial(clear_weights, editor, False)),
    ]
    return Prompt(prose(question.text, suggestion), answers)


def clear_weights(editor: Editor, use_headers: bool) -> None:
    editor.apply(tr("Clear the weights"), replace(with_weights(editor.settings, {}), header_weights=use_headers))


def _confirm_full_marks(editor: Editor) -> None:
    state, label = editor.state, tr("Confirm the full marks")
    document, columns = state.document, unconfirmed(state.table, editor.settings)

    def suggest() -> dict[int, float]:
        return {column.key: suggest_full_marks(column) for column in columns}

    def confirm(suggested: dict[int, float]) -> None:
        if state.document is document:
            editor.change(label, full_marks={**editor.settings.full_marks, **suggested})

    if len(columns) <= _CONFIRMED_AT_ONCE:
        confirm(suggest())
    else:
        state.tasks.start(Queue("full marks"), suggest, confirm, label=label)
