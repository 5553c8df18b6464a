"""Saved games."""

import dataclasses
import errno
import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cotillion_widget import Game, Position, RecordError, Rules
from cotillion_widget.records import document
from cotillion_widget.records import record as format_1
from tests.games import any_rules, branching_game, seeds, whole

RECORDS = Path(__file__).parent
SAMPLE = RECORDS / "format-1-royal-cotillion.json"
# Seed, the lengths of the lines, step and score. These files must open in every release.
RELEASED = {
    "royal-cotillion": (1, [132, 55, 65, 35], 62, 44),
    "contradance": (85, [227, 55, 65, 35], 62, 26),
    "odd-and-even": (22, [251, 55, 65, 35], 62, 14),
    "captive-queens": (3, [162, 55, 65, 35], 62, 13),
    "sixes-and-sevens": (8, [191, 55, 65, 35], 62, 29),
}


@pytest.mark.parametrize("name", RELEASED)
def test_released_records_open_whole(name):
    game = Game.load(RECORDS / f"format-1-{name}.json")
    assert (game.seed, list(map(len, game.lines)), game.step, game.score) == RELEASED[name]
    assert (game.line, game.positions[0]) == (2, Game(name, game.seed).position)
    game.switch(0)
    assert game.status == "won"


@given(any_rules, seeds, st.randoms(use_true_random=True))
def test_a_branching_history_survives_the_round_trip(rules, seed, rng):
    game = branching_game(rules, seed, rng)
    loaded = Game.from_json(game.to_json())
    assert whole(loaded) == whole(game)
    for line in game.lines:  # Repeating moves joins the same lines in both.
        for either in (game, loaded):
            either.goto(0)
            either.play(line[:8])
        assert loaded.line == game.line


def test_a_record_needs_neither_the_shuffle_nor_the_catalogue():
    game = Game("contradance", 1, name="Café \U0001f0a1")
    game.draw(88)
    game.redeal()
    puzzle = Game.from_position(game.position)
    assert whole(Game.from_json(puzzle.to_json())) == whole(puzzle)
    relabelled = json.loads(game.to_json()) | {"seed": 2}
    assert Game.from_json(json.dumps(relabelled)).position == game.position


