"""A project's own words: one message, a whole language, and the names of its games."""

import json
import shutil

import polib
import pytest

from builder.config.file import read_settings
from builder.core.errors import InputError
from builder.site.lint.translations import check_po_files_exist, unread_po_warnings
from tests.support.languages import pseudo
from tests.support.node import ROOT
from tests.support.publishing import build, publish, run
from tests.support.sites import Page

pytestmark = pytest.mark.usefixtures("remembered")

DAY = "2026-10-31"
REWORDED = 'msgid "Archive"\nmsgstr "Back issues é"\n'


def project_with(folder, config="", **po_files):
    (folder / "dayboard.toml").write_text(config, encoding="utf-8")
    (folder / "locales").mkdir(exist_ok=True)
    for tag, text in po_files.items():
        (folder / f"locales/{tag}.po").write_bytes(
            text if isinstance(text, bytes) else text.encode()
        )
    return folder


def settings_with(folder, config="", **po_files):
    return read_settings(project_with(folder, config, **po_files) / "dayboard.toml")


def built(folder, **options):
    return build(folder, (DAY, DAY), games="tally", **options).err


def test_one_message_is_reworded_stays_text_and_survives_a_publish(tmp_path):
    hostile = "</script><b>&"
    words = f'msgid "Archive"\nmsgstr "{hostile}"\n\nmsgid "Hint"\nmsgstr "Nudge"\n'
    assert "Warning" not in built(project_with(tmp_path, en=words))
    artifact = shutil.copytree(tmp_path / "site", tmp_path / "elsewhere/site")
    publish(artifact, tmp_path / "live", cwd=artifact.parent)
    for site in (tmp_path / "site", tmp_path / "live"):
        page = Page(site / "archive/index.html")
        assert (page.find("h1")[0]["text"].strip(), page.find("b")) == (hostile, [])
        assert page.meta("og:title") == hostile
        assert '"Hint":"Nudge"' in (site / "app.js").read_text("utf-8")


@pytest.mark.parametrize(
    "data",
    [
        REWORDED.encode("utf-8-sig"),
        REWORDED.encode("utf-16"),
        REWORDED.replace("\n", "\r\n").encode(),
        REWORDED.replace("\n", "\r").encode(),
        REWORDED.rstrip().encode(),
        REWORDED.replace("Back ", 'Back\u2028"\n"').encode(),
        ('# Ours\nmsgid ""\n"Arch"\n"ive"\nmsgstr ""\n"Back issues é"\n').encode(),
    ],
)
def test_a_po_file_reads_however_it_was_saved(tmp_path, data):
    assert settings_with(tmp_path, en=data).language.say("Archive") == "Back issues é"


def archive_headings(folder, languages, names):
    """Each language's word for the archive, where each file's word is its own name."""
    files = {name: f'msgid "Archive"\nmsgstr "{name}"' for name in names}
    settings = settings_with(folder, f"languages = {languages}", **files)
    return settings, [each.language.say("Archive") for each in settings.editions]


@pytest.mark.parametrize(
    ("languages", "names", "headings"),
    [
        (["de", "de-AT"], ["de_DE"], ["de_DE", "Archiv"]),
        (["fr", "fr-CA"], ["fr", "fr_CA.UTF-8", "fr_FR"], ["fr", "fr_CA.UTF-8"]),
        (["uz", "uz-Cyrl"], ["uz", "uz@cyrillic"], ["uz", "uz@cyrillic"]),
        (["zh-Hans", "zh-Hant", "zh-HK"], ["zh", "zh_TW"], ["zh", "zh_TW", "Archive"]),
        (["en", "en-US"], ["en_GB"], ["en_GB", "Archive"]),
    ],
)
def test_a_file_serves_its_own_script_and_region(tmp_path, languages, names, headings):
    settings, said = archive_headings(tmp_path, languages, names)
    assert (said, list(unread_po_warnings(settings))) == (headings, [])


def test_every_file_that_serves_no_language_is_named(tmp_path):
    settings, said = archive_headings(tmp_path, ["es"], ["es_MX", "it", "spanish"])
    for stray in ("es.po", "locales/es.po.txt", "locale/es/LC_MESSAGES/site.po"):
        (tmp_path / stray).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / stray).touch()
    region, other, *strays = unread_po_warnings(settings)
    assert said == ["Archivo"]
    assert region.endswith("or name it es.po if its words are for es.")
    assert other.endswith(
        """it.po' serves none of the site's languages: add "it" to `languages`."""
    )
    assert [each.endswith("as in locales/es.po.") for each in strays] == [True] * 4


