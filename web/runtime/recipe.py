"""What goes into the self-hosted runtime. A change to any value here gives it a new place in the cache."""

import hashlib
from typing import NamedTuple

# Raise this when the build's steps change what they produce.
REVISION = 1

# This Pyodide is this CPython built by this Emscripten: the three move together.
PYODIDE = "0.29.5"
PYTHON = "3.13"
EMSCRIPTEN = "4.0.9"
PYGAME = "2.5.7"
BUILD_TOOLS = ("cython==3.3.2", "unearth==0.19.0")
DEBIAN_PACKAGES = ("libsdl2", "libsdl2-image", "libsdl2-mixer", "libsdl2-ttf", "freetype")

# Pyodide can only load a library that unwinds the stack as it does.
ABI_FLAGS = ("-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
COMPILE_FLAGS = ("-O2", "-w", "-Wno-incompatible-function-pointer-types")
# -O1 skips wasm-opt: conda-forge pairs this Emscripten with a Binaryen too old for it.
LINK_FLAGS = ("-O1", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base", "-sWASM_BIGINT")
CYTHON_MODULES = ("audio", "mixer", "sdl2", "video")


class Library(NamedTuple):
    """C code in the build folder. Paths are globs, and lists of them are separated by white space."""

    folder: str
    sources: str
    skipped: str = ""
    headers: str = ""
    flags: str = ""


_PYGAME_VERSION_FLAGS = " ".join(
    f"-DPG_{part}_VERSION={number}"
    for part, number in zip(("MAJOR", "MINOR", "PATCH"), PYGAME.split("."), strict=True)
)

LIBRARIES = (
    # In a static build base.c includes the rest of pygame's modules.
    Library(
        "sources/pygame_ce-*/src_c",
        "base.c bitmask.c rotozoom.c SDL_gfx/SDL_gfxPrimitives.c cython/pygame/_sdl2/*.c",
        headers=". include",
        flags=f'-DBUILD_STATIC=1 -DPG_VERSION_TAG="" {_PYGAME_VERSION_FLAGS}',
    ),
    Library(
        "sources/SDL2-*/src",
        """*.c */*.c */emscripten/*.c audio/disk/*.c audio/dsp/*.c audio/dummy/*.c haptic/dummy/*.c
        loadso/dlopen/*.c render/opengles2/*.c render/software/*.c sensor/dummy/*.c thread/generic/*.c
        timer/unix/*.c video/dummy/*.c video/yuv2rgb/yuv_rgb.c video/yuv2rgb/yuv_rgb_std.c""",
        skipped="test/*.c libm/*.c",
        flags="-fwrapv-pointer",
    ),
    Library(
        "sources/SDL2_image-*",
        "IMG*.c src/IMG*.c",
        skipped="IMG_xxx.c src/IMG_xxx.c",
        flags="-DUSE_STBIMAGE -DLOAD_PNG -DLOAD_SVG",
    ),
    Library("sources/SDL2_mixer-*/src", "*.c codecs/*.c", headers=". codecs", flags="-DMUSIC_WAV"),
    Library("sources/SDL2_ttf-*", "SDL_ttf.c"),
    Library(
        "sources/freetype-*/src",
        """base/ftbase.c base/ftbbox.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c
        base/ftmm.c base/ftstroke.c base/ftsynth.c base/ftsystem.c autofit/autofit.c bdf/bdf.c
        cache/ftcache.c cff/cff.c cid/type1cid.c gzip/ftgzip.c lzw/ftlzw.c pcf/pcf.c pfr/pfr.c psaux/psaux.c
        pshinter/pshinter.c psnames/psnames.c raster/raster.c sdf/sdf.c sfnt/sfnt.c smooth/smooth.c
        svg/svg.c truetype/truetype.c type1/type1.c type42/type42.c winfonts/winfnt.c""",
        flags="-DFT2_BUILD_LIBRARY",
    ),
    # SDL needs this table of key codes, which Pyodide does not export.
    Library("tools/lib/emscripten-*/system/lib/html5", "dom_pk_codes.c"),
)

# Where the libraries find each other's headers.
SHARED_HEADERS = """python-headers sources/SDL2-*/include sources/SDL2_image-* sources/SDL2_image-*/include
    sources/SDL2_mixer-*/include sources/SDL2_ttf-* sources/freetype-*/include"""


def fingerprint() -> str:
    values = [value for name, value in globals().items() if name.isupper()]
    digest = hashlib.sha256(repr(values).encode()).hexdigest()[:10]
    return f"pyodide-{PYODIDE}-pygame-{PYGAME}-{digest}"
