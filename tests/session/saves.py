"""What the tests of saving share."""

from pathlib import Path

from cotillion_widget import CardTable

RECORDS = Path(__file__).parents[1] / "records"


def files(path):
    return {file: file.read_bytes() for file in path.parent.rglob("*") if file.is_file()}


def seeds(table):
    return [game.seed for game in table.games]


def played(path, *seeds):
    table = CardTable(seed=seeds[0], autosave=path)
    for seed in seeds:
        if seed != table.seed:
            table.new_game(seed=seed)
        table.draw(seed)
    table.close()
