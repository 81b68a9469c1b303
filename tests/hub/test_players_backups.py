"""Backups of one player and of all, and whom an import goes to."""

import json

import pytest

from games.engine import backup
from games.engine.backup import as_file
from games.engine.saves import RETRY_SECONDS
from games.hub.players.editor import FULL
from tests.audit import audit
from tests.headless import SMALL_PHONE, HeadlessPlayer
from tests.household import NAMES, add, faces, key_of, open_players, roster, stored
from tests.hub.test_moving import (
    NIGHT,
    STAR,
    SUNSET,
    code_on_offer,
    offer,
    open_dialog,
    saved_file,
    unknown_ids,
)
from tests.hub.test_players import failing, solve_a_puzzle
from tests.test_released_saves import FIRST, assert_whole

ONE_STAR = STAR["brain-twist"]
ANOTHER_STAR = {"version": 1, "stars": {"thirsty": 1}}
HOMEWORK = {"version": 1, "text": "2^3"}
FAMILY = roster("Ann", "Sam", "Cy", deleted=["Dee"]) | {
    "brain-twist": ONE_STAR,
    key_of(1, "brain-twist"): ANOTHER_STAR,
    key_of(1, "homework-draft"): HOMEWORK,
    key_of(1, "settings"): {"music": False},
    key_of(3, "candy-manor"): NIGHT,
}


@pytest.fixture
def device(tmp_path):
    """Each has storage of its own, and the first player is playing."""
    players = []

    def device(saves=None):
        players.append(player := HeadlessPlayer(tmp_path / str(len(players)), fps=15))
        player.install(saves or {})
        return player

    yield device
    for player in players:
        player.close()


def everyones(player):
    open_dialog(player)
    player.tap("Whose: mine")
    return saved_file(player)


def saves_of(player, name):
    """By the save's name."""
    (id,) = (id for id, entry in player.saved("players")["players"].items() if entry["name"] == name)
    prefix = "pocket-arcade:" + f"player:{id}:" * (id != "first")
    own = {key.removeprefix(prefix): data for key, data in stored(player).items() if key.startswith(prefix)}
    return {save: data for save, data in own.items() if not save.startswith("player")}


def stars_of(player, name):
    return set(saves_of(player, name).get("brain-twist", {}).get("stars", ()))


def test_one_players_backup_holds_only_theirs_and_is_named_after_them(device):
    player = device(FAMILY | roster("../<b>Zoë=1+1", "Sam", "Cy", "Dee"))
    open_dialog(player)
    player.tap("Save a file")
    (file,) = (player.folder / "downloads").iterdir()
    assert file.name == "pocket-arcade-progress-b-zoë-1-1.json"
    content = json.loads(file.read_bytes())
    assert (content["player"]["name"], content["saves"]) == ("../<b>Zoë=1+1", STAR)


@pytest.mark.parametrize("export", [saved_file, code_on_offer])
def test_everyone_is_restored_on_an_empty_device_and_only_once(device, export):
    home, new = device(FAMILY), device()
    everyones(home)
    content = export(home)
    assert offer(new, content) == "Ann, Sam and Cy have joined."
    assert new.saved("brain-twist")["stars"] == ONE_STAR["stars"]
    sams = saves_of(new, "Sam")
    assert stars_of(new, "Sam") == {"thirsty"}
    assert (sams["homework-draft"]["text"], sams["settings"]["music"]) == (HOMEWORK["text"], False)
    assert saves_of(new, "Cy") == {}
    before = stored(new)
    assert offer(new, content) == "Nothing new for Ann, Sam and Cy."
    assert stored(new)["pocket-arcade:players"] == before["pocket-arcade:players"]


def test_a_file_whose_keys_have_been_sorted_keeps_the_first_player_first(device):
    content, new = json.dumps(json.loads(everyones(device(FAMILY))), sort_keys=True), device()
    assert offer(new, content.encode()) == "Ann, Sam and Cy have joined."
    assert new.saved("brain-twist")["stars"] == ONE_STAR["stars"]


def test_players_are_known_again_though_renamed_or_deleted(device):
    content = everyones(device(FAMILY))
    player = device(roster("Anna", "Samuel", deleted=["Cy"]) | {"brain-twist": ANOTHER_STAR})
    assert offer(player, content) == "Cy has joined. Progress imported for Anna and Samuel."
    assert (stars_of(player, "Anna"), stars_of(player, "Samuel")) == (
        {"different_one", "thirsty"},
        {"thirsty"},
    )


def test_on_a_used_device_a_namesake_is_asked_about_and_strangers_join(device):
    content = everyones(device(FAMILY))
    player = device({"players": {"players": {"first": {"name": "sam"}}}, "brain-twist": ONE_STAR})
    before = stored(player)
    assert offer(player, content) == "This progress was saved by Sam. Choose whom to add it to."
    player.signal("back")
    assert player.sees("Nothing has changed.")
    assert stored(player) == before
    offer(player, content)
    assert player.sees("Likely: sam")
    player.tap("sam")
    assert player.announced()[-1] == "Ann and Cy have joined. Progress imported for sam."
    assert stars_of(player, "sam") == {"different_one", "thirsty"}


