import pytest

from tests.ui.driver import STUDENTS_CSV
from tests.ui.grades.support import Teacher


@pytest.fixture
def open_sheet(start_app, tmp_path):
    def open_it(text=STUDENTS_CSV):
        (tmp_path / "class.csv").write_text(text, encoding="utf-8")
        return Teacher(start_app(tmp_path / "class.csv"))

    return open_it


@pytest.fixture
def teacher(open_sheet):
    teacher = open_sheet()
    teacher.app.click("Confirm the full marks")
    return teacher
