import json

import pytest

from games.engine import fields
from games.engine.saves import SaveFormat, Saves
from games.platform.host import StorageError

SAVE = SaveFormat("sample", "Sample", 2)


class Storage:
    def __init__(self, text=None):
        self.items = {} if text is None else {SAVE.key: text}
        self.blocked = self.full = False
        self.told = []

    def read(self, key):
        if self.blocked:
            raise StorageError("it is blocked")
        return self.items.get(key)

    def write(self, key, text):
        if self.blocked or self.full:
            raise StorageError("it is full")
        self.items[key] = text

    def open(self):
        return Saves(self, self.told.append)


def test_a_save_comes_back_with_its_version():
    storage = Storage()
    assert storage.open().load(SAVE) == {}
    storage.open().store(SAVE, {"stars": 3})
    assert json.loads(storage.items["pocket-arcade:sample"]) == {"stars": 3, "version": 2}
    assert storage.open().load(SAVE) == {"stars": 3, "version": 2}
    assert storage.told == []


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_without_storage_progress_lasts_the_visit_and_the_player_is_told_once(fault):
    storage = Storage()
    setattr(storage, fault, True)
    saves = storage.open()
    for stars in (1, 2, 3):
        saves.store(SAVE, {"stars": stars})
        saves.store(SAVE._replace(name="other"), {})
    assert saves.load(SAVE)["stars"] == 3
    assert storage.told == [f"Progress cannot be saved (it is {fault}). You can still play."]


def test_saving_resumes_when_there_is_room_again():
    storage = Storage()
    saves = storage.open()
    storage.full = True
    saves.store(SAVE, {"stars": 1})
    storage.full = False
    saves.store(SAVE, {"stars": 2})
    assert storage.open().load(SAVE)["stars"] == 2


@pytest.mark.parametrize(
    "text", ['{"version": 2, "sta', "", "[1]", "null", '{"stars": 3}', '{"version": true}', "[" * 100_000]
)
def test_an_unreadable_save_is_kept_aside_and_reported_once(text):
    storage = Storage(text)
    assert "stars" not in storage.open().load(SAVE)
    storage.open().store(SAVE, {"stars": 1})
    assert storage.items["pocket-arcade:sample:unreadable-1"] == text
    assert len(storage.told) == 1
    assert "could not be read" in storage.told[0]


def test_a_second_unreadable_save_does_not_replace_the_first():
    storage = Storage()
    for text in ("first", "second"):
        storage.items[SAVE.key] = text
        storage.open().load(SAVE)
    assert {"first", "second"} <= set(storage.items.values())


def test_an_unreadable_save_stays_put_when_there_is_no_room_for_a_copy():
    storage = Storage("garbled")
    storage.full = True
    storage.open().store(SAVE, {"stars": 1})
    assert storage.items == {SAVE.key: "garbled"}


def test_a_newer_save_is_never_overwritten_even_if_it_arrives_in_mid_play():
    storage = Storage()
    saves = storage.open()
    saves.store(SAVE, {"stars": 1})
    newer = storage.items[SAVE.key] = '{"version": 3, "galaxies": 9}'
    saves.store(SAVE, {"stars": 2})
    saves.store(SAVE, {"stars": 3})
    assert storage.items == {SAVE.key: newer}
    assert saves.load(SAVE)["stars"] == 3
    assert len(storage.told) == 1
    assert "newer version" in storage.told[0]


def test_two_tabs_are_merged_by_the_format():
    save = SAVE._replace(merge=lambda stored, changed: stored | changed)
    storage = Storage()
    first, second = storage.open(), storage.open()
    first.store(save, {"a": 1})
    second.store(save, {"b": 2})
    assert first.load(save) == {"a": 1, "b": 2, "version": 2}


@pytest.mark.parametrize("odd", [None, True, "2", 99, float("nan"), [[]], {"a": {}}])
def test_an_odd_field_gives_its_default(odd):
    assert fields.whole(odd, 0, 3, default=1) == 1
    assert fields.number(odd, 0, 3, default=1.5) == 1.5
    assert fields.choice(odd, {"a"}, default="a") == "a"
    assert fields.choices(odd, {"a"}) == []
