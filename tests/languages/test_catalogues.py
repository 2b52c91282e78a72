"""Every catalogue is whole, and a language needs nothing but its file."""

import shutil

import pytest
from polib import POEntry, pofile

from baccarat.core.messages import catalogue_key
from baccarat.text import languages
from baccarat.text.po_file import read_translations
from scripts import translations
from tests.languages.catalogues import offering

BID, DECKS = "{name} bids {amount:money}.", "{count} deck"


@pytest.mark.parametrize("language", languages.catalogues())
def test_a_catalogue_has_every_message_and_no_other(language):
    found = [*translations.faults(languages.catalogues()[language])]
    assert not found, "\n".join([*found, "See python -m scripts.translations"])


@pytest.mark.parametrize("width", [0, 20])
@pytest.mark.parametrize("language", languages.catalogues())
def test_our_reader_agrees_with_polib(language, width):
    catalogue = pofile(str(languages.catalogues()[language]), wrapwidth=width)
    catalogue.find("Deal").flags += ["python-brace-format", "fuzzy"]
    catalogue.find("Clear").msgstr = ""
    catalogue.find("Rebet").obsolete = True
    catalogue.find("Undo").tcomment = 'Not fuzzy: "\nmsgid "Undo'
    catalogue.append(POEntry(msgctxt="a\tb", msgid='"Two"\nlines', msgstr='\\n "\n" \\'))
    catalogue.append(POEntry(msgid="one", msgid_plural="all", msgstr_plural={0: "1", 1: "2"}))
    catalogue.append(POEntry(msgid="half", msgid_plural="halves", msgstr_plural={0: "1", 1: ""}))
    assert read_translations(str(catalogue)) == {
        catalogue_key(entry.msgid, entry.msgctxt): [*entry.msgstr_plural.values()] or [entry.msgstr]
        for entry in catalogue.translated_entries()
    }


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """A catalogue whose translations repeat the English."""
    file = tmp_path_factory.mktemp("whole") / "fr.po"
    translations.new(file, "Français")
    catalogue = pofile(str(file))
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, entry.msgid_plural)
        else:
            entry.msgstr = entry.msgid
    catalogue.save()
    translations.update(file)
    return file


@pytest.fixture
def french(whole, tmp_path):
    return pofile(str(shutil.copy(whole, tmp_path)))


def test_each_kind_of_fault_is_found(french, tmp_path):
    french.remove(french.find("Deal"))
    french.find("Clear").msgstr = ""
    french.find("Rebet").flags.append("fuzzy")
    french.append(POEntry(msgid="Gone", msgstr="Parti"))
    french.find(DECKS).msgstr_plural = {0: "{count} jeux"}
    wrong = {
        BID: "{name} offre {amount}.",
        "{name} draws.": "Il tire.",
        "{name} stands.": "{name} reste à {total}.",
        "{name} passes.": "{name} passe }",
        "Seat {seat}": "Place {seat!r}",
    }
    fine = {"{when:capital}": "{when}", "{totals:or}": "{totals:list}", "{odds}": "{stake}/{win}"}
    for english, text in (wrong | fine).items():
        french.find(english).msgstr = text
    french.save()
    assert sorted(translations.faults(tmp_path / "fr.po")) == sorted(
        [
            *("Missing: 'Clear'", "Missing: 'Deal'", "Missing: 'Rebet'", "Unused: 'Gone'"),
            f"Wrong number of plural forms: {DECKS!r}",
            *(f"Mismatched arguments: {english!r} is {text!r}" for english, text in wrong.items()),
        ]
    )


def test_an_update_keeps_translations_and_changes_only_what_it_must(french, whole, tmp_path):
    french.find("Deal").msgstr = "Donner"
    french.remove(french.find("Clear"))
    french.append(POEntry(msgid="Gone", msgstr="Parti"))
    french.reverse()
    french.save()
    translations.update(file := tmp_path / "fr.po")
    lines = zip(*(each.read_text("utf-8").splitlines() for each in (whole, file)), strict=True)
    assert [new for old, new in lines if new != old] == ['msgstr ""', 'msgstr "Donner"']
    assert [entry.msgid for entry in translations.missing(file)] == ["Clear"]


def test_a_language_is_one_file(french, tmp_path, run):
    french.metadata |= {"X-Also-For": "oc wa " + "x-long " * 20 + "br", "X-Road-Shapes": "usual"}
    french.find("Banker", msgctxt="title").msgstr = "Banque"
    french.find("Bankroll {amount:money}.").msgstr = ""
    french.find("banker", msgctxt="words to type").msgstr = "banque banquier"
    french.save()
    with offering(tmp_path):
        assert languages.language_names()["fr"] == "Français"
        assert [*map(languages.has_usual_roads, ("fr", "en"))] == [True, False]
        assert {languages.choose_language([tag]) for tag in ("fr-CA", "OC", "br")} == {"fr"}
        ran = run("play", "--seed", 1, "--lang", "fr_FR", stdin="Banquier 20")
    assert "Guest: Banque 20 wins 19." in ran.out
    assert "Bankroll 5,019." in ran.out


def test_an_unknown_language_is_refused_before_any_work(run, tmp_path):
    ran = run("simulate", "--lang", "tlh", "--report", tmp_path / "report.html")
    assert ran.refused("'tlh' is not a language on offer. Use en")
    assert not [*tmp_path.iterdir()]
