import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTextBrowser

from kmeans_gui.ui.basics.profile import preferences


def open_manual(app):
    app.keys("F1")
    return app.window.findChild(QTextBrowser)


def follow(pages, words):
    pages.moveCursor(QTextCursor.MoveOperation.Start)
    assert pages.find(words)
    pages.moveCursor(QTextCursor.MoveOperation.Left)
    QTest.mouseClick(pages.viewport(), Qt.MouseButton.LeftButton, pos=pages.cursorRect().center() + QPoint(4, 0))


def test_a_link_leads_to_its_heading_and_back(app):
    pages = open_manual(app)
    follow(pages, "A study")
    follow(pages, "Each figure is defined")
    assert pages.cursorForPosition(QPoint(30, 8)).block().text() == "Clusters"
    pages.verticalScrollBar().setValue(0)
    follow(pages, "one cloud")
    assert pages.source().fileName() == "analysis.md" and pages.verticalScrollBar().value() > 500
    app.click("Previous page")
    app.click("Previous page")
    assert pages.toPlainText().startswith("A study")


@pytest.mark.parametrize(("language", "picture"), [("zh_CN", "window.zh-CN.png"), ("zh_TW", "window.zh-TW.png")])
def test_chinese_help_opens_at_its_quick_start_with_the_picture(start_app, language, picture):
    preferences().setValue("language", language)
    pages = open_manual(start_app())
    assert pages.toPlainText().startswith("快速入")
    assert pages.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(picture)).width() > 0
