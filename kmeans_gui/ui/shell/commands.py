"""Commands: each is a QAction with its menu entry, its keys and the rule for when it can be used."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget
from shiboken6 import isValid

from kmeans_gui.ui.basics.icons import icon
from kmeans_gui.ui.basics.keyboard import Menu, finish_typing
from kmeans_gui.ui.basics.profile import preferences
from kmeans_gui.ui.basics.widgets import tooltip
from kmeans_gui.ui.work.state import State

Words = str | Callable[[], str]  # a function, for words that change


@dataclass(frozen=True)
class Command:
    action: QAction
    label: Words
    short: Words | None
    icon: Words | None
    when: Callable[[], object] | None
    checked: Callable[[], object] | None


def _now(words: Words) -> str:
    return words if isinstance(words, str) else words()


class Commands(QObject):
    """Index it by an action's object name."""

    def __init__(self, window: QWidget, state: State) -> None:
        super().__init__(window)
        self._window = window
        self._state = state
        self._commands: dict[str, Command] = {}
        self._looks: dict[QAction, object] = {}  # as last set, for all are updated several times at each step

    def __getitem__(self, name: str) -> QAction:
        return self._commands[name].action

    def all(self) -> list[QAction]:
        return [command.action for command in self._commands.values()]

    def add(self, command: Command, act: Callable[[], object]) -> None:
        self._commands[command.action.objectName()] = command
        self._window.addAction(command.action)  # so that its keys work while the menus are hidden
        command.action.triggered.connect(lambda: self._carry_out(act))

    def update(self) -> None:
        if isValid(self._state.undo):  # it signals once more as it is destroyed
            for command in self._commands.values():
                self._update(command)

    def _carry_out(self, act: Callable[[], object]) -> None:
        with self._state.tasks.pacer.timed():
            finish_typing(self._window)
            act()
            self.update()

    def _update(self, command: Command) -> None:
        action = command.action
        if command.when:
            action.setEnabled(bool(command.when()))
        if command.checked:
            action.setChecked(bool(command.checked()))
        label, short, picture = _now(command.label), _now(command.short or ""), _now(command.icon or "")
        if self._looks.get(action) == (look := (label, short, picture, self._state.theme.text)):
            return
        self._looks[action] = look
        action.setText(label)
        action.setIconText(short)
        if picture:
            action.setIcon(icon(picture, self._state.theme.text))
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(tooltip(label.removesuffix("…") + (f" ({keys})" if keys else "")))


class CommandMenu(Menu):
    """A menu that is filled from top to bottom, one call for each entry."""

    def __init__(self, title: str, holder: QMenu | QMenuBar, commands: Commands) -> None:
        super().__init__(title, holder)
        self.commands = commands
        holder.addMenu(self)

    def command(
        self,
        name: str,
        label: Words,
        act: Callable[[], object],
        *keys: str,
        when: Callable[[], object] | None = None,
        checked: Callable[[], object] | None = None,
        icon: Words | None = None,
        short: Words | None = None,
    ) -> None:
        """`name` is the action's object name. `when` says if it is enabled; `short` is its label in the tool bar."""
        action = QAction(self.commands, checkable=checked is not None)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in keys])
        self.commands.add(Command(action, label, short, icon, when, checked), act)
        self.addAction(action)

    def entry(self, label: object, act: Callable[[], object]) -> None:
        """One of a list, such as a file or a sample, with no name or keys."""
        self.addAction(str(label).replace("&", "&&")).triggered.connect(lambda: act())

    def submenu(self, title: str, refill: "Callable[[CommandMenu], None] | None" = None) -> "CommandMenu":
        """With `refill`, it is filled anew whenever it opens."""
        menu = CommandMenu(title, self, self.commands)
        if refill:
            menu.aboutToShow.connect(menu.clear)
            menu.aboutToShow.connect(partial(refill, menu))
        return menu

    def preference(
        self, title: str, name: str, labels: Mapping[str, str], apply: Callable[[], object]
    ) -> "CommandMenu":
        """A submenu that chooses a stored preference, whose first value is the default."""

        def choose(value: str) -> None:
            preferences().setValue(name, value)
            apply()

        menu = self.submenu(title)
        group, chosen = QActionGroup(menu), preferences().value(name, next(iter(labels)))
        for value, label in labels.items():
            action = menu.addAction(label)
            action.setObjectName(f"{name}_{value}")
            action.setCheckable(True)
            action.setChecked(value == chosen)
            action.triggered.connect(lambda _=False, value=value: choose(value))
            group.addAction(action)
        return menu
