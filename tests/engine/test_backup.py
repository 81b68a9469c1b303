import base64
import json
import random
import textwrap
import zlib

import pytest

from games.engine import backup
from games.engine.saves import SaveFormat
from games.platform.host import LARGEST_IMPORT

SAVE = SaveFormat("sample", "Sample", 2)
DATA = {"version": 2, "stars": {f"level-{n}": n % 3 + 1 for n in range(40)}}
CODE = backup.as_code({"sample": DATA})
FILE = backup.as_file({"sample": DATA, "unplayed": {}})
WRAPPED = textwrap.wrap(CODE, 30)


def code_of(content):
    return f"POCKETARCADE1:{base64.b32encode(zlib.compress(content)).decode()}:END".encode()


AS_PASSED_ON = {
    "code": CODE.encode(),
    "file": FILE,
    "padded": f"  \t{CODE} \n\n".encode(),
    "wrapped by mail": "\r\n".join(WRAPPED).encode(),
    "quoted in a reply": "".join(f"> > {line}\n" for line in WRAPPED).encode(),
    "quoted-printable": "=\r\n".join(WRAPPED).encode(),
    "among other words": f"Hi Gran, here's my code: “{CODE}”.\n\nSent from my phone".encode(),
    "under a subject and a time": f"Subject: Pocket Arcade\n10:42 AM\n{CODE}".encode(),
    "after a preview of itself": f"{CODE[:40]}\n{CODE}".encode(),
    "saved as rich text": ("{\\rtf1\\ansi " + "\\\n".join(WRAPPED) + "}").encode(),
    "saved as a web page": f"<p>{'<br>'.join(WRAPPED)}</p>".encode(),
    "file under a subject": b"Pocket Arcade 1: my save\n" + FILE,
    "file quoted in a reply": textwrap.indent(FILE.decode(), "> ").encode() + b"Enjoy :-}",
    "invisible breaks": "\u200b\u00ad".join(WRAPPED).encode(),
    "lower case": CODE.lower().encode(),
    "code saved by Notepad": f"{CODE}\r\n".encode("utf-8-sig"),
    "file saved by Notepad": FILE.decode().replace("\n", "\r\n").encode("utf-8-sig"),
    "file saved as Unicode": FILE.decode().encode("utf-16"),
    "file pasted in a chat": b"Here you go:\n```json\n" + FILE + b"```\n",
    "file pasted from mail": FILE.decode().replace(" ", "\u00a0").encode(),
}


@pytest.mark.parametrize("form", AS_PASSED_ON)
def test_progress_as_people_pass_it_on_reads_like_the_original(form):
    assert backup.read(AS_PASSED_ON[form], [SAVE]) == {SAVE: DATA}


REFUSED = {
    "nothing": (b" \n", "empty"),
    "cut code": (CODE[:-30].encode(), "cut off"),
    "line missing": ("".join(WRAPPED[:2] + WRAPPED[3:]).encode(), "damaged"),
    "cut file": (FILE[:-40], "cut off"),
    "mangled mark": (b'{"pocket-arcade": "one"}', "damaged"),
    "prose": (b"Dear Gran", "not a Pocket Arcade"),
    "picture": (b"\x89PNG\r\n\x1a\n\x00\x00\xff", "not a Pocket Arcade"),
    "other JSON": (b'{"version": 1, "stars": 3}', "not a Pocket Arcade"),
    "newer code": (CODE.replace("ARCADE1", "ARCADE2").encode(), "newer"),
    "newer file": (b'{"pocket-arcade": 2}', "newer"),
    "newer save": (backup.as_file({"sample": {"version": 3}}), "newer"),
    "a game from the future": (backup.as_file({"sample": DATA, "chess": DATA}), "newer"),
    "no version": (backup.as_file({"sample": {"stars": 1}}), "Sample progress in that is damaged"),
    "no progress": (backup.as_file({}), "no progress"),
    "too large": (FILE + b" " * LARGEST_IMPORT, "larger than 256 KB"),
    "swells when unpacked": (code_of(b" " * 20_000_000), "larger than 256 KB"),
    "too deep": (b"[" * 100_000, "nested more than 16"),
    "too deep inside a code": (code_of(b'{"a":' * 17), "nested more than 16"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_anything_else_is_refused_with_its_reason(kind):
    content, reason = REFUSED[kind]
    with pytest.raises(backup.RefusedError, match=reason):
        backup.read(content, [SAVE])


def test_brackets_inside_strings_are_not_nesting():
    data = {"version": 1, "note": '\\"' + "[" * 99}
    assert backup.read(backup.as_file({"sample": data}), [SAVE]) == {SAVE: data}


def test_a_mangled_code_is_never_misread():
    dice, refused = random.Random(7), 0
    for _ in range(2000):
        content = bytearray(CODE.encode())
        start = dice.randrange(len(content))
        content[start : start + dice.randrange(4)] = dice.randbytes(dice.randrange(3))
        try:
            assert backup.read(bytes(content), [SAVE]) == {SAVE: DATA}
        except backup.RefusedError:
            refused += 1
    assert refused > 1000


def test_the_file_is_plain_json():
    assert json.loads(FILE) == {"pocket-arcade": 1, "saves": {"sample": DATA}}
