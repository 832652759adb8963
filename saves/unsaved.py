"""Games that their players left while the disk would take neither them nor a spare copy."""

from collections import deque

from saves.file import SaveFile
from saves.library import Library


class Unsaved:
    """A server outlives a visit, so it can try again. Beyond `most` games the oldest is lost."""

    def __init__(self, most: int) -> None:
        self._held: deque[tuple[Library, SaveFile]] = deque(maxlen=most)

    def close(self, library: Library, save: SaveFile) -> str | None:
        """As `Library.close`, but a game that is then stored nowhere is held."""
        games = len(library.games()) if save.failure else None
        news = library.close(save)
        if news and games == len(library.games()):
            self._held.append((library, save))
            return (
                f"{save.path} lacks some of your game: {save.failure}. "
                "The server will try again when you next connect, and when it stops."
            )
        return news

    def try_again(self, library: Library) -> list[str]:
        """Only while none of its games is open. Returns what to tell the player."""
        due = [it for it in self._held if it[0].folder == library.folder]
        for held in due:
            self._held.remove(held)
        return [news for held in due if (news := self.close(*held))]

    def try_last(self) -> list[str]:
        held = [self._held.popleft() for _ in range(len(self._held))]
        return [news for library, save in held if (news := library.close(save))]
