"""The words for the cards of the Squires and Disciples deck."""

from collections.abc import Sequence

from engine.root.decks.squires.battle import Lookouts, MiceInABush, Reinforce, SpringMice, Tactician
from engine.root.decks.squires.birdsong import (
    ChooseScheme,
    CraftForFree,
    GoUnderground,
    Riversteads,
    SendCouriers,
    StartOfBirdsong,
)
from engine.root.decks.squires.common import PayOrPart, PayOrTakeBack
from engine.root.decks.squires.daylight import Sally
from engine.root.decks.squires.demagogue import Proclaim, TakeDominance
from engine.root.decks.squires.follow_ups import AfterMove, BattleAgain
from engine.root.decks.squires.immediate import ChooseSecret, Exchange, PlaceRufflers
from engine.root.decks.squires.moves import Infiltrate, Persuade, Scheme
from engine.root.decks.squires.silver_tongue import Interject
from engine.root.model.actions import (
    Action,
    Attack,
    Claim,
    Craft,
    Dominate,
    Done,
    Give,
    Place,
    Skip,
    Spend,
    Use,
)
from engine.root.model.cards import CARDS
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.rules.battle import UseEffects, battle_of
from engine.root.rules.turn import OrderOpeners
from engine.words import counted, listing, seat_title
from tui.root import styles
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.steps import Path, Row, Verb
from tui.root.texts import card_effect, card_gist, dominance_goal
from tui.widgets.text import Part, first_fit, line

_WIDTH = 80
_DEFENCES = (MiceInABush.card, Lookouts.card, Tactician.card)
_ASKING_FOR: dict[tuple[type[Action], str], str] = {
    (Infiltrate, "card"): "take which of their cards?",
    (Persuade, "clearing"): "rule where?",
}


