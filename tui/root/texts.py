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
    "sky_couriers": "As Birdsong starts, discard it to swap 1 or more cards for as many, plus 1.",
    "feather_rufflers": "When crafted, place 2 warriors where you have a piece.",
    "spy_network": "When crafted, trade an enemy a card for one that they have crafted.",
    "silver_tongue": "Spend it or a matching card to rule where you are, for one action.",
    "shadow_council": "As Birdsong starts, spend a card to force a battle. Then take this back.",
    "squires": "Each Daylight, spend it or a {suit} card to move from or battle in {suit}.",
    "friend": "Once a turn, spend or reveal a {suit} card as any suit.",
    "apprentice": "As Birdsong starts, discard it to craft a card at no cost.",
    "bold_leadership": "Attacking, +1 hit. Then spend a matching card, or take this back.",
    "supply_train": "After you move, take it back to move into or out of that clearing.",
    "tactician": "Before a battle's roll, take it back to move warriors into the battle.",
    "hidden_warrens": "As Birdsong starts, take it back to move between clearings of one suit.",
    "lookouts": "Defending, place a warrior. Then spend a matching card, or take this back.",
    "riversteads": "As Birdsong starts, discard it to draw 1 per river clearing you are in.",
    "standard_bearer": "After you attack, take it back to battle there again.",
    "the_faithful": "+1 hit if you like. Lose it unless the deck's top card matches.",
    "brazen_demagogue": "As Evening ends, swap it for a dominance card. Play that and still score.",
    "mice_in_a_bush": "Defending, spend it or a matching card to ambush for 1 hit.",
    "raiding_party": "After you move, take it back to battle where you arrived.",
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
    "sky_couriers": "redraw, +1",
    "feather_rufflers": "2 warriors",
    "spy_network": "take crafted",
    "silver_tongue": "borrow rule",
    "shadow_council": "force battles",
    "squires": "move or fight",
    "friend": "any suit",
    "apprentice": "free craft",
    "bold_leadership": "+1 attacking",
    "supply_train": "move again",
    "tactician": "reinforce",
    "hidden_warrens": "move by suit",
    "lookouts": "+1 defender",
    "riversteads": "draw by river",
    "standard_bearer": "battle again",
    "the_faithful": "+1 hit",
    "brazen_demagogue": "win two ways",
    "mice_in_a_bush": "1 hit first",
    "raiding_party": "move + battle",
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
    return _EFFECTS[printing.effect or ""].format(suit=suit, goal=dominance_goal(card))


def dominance_goal(card: Card) -> str:
    return "opposite corners" if SUIT[card] == "bird" else f"3 {SUIT[card]} clearings"


def card_gist(card: Card, holder: Player) -> str:
    if own := _brought(card):
        return own[0]
    item = CARDS[card].item
    return f"{item} +{_points(card, holder)}" if item else _GISTS[CARDS[card].effect or ""]


def card_cost(card: Card) -> str:
    cost = " ".join(it if n == 1 else f"{it}×{n}" for it, n in Counter(CARDS[card].cost).items())
    return f"Crafting: {cost}." if cost else "Never crafted."
