"""Who sees what. Two games that differ only in a secret must look the same to everybody else."""

import pytest

from engine.root.game import Options
from engine.root.model.cards import HIDDEN
from engine.root.model.zones import contents
from engine.session.undoing import undoing
from tests.engine.root.playing import Play, daylight

SEATS = ("marquise", "eyrie", "alliance", "vagabond", None)


def told_apart_by(one, other, seats=SEATS):
    def seen(play, seat):
        return play.table.view(seat), play.table.view(seat).prompt, play.log(seat)

    return {seat for seat in seats if seen(one, seat) != seen(other, seat)}


def pair(position, secrets, *moves):
    """Each faction that the position leaves out joins with nothing."""
    absent = "".join(f"\n{seat} = {{}}" for seat in SEATS[:-1] if seat not in position)
    return [Play(position.replace("SECRET", str(it)) + absent)(*moves) for it in secrets]


DAY = 'phase = "daylight"\n'
ATTACK = DAY + "marquise.warriors = {1 = 3}\neyrie.warriors = {1 = 3}\n"


def test_c12_a_view_has_the_public_facts_and_only_the_size_of_the_rest():
    play = daylight("""discard = ["sword"]
        available = ["dominance_fox"]
        marquise = {hand = ["anvil", "cobbler"], score = 4, crafted = ["sappers"], items = ["tea"]}
        eyrie = {hand = ["bake_sale"], decree = {move = ["armorers"]}}
        alliance = {supporters = ["ambush_fox"], officers = 2}
        vagabond = {}""")
    known = play.table.view("eyrie").known
    marquise, eyrie, alliance, _ = known.players.values()
    assert (eyrie.hand, marquise.hand) == (("bake_sale",), (HIDDEN,) * 2)
    assert (known.deck, alliance.supporters) == ([HIDDEN] * 46, (HIDDEN,))
    assert (tuple(contents(known.buried)), known.quests) == ((HIDDEN,) * 4, play.state.quests)
    assert (known.discards, known.available) == (("sword",), ("dominance_fox",))
    assert (marquise.score, marquise.crafted, marquise.items) == (4, ("sappers",), ("tea",))
    assert (eyrie.decree[1], alliance.officers, known.options) == (("armorers",), 2, ())


@pytest.mark.parametrize(
    ("position", "secrets", "knowers"),
    [
        ("marquise.hand = SECRET", (["anvil"], ["sappers"]), {"marquise"}),
        ("alliance.supporters = SECRET", (["anvil"], ["sword"]), {"alliance"}),
        ("next_cards = SECRET", (["anvil"], ["sword"]), set()),
        ("next_dice = SECRET", ([[0, 0]], [[3, 3]]), set()),
        ("ruins = [6]\nvagabond.ruin_items = {6 = 'SECRET'}", ("bag", "sword"), set()),
    ],
)
def test_c12_each_secret_shows_only_to_its_keeper(position, secrets, knowers):
    position += "\nmarquise.warriors = {1 = 1}"
    assert told_apart_by(*pair(position, secrets)) == knowers


@pytest.mark.parametrize(
    ("seat", "position", "secrets", "moves"),
    [
        ("eyrie", ATTACK + "eyrie.hand = SECRET", "ambush_fox anvil", ["battle 1 eyrie"]),
        (
            "marquise",
            ATTACK + "eyrie.hand = ['ambush_fox']\nmarquise.hand = SECRET",
            "ambush_bird anvil",
            ["battle 1 eyrie", "ambush ambush_fox"],
        ),
        (
            "marquise",
            ATTACK + "next_dice = [[1, 1]]\nmarquise.keep = 2\nmarquise.hand = SECRET",
            "anvil sword",
            ["battle 1 eyrie"],
        ),
        (
            "marquise",
            DAY + "marquise.sawmill = 1\nmarquise.hand = SECRET",
            "anvil,ambush_fox anvil,sword",
            ["overwork 1"],
        ),
        (
            "marquise",
            ATTACK.replace("eyrie.warriors = {1 = 3}", "alliance.sympathy = 5")
            + "marquise.hand = SECRET",
            "cobbler,bake_sale cobbler,sword",
            ["march", "move 1 1 5"],
        ),
        (
            "eyrie",
            DAY + "turn = 'eyrie'\neyrie = {roost = 1, hand = SECRET}",
            "anvil cobbler",
            [],
        ),
        (
            "eyrie",
            DAY + "turn = 'eyrie'\neyrie = {score = 10, hand = SECRET}",
            "dominance_fox cobbler",
            [],
        ),
        (
            "eyrie",
            DAY + "turn = 'eyrie'\navailable = ['dominance_fox']\neyrie.hand = SECRET",
            "anvil cobbler",
            [],
        ),
        (
            "alliance",
            "turn = 'alliance'\nalliance = {sympathy = 5, supporters = SECRET}",
            "anvil cobbler",
            [],
        ),
        (
            "vagabond",
            DAY + "turn = 'vagabond'\nmarquise.wood = 1\n"
            "vagabond = {place = 1, items = ['tea'], hand = SECRET}",
            "anvil cobbler",
            [],
        ),
    ],
    ids=[
        "ambush",
        "foil",
        "hospitals",
        "pay",
        "outrage",
        "craft",
        "dominate",
        "claim",
        "spread",
        "aid",
    ],
)
def test_c12_being_asked_gives_nothing_away(seat, position, secrets, moves):
    one, other = pair(position, [cards.split(",") for cards in secrets.split()], *moves)
    assert one.to_act == other.to_act == seat
    assert one.legal() != other.legal()
    assert told_apart_by(one, other) == {seat}


