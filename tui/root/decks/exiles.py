"""The words for the cards of the Exiles and Partisans deck."""

from collections.abc import Sequence

from engine.root.decks.exiles.birdsong import (
    ChooseSabotage,
    EmigreBattle,
    EmigreMove,
    ForceMove,
    HandBack,
)
from engine.root.decks.exiles.daylight import Adventure
from engine.root.decks.exiles.evening import ChooseCharmed, DrawOrInform, OfferCharm
from engine.root.decks.exiles.moves import (
    Barter,
    Charm,
    Inform,
    Mislead,
    Propagandize,
    Sabotage,
    Venture,
)
from engine.root.model.actions import Action, Give, Skip, Use
from engine.root.model.cards import CARDS
from engine.root.model.player import Player
from engine.root.model.view import View
from engine.root.rules.battle import UseEffects
from engine.root.rules.turn import OrderOpeners
from engine.words import counted, listing, seat_title
from tui.root import styles
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.steps import Path, Row, Verb
from tui.root.texts import card_effect
from tui.widgets.text import Part, first_fit

_WIDTH = 80
_ASKING_FOR: dict[tuple[type[Action], str], str] = {
    (Sabotage, "card"): "discard which of their cards?",
    (Mislead, "seat"): "whose warriors?",
    (Barter, "seat"): "with whom?",
    (Propagandize, "seat"): "whose warrior?",
    (Venture, "item"): "exhaust which item?",
}


class ExilesWords(FactionWords):
    verbs = {
        Sabotage: VerbWords("Sabotage", card_effect("saboteurs")),
        Mislead: VerbWords("False Orders", card_effect("false_orders"), rules="EP11 EP29"),
        Barter: VerbWords("Swap Meet", card_effect("swap_meet"), rules="EP15"),
        Propagandize: VerbWords("Propaganda", card_effect("propaganda_bureau"), rules="EP10 EP28"),
        Venture: VerbWords("League", card_effect("league_of_adventurous_mice"), rules="EP17 EP38"),
        Use: VerbWords("Use a card"),
        Give: VerbWords(),
        Charm: VerbWords(),
        Inform: VerbWords(),
    }
    questions = {
        OrderOpeners: QuestionWords("EP20"),
        ChooseSabotage: QuestionWords("EP4 EP20", "Keep it for later", starts_on_closer=True),
        ForceMove: QuestionWords("EP11 EP29 EP30"),
        HandBack: QuestionWords("EP15"),
        EmigreMove: QuestionWords("EP8 EP25 EP26", "Lose the card"),
        EmigreBattle: QuestionWords("EP8 EP25 EP26", "Lose the card"),
        Adventure: QuestionWords("EP17 EP25"),
        OfferCharm: QuestionWords("EP14 EP33"),
        ChooseCharmed: QuestionWords("EP14 EP34"),
        DrawOrInform: QuestionWords("EP12 EP32", "Draw as usual", starts_on_closer=True),
        UseEffects: QuestionWords("EP9 EP27", "No extra hit", starts_on_closer=True),
    }

    def asking_for(self, move: Action, field: str) -> str | None:
        return _ASKING_FOR.get((type(move), field))

    def so_far(self, move: Action, row: Row) -> str | None:
        return f"Sabotage the {seat_title(row.value)}" if isinstance(move, Sabotage) else None

    def label(self, view: View, me: Player, step: Verb | Row, width: int) -> Part | None:
        return "Yes" if isinstance(view.question, OfferCharm) and isinstance(step, Row) else None

    def preview(
        self, view: View, me: Player, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        step, players = pointed[-1], view.known.players
        match moves[0], view.question:
            case Skip(), DrawOrInform(count=count):
                return f"Draw {counted(count, 'card')} from the deck."
            case Skip(), ChooseSabotage():
                return "Using it would discard both cards. You will be asked again next Birdsong."
            case _ if isinstance(step, Verb):
                return None
            case Sabotage(seat), _ if moves[1:]:
                cards = players[seat].crafted
                names = [CARDS[it].name for it in cards], map(styles.short_title, cards)
                told = (f"They have {listing(it)}." for it in names)
                return first_fit(_WIDTH, *told, f"They have {counted(len(cards), 'card')}.")
            case Sabotage(card=card), _:
                return first_fit(_WIDTH, f'It says: "{card_effect(card)}"', card_effect(card))
            case Mislead(), _:
                return "Next you pick a clearing of theirs, and where half of its warriors go."
            case Barter(seat), _:
                held = len(players[seat].hand)
                taken = f"1 of their {held} cards at random" if held > 1 else "their only card"
                return f"Take {taken}, then give them any card of yours."
            case Propagandize(), _ if moves[1:]:
                owners = (seat_title(it.seat) for it in moves if isinstance(it, Propagandize))
                return f"A warrior of the {listing(owners, 'or')}."
            case Venture(), _:
                return "It stays exhausted for good. Next you pick the move or the battle."
            case Charm(seat), _:
                other = players[seat]
                return "They no longer score." if other.dominance else f"They have {other.score}."
            case Use(), UseEffects():
                return "One more hit. The card stays in play."
        return None
