"""The Exiles and Partisans deck (EP1 to EP44)."""

from typing import Final

from engine.root.decks.exiles import birdsong, coffins, daylight, evening, lasting
from engine.root.decks.exiles.moves import EVENTS
from engine.root.model.deck import Deck

EXILES: Final = Deck(
    "exiles",
    {
        "boat_builders": lasting.BoatBuilders,
        "charm_offensive": evening.CharmOffensive,
        "coffin_makers": coffins.CoffinMakers,
        "corvid_planners": lasting.CorvidPlanners,
        "eyrie_emigre": birdsong.EyrieEmigre,
        "false_orders": birdsong.FalseOrders,
        "fox_partisans": lasting.FoxPartisans,
        "informants": evening.Informants,
        "league_of_adventurous_mice": daylight.League,
        "master_engravers": lasting.MasterEngravers,
        "mouse_partisans": lasting.MousePartisans,
        "murine_broker": lasting.MurineBroker,
        "propaganda_bureau": daylight.PropagandaBureau,
        "rabbit_partisans": lasting.RabbitPartisans,
        "saboteurs": birdsong.Saboteurs,
        "soup_kitchens": lasting.SoupKitchens,
        "swap_meet": birdsong.SwapMeet,
        "tunnels": lasting.Tunnels,
    },
    EVENTS,
    uses_rivers=True,
)
