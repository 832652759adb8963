"""How each game is shown, by the game's name."""

from tui.maiden.presenter import MaidenPresenter
from tui.presenter import AnyPresenter
from tui.root.presenter import RootPresenter
from tui.sorrow.presenter import SorrowPresenter

_ALL: tuple[AnyPresenter, ...] = (
    SorrowPresenter(),
    MaidenPresenter(),
    RootPresenter(),
)

PRESENTERS = {presenter.game.name: presenter for presenter in _ALL}
