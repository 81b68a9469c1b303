"""What lets a site be installed, played offline and shown in a link: manifest, icons, worker and preview."""

import html
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from web.digest import digest
from web.folder import PAGE
from web.icons import icon, maskable_icon
from web.template import DESCRIPTION

# shell/offline.js registers it by this name.
WORKER = "pocket-arcade-worker.js"
MANIFEST = "manifest.json"
PREVIEW = "preview.jpg"
_HERE = Path(__file__).parent
_BACKDROP = "#f4efff"
_MASKABLE = "icon-maskable.png"
_ICONS = (("icon-192.png", 192, "any"), ("icon-512.png", 512, "any"), (_MASKABLE, 512, "maskable"))


def links(url: str) -> str:
    """Tags for the page's head. Most readers of Open Graph ignore a picture whose address is relative."""
    tags = [
        f'<link rel="manifest" href="{MANIFEST}">',
        f'<link rel="apple-touch-icon" href="{_MASKABLE}">',
        f'<meta property="og:image" content="{html.escape(url)}{PREVIEW}">',
        '<meta property="og:image:width" content="1200">',
        '<meta property="og:image:height" content="630">',
        '<meta property="og:image:alt" content="The three games of Pocket Arcade">',
        '<meta name="twitter:card" content="summary_large_image">',
    ]
    if url:
        tags.append(f'<meta property="og:url" content="{html.escape(url)}">')
    return "\n".join(tags)


def files(site: Mapping[str, bytes], hashed: Sequence[str], hosted_runtime: str) -> dict[str, bytes]:
    """The files to add to `site`, of which those in `hashed` never change under their name."""
    added = {
        name: (maskable_icon if purpose == "maskable" else icon)(size) for name, size, purpose in _ICONS
    } | {MANIFEST: _manifest()}
    settings = {
        # A browser looks for a new deployment by comparing workers, so each must get its own.
        "version": digest(site[PAGE], *added.values()),
        "hashed": hashed,
        "others": ["favicon.png", *added],
        "hostedRuntime": hosted_runtime,
    }
    worker = f"const SITE = {json.dumps(settings)};\n".encode() + (_HERE / "worker.js").read_bytes()
    return added | {WORKER: worker, PREVIEW: (_HERE / PREVIEW).read_bytes()}


def _manifest() -> bytes:
    # No `id`: it would be resolved against the origin, and make two sites there one app.
    manifest = {
        "name": "Pocket Arcade",
        "short_name": "Arcade",
        "description": DESCRIPTION,
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _BACKDROP,
        "theme_color": _BACKDROP,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size, purpose in _ICONS
        ],
    }
    return json.dumps(manifest, indent=2).encode()