def test_a_language_whose_only_file_is_in_another_script_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"sr\.po' is for another script.* sr-Latn\.po"):
        check_po_files_exist(
            settings_with(tmp_path, 'languages = "sr-Latn"', sr=archive_is("Архива"))
        )


def test_a_file_is_held_to_the_limit_even_when_read_only_for_its_script(tmp_path):
    with pytest.raises(InputError, match="over 2 MB"):
        settings_with(tmp_path, 'languages = "sr-Latn"', sr="#" * 2_000_001)


def archive_is(word):
    return f'msgid "Archive"\nmsgstr "{word}"'


@pytest.mark.parametrize(
    ("tag", "word", "serves"),
    [
        ("sr-Latn", "Arhiva", True),
        ("sr-Latn", "Архива за Dayboard", False),
        ("zh-TW", "歷史題庫", True),
        ("zh-TW", "历史题库", False),
        ("pa-PK", "پرانے", True),
    ],
)
def test_a_file_named_for_its_language_alone_serves_the_script_that_it_is_in(
    tmp_path, tag, word, serves
):
    settings = settings_with(tmp_path, f'languages = "{tag}"', **{tag[:2]: archive_is(word)})
    assert settings.language.say("Archive") == (word if serves else "Archive")


def test_fuzzy_and_empty_entries_keep_the_shipped_words(tmp_path):
    words = f'#, fuzzy\n{REWORDED}\nmsgid "Gallery"\nmsgstr ""\n'
    language = settings_with(tmp_path, 'languages = "es_mx"', es=words).language
    assert (language.tag, language.own_words) == ("es-MX", {})
    assert language.say("Archive") == "Archivo"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ('\n\nmsgid "By {author}"\nmsgstr "Por {autor}"', r"es\.po, line 3.*\{autor\}.*\{author\}"),
        ('msgid "Archive"\nmsgstr Archivo\nnonsense', r"es\.po is not a PO file"),
        ('msgid "Archive"\nmsgstr "Hemeroteca', 'line 2 is `msgstr "Hemeroteca`'),
        ('msgid "Archive"\nmsgstr “Uno dos”', "line 2 is"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"', "write its plural in the message"),
        ('msgid "Archive"\nmsgstr "a\x01"', "U\\+0001"),
        ('msgid "Archive"\nmsgstr "é"'.encode("latin-1"), "save the file as UTF-8"),
        ("#" * 2_000_001, "over 2 MB"),
    ],
    ids=range(8),
)
def test_a_faulty_po_file_is_refused_by_name(tmp_path, words, said):
    with pytest.raises(InputError, match=said):
        settings_with(tmp_path, 'languages = ["es"]', es=words)


def test_a_language_is_added_from_the_template_that_the_command_writes(tmp_path):
    (tmp_path / "dayboard.toml").write_text('languages = ["it"]\ngames = ["tally"]')
    assert "dayboard translate it" in built(tmp_path, expect=2)
    assert not (tmp_path / "site").exists()
    run("translate", "IT", cwd=tmp_path)
    assert "fall back to English" in built(tmp_path)
    page = Page(tmp_path / f"site/{DAY}/index.html")
    assert page.find("h1")[0]["text"].strip() == "31 ottobre 2026"
    assert page.find("a", href="../archive/")[0]["text"].strip() == "Archive"

    po_file = polib.pofile(str(tmp_path / "locales/it.po"))
    assert "Crown every region." not in [entry.msgid for entry in po_file]
    for entry in po_file:
        entry.msgstr = f"{entry.msgid}!"
    po_file.save()
    assert "Warning" not in built(tmp_path)
    assert Page(tmp_path / "site/archive/index.html").meta("og:title") == "Archive!"