class SquiresWords(FactionWords):
    verbs = {
        Use: VerbWords("Use a card", "Use one of your crafted cards. It takes no action."),
        Persuade: VerbWords("Silver-Tongue", card_effect("silver_tongue"), rules="SQ8 SQ31"),
        Scheme: VerbWords("Force a battle"),
        Infiltrate: VerbWords("Spy on"),
        Give: VerbWords(),
    }
    questions = {
        OrderOpeners: QuestionWords("SQ33"),
        StartOfBirdsong: QuestionWords("SQ3 SQ33", "Keep for later", starts_on_closer=True),
        SendCouriers: QuestionWords("SQ5", "Draw now"),
        ChooseScheme: QuestionWords("SQ9 SQ25 SQ26", "Force no battle"),
        CraftForFree: QuestionWords("SQ12 SQ33"),
        GoUnderground: QuestionWords("SQ16 SQ38"),
        Sally: QuestionWords("SQ10 SQ38"),
        Interject: QuestionWords("SQ8 SQ31", "Not now", starts_on_closer=True),
        PayOrPart: QuestionWords("SQ3 SQ35"),
        AfterMove: QuestionWords("SQ14 SQ23 SQ39", "Keep for later", starts_on_closer=True),
        BattleAgain: QuestionWords("SQ19 SQ39", "Keep for later", starts_on_closer=True),
        SpringMice: QuestionWords("SQ22 SQ29 SQ30", "Not this time", starts_on_closer=True),
        Reinforce: QuestionWords("SQ15 SQ36", "Keep for later", starts_on_closer=True),
        PayOrTakeBack: QuestionWords("SQ13 SQ17 SQ35", "Take it back", starts_on_closer=True),
        UseEffects: QuestionWords("SQ20 SQ30", "No extra hit", starts_on_closer=True),
        PlaceRufflers: QuestionWords("SQ6 SQ37"),
        ChooseSecret: QuestionWords("SQ7 SQ24"),
        Exchange: QuestionWords("SQ7"),
        TakeDominance: QuestionWords("SQ21 SQ28"),
        Proclaim: QuestionWords("SQ21 SQ28", "Keep it in hand"),
    }

    def asking_for(self, move: Action, field: str) -> str | None:
        return _ASKING_FOR.get((type(move), field))

    def so_far(self, move: Action, row: Row) -> str | None:
        return f"An attack by the {seat_title(row.value)}" if row.field == "attacker" else None

    def label(self, view: View, me: Player, step: Verb | Row, width: int) -> Part | None:
        match view.question, step:
            case ChooseScheme(), Row("defender", seat):
                return line("against ", styles.name(seat))
            case PayOrPart(card=card), Row("card", picked) if picked == card:
                return line(("itself: ", "$gold"), styles.short_title(card))
            case Proclaim(), Row():
                return "Activate it"
        return None

    def preview(
        self, view: View, me: Player, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        known, move = view.known, moves[0]
        match move, view.question:
            case Skip() | Done(), _:
                return _of_declining(view)
            case _ if isinstance(pointed[-1], Verb):
                return None
            case Use(), UseEffects():
                return _of_faith(known, move)
            case Use(Riversteads.card), _:
                return f"Draw {counted(Riversteads.draws(known, me), 'card')}, and discard it."
            case Use(card), _:
                return card_effect(card)
            case Spend(card), PayOrPart(card=source) if card == source:
                return f"{CARDS[source].name} works this once, and is then discarded."
            case Spend(card), SendCouriers():
                return f"Any card will do. You give up its use: {card_gist(card, me)}."
            case Craft(card), CraftForFree() if item := CARDS[card].item:
                return f"You gain the {item}."
            case Place(_, clearing), _:
                return f"You have {counted(me.warriors[clearing], 'warrior')} there now."
            case Persuade(clearing), Interject():
                return f"You rule {clearing} for what comes next. Now pick what to spend."
            case Persuade(clearing), _:
                return (
                    f"You rule {clearing} until your next action is over. Now pick what to spend."
                )
            case Scheme(), _:
                return _of_scheme([it for it in moves if isinstance(it, Scheme)])
            case Infiltrate(seat), _ if moves[1:]:
                cards = known.players[seat].crafted
                names = [CARDS[it].name for it in cards], map(styles.short_title, cards)
                told = (f"They have {listing(it)}." for it in names)
                return first_fit(_WIDTH, *told, f"They have {counted(len(cards), 'card')}.")
            case Infiltrate(card=card), _:
                return first_fit(_WIDTH, f'It says: "{card_effect(card)}"', card_effect(card))
            case Claim(card) | Dominate(card), _:
                return f"Once active, it wins if you start a turn ruling {dominance_goal(card)}."
        return None

    def defence_note(self, known: State, me: Player, attack: Attack) -> str:
        """The odds leave these out."""
        held = [CARDS[card].name for card in me.crafted if card in _DEFENCES]
        return f" Beware {held[0] if len(held) == 1 else 'their crafted cards'}." if held else ""


def _of_declining(view: View) -> str | None:
    match view.question:
        case PayOrTakeBack():
            return "It goes to your hand, and must be crafted again to work again."
        case SendCouriers(sent=sent):
            return f"Draw {counted(sent + 1, 'card')}, and discard Sky Couriers."
        case StartOfBirdsong():
            return "You will be asked again as your next Birdsong starts."
        case AfterMove() | BattleAgain() | Reinforce() | SpringMice():
            return "Nothing is used, and your crafted cards stay in play."
        case ChooseScheme():
            return "Only your Friend could pay, and you need not use it."
        case Interject():
            return "Silver-Tongue stays in play, and you can still use it this turn."
        case Proclaim():
            return "If you activate it on a later turn, you will stop scoring as usual."
    return None


def _of_faith(known: State, move: Action) -> str | None:
    if move != Use("the_faithful"):
        return None
    suit = known.suits[battle_of(known).clearing]
    return f"One more hit. You keep the card if a {suit} or bird card turns up."


def _of_scheme(moves: Sequence[Scheme]) -> str:
    attackers = dict.fromkeys(seat_title(it.attacker) for it in moves)
    if len(attackers) > 1:
        return f"{len(attackers)} factions could be made to attack here."
    return "The attacker chooses, and scores, as in any battle of their own."
