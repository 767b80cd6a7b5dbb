"""Makes the app that every page shares: the folder of assets, and entry points into it."""

import json
from urllib.parse import urlsplit

from builder.catalogue.public_settings import LOCAL_URL
from builder.config.settings import Settings
from builder.incremental.digests import json_bytes
from builder.render.cards.assembly import Cards
from builder.render.text.typeface import INTER_LICENCE
from builder.render.text.web_font import web_font
from builder.site.assets.asset_folder import ICON_SIZES, SMALL_ICON, AssetFolder
from builder.site.assets.language_pack import site_characters
from builder.site.assets.script_bundles import PAGE
from builder.site.assets.styles import BOARD_SHEET, SITE_SHEET, rebase_urls
from builder.site.headers import content_type, headers_file
from builder.site.javascript import without_comments
from builder.site.sources import Static, Templates, is_named_in

# The static files from which `sw.js`, `embed.js` and `theme.js` are made. They are not assets.
_AT_THE_ROOT = _SERVICE_WORKER, _EMBEDDER, _THEME_SETTER = "sw.js", "embed.js", "theme_setter.js"
_SHEETS = {"app.css": SITE_SHEET, "board.css": BOARD_SHEET}


class Shell:
    def __init__(self, settings: Settings, static: Static, templates: Templates) -> None:
        self._settings, self._sources = settings, static
        self._base = settings.base_url or LOCAL_URL
        self._editions = dict(zip(settings.homes, settings.editions, strict=True))
        self._text = site_characters(settings, templates)
        files = {path: data for path, data in static.items() if path not in _AT_THE_ROOT}
        self.assets = AssetFolder(settings, files, self._text)
        # The project's files that pages name.
        self.static = {
            path: data
            for path, data in static.items()
            if path in settings.scripts or is_named_in(templates, path)
        }

    def styles(self, name: str) -> bytes:
        sheet = rebase_urls(self.assets.files[_SHEETS[name]], self.assets.path)
        return sheet or self._importing_sheet(name).encode()

    def script(self, home: str) -> bytes:
        assets = self.assets
        if not assets.bundles.are_used:
            return self._importing_script(home).encode()
        # Readers of a site learn its folder of assets from the files that its entry points name.
        source = f'// The same as "{assets.path}/{PAGE}".\n'.encode()
        words = assets.files[assets.word_scripts[home]] if home in assets.word_scripts else b""
        return source + words + assets.bundles.script(PAGE, self._assets_from(home))

    def _importing_sheet(self, name: str) -> str:
        """An entry point that only imports its asset, which costs a round trip unless offline."""
        return f'@import "{self.assets.path}/{_SHEETS[name]}";\n'

    def _importing_script(self, home: str) -> str:
        modules = filter(None, [self.assets.word_scripts.get(home), PAGE])
        return "".join(f'import "{self._assets_from(home)}{path}";\n' for path in modules)

    def _assets_from(self, home: str) -> str:
        return f"{'..' if home else '.'}/{self.assets.path}/"

    def theme_setter(self) -> bytes:
        # In a block, since the page's global names are shared with the owner's scripts.
        mode = json.dumps(self._settings.theme.mode)
        script = without_comments(self._sources[_THEME_SETTER])
        return f"{{\nconst MODE = {mode};\n{script}\n}}\n".encode()

    def service_worker(self) -> bytes:
        settings, folder, words = self._settings, self.assets.path, self.assets.word_scripts
        entries = {f"{home}app.js": self._importing_script(home) for home in self._editions}
        entries |= {name: self._importing_sheet(name) for name in _SHEETS}
        entries["theme.js"] = self.theme_setter().decode()
        copies = (copy.path for copy in settings.own.copies)
        release = {
            "folder": folder,
            "files": self.assets.paths_for_offline(),
            "entries": [(path, content_type(path), text) for path, text in entries.items()],
            "homes": {h: f"{folder}/{words[h]}" if h in words else None for h in self._editions},
            "promoted": f"{settings.language.tag}/" if settings.translations else "",
            "ownPages": [page.path for page in settings.own.pages],
            "ownPictures": [path for path in copies if content_type(path).startswith("image/")],
        }
        return f"const RELEASE = {json.dumps(release)};\n".encode() + self._sources[_SERVICE_WORKER]

    def embedder(self) -> bytes:
        site = {
            "baseUrl": self._settings.base_url,
            "homes": {edition.language.tag: home for home, edition in self._editions.items()},
            "radius": self._settings.theme.radius,
            "picture": f"{self.assets.path}/{self.assets.icon_path('', SMALL_ICON)}",
        }
        # In a block, since the page's global names are its publisher's.
        script = self._sources[_EMBEDDER]
        return b"{\nconst SITE = %b;\n%b\n}\n" % (json.dumps(site).encode(), script)

    def font(self) -> bytes:
        return web_font(self._settings.theme.font, self._text)

    def licence(self) -> bytes:
        text: bytes = INTER_LICENCE.read_bytes()
        return text

    def icon(self, home: str) -> bytes:
        tag = self._editions[home].language.tag
        return self.assets.files[self.assets.icon_path(tag, SMALL_ICON)]

    def card(self, home: str) -> bytes:
        edition = self._editions[home]
        cards = Cards(edition.title, self._settings.theme, language=edition.language)
        return cards.site(edition.description, self._settings.games)

    def web_manifest(self, home: str) -> bytes:
        edition, root = self._editions[home], "../" if home else ""
        tag, theme = edition.language.tag, self._settings.theme
        background = theme.colours(theme.mode or "light")["background"]
        icons = [
            {
                "src": f"{root}{self.assets.path}/{self.assets.icon_path(tag, size)}",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for purpose in ("any", "maskable")
            for size in ICON_SIZES
        ]
        return json_bytes(
            {
                # An id resolves against the origin, so two sites on one must not both say "./".
                "id": urlsplit(self._base).path + home,
                "name": edition.title,
                "description": edition.description,
                "lang": tag,
                "dir": "rtl" if edition.language.is_rtl else "ltr",
                "start_url": "./",
                "scope": root or "./",
                "display": "standalone",
                "background_color": background,
                "theme_color": background,
                "icons": icons,
            }
        )

    def robots(self) -> bytes:
        return f"User-agent: *\nAllow: /\n\nSitemap: {self._base}sitemap.xml\n".encode()

    def headers(self) -> bytes:
        return headers_file(self._settings.base_url, list(self._editions))
