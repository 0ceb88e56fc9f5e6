from PySide6.QtWidgets import QStyleOptionViewItem

from kmeans_gui.ui.basics.grid import Grid


def test_the_edge_of_a_panel_s_table_never_cuts_a_number(qtbot):
    grid = Grid("distances")
    qtbot.addWidget(grid)
    grid.fill(list("abcdef"), [[1234.5] * 6])
    grid.setFixedWidth(200)
    grid.show()
    drawn = set()
    for offset in range(0, grid.horizontalScrollBar().maximum(), 7):
        grid.horizontalScrollBar().setValue(offset)
        for column in range(6):
            index, option = grid.model().index(0, column), QStyleOptionViewItem()
            option.initFrom(grid)
            option.rect = grid.visualRect(index)
            seen = option.rect.intersected(grid.viewport().rect())
            if not seen.isEmpty():
                grid.itemDelegate().initStyleOption(option, index)
                drawn.add(option.text)
                assert option.text == "…" or option.fontMetrics.horizontalAdvance(option.text) < seen.width()
    assert drawn == {"1,234.5", "…"}
