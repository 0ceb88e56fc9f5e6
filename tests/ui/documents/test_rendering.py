import io

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QFontDatabase, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from kmeans_gui.engine.picture import Chart, Series, Tabulation
from kmeans_gui.languages import speaking
from kmeans_gui.reports.blocks import Cell, Figure, Form, Heading, PageBreak, Paragraph, Report, Space, Table
from kmeans_gui.text import InputError, Text
from kmeans_gui.ui.documents import fonts
from kmeans_gui.ui.documents.files import report_bytes
from tests.ui.documents.support import pages, squeezed, word, words_in
from tests.ui.grades.support import pdf_pages

pytestmark = pytest.mark.usefixtures("qapp")
KINDS = pytest.mark.parametrize("suffix", [".pdf", ".docx"])
CHART = Chart("x", "y", [Series("line", np.arange(3.0), np.arange(3.0))])


def counted(rows, columns=2):
    header = [f"H{column}" for column in range(columns)]
    return Table(Tabulation("", header, [[f"r{row}c{column}" for column in range(columns)] for row in range(rows)]))


def needs_chinese_font():
    if not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        pytest.skip("no Chinese font is installed")


def test_a_note_stays_on_the_page_of_its_table():
    table = Table(counted(3).content, note="Underneath")
    for height in range(215, 240, 3):
        [page] = [page for page in pages(Report("", [Paragraph("x"), Space(height), table])) if "r2c0" in page]
        assert "Underneath" in page


@KINDS
def test_users_text_stays_text_in_every_block(suffix):
    odd = '<b>&amp;</w:t>{x}<img src="a">'
    blocks = [
        Heading(odd),
        Paragraph(odd + "\x00\x0b"),
        Table(Tabulation(odd, [odd], [[odd]]), note=odd),
        Form([[Cell(odd), Cell([Paragraph(odd), Table(Tabulation("", ["a"], [[odd]]))])]]),
        Figure(CHART, odd),
    ]
    assert words_in(Report("Title", blocks), suffix).count(squeezed(odd)) == 10


def test_the_word_file_is_made_of_words_own_parts():
    picture = io.BytesIO()
    Image.new("RGB", (200, 100)).save(picture, "PNG")
    table = Table(Tabulation("Means", ["Name", "Mean"], [["a", 1.5], ["b", 2000]], frozenset({(1, 1)}), decimals=2))
    blocks = [Heading("Top", 0), Heading("Part"), table, Figure(picture.getvalue(), height=30), Figure(CHART)]
    document = word(Report("Title", blocks, landscape=True))
    styles = [(each.text, each.style.name) for each in document.paragraphs if each.text]
    assert styles == [("Top", "Title"), ("Part", "Heading 1"), ("Means", "Caption")]
    rows = document.tables[0].rows
    assert [[cell.text for cell in row.cells] for row in rows] == [["Name", "Mean"], ["a", "1.50"], ["b", "2,000"]]
    assert [row.cells[1].paragraphs[0].runs[0].bold for row in rows] == [True, None, True]
    assert [(round(each.width.mm), round(each.height.mm)) for each in document.inline_shapes] == [(60, 30), (261, 70)]


def test_a_long_table_repeats_its_header_and_loses_no_row():
    found = [page.split("\n") for page in pages(Report("Title", [Space(100), counted(130)]))]
    assert len(found) == 4 and all("H0" in page for page in found)
    assert [line for page in found for line in page if line.endswith("c0")] == [f"r{row}c0" for row in range(130)]


@KINDS
def test_a_wide_table_is_continued_with_its_first_column(suffix):
    text = words_in(Report("Title", [counted(1, 40)]), suffix)
    assert text.count("r0c0") == 3 and all(f"r0c{column}" in text for column in range(40))


def test_headings_stay_with_what_follows_and_no_page_is_blank():
    blocks = [PageBreak(), Paragraph("first"), Space(235), Heading("Head"), counted(5), PageBreak(), PageBreak()]
    first, second = pages(Report("Title", blocks, footer=False))
    assert first == "first" and second.startswith("Head") and "r4c1" in second


@pytest.mark.parametrize("wrap", [lambda block: block, lambda block: Form([[Cell("label"), Cell([block])]])])
def test_what_is_taller_than_a_page_runs_on(wrap):
    found = pages(Report("Title", [Heading("Head"), wrap(Paragraph("\n".join(f"line{n}." for n in range(120))))]))
    assert len(found) == 3 and all(f"line{n}." in "".join(found) for n in range(120))


@KINDS
def test_chinese_is_real_text_in_the_chosen_language(suffix):
    needs_chinese_font()
    with speaking("zh_TW"):
        assert "黄高马王喆陳文龍結果" in words_in(
            Report("", [Paragraph("黄高马王喆陳文龍"), Paragraph(Text("result"))]), suffix
        )
        assert word(Report("", [])).styles["Heading 1"].element.xpath(".//@w:eastAsia") == ["PMingLiU", "zh-TW"]


def test_without_a_chinese_font_a_pdf_is_refused_rather_than_full_of_boxes(monkeypatch):
    monkeypatch.setattr(fonts, "_has_chinese_font", lambda: False)
    assert pages(Report("Title", [Paragraph("Ann")]))
    with pytest.raises(InputError, match="no font for Chinese"):
        report_bytes(Report("Title", [Paragraph("张三")]))


@pytest.mark.parametrize(("page", "expected"), [("cluster", "Page 1"), ("grades", "Summary of results")])
def test_print_sends_what_is_shown_to_the_printer(start_app, tmp_path, monkeypatch, page, expected):
    def print_to_file(dialog):
        dialog.printer().setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        dialog.printer().setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return True

    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    (tmp_path / "class.csv").write_text("Name,Quiz /10,Exam /20\nAnn,3,9\nBo,9,17\nCy,6,12\n")
    app = start_app(tmp_path / "class.csv")
    app.window.views.show_page(page)
    app.settle()
    app.keys("Ctrl+P")
    app.qtbot.waitUntil(lambda: "Sent to the printer" in app.notices, timeout=30_000)
    assert expected in pdf_pages((tmp_path / "printed.pdf").read_bytes())[0]
