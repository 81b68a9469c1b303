"""Where each module and name of the first release is today."""

_ENGINE_FOLDERS = {
    "loop": ("arcade", "menu", "mirror", "visit"),
    "input": ("feedback", "focus", "gamepad", "gestures", "picking", "player_input", "pointers"),
    "paint": ("painter", "stamps"),
    "storage": ("json_text",),
}

MOVED_MODULES = {
    f"games.engine.{module}": f"games.engine.{folder}.{module}"
    for folder, modules in _ENGINE_FOLDERS.items()
    for module in modules
}

# By module, which may be gone altogether: each name's module, and after a colon its new name, if it has one.
MOVED_NAMES = {
    "games.candy_manor.plan": dict.fromkeys(("ROOM", "SILL", "WALL_LINE"), "games.released.parlour"),
    "games.candy_manor.room": {"WINDOWSILL": "games.released.parlour"},
    "games.candy_manor.art.things": dict.fromkeys(("Art", "ART"), "games.released.thing_art"),
    "games.candy_manor.manor": {"Manor": "games.candy_manor.manor:Renovation"},
    "games.candy_manor.save": {"SAVE": "games.candy_manor.save_format"},
    "games.candy_manor.places": {"places": "games.released.parlour"},
    "games.candy_manor.screens.arranging": {
        "Arranging": "games.released.arranging",
        "describe": "games.candy_manor.places",
    },
    "games.candy_manor.screens.inspector": {"Inspector": "games.released.inspector"},
    "games.candy_manor.screens.tray": {"Tray": "games.released.tray"},
    "games.candy_manor.screens.camera": {"Camera": "games.released.candy_manor:RoomCamera"},
    "games.candy_manor.screens.furnishing": {"Motion": "games.released.candy_manor"},
    "games.candy_manor.screens.layout": {
        "Layout": "games.released.candy_manor:RoomLayout",
        "lay_out": "games.released.candy_manor",
    },
    "games.candy_manor.screens.lighting": dict.fromkeys(
        ("Lighting", "Tinted", "tinted"), "games.released.candy_manor"
    ),
    "games.candy_manor.screens.memo": {"Memo": "games.released.candy_manor"},
    "games.candy_manor.screens.play": {"Play": "games.released.candy_manor:FirstRoomPlay"},
    "games.brain_twist.books": {"Level": "games.brain_twist.books:BookLevel"},
    "games.brain_twist.kit.puzzle": {
        "Decoy": "games.brain_twist.kit.state",
        "Event": "games.brain_twist.kit.state:Cue",
    },
    "games.candy_manor.screens.postcard": {"Postcard": "games.released.candy_manor"},
    "games.engine.messages": {"Toast": "games.engine.loop.toast", "Notices": "games.engine.loop.notices"},
    "games.engine.still": {"veiled_still": "games.released.retired"},
    "games.hub.screen": dict.fromkeys(("INK", "SOFT_INK", "NAME", "TITLE", "SMALL"), "games.hub.style"),
    "games.index_realm.art.scenes": {"Scene": "games.index_realm.art.scenes:Tableau"},
    "games.index_realm.climb": {"VOID_DEPTH": "games.index_realm.expedition"},
    "games.index_realm.level": dict.fromkeys(("CRYSTAL_REACH", "VAULT_REACH"), "games.index_realm.layout"),
    "games.index_realm.workshop": {"Happening": "games.index_realm.events"},
    "games.index_realm.powers": {"logarithm": "games.index_realm.algebra.factors"},
    "games.index_realm.screens.actors": {
        **dict.fromkeys(("Actors", "Moment"), "games.released.index_realm"),
        **dict.fromkeys(("DOOR_WIDTH", "DOOR_HEIGHT", "pale"), "games.index_realm.screens.signs"),
        "DOOR_SECONDS": "games.index_realm.screens.figure",
    },
    "games.index_realm.screens.camera": {
        "Camera": "games.released.index_realm:LensFollower",
        "Lens": "games.released.index_realm",
        **dict.fromkeys(
            ("UNITS_PER_ART_PIXEL", "ON_ITS_BASE", "BY_ITS_CORNER"), "games.index_realm.screens.framing"
        ),
    },
    "games.index_realm.screens.page": {
        "Page": "games.index_realm.screens.realm_page:RealmPage",
        **dict.fromkeys(("GAP", "below_tabs", "law_tabs"), "games.index_realm.screens.realm_page"),
    },
    "games.index_realm.screens.scenery": dict.fromkeys(
        ("backdrop", "platforms"), "games.released.index_realm"
    ),
    "games.platform.host": {"current_host": "games.platform.current"},
    "web.runtime.workshop": {"Workshop": "web.runtime.workshop:BuildFolder"},
}
