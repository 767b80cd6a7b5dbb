"""The folder `assets/<digest>/`: scripts, styles and pictures that can be cached for ever."""

from builder.config.settings import Settings
from builder.incremental.digests import inputs_digest
from builder.render.cards.gallery_kit import card_kit
from builder.render.logo.marks_and_icons import icon_png
from builder.site.assets.branding import FALLBACK_FONT
from builder.site.assets.facts import facts_of
from builder.site.assets.language_pack import language_script
from builder.site.assets.script_bundles import Bundles
from builder.site.assets.styles import build_style_sheet
from builder.site.sources import Static, shipped_games

ICON_SIZES = SMALL_ICON, LARGE_ICON = 192, 512
_CARD_KIT = "cards.json"


class AssetFolder:
    def __init__(self, settings: Settings, static: Static, text: str) -> None:
        """Its fonts keep only the characters of `text`."""
        self._theme = theme = settings.theme
        games = shipped_games(settings)
        self.bundles = Bundles(static, facts_of(games, settings), settings.scripts)
        files = {
            self.icon_path(tag, size): icon_png(theme.in_language(tag), size)
            for tag in ("", *theme.logos)
            for size in ICON_SIZES
        }
        files |= build_style_sheet(static, theme, games, text) | self.bundles.in_place()
        urls = {home: settings.home_url(home) for home in settings.homes}
        files[_CARD_KIT] = card_kit(theme, games, text, urls)
        # By a language's folder, the path of the script with its translations, if it needs one.
        self.word_scripts: dict[str, str] = {}
        for home, edition in zip(settings.homes, settings.editions, strict=True):
            if script := language_script(settings, edition, static, games):
                self.word_scripts[home] = path = f"js/languages/{edition.language.tag}.js"
                files[path] = script.encode()

        # By their paths in the folder.
        self.files = {p: data for p, data in files.items() if p not in self.bundles.unreachable}
        digest = inputs_digest(self.files)
        self.path = f"assets/{digest}"
        # The same, by their paths under `assets/`.
        self.published = {f"{digest}/{path}": data for path, data in self.files.items()}

    def icon_path(self, tag: str, size: int) -> str:
        """A site with no icon of its own shows the language's logo."""
        is_its_own = tag in self._theme.logos and not self._theme.icon
        return f"icon-{size}-{tag.lower()}.png" if is_its_own else f"icon-{size}.png"

    def paths_for_offline(self) -> list[str]:
        """The files that every device keeps, by their paths from the site's root."""
        # Installing, and assembling a card in the gallery, need the network anyway.
        left_out = {_CARD_KIT, *(self.icon_path(t, LARGE_ICON) for t in ("", *self._theme.logos))}
        # A device keeps the words and fonts of only those languages that it has opened.
        left_out |= {*self.word_scripts.values()}
        left_out |= {path for path in self.files if path.startswith(FALLBACK_FONT)}
        left_out |= set(filter(self.bundles.no_page_loads, self.files))
        return [f"{self.path}/{path}" for path in self.files if path not in left_out]
