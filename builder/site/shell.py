"""The app that every page shares: one hashed folder of assets, and stable entry points into it."""

import json
from urllib.parse import urlsplit

from rjsmin import jsmin

from builder.config.settings import Settings
from builder.render.brand import icon_png
from builder.render.cards import Cards
from builder.site.digests import inputs_digest, json_bytes
from builder.site.headers import content_type, headers_file
from builder.site.pages import LOCAL_URL
from builder.site.styles import FONT_PATH, theme_files, web_font

_ICON_SIZES = (192, 512)
_SERVICE_WORKER = "sw.js"


def draw_shell(settings: Settings, static: dict[str, bytes]) -> dict[str, bytes]:
    """In an order that is safe to write: assets before the entry points that name them."""
    assets = _assets(settings, static)
    folder = f"assets/{inputs_digest(assets)}"
    files = {f"{folder}/{path}": data for path, data in assets.items()}
    # The large icon is fetched only on installing, which needs the network anyway.
    offline = [path for path in files if not path.endswith(f"icon-{_ICON_SIZES[-1]}.png")]
    entries = {
        "app.js": f'import "./{folder}/js/main.js";\n',
        "app.css": f'@import "{folder}/css/site.css";\n',
    }
    typed_entries = [(path, content_type(path), text) for path, text in entries.items()]
    release = json.dumps({"folder": folder, "files": offline, "entries": typed_entries})
    worker = jsmin(static[_SERVICE_WORKER].decode())
    return files | {
        **{path: text.encode() for path, text in entries.items()},
        _SERVICE_WORKER: f"const RELEASE = {release};\n{worker}\n".encode(),
        FONT_PATH: web_font(settings.theme.font, settings.title + settings.description),
        "icon.png": assets[f"icon-{_ICON_SIZES[0]}.png"],
        "card.png": Cards(settings.title, settings.theme).site(settings.description),
        "manifest.webmanifest": _web_manifest(settings, folder),
        "robots.txt": _robots(settings.base_url or LOCAL_URL),
        "_headers": headers_file(settings.base_url),
        ".nojekyll": b"",
    }


def _assets(settings: Settings, static: dict[str, bytes]) -> dict[str, bytes]:
    assets, sheets = {}, {}
    for path, data in static.items():
        folder, _, name = path.rpartition("/")
        if folder == "css" and name.endswith(".css"):
            sheets[name] = data.decode()
        elif path != _SERVICE_WORKER:
            assets[path] = jsmin(data) if name.endswith(".js") else data
    icons = {f"icon-{size}.png": icon_png(settings.theme, size) for size in _ICON_SIZES}
    return icons | assets | theme_files(settings.theme, sheets)


def _web_manifest(settings: Settings, folder: str) -> bytes:
    background = settings.theme.light["background"]
    icons = [
        {"src": f"{folder}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        | {"purpose": purpose}
        for purpose in ("any", "maskable")
        for size in _ICON_SIZES
    ]
    return json_bytes(
        {
            # An id resolves against the origin, so two sites on one origin must not both say "./".
            "id": urlsplit(settings.base_url or LOCAL_URL).path,
            "name": settings.title,
            "description": settings.description,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": background,
            "theme_color": background,
            "icons": icons,
        }
    )


def _robots(base_url: str) -> bytes:
    return f"User-agent: *\nAllow: /\n\nSitemap: {base_url}sitemap.xml\n".encode()
