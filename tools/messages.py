"""Bring the catalogues up to date with the source, and compile them: make messages [ARGS=de].

Naming a language starts its catalogue.
"""

import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "blm"
LOCALE = PACKAGE / "locale"
_MARKERS = {"N_": None, "Plural": (1, 2), "Term": ((1, "c"), 2)}
_SOURCES = [("**.py", "python"), ("**.html", "jinja2")]
# Fixed, so that a catalogue changes only when a message does.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def source_messages() -> Catalog:
    template = Catalog(creation_date=_DATE)
    for file, _, message, _, context in extract_from_dir(PACKAGE, _SOURCES, keywords=_MARKERS):
        template.add(message, locations=[(file, 0)], context=context)
    return template


def catalogue_path(lang: str) -> Path:
    return LOCALE / lang / "LC_MESSAGES" / "blm.po"


def read_catalogue(lang: str) -> Catalog:
    with catalogue_path(lang).open("rb") as file:
        return read_po(file, locale=lang)


def refresh(lang: str, template: Catalog) -> list[str]:
    """Gives the messages that still need translating."""
    path = catalogue_path(lang)
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue = read_catalogue(lang) if path.exists() else _new_catalogue(lang)
    catalogue.update(template, no_fuzzy_matching=True)
    for message in catalogue:
        message.flags.discard("python-format")  # Our "{percent}%" is no printf pattern.
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    return [str(it.id) for it in catalogue if it.id and not all(forms(it.string))]


def forms(text: str | Iterable[str] | None) -> list[str]:
    """A message's singular and plurals, or its only form."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _new_catalogue(lang: str) -> Catalog:
    return Catalog(
        locale=lang,
        header_comment=f"# blm in {lang}. Run `make messages` after any change.",
        project="blm",
        version="1",
        msgid_bugs_address=" ",
        last_translator="blm",
        language_team=lang,
        creation_date=_DATE,
        revision_date=_DATE,
        fuzzy=False,
    )


def main() -> None:
    template = source_messages()
    for lang in sorted({*sys.argv[1:], *(folder.parent.name for folder in LOCALE.glob("*/LC_MESSAGES"))}):
        missing = refresh(lang, template)
        print(f"{lang}: {len(missing)} of {len(template)} messages to translate", *missing[:20], sep="\n  ")


if __name__ == "__main__":
    main()
