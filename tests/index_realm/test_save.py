import json
from pathlib import Path

import pytest

from games.index_realm.entry import GAME
from games.index_realm.save import SAVE


def test_a_version_1_save_opens(play):
    player = play("index-realm")
    player.install({SAVE.name: json.loads(Path(__file__).with_name("save-v1.json").read_text())})
    doors = {"Chapter 1-1, best 600, no wasted fusion", "Chapter 1-2, best 550", "Chapter 1-3, next"}
    assert doors <= set(player.names())


def test_a_merge_keeps_the_better_of_everything():
    mine = {"chapters": {"1-1": {"best": 600}, "1-2": {"best": 500, "flawless": True}}, "laws": ["product"]}
    theirs = {"chapters": {"1-2": {"best": 550}, "9-9": {"best": 1}}, "laws": ["root"]}
    assert SAVE.merge(mine, theirs) == SAVE.merge(theirs, mine)
    assert SAVE.merge(mine, theirs) == {
        "chapters": {
            "1-1": {"best": 600, "flawless": False},
            "1-2": {"best": 550, "flawless": True},
            "9-9": {"best": 1, "flawless": False},
        },
        "laws": ["product", "root"],
    }


@pytest.mark.parametrize("odd", [None, -1, 1e99, "x", [[]], {"best": {}}])
def test_a_bad_field_costs_only_itself(odd):
    data = {"chapters": {"1-1": {"best": odd, "flawless": True}, "1-2": {"best": 550}, "x": odd}, "laws": odd}
    merged = SAVE.merge({"chapters": odd}, data)
    assert merged["chapters"]["1-1"] == {"best": 0, "flawless": True}
    assert merged["chapters"]["1-2"]["best"] == 550
    assert GAME.progress(data).words.startswith("2 of ")