def test_c12_a_drawn_card_is_seen_by_its_drawer_alone():
    games = pair(DAY + "next_cards = SECRET\neyrie.hand = ['cobbler']", (["anvil"], ["sword"]))
    assert told_apart_by(*games) == {"marquise"}
    assert "Marquise drew a card." in games[0].log("eyrie")


@pytest.mark.parametrize(
    ("position", "moves", "knowers"),
    [
        (
            "marquise = {crafted = ['stand_and_deliver']}\neyrie.hand = ['SECRET']",
            ["rob eyrie"],
            {"marquise", "eyrie"},
        ),
        (
            DAY + "turn = 'vagabond'\nvagabond.place = 1\neyrie = {roost = 1, hand = ['SECRET']}",
            ["steal eyrie"],
            {"vagabond", "eyrie"},
        ),
        (
            DAY + "turn = 'vagabond'\nvagabond = {place = 1, hand = ['SECRET']}\neyrie.roost = 1",
            ["aid eyrie SECRET"],
            {"vagabond", "eyrie"},
        ),
        (
            DAY + "marquise = {warriors = {5 = 1}, hand = ['SECRET']}\nalliance.sympathy = 1",
            ["march", "move 1 5 1"],
            {"marquise", "alliance"},
        ),
        (
            DAY + "marquise = {warriors = {1 = 1}, hand = ['SECRET']}\nalliance.sympathy = 5\n"
            "next_cards = ['sword']",
            ["march", "move 1 1 5"],
            {"marquise", "alliance"},
        ),
        (
            DAY + "turn = 'alliance'\nalliance.hand = ['SECRET', 'sword']",
            ["mobilize SECRET"],
            {"alliance"},
        ),
        (
            DAY + "marquise = {sawmill = 1, crafted = ['codebreakers']}\neyrie.hand = ['SECRET']",
            ["spy eyrie"],
            {"marquise", "eyrie"},
        ),
    ],
    ids=["rob", "steal", "aid", "outrage", "shown hand", "mobilize", "spy"],
)
def test_c13_only_giver_and_receiver_see_the_card(position, moves, knowers):
    cards = ("anvil", "ambush_fox")
    games = pair(position, cards)
    for game, card in zip(games, cards, strict=True):
        game(*(move.replace("SECRET", card) for move in moves))
    assert told_apart_by(*games) == knowers
    assert {seat for seat in SEATS if "Anvil" in " ".join(games[0].log(seat))} == knowers


def test_sd7_codebreakers_show_one_hand_without_supporters_once_a_turn():
    play = daylight("""marquise = {warriors = {1 = 1}, crafted = ["codebreakers"]}
        eyrie = {}
        alliance = {hand = ["anvil"], supporters = ["sword"]}""")("spy alliance")
    assert play.log("marquise")[-1] == "Marquise saw the Alliance's hand: Anvil (fox)."
    assert play.log("eyrie")[-1] == "Marquise saw the Alliance's hand."
    assert play.table.view("marquise").me.glimpses == (("alliance", ("anvil",)),)
    assert play.refusal("spy eyrie").endswith("once a Daylight (SD7).")


