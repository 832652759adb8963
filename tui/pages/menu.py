"""The first page: continue, a new game, saved games, records, settings."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.learn import LearnPage
from tui.pages.new_game import NewGamePage
from tui.pages.page import Hints, Page, pointed_row
from tui.pages.records import RecordsPage
from tui.pages.saved import SavedPage
from tui.pages.settings import SettingsPage
from tui.presenter import AnyPresenter
from tui.registry import PRESENTERS

if TYPE_CHECKING:
    from tui.shell import Shell

_BANNER = (
    "............p...............................................p............",
    "...........ppp.............................................ppp...........",
    "...g.......ppp......w...w..wwwww...www...w......wwww.......ppp.......g...",
    "..ggg.....ppppp.....w...w..w......w...w..w......w...w.....ppppp.....ggg..",
    "..ggg.....ppppp.....w...w..w......w...w..w......w...w.....ppppp.....ggg..",
    ".ggggg...ppppppp....w.w.w..wwww...wwwww..w......w...w....ppppppp...ggggg.",
    ".ggggg...ppppppp....w.w.w..w......w...w..w......w...w....ppppppp...ggggg.",
    "ggggggg.ppppppppp...ww.ww..w......w...w..w......w...w...ppppppppp.ggggggg",
    "...b........b.......w...w..wwwww..w...w..wwwww..wwww........b........b...",
    "...b........b...............................................b........b...",
)
_BANNER_INKS = {"g": "green", "p": "moss", "b": "bark", "w": "gold"}


class Item(NamedTuple):
    label: str
    detail: str
    choose: Callable[[], None]
    presenter: AnyPresenter | None = None


class MenuPage(Page):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._items = []
        if latest := shell.library.latest():
            self._items.append(Item("Continue", latest.stem, partial(shell.resume, latest)))
        for presenter in PRESENTERS.values():
            choose = partial(self._new_game, presenter)
            self._items.append(Item(presenter.game.title, presenter.blurb, choose, presenter))
        self._items += shell.menu_items()
        self._items.append(Item("Learn", "New here? Short guided games", self._learn))
        self._items.append(Item("Saved games", "Go on with any game", self._browse))
        self._items.append(Item("Records", "Wins, best scores and daily deals", self._records))
        self._items.append(Item("Settings", "Theme, keys and the pace of bots", self._settings))
        self._point(0)

    def draw(self, canvas: Canvas) -> None:
        spacing = 2 if 10 + 2 * len(self._items) <= canvas.height else 1
        page = canvas.middle(74, 11 + spacing * (len(self._items) - 1))
        page.picture((page.width - len(_BANNER[0])) // 2, 0, _BANNER, _BANNER_INKS)
        page.rule(5)
        page.centre(6, ("Woodland tabletop games", "muted"))
        for index, item in enumerate(self._items):
            y = 8 + spacing * index
            page.put(2, y, pointed_row(item.label.ljust(24), current=index == self._index))
            page.put(31, y, (item.detail, "muted"))
        page.centre(page.height - 1, ("An unofficial fan project", "faint"))

    def press(self, key: Key) -> None:
        if key.command == "select":
            self._items[self._index].choose()
        elif key.command == "open":
            self._browse()
        else:
            self._point((self._index + key.stride) % len(self._items))

    def hints(self) -> Hints:
        return [("arrows", "pick"), ("enter", "ok"), ("o", "open")]

    def _point(self, index: int) -> None:
        self._index, self.presenter = index, self._items[index].presenter

    def _new_game(self, presenter: AnyPresenter) -> None:
        self.shell.push(NewGamePage(self.shell, presenter))

    def _records(self) -> None:
        self.shell.push(RecordsPage(self.shell))

    def _learn(self) -> None:
        self.shell.push(LearnPage(self.shell))

    def _settings(self) -> None:
        self.shell.push(SettingsPage(self.shell))

    def _browse(self) -> None:
        self.shell.push(SavedPage(self.shell))
