"""What cards and items do, in our own words. Line mode reads them too, so no Textual here."""

from collections import Counter

from engine.root.model.cards import CARDS, FACTION_PRINTINGS, SUIT, Card
from engine.root.model.player import Player
from engine.words import counted
from tui.root.factions import part_of

_EFFECTS = {
    "ambush": "Defending in a matching clearing: deal 2 hits first. Attacking: foil an ambush.",
    "armorers": "After a battle's roll, discard it to ignore the rolled hits against you.",
    "sappers": "Defending, discard it after the roll to deal an extra hit.",
    "brutal_tactics": "Attacking, you may deal an extra hit; the defender then scores 1.",
    "royal_claim": "In Birdsong, discard it to score 1 for each clearing that you rule.",
    "stand_and_deliver": "In Birdsong, take a random card from a player, who scores 1.",
    "tax_collector": "Once in Daylight, remove one of your warriors to draw a card.",
    "better_burrow_bank": "As Birdsong starts, you and a player you pick each draw a card.",
    "cobbler": "As Evening starts, you may make a move.",
    "command_warren": "As Daylight starts, you may start a battle.",
    "codebreakers": "Once in Daylight, look at another player's hand.",
    "scouting_party": "You cannot be ambushed.",
    "favor": "Remove every enemy piece from all {suit} clearings.",
    "dominance": "At 10 points, stop scoring: win by starting a turn ruling {goal}.",
    "saboteurs": "As Birdsong starts, discard it to discard a card that an enemy has crafted.",
    "soup_kitchens": "Each of your tokens counts as 2 toward rule.",
    "boat_builders": "Rivers are paths for you.",
    "corvid_planners": "You can move without ruling either end.",
    "eyrie_emigre": "As Birdsong ends, move and then battle there, or else discard it.",
    "partisans": "In a {suit} clearing, +1 hit if you discard all but your {suit} cards.",
    "propaganda_bureau": "Once in Daylight, spend a card to convert a warrior where it matches.",
    "false_orders": "In Birdsong, discard it to move half of an enemy's warriors in a clearing.",
    "informants": "In Evening, you may take a discarded ambush instead of drawing.",
    "tunnels": "For you, clearings with your crafting pieces are all adjacent.",
    "charm_offensive": "As Evening starts, you may draw a card; a player you pick scores 1.",
    "swap_meet": "Once in Birdsong, take a random card from a player, then give them one.",
    "coffin_makers": "Removed warriors wait here. Each Birdsong, score 1 per 5 and return them.",
    "league_of_adventurous_mice": "Once in Daylight, exhaust a crafted item to move or battle.",
    "murine_broker": "Draw a card whenever another player crafts an item.",
    "master_engravers": "Score 1 more for each item that you craft.",
}

_GISTS = {
    "ambush": "2 hits first",
    "armorers": "ignore a roll",
    "sappers": "+1 defending",
    "brutal_tactics": "+1 attacking",
    "royal_claim": "score rule",
    "stand_and_deliver": "steal cards",
    "tax_collector": "draw cards",
    "better_burrow_bank": "draw cards",
    "cobbler": "free move",
    "command_warren": "free battle",
    "codebreakers": "see a hand",
    "scouting_party": "no ambushes",
    "favor": "clear a suit",
    "dominance": "win by rule",
    "saboteurs": "wreck a card",
    "soup_kitchens": "tokens rule",
    "boat_builders": "use rivers",
    "corvid_planners": "move freely",
    "eyrie_emigre": "move + battle",
    "partisans": "+1 hit",
    "propaganda_bureau": "turn warriors",
    "false_orders": "move an enemy",
    "informants": "take ambushes",
    "tunnels": "shortcuts",
    "charm_offensive": "draw cards",
    "swap_meet": "swap cards",
    "coffin_makers": "score losses",
    "league_of_adventurous_mice": "items act",
    "murine_broker": "draw cards",
    "master_engravers": "+1 per item",
}

ITEM_USES = {
    "boot": "A boot pays for a move.",
    "sword": "A sword starts a battle. Each that is undamaged lets you roll one more hit.",
    "crossbow": "A crossbow removes one enemy piece.",
    "hammer": "A hammer repairs and crafts.",
    "torch": "A torch explores a ruin, or pays for your character's own action.",
    "tea": "Each ready tea refreshes 2 more items in Birdsong.",
    "coins": "Each ready coins draws one more card in Evening.",
    "bag": "Each ready bag carries 2 more items.",
}


def _points(card: Card, holder: Player | None) -> int:
    return holder.points_for_item(CARDS[card].vp) if holder else CARDS[card].vp


def _brought(card: Card) -> tuple[str, str] | None:
    """The gist and the effect of a faction's own card, if its `cards.py` gives them."""
    kinds = (kind for kind, cards in FACTION_PRINTINGS.items() if CARDS[card] in cards)
    return next((part_of(kind, "cards").TEXTS.get(card) for kind in kinds), None)


def card_effect(card: Card, holder: Player | None = None) -> str:
    printing, suit = CARDS[card], SUIT[card]
    if printing.item:
        points = counted(_points(card, holder), "point")
        return f"Can be crafted for the {printing.item} and {points}."
    if own := _brought(card):
        return own[1]
    goal = "opposite corners" if suit == "bird" else f"3 {suit} clearings"
    return _EFFECTS[printing.effect or ""].format(suit=suit, goal=goal)


def card_gist(card: Card, holder: Player) -> str:
    if own := _brought(card):
        return own[0]
    item = CARDS[card].item
    return f"{item} +{_points(card, holder)}" if item else _GISTS[CARDS[card].effect or ""]


def card_cost(card: Card) -> str:
    cost = " ".join(it if n == 1 else f"{it}×{n}" for it, n in Counter(CARDS[card].cost).items())
    return f"Crafting: {cost}." if cost else "Never crafted."