def test_shared_beginnings_are_stored_once():
    game = Game(seed=1)
    game.play("3S 3C")
    game.undo()
    game.draw()
    lines = [{"moves": "t1>f1 r2>f3"}, {"from": 0, "after": 1, "moves": "draw"}]
    assert json.loads(game.to_json())["lines"] == lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_as_an_editor_saves_it(encoding, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    text = json.dumps(json.loads(SAMPLE.read_bytes()), indent="\t", sort_keys=True)
    (tmp_path / "mon jeu é.json").write_text(text, encoding, newline="\r\n")
    game = Game.load("~/mon jeu é.json")
    assert whole(game) == whole(Game.load(SAMPLE)) == whole(Game.from_json("\ufeff" + text))
    game.save("~/mon jeu é.json")
    saved = json.loads((tmp_path / "mon jeu é.json").read_bytes())
    assert saved == json.loads(SAMPLE.read_bytes()) | {"id": Game.load(SAMPLE).id}


def edited(old, new):
    assert old in SAMPLE.read_text("utf-8")
    return SAMPLE.read_text("utf-8").replace(old, new, 1)


BAD = {
    "truncated": SAMPLE.read_text("utf-8")[:900],
    "not JSON": "",
    "not UTF-8": '{"name": "Café"}'.encode("cp1252"),
    "must be an object": "[]",
    "'format' is missing": '{"cells": []}',
    "'format' must be a whole number": edited('"format": 1', '"format": true'),
    "newer format": edited('"format": 1', '"format": 99'),
    "appears twice": edited('"format": 1', '"format": 1, "format": 1'),
    "In 'rules': It lacks 'spaces'": edited('"spaces"', '"places"'),
    "Missing: 3S. Surplus: 4S": edited('"t1": "3S"', '"t1": "4S"'),
    r"Move 2 of lines\[0\], 't1>f2', is illegal": edited("r2>f3 t1>f1", "r2>f3 t1>f2"),
    r"Move 1 of lines\[0\], 'banana'": edited("r2>f3", "banana"),
    "does not branch": edited('"after": ', '"after": 900'),
    "'line' must be a whole number from 0 to 3": edited('"line": 2', '"line": 4'),
    "nested too deeply": "[" * 1_000_000,
    "limit of 10 MB": " " * 10_000_001,
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_cause(cause, tmp_path):
    path = tmp_path / "bad.json"
    path.write_bytes(BAD[cause] if isinstance(BAD[cause], bytes) else BAD[cause].encode())
    with pytest.raises(RecordError, match=rf"bad\.json.*{cause}"):
        Game.load(path)


def places(value):
    """Every container in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutant(rng):
    record = json.loads(SAMPLE.read_bytes())
    holder, key = rng.choice(list(places(record)))
    junk = [None, True, -1, 0, 1, 3, 10**40, 1.5, float("nan"), "", "draw", "\ud800", "x" * 999]
    kind = rng.randrange(5)
    if kind == 0:
        del holder[key]
    elif kind == 1 and isinstance(holder, dict):
        holder[rng.choice(["cls", "self", "rules", "f9", "", "\ud800"])] = rng.choice(junk)
    elif kind < 4:
        holder[key] = rng.choice([*junk, [], {}, [rng.choice(junk)], {"moves": []}])
    data = bytearray(json.dumps(record).encode())
    if kind == 4:
        at = rng.randrange(len(data))
        data[at : at + rng.randrange(4)] = rng.choice([rng.randbytes(1), b"", b"9" * 5000, b" "])
    return bytes(data)


def test_a_mutated_record_opens_as_a_sound_game_or_raises_record_error():
    rng, refused = random.Random(0), 0
    for _ in range(2000):
        try:
            game = Game.from_json(mutant(rng))
        except RecordError:
            refused += 1
        else:
            assert whole(Game.from_json(game.to_json())) == whole(game)
    assert 1000 < refused < 2000


def test_a_history_too_large_to_load_is_refused_at_saving(tmp_path, monkeypatch):
    game, path = Game.load(SAMPLE), tmp_path / "game.json"
    monkeypatch.setattr(document, "MAX_BYTES", len(game.to_json()) - 1)
    with pytest.raises(RecordError, match="prune"):
        game.save(path)
    assert not path.exists()
    game.prune()
    game.save(path)


def test_a_full_disk_leaves_the_previous_file_and_no_litter(tmp_path, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "game.json"
    Game(seed=1).save(path)
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(OSError, match=r"No space.*game\.json"):
        Game(seed=2).save(path)
    assert (Game.load(path).seed, list(tmp_path.iterdir())) == (1, [path])


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file size limit to be killed by.")
def test_a_process_killed_halfway_through_saving_leaves_the_previous_file(tmp_path):
    path = tmp_path / "game.json"
    Game(seed=1).save(path)
    script = """
import resource, signal, sys
from cotillion_widget import Game
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
Game(seed=2).save(sys.argv[1])
"""
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == -signal.SIGXFSZ
    assert [draft.stat().st_size for draft in tmp_path.glob(".*")] == [500]
    assert Game.load(path).seed == 1
    Game(seed=3).save(path)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="Links and modes differ on Windows.")
def test_saving_keeps_a_link_and_a_private_mode(tmp_path):
    path, link = tmp_path / "game.json", tmp_path / "link.json"
    path.touch(0o600)
    link.symlink_to(path)
    Game(seed=2).save(link)
    assert (Game.load(path).seed, link.is_symlink(), path.stat().st_mode & 0o777) == (
        2,
        True,
        0o600,
    )


def test_a_read_only_file_is_not_overwritten(tmp_path):
    path = tmp_path / "game.json"
    Game(seed=1).save(path)
    path.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        Game(seed=2).save(path)
    assert Game.load(path).seed == 1


def test_saving_waits_for_a_program_that_has_the_file_open(tmp_path, monkeypatch):
    Game(seed=1).save(path := tmp_path / "game.json")
    with path.open() as reader:
        monkeypatch.setattr(time, "sleep", lambda _: reader.close())
        Game(seed=2).save(path)
    assert Game.load(path).seed == 2


def test_a_file_that_stays_open_is_named_as_the_cause(tmp_path, monkeypatch):
    Game(seed=1).save(path := tmp_path / "game.json")
    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", Mock(side_effect=PermissionError(errno.EACCES, "")))
    with path.open(), pytest.raises(PermissionError, match=r"another program.*game\.json"):
        Game(seed=2).save(path)
    assert (Game.load(path).seed, list(tmp_path.iterdir())) == (1, [path])


def test_a_position_gives_its_piles_and_its_picture(tmp_path):
    position = Game.load(SAMPLE).position
    assert Position.from_piles(position.rules, position.to_piles()) == position
    position.save_svg(tmp_path / "puzzle.svg")
    assert "Royal Cotillion" in ElementTree.parse(tmp_path / "puzzle.svg").getroot()[0].text


def test_format_1_keeps_its_ten_fields_when_rules_gains_one(monkeypatch):
    grown = dataclasses.make_dataclass(
        "Rules", [("columns", int, 0)], bases=(Rules,), frozen=True, kw_only=True
    )
    monkeypatch.setattr(format_1, "Rules", grown)
    game = Game.load(SAMPLE)
    assert "columns" in vars(game.rules)
    assert json.loads(game.to_json())["rules"] == json.loads(SAMPLE.read_text("utf-8"))["rules"]
