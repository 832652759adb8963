"""What the frog cards do, in our own words. Line mode reads these too, so no Textual here."""

from typing import Final

from engine.root.factions.diaspora.lasting_cards import LABORERS

TEXTS: Final = {
    **{
        card: (
            f"{suit} labor",
            f"As Evening starts, craft with Peaceful enclaves in {suit} clearings.",
        )
        for card, suit in LABORERS.items()
    },
    "dominance_frog": (
        "win by rule",
        "At 10 points, stop scoring: win by starting a turn ruling 2 river enclaves.",
    ),
    "companions": (
        "frog is wild",
        "Discard it to spend or reveal one frog card as any other suit.",
    ),
    "advocates": (
        "score enclaves",
        "Next Birdsong, discard it: score the Peaceful enclaves you rule in one suit.",
    ),
    "stewards": ("craft the Pond", "Draw the Pond's top card, and craft it at no cost."),
    "settlers": ("move frogs", "Make one move with the Diaspora's warriors."),
    "agitators": ("frogs battle", "Choose a battle for the Diaspora to start."),
    "militias": (
        "arm an enclave",
        "Turn an enclave Militant, or place a new Militant one anywhere.",
    ),
    "assimilationists": (
        "lift enclave",
        "Remove a Peaceful enclave that you rule. You and the Diaspora each draw 1.",
    ),
}
"""Each card's gist and its effect. The ambush and the Partisans read as the other suits' do."""