def test_the_command_keeps_every_word_and_finds_a_projects_own_messages(tmp_path):
    stale = 'msgid "Archives"\nmsgstr "Old"\n'
    stale += '\n#~ msgid "Gone"\n#~ msgstr "Ido"\n'
    project_with(tmp_path, 'languages = ["es"]', es=f"# Mine\n{REWORDED}\n{stale}")
    (tmp_path / "templates/slots").mkdir(parents=True)
    (tmp_path / "templates/slots/above.html").write_text("{{ _('Subscribe now') }}")
    run("translate", "es", cwd=tmp_path)
    once = (tmp_path / "locales/es.po").read_bytes()
    run("translate", "es", cwd=tmp_path)
    assert (tmp_path / "locales/es.po").read_bytes() == once
    entries = {entry.msgid: entry for entry in polib.pofile(once.decode())}
    assert (entries["Archive"].msgstr, entries["Archive"].tcomment) == ("Back issues é", "Mine")
    assert (entries["Archives"].msgstr, entries["Subscribe now"].msgstr) == ("Old", "")
    assert entries["Gone"].obsolete
    assert entries["Gallery"].comment.endswith("Galería")
    said = built(tmp_path)
    assert "fall back to English: 'Subscribe now'" in said
    assert "never says: 'Archives'. Did you mean 'Archive'?" in said


def test_a_forgotten_context_and_a_language_without_dates_are_warned_of(tmp_path):
    said = built(project_with(tmp_path, 'languages = ["pap"]', pap='msgid "Hard"\nmsgstr "Duru"'))
    assert """Did you mean 'Hard', with msgctxt "level"?""" in said
    assert "no names for months in pap" in said


def test_a_template_from_before_languages_is_named(tmp_path):
    (tmp_path / "templates").mkdir()
    shutil.copy(ROOT / "tests/frozen/samples/templates-1/parts.html", tmp_path / "templates")
    assert "parts.html" not in built(project_with(tmp_path))
    assert "parts.html' knows nothing" in built(project_with(tmp_path, '[game.tally]\nslug = "x"'))
    run("check", tmp_path / "site", "--today", DAY)


def test_a_changed_word_redraws_the_pages_and_generates_nothing(tmp_path):
    built(project_with(tmp_path))
    words = f'msgid "How to play"\nmsgstr "{pseudo("How to play")}"'
    assert "0 boards generated" in built(project_with(tmp_path, en=words))
    assert pseudo("How to play") in (tmp_path / f"site/{DAY}/tally/index.html").read_text("utf-8")
    assert "0 files written" in built(tmp_path)


def test_titles_links_and_names_may_differ_by_language(tmp_path):
    config = """
        languages = ["es", "en-US", "de"]
        title = { es = "Juegos", en = "Games" }
        [game.Queens]
        name = { es = "Coronas", fr = "Couronnes" }
        [game.zip]
        name = "Ruta"
        [[links]]
        label = { es = "Ayuda", de = "Hilfe" }
        url = { es = "/ayuda", de = "/hilfe" }
    """
    editions = settings_with(tmp_path, config).editions
    assert [each.title for each in editions] == ["Juegos", "Games", "Juegos"]
    assert [each.language.names["queens"] for each in editions] == ["Coronas", "Queens", "Queens"]
    assert {each.language.names["zip"] for each in editions} == {"Ruta"}
    assert editions[2].links[0][:2] == ("Hilfe", "/hilfe")
    assert len({each.description for each in editions}) == 3


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ("languages = []", "list 1 to"),
        ('languages = ["Spanish"]', "not a language tag"),
        ('language = "es"', "did you mean 'languages'"),
        ('languages = ["ja"]\n[game.zip]\nname = { jp = "x" }', "game.zip.name: 'jp' is not one"),
        ("title = { es = 3 }", "should be text in quotes"),
        ('game = ["zip"]', "write 'games'"),
        ('[game.queen]\nname = "x"', "did you mean 'queens'"),
        ('[game.zip]\nnam = "x"', "game.zip.nam': did you mean 'name'"),
        ('[game.zip]\nslug = "../x"', "cannot be part of an address"),
        ('[game.zip]\nslug = "números"', "cannot be part of an address"),
        ('[game.zip]\nslug = "queens"', "lead to queens"),
        ('[game.zip]\nslug = "a"\n[game.tally]\nformer_slugs = ["a"]', "lead to zip"),
    ],
)
def test_a_slip_in_the_config_is_named(tmp_path, config, said):
    with pytest.raises(InputError, match=said):
        settings_with(tmp_path, config)


def test_a_site_that_sets_none_of_this_has_no_new_keys_or_words(site):
    keys = {"languages", "editions", "names", "slugs", "former_slugs"}
    assert not keys & json.loads((site / "site.json").read_bytes()).keys()
    assert b"self.DAYBOARD_LANGUAGE=" not in (site / "app.js").read_bytes()
    assert not Page(site / "index.html").find("nav", **{"class": "languages"})
