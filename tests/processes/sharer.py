"""A script for test_sharing.py: it plays, opens and saves on one path until it is killed.

It prints each line of play once a call that promises it to be on disk has returned.
"""

import random
import sys
import warnings

from cotillion_widget import CardTable, Game

warnings.simplefilter("error")
rng = random.Random(sys.argv[1])


def play(game):
    game.goto(rng.randrange(len(game.moves) + 1))
    for _ in range(rng.randrange(1, 6)):
        game.play(game.legal_moves and rng.choice(game.legal_moves))
    return game


while True:
    if rng.random() < 0.3:
        games = [
            play(Game.load("game.json") if rng.random() < 0.7 else Game(seed=rng.randrange(9)))
        ]
        games[0].save("game.json")
    else:
        table = CardTable(seed=rng.choice([None, 1, 1, 2]), autosave="game.json")
        games = [play(table.game)]
        if rng.random() < 0.3:
            table.new_game(rng.choice(table.games) if rng.random() < 0.5 else None)
            games.append(play(table.game))
        table.close()
    sys.stdout.write("".join(f"{game.seed} {' '.join(game.moves)}\n" for game in games))
    sys.stdout.flush()
