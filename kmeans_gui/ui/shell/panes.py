"""Sharing the window's width between the table, the stage and the side panel."""

from PySide6.QtGui import QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from kmeans_gui.ui.basics.profile import preferences

_SIDE_DIGITS = 41  # the side panel's width, in widths of a digit
_SIDE_SHARES = 0.23, 0.33  # of the window's width: the least and the most that it takes unasked
_STAGE_SHARE = 0.52  # a wide table scrolls sooner than leave the stage less
_TABLE_SHARE = 0.23  # but it may always have this much
_WHOLE_TABLE_SHARE = 0.25  # and this much, if it then needn't scroll
_SIDE_SHARE_WITHOUT_STAGE = 0.45


class Panes(QSplitter):
    """The table is as wide as it needs and the stage has the rest, until the user drags a divider."""

    def __init__(self, table: QWidget, stage: QWidget, side: QWidget) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=3)
        self._table, self._stage, self._side = table, stage, side
        for pane in (table, stage, side):
            self.addWidget(pane)
        self._table_width: int | None = None  # as dragged; it is of one table, so it is not stored
        self.splitterMoved.connect(self._dragged)

    def fit_table(self) -> None:
        self._table_width = None
        self.arrange()

    def arrange(self) -> None:
        width = self.width()
        side = 0 if self._side.isHidden() else self._side_width()
        room = width - side
        if self._table.isHidden():
            table = 0
        elif self._stage.isHidden():
            table = room
        else:
            table = self._table_width or self._unasked_table_width(room)
        handles = self.handleWidth() * (sum(not pane.isHidden() for pane in (self._table, self._stage, self._side)) - 1)
        self.setSizes([table, max(room - table - handles, 0), side])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.arrange()

    def _unasked_table_width(self, room: int) -> int:
        needed, width = self._table.sizeHint().width(), self.width()
        if needed <= _WHOLE_TABLE_SHARE * width:
            return needed
        return min(needed, round(max(_TABLE_SHARE * width, room - _STAGE_SHARE * width)))

    def _side_key(self) -> str:
        return "side share/beside table" if self._stage.isHidden() else "side share/beside stage"

    def _side_width(self) -> int:
        width = self.width()
        if dragged := preferences().value(self._side_key(), 0.0, float):
            return round(float(str(dragged)) * width)
        if self._stage.isHidden():
            return round(_SIDE_SHARE_WITHOUT_STAGE * width)
        least, most = (round(share * width) for share in _SIDE_SHARES)
        return min(max(round(_SIDE_DIGITS * QFontMetricsF(self.font()).horizontalAdvance("0")), least), most)

    def _dragged(self, _: int, handle: int) -> None:
        if self.widget(handle) is self._side:
            preferences().setValue(self._side_key(), self._side.width() / self.width())
        else:
            self._table_width = self._table.width()
