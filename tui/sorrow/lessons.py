"""Three short guided games of One for Sorrow, which between them show every Magpie."""

from engine.sorrow.game import Options
from tui.lesson import Lesson, Stage

_BASICS = (
    Stage(
        "This deck is nearly sorted. You win when all thirteen Magpies, the numbered cards, are "
        "face up and count down from the top. Other cards may lie between. Green brackets mark "
        "your runs. Each turn, cards fly from the top to the bottom: you pick how many from the "
        "fly numbers of the top two cards.",
        "Fly 2, and watch the Spectre. Left and Right point, and Enter picks.",
        ("fly 2",),
    ),
    Stage(
        "The Spectre flew, so it cursed the nearest living Tree. A second curse destroys a Tree, "
        "and a curse with none left loses the game: that is your clock. A face-down Magpie (??) "
        "turns up on reaching the top, as 12 just has. Before you fly, it may swap two Magpies, "
        "and 5 and 6 are the wrong way round.",
        "Use it. Pick the 5 (at ↓7), then the 6 (at ↓8). Up and Down point.",
        ("use 7 8",),
    ),
    Stage(
        "12 is now marked used: acting cost it its star. Stars are your score, and each Alive "
        "Tree has one too. Now fly. The afterwards column shows the deck as it would be. "
        "Press Left or Right to compare the two Flies.",
        "Fly 1, to bring 11 to the top.",
        ("fly 1",),
    ),
    Stage(
        "11 may swap a living Tree, Alive or Cursed, with another Magpie, which would only do harm "
        "here. A Magpie that skips its ability keeps its star. An ability marked (house) is our "
        "own, and differs from the published card.",
        "Skip, then fly 1.",
        ("skip", "fly 1"),
    ),
    Stage(
        "One Magpie is still face down, and 10 can turn it up where it lies. You win the moment "
        "that the order is whole. Typing a number points at that place: 8 is the card at ↓8, "
        "whatever is on it.",
        "Use it on the face-down card (at ↓8).",
        ("use 8",),
    ),
)

_SORTING = (
    Stage(
        "The order is a circle: 13 goes beneath 1, as it does here, and any number may be on top. "
        "This 6 is used, so it shows no star. It could act again at no further cost. Or it can "
        "skip, which wins its star back.",
        "Skip, then fly 1.",
        ("skip", "fly 1"),
    ),
    Stage(
        "6 has its star again. Now 2 may move itself to any place. It belongs just above the 1, "
        "and the 3 and the 4 will be put right later. The card that you point at is the one that "
        "it lands beneath.",
        "Use it, and pick the 4 (at ↓5).",
        ("use 5",),
    ),
    Stage(
        "No cards flew: when an ability leaves a new card on top, the Fly is skipped and that card "
        "takes a turn. 5 acts during the Fly, by reordering the cards that fly. Pick the new top "
        "one first. The last needs no picking.",
        "Fly 3, Reorder, then pick the 8 (at ↓2) and the 7 (at ↓1).",
        ("fly 3 2 1 0",),
    ),
    Stage(
        "3 may reorder the top three cards, itself among them. Put the 4 above it. That makes a "
        "new top card, so again nothing flies, and the Spectre comes no nearer.",
        "Use it, then pick the 4 (at ↓1) and the 3 (on top).",
        ("use 1 0 2",),
    ),
    Stage(
        "4 may reorder the bottom four cards. They read 6, 8, 7, 5, and should read 8, 7, 6, 5.",
        "Use it, then pick the 8 (at ↓15), the 7 (at ↓16) and the 6 (at ↓14).",
        ("use 1 2 0 3",),
    ),
)

_DANGERS = (
    Stage(
        "Two Magpies are against you: 1 and 13. Meet the 1 first. The 2 on top cannot act, because "
        "2 and 8 have a cooldown: one that comes to the top used must rest for that turn, which "
        "gives it its star back.",
        "Fly 2, to bring 1 to the top.",
        ("fly 2",),
    ),
    Stage(
        "1 came to the top already face up, so it cursed the nearest living Tree and lost its "
        "star. Had it come face down, it would only have turned up. In a real game, try to fly "
        "past it.",
        "Fly 2.",
        ("fly 2",),
    ),
    Stage(
        "If 13 comes to the top already face up, you lose. Both top cards say fly 3, which would "
        "bring it there. But 7 may turn another Magpie face down. After that there is only one "
        "Fly, so it is played for you.",
        "Use it on the 13 (at ↓3).",
        ("use 3",),
    ),
    Stage(
        "13 came face down, so it only turned up. It is a danger again from now on, but you are "
        "warned before a move that is sure to lose. The second card offers its fly number too, "
        "unless it is face down. Here 12 offers you 4.",
        "Fly 4.",
        ("fly 4",),
    ),
    Stage(
        "8 may bring any other card to the top. That skips the Fly and gives the card a turn at "
        "once. The 9 belongs above the 8, and can be of use.",
        "Use it on the 9 (at ↓3).",
        ("use 3",),
    ),
    Stage(
        "9 may put another face-up Magpie just beneath the next number up, if that is face up "
        "too. It would put 13 beneath 1. Here the 7 is out of place, and belongs beneath the 8.",
        "Use it on the 7 (at ↓11), then fly 3.",
        ("use 11", "fly 3"),
    ),
    Stage(
        "6 may pull any card to just beneath itself: a Magpie, a Tree or even the Spectre, which "
        "curses only when it flies. One Magpie is still out of order.",
        "Use it on the 5 (at ↓3).",
        ("use 3",),
    ),
)

LESSONS = (
    Lesson(
        "One for Sorrow",
        "Fly, curse, swap and win",
        Options(deal="T S (12) 11 10 9 T 8 7 5 6 T (4) 3 2 T 1 13"),
        _BASICS,
        "You won. The stars that are left make your score. All through a game, the side panel "
        "names the rank that they would earn, such as Saviour of Sorrows. Two more short lessons "
        "bring in the other Magpies.",
    ),
    Lesson(
        "Sorrow: sorting the deck",
        "Magpies 2 to 5, used cards and the wrap",
        Options(deal="6u 2 5 7 8 3 4 T 1 13 T 12 11 S 10 T 9 T"),
        _SORTING,
        "You won, with the 4 on top: the run goes down to 1, wraps round to 13, and ends at 5. "
        "Four Magpies are used, which cost you four stars.",
    ),
    Lesson(
        "Sorrow: the two dangers",
        "Magpies 1 and 13, and 6 to 9",
        Options(deal="2u C 1 T 7 X T 13 12 11 10 8 6 4 9 3 5 S"),
        _DANGERS,
        "You have met every card. A real game starts with every Magpie face down, and takes some "
        "forty turns. There, {undo} takes a move back, {hint} gives a hint, and {look} lets you "
        "read any card that you have seen.",
    ),
)