def test_two_players_rooms_given_to_one_player_are_both_kept(device):
    heading = {"players": {"a": {"name": "Ivy"}, "b": {"name": "Jo"}}}
    player = device(roster(*NAMES))
    offer(player, as_file({"a:candy-manor": NIGHT, "b:candy-manor": SUNSET}, heading=heading))
    player.activate("Sam")
    player.activate("Sam")
    assert "Progress imported for Sam." in player.announced()[-1]
    manor = player.saved(key_of(1, "candy-manor"))
    assert [each["room"]["time"] for each in (manor, *manor["album"])] == ["night", "sunset"]


def test_those_for_whom_there_is_no_room_can_be_left_out(device):
    content = everyones(device(FAMILY))
    entries = {f"b{place:07x}": {"name": f"Kid {place}"} for place in range(6)} | {"first": {"name": "Kid"}}
    player = device({"players": {"players": entries}})
    offer(player, content)
    player.activate("A new player")
    assert player.sees(FULL)
    for name in ("Leave this one out", "Leave this one out"):
        player.tap(name)
    assert player.announced()[-1] == "Ann has joined. Left out: Sam and Cy."


@pytest.mark.parametrize("name", ["backup.json", "backup-code.txt"])
def test_a_released_backup_asks_whose_it_is_and_opens_whole(device, name):
    player = device(FAMILY)
    before = saves_of(player, "Ann")
    offer(player, (FIRST / name).read_bytes())
    player.tap("Cy")
    assert player.announced()[-1].endswith("Candy Manor and Index Realm. It went to Cy.")
    assert saves_of(player, "Ann") == before
    player.tap("Done")
    open_players(player)
    player.tap("Cy")
    player.saved = saves_of(player, "Cy").get
    assert_whole(player, was_reset=False)


def test_a_sole_player_can_give_a_contested_backup_to_a_new_player(device):
    player = device({"candy-manor": NIGHT})
    offer(player, as_file(STAR | {"candy-manor": SUNSET}))
    player.tap("Give it to a new player")
    assert player.announced()[-1] == "Player 2 has joined. Progress imported for BRAIN TWIST and Candy Manor."
    assert (player.saved("candy-manor"), player.saved("brain-twist")) == (NIGHT, None)


@pytest.mark.parametrize("own", [{}, {"brain-twist": ANOTHER_STAR, "candy-manor": {"done": ["gear"]}}])
def test_a_sole_player_can_pass_on_a_backup_with_no_name_from_its_confirmation(play, own):
    player, other_tab = play(fps=15), play(fps=15)
    player.install(own)
    other_tab.wait()
    before = player.names()
    offer(player, (FIRST / "backup.json").read_bytes())
    other_tab.wait()
    assert any(name.endswith("Whose is it? It is yours for now.") for name in player.names())
    player.tap("Give it to a new player")
    assert player.announced()[-1].startswith("Player 2 has joined. Progress imported for BRAIN TWIST, Candy")
    assert not player.sees("Give it to a new player")
    player.tap("Done")
    other_tab.wait()
    for each in (player, other_tab):
        assert [name for name in each.names() if not name.startswith("Players")] == before
    player.reload()
    assert set(before) < set(player.names())
    open_players(player)
    player.tap("Player 2")
    player.saved = {
        key.rpartition(":")[2]: data for key, data in stored(player).items() if ":player:" in key
    }.get
    assert_whole(player, was_reset=False)


def test_passing_a_backup_on_takes_nothing_that_another_tab_has_won_since(play):
    first, second = play(fps=15), play(fps=15)
    offer(first, as_file({"brain-twist": ANOTHER_STAR}))
    solve_a_puzzle(second)
    first.tap("Give it to a new player")
    assert first.announced()[-1].endswith("It stays in your BRAIN TWIST too, which has changed since.")
    assert set(first.saved("brain-twist")["stars"]) == {"thirsty", "different_one"}


def draft(text):
    return {"version": 1, "text": text}


@pytest.mark.parametrize(
    ("second", "kept", "said"),
    [
        ("5^2", "2^3\n\n5^2", "Two homework drafts were joined."),
        ("5" * 12_000, "2^3", "A second homework draft did not fit. Keep your copy."),
    ],
    ids=["short", "long"],
)
def test_a_second_draft_is_joined_to_the_first_or_else_reported(device, second, kept, said):
    player = device()
    codes = (backup.as_code({"homework-draft": draft(text)}) for text in ("2^3", second))
    assert said in offer(player, " ".join(codes).encode())
    assert player.saved("homework-draft")["text"] == kept

    heading = {"players": {"a": {"name": "Ivy"}, "b": {"name": "Jo"}}}
    content = as_file({"a:homework-draft": draft("2^3"), "b:homework-draft": draft(second)}, heading=heading)
    for own, answers in (("", ()), ("7^2", ("Replace it", "Replace it"))):
        player = device(roster(*NAMES) | {"homework-draft": draft(own)})
        offer(player, content)
        for name in ("Ann", "Ann", *answers):
            player.activate(name)
        assert player.announced()[-1] == f"Progress imported for Ann. {said}"
        assert player.saved("homework-draft")["text"] == kept


