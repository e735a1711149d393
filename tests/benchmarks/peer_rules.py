"""Plays the poker and tricks starters in step with their peers, and compares them."""

from random import Random

RANKS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
SUITS = ["clubs", "diamonds", "hearts", "spades"]
FACES = {"minnow": "J", "turtle": "Q", "whale": "K"}


def cards_in(state, seat, zone):
    owner = f"p{seat}" if seat else "shared"
    return [each["card"] for each in state.view(seat)["zones"][owner][zone]["cards"]]


def values_of(state, attribute):
    return [player[attribute] for player in state.view(0)["state"]["player"].values()]


def check_leduc(rules, peer, games):
    for seed in range(games):
        state, chance = rules.start(2, seed), Random(seed)
        while peer.init_game()[1] != state.chooser - 1:
            pass
        for seat, player in enumerate(peer.players, 1):
            player.hand.rank = FACES[cards_in(state, seat, "hand")[0]]
        while state.chooser:
            assert not peer.is_over() and peer.game_pointer == state.chooser - 1
            assert state.keys() == peer.get_legal_actions()
            state.apply(key := chance.choice(state.keys()))
            peer.step(key)
            assert values_of(state, "staked") == [player.in_chips for player in peer.players]
        for card in cards_in(state, 0, "board"):
            peer.public_card.rank = FACES[card]
        assert peer.is_over()
        unbeaten = [seat for seat, payoff in enumerate(peer.get_payoffs(), 1) if payoff >= 0]
        assert list(state.outcome.winners) == unbeaten
        assert list(state.outcome.payoffs) == [blinds * 2 for blinds in peer.get_payoffs()]


def _action(card):
    rank, suit = card.split(".")
    return RANKS.index(rank) * 4 + SUITS.index(suit)


def check_hearts(rules, game, games):
    for seed in range(games):
        state = rules.start(4, seed, trace=True)
        peer, chance = game.new_initial_state(), Random(seed)
        peer.apply_action(state.view(0)["game"]["seats"])
        hands = [cards_in(state, seat, "hand") for seat in (1, 2, 3, 4)]
        # With no passing, our game has already made its first plays, which were forced.
        moves = [each for each in state.take_events() if getattr(each, "zone", "") == "trick"]
        if len(moves) > 3:
            continue
        for move, card in zip(moves, cards_in(state, 0, "trick"), strict=True):
            hands[move.source_owner - 1].append(card)
        for cards in zip(*hands, strict=True):
            for card in cards:
                peer.apply_action(_action(card))
        while True:
            while len(forced := peer.legal_actions()) == 1:
                peer.apply_action(forced[0])
            if not state.chooser:
                break
            assert peer.current_player() == state.chooser - 1
            assert sorted(map(_action, state.keys())) == sorted(peer.legal_actions())
            state.apply(key := chance.choice(state.keys()))
            peer.apply_action(_action(key))
        assert peer.is_terminal()
        assert list(state.outcome.payoffs) == peer.returns()
