import io

import docx

from kmeans_gui.ui.documents.files import report_bytes
from tests.ui.grades.support import pdf_pages


def pages(report):
    """The PDF's text, with a line end between runs of letters."""
    return pdf_pages(report_bytes(report))


def word(report):
    return docx.Document(io.BytesIO(report_bytes(report, ".docx")))


def words_in(report, suffix):
    """All the text, without white space, since lines break differently in each."""
    text = "".join(pages(report)) if suffix == ".pdf" else "".join(word(report).element.body.xpath(".//w:t/text()"))
    return squeezed(text)


def squeezed(text):
    return "".join(text.split())
