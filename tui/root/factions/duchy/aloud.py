"""The Duchy's board in sentences."""

from collections.abc import Iterator

from engine.root.factions.duchy.board import MINISTERS, RANKS, TITLES, Duchy
from engine.root.factions.duchy.moves import Dig, Dismiss, Erect, Reveal, Summon, Sway
from engine.root.model.actions import Action
from engine.root.model.state import State
from engine.words import counted, listing
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, card_names, placed, tally
from tui.root.factions.duchy import advice


class DuchyAloud(FactionAloud):
    how_to_play = (
        "The Duchy scores by swaying ministers, who then act or score in every turn.",
        "Birdsong brings warriors to your Burrow, which is next to each clearing with a tunnel.",
        "Daylight opens with two actions: build, recruit, move, battle or dig. Use the word burrow "
        "like a clearing's number, as in move 2 burrow 5.",
        "In Parliament, type minister and a name. Each may act once.",
        "Then type sway and a name, and reveal 2, 3 or 4 cards. Each card needs its own matching "
        "clearing with a piece of yours. Birds that you reveal are lost in Evening.",
        "Losing a building costs you your highest minister, and a card.",
    )

    def board(self, known: State, me: Duchy) -> Iterator[str]:
        yield from _burrow(me)
        yield placed("citadels", me.sites["citadel"])
        yield placed("markets", me.sites["market"])
        yield from _court(me)
        if me.revealed:
            yield f"Revealed: {card_names(me.revealed)}."

    def subjects(self, known: State, me: Duchy) -> Iterator[Subject]:
        recruits = f"Birdsong adds {counted(me.recruits(), 'warrior')}."
        yield Subject(["burrow", "tunnels"], [*_burrow(me), recruits])
        held = f"Clearings with Duchy pieces: {tally(me.suits_held(known))}."
        everyone = (_minister(me, it) for it in MINISTERS)
        yield Subject(["ministers", "crowns"], [*_court(me), held, *everyone])
        for minister, title in TITLES.items():
            yield Subject([title, minister], [_minister(me, minister)])

    def advice(self, known: State, me: Duchy, move: Action) -> str:
        match move:
            case Erect(piece, _, card):
                return f"{advice.of_building(me, piece)} {advice.of_revealing(card)}"
            case Dig(clearing):
                return advice.of_digging(me, clearing)
            case Summon(minister):
                return advice.POWERS[minister]
            case Sway(minister):
                return advice.of_swaying(known, me, minister)
            case Reveal(card):
                return advice.of_revealing(card)
            case Dismiss(minister):
                return advice.of_dismissing(minister)
        return ""


def _burrow(me: Duchy) -> Iterator[str]:
    yield f"The Burrow holds {counted(me.burrow, 'warrior')}."
    yield placed("tunnels", me.sites["tunnel"])


def _court(me: Duchy) -> Iterator[str]:
    yield f"Ministers: {listing(TITLES[it] for it in me.ministers)}."
    if me.acted:
        yield f"Acted this turn: {listing(TITLES[it] for it in me.acted)}."
    yield f"Crowns left: {listing(f'{me.crowns(rank)} {rank.name}' for rank in RANKS)}."


def _minister(me: Duchy, minister: str) -> str:
    rank = MINISTERS[minister]
    terms = f"Swaying takes {rank.cards} cards and scores {rank.points}."
    standing = "Swayed." if minister in me.ministers else terms
    return f"{TITLES[minister]}, a {rank.name}. {advice.POWERS[minister]} {standing}"


ALOUD = DuchyAloud()
