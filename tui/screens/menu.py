"""The first screen: continue, a new game, lessons, saved games, records and settings."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult, SystemCommand
from textual.binding import BindingType
from textual.containers import Vertical
from textual.widgets import OptionList, Static

from engine.words import harmless
from tui.presenter import AnyPresenter
from tui.registry import IN_THE_MENU, PRESENTERS
from tui.screens.base import Page
from tui.widgets.bindings import command
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Menu
from tui.widgets.picture import Picture, PictureWidget
from tui.widgets.text import line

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
_OUTER_TREE = 8
_COLOURS = {"g": "$green", "p": "$moss", "b": "$bark", "w": "$gold"}


class Banner(PictureWidget):
    def draw(self, picture: Picture) -> None:
        is_cramped = picture.width < len(_BANNER[0])
        rows = [row[_OUTER_TREE:-_OUTER_TREE] if is_cramped else row for row in _BANNER]
        picture.sprite((picture.width - len(rows[0])) // 2, 0, rows, _COLOURS)
        picture.put(0, 5, ("─" * picture.width, "$faint"))
        picture.centre(picture.width // 2, 6, ("Woodland tabletop games", "$muted"))


class Item(NamedTuple):
    label: str
    detail: str
    choose: Callable[[], object]
    game: str = ""


class MenuScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [command("open", "open", action="app.saved_games")]
    AUTO_FOCUS = "Menu"

    def __init__(self, extras: Sequence[Item] = ()) -> None:
        super().__init__()
        self._extras = extras
        self._items: list[Item] = []

    def compose(self) -> ComposeResult:
        yield Vertical(Banner(), Menu(), Static("An unofficial fan project"))
        yield KeyFooter()

    def on_mount(self) -> None:
        self._list_items()
        self.import_ahead("new_game", "learn", "saved", "records")

    def _import(self, screens: Iterable[str]) -> None:
        for presenter in PRESENTERS.values() if self.is_active else ():
            presenter.load_ahead()
        super()._import(screens)

    def on_screen_resume(self) -> None:
        self._list_items()

    def _list_items(self) -> None:
        """Afresh on each return, as the game to continue may have been renamed or deleted."""
        items = []
        if latest := self.app.profile.library.latest():
            items.append(
                Item("Continue", harmless(latest.stem), partial(self.app.open_save, latest))
            )
        for game, (title, blurb) in IN_THE_MENU.items():
            items.append(Item(title, blurb, partial(self._new_game, game), game))
        items += [
            *self._extras,
            Item("Learn", "New here? Short guided games", self._opener("learn.LearnScreen")),
            Item("Saved games", "Go on with any game", self.app.action_saved_games),
            Item(
                "Records",
                "Wins, best scores and daily deals",
                self._opener("records.RecordsScreen"),
            ),
            Item(
                "Settings",
                "Theme, keys and the pace of bots",
                self._opener("settings.SettingsScreen"),
            ),
        ]
        before, self._items = self._items, items
        if [it[:2] for it in items] != [it[:2] for it in before]:
            menu = self.query_one(Menu)
            menu.set_options(line(f" {it.label:<27}", (it.detail, "$muted")) for it in items)
            menu.highlighted = 0

    def _opener(self, name: str, *arguments: object) -> Callable[[], object]:
        """The screen is imported when it is chosen, to keep the start quick."""
        module, _, screen = name.partition(".")
        return lambda: self.app.push_screen(
            getattr(import_module(f"tui.screens.{module}"), screen)(*arguments)
        )

    def _new_game(self, game: str) -> None:
        self._opener("new_game.NewGameScreen", PRESENTERS[game])()

    def helped_game(self) -> AnyPresenter | None:
        return PRESENTERS.get(self._items[self.query_one(Menu).highlighted or 0].game)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.attempt(self._items[event.option_index].choose)

    def palette_commands(self) -> Iterable[SystemCommand]:
        for item in self._items:
            yield SystemCommand(item.label, "", partial(self.app.attempt, item.choose))