def test_a_refused_draft_is_not_said_to_be_here_already(device):
    player = device({"homework-draft": HOMEWORK})
    offer(player, as_file({"homework-draft": draft("5^2")}))
    player.tap("Keep mine")
    assert player.announced()[-1] == "You kept your own draft."
    assert player.saved("homework-draft")["text"] == HOMEWORK["text"]


def test_a_sole_player_is_asked_only_about_somebody_elses_backup(device):
    home, player = device(FAMILY), device({"brain-twist": ANOTHER_STAR})
    open_dialog(home)
    content = saved_file(home)
    offer(player, content)
    player.tap("A new player")
    assert player.announced()[-1] == "Ann has joined. Progress imported for BRAIN TWIST."
    assert player.saved("brain-twist") == ANOTHER_STAR
    assert offer(device(roster("Anna")), content) == "Progress imported for BRAIN TWIST."


def test_an_import_that_cannot_be_stored_says_so_and_is_written_later(device):
    content, player = everyones(device(FAMILY)), device()
    with failing(player):
        said = offer(player, content)
    assert said.endswith("it cannot all be saved here. Keep your copy.")
    player.wait(2 * RETRY_SECONDS)
    assert stars_of(player, "Sam") == {"thirsty"}


def test_the_last_place_taken_while_a_question_is_open_is_not_taken_twice(play):
    first, second = play(fps=15), play(fps=15)
    first.install(roster(*NAMES[:7]) | {"candy-manor": NIGHT})
    heading = {"players": {"a": {"name": "Ann", "mark": "a0000000"}, "b": {"name": "Ivy"}}}
    offer(first, as_file({"a:candy-manor": SUNSET}, heading=heading))
    second.reload()
    open_players(second)
    add(second, "Hal")
    first.wait()
    first.tap("Keep mine")
    assert first.sees("This progress was saved by Ivy.")
    assert faces(first) == list(NAMES)


def test_eight_full_players_leave_in_parts_that_import_in_any_order(device):
    saves = {key_of(place, "brain-twist"): unknown_ids(70, place) for place in range(8)}
    home, new = device(roster(*NAMES) | saves), device()
    parts = [everyones(home)]
    while not home.sees(f"Part {len(parts)} of {len(parts)}"):
        home.tap(f"Part {len(parts)} of")
        parts.append(code_on_offer(home))
    assert len(parts) > 2
    for part in reversed(parts):
        assert offer(new, part).endswith("import every part.")
    assert [stars_of(new, name) for name in NAMES] == [set(save["stars"]) for save in saves.values()]


@pytest.mark.parametrize(
    ("heading", "saves", "reason"),
    [
        ({"players": dict.fromkeys(map(str, range(1000)), 0)}, {}, "lists 1,000 players"),
        ({"players": {"a": {}}}, {"a:chess": ONE_STAR}, "newer"),
        ({"players": {"a": {}}}, {"a:brain-twist": {"stars": 3}}, "BRAIN TWIST progress in that is damaged"),
        ({"players": ["Ann"]}, {}, "no progress"),
    ],
)
def test_a_bad_list_of_players_is_refused(device, heading, saves, reason):
    player = device()
    assert reason in offer(player, backup.as_file(saves, heading=heading))
    assert stored(player) == {}


def test_junk_names_and_faces_in_a_backup_take_their_defaults(device):
    player = device()
    junk = {
        "a": {"name": 7, "face": "<svg>", "mark": "../x"},
        "b": {"name": "\ud800\n" + "long" * 9999},
        "c": None,
    }
    offer(
        player, as_file({"a:brain-twist": ONE_STAR, "b:brain-twist": ANOTHER_STAR}, heading={"players": junk})
    )
    while player.sees("Whose is it?"):
        player.activate("A new player")
    player.tap("Done")
    open_players(player)
    assert faces(player) == ["Player 1", "long" * 5, "Player 3"]


@pytest.mark.parametrize("size", [SMALL_PHONE, (640, 280)], ids=str)
def test_the_longest_account_and_the_longest_question_fit(device, size):
    larger = {"settings": {"larger_text": True}}
    everyone = {"players": {name: {"name": f"{name} Featherstonehaugh"} for name in NAMES}}
    for saves, content in (
        (larger, as_file({}, heading=everyone)),
        (larger, (FIRST / "backup-after-reset.json").read_bytes()),
        (larger | {"candy-manor": NIGHT}, as_file({"candy-manor": SUNSET})),
    ):
        player = device(saves)
        player.resize(*size)
        offer(player, content)
        player.wait(0.5)
        audit(player)


@pytest.mark.parametrize(("count", "whom"), [(2, "both players"), (3, "all 3 players")])
def test_it_says_whom_a_backup_will_hold(device, count, whom):
    player = device(roster(*NAMES[:count]))
    open_dialog(player)
    assert player.sees("A file or code will hold only Ann.")
    player.tap("Whose: mine")
    assert player.sees(f"A file or code will hold {whom}.")