# The Corvids' plots

PLOTTERS = """marquise = {warriors = {1 = 3}, hand = ["anvil", "sappers"]}
    eyrie = {}
    corvids = {warriors = {1 = 1, 2 = 2}, face_down = {1 = "SECRET", 3 = "snare"}}"""
CARDS = ("anvil", "sappers")
WATCHERS = ("marquise", "eyrie", "corvids", None)


def plotting(opening, secrets, *moves):
    games = [Play(f"{opening}\n{PLOTTERS}".replace("SECRET", it)) for it in secrets]
    for game, secret in zip(games, secrets, strict=True):
        game(*(move.replace("SECRET", secret) for move in moves))
    return games


@pytest.mark.parametrize(
    ("opening", "moves"),
    [
        (DAY + "turn = 'corvids'", ["plot 2 SECRET"]),
        (DAY + "turn = 'corvids'", ["trick 1 3", "plot 2 SECRET", "trick 2 3", "done", "done"]),
        ("turn = 'corvids'", ["done"]),
        (DAY, ["expose 1 extortion"]),
        (DAY, ["expose 1 extortion", "show anvil"]),
        (DAY + "next_dice = [[1, 0]]", ["battle 1 corvids"]),
    ],
    ids=["plot", "trick", "no flip", "guess", "wrong guess", "battle"],
)
def test_p2_p39_p41_only_the_corvids_can_tell_one_face_down_plot_from_another(opening, moves):
    assert told_apart_by(*plotting(opening, ("bomb", "raid"), *moves), WATCHERS) == {"corvids"}


def test_as39_the_plot_on_the_setup_card_is_secret():
    options = Options(("marquise", "eyrie", "corvids"), low_reach=True, advanced=True)
    games = [Play(options=options) for _ in range(2)]
    for game, plot in zip(games, ("bomb", "raid"), strict=True):
        while not game.legal("plot"):
            game(min(game.legal()))
        game(next(move for move in game.legal() if move.endswith(plot)))
    assert told_apart_by(*games, WATCHERS) == {"corvids"}


@pytest.mark.parametrize("guess", ["raid", "bomb"])
def test_p40_only_the_guesser_and_the_corvids_see_the_card(guess):
    games = [plotting(DAY, ["raid"], f"expose 1 {guess}", f"show {it}")[0] for it in CARDS]
    assert told_apart_by(*games, WATCHERS) == {"marquise", "corvids"}
    assert any(f"{guess} in 1" in sentence for sentence in games[0].log(None))


def test_p40_only_its_owner_and_the_corvids_see_an_extorted_card():
    position = "turn = 'corvids'\n" + PLOTTERS.replace("SECRET", "extortion")
    games = [Play(position.replace(', "sappers"', "").replace("anvil", it)) for it in CARDS]
    assert told_apart_by(*(game("flip 1") for game in games), WATCHERS) == {"marquise", "corvids"}


def test_p6_being_asked_about_exposure_does_not_tell_who_could_expose():
    position = """phase = "evening"
        vagabond.place = 1
        corvids.face_down = {1 = "raid"}
        next_cards = ["{}"]"""
    one, other = (Play(position.replace("{}", it)) for it in ("anvil", "sword"))
    assert one.legal() != other.legal()
    assert told_apart_by(one, other, ("vagabond", "corvids", None)) == {"vagabond"}


@pytest.mark.parametrize(
    ("opening", "moves", "is_free"),
    [
        (DAY + "turn = 'corvids'", ["plot 2 raid"], True),
        (DAY, ["expose 1 raid"], True),
        (DAY, ["expose 1 raid", "show anvil"], False),
        (DAY, ["expose 1 bomb", "show anvil"], False),
    ],
)
def test_p39_undo_at_a_shared_table_needs_agreement_once_a_guess_is_answered(
    opening, moves, is_free
):
    (play,) = plotting(opening, ["raid"], *moves)
    assert undoing(play.table, play.state.current, whole_action=True).is_free == is_free


def test_p34_undo_needs_agreement_once_a_strike_has_turned_a_plot_up():
    position = DAY + "vagabond = {place = 1, items = ['crossbow', 'boot']}\ncorvids."
    for plot, is_free in (("face_down = {1 = 'snare'}", False), ("snare = 1", True)):
        play = Play(position + plot)("strike corvids")
        assert undoing(play.table, "vagabond", whole_action=True).is_free == is_free
