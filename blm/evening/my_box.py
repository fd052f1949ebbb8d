"""An owner's deck, players and die, kept as ordinary files in a folder beside the saved nights."""

import json
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import tomli_w

from blm.cards.deck import Card, Deck
from blm.cards.titles import card_title
from blm.core.phrases import N_
from blm.core.problems import BadInput, NotSaved, located
from blm.core.voice import Voice
from blm.evening.box_form import BoxContents, BoxForm
from blm.evening.set_up import OwnFiles, SavedBox
from blm.files.decks import deck_from, deck_table
from blm.files.reading import read_toml
from blm.files.rulesets import read_ruleset
from blm.files.writing import unused_name, write_whole
from blm.night.view import View
from blm.saves.archive import Archive

KEPT = N_("Kept in My box, one copy of each. The host's page can change that.")


class MyBox:
    """Safe to share between threads. What is still being entered stands apart, and changes no night."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.folder = archive.path.resolve().with_name(f"{archive.path.stem}-box")
        self.deck, self.players, self.die = (self.folder / f"{it}.toml" for it in ("deck", "players", "die"))
        self._unfinished = self.folder / "unfinished.json"
        self._lock = threading.RLock()

    def saved(self) -> SavedBox | None:
        """Refused if a file has been spoilt by hand."""
        deck, players, die = (it if _exists(it) else None for it in (self.deck, self.players, self.die))
        if not (deck or players or die):
            return None
        ruleset = read_ruleset(die, {key: it for key, it in (("deck", deck), ("players", players)) if it})
        return SavedBox(ruleset, OwnFiles.given(deck, players), has_a_die=bool(die))

    def offered(self) -> SavedBox | None:
        """What set-up offers. A spoilt box must not keep a night from starting."""
        try:
            return self.saved()
        except BadInput:
            return None

    @property
    def is_spoilt(self) -> bool:
        return not self.offered() and any(map(_exists, (self.deck, self.players, self.die)))

    # Entering it

    def form(self) -> BoxForm:
        """As it was last left, or else filled in from the saved files."""
        with self._lock:
            try:
                return BoxForm(**json.loads(self._unfinished.read_bytes()))
            except (OSError, ValueError, TypeError):
                return BoxForm.of(self.contents())

    def set_form(self, form: BoxForm) -> None:
        with self._lock, self._writing():
            write_whole(self._unfinished, json.dumps(asdict(form)).encode())

    @contextmanager
    def editing(self) -> Iterator[BoxForm]:
        """Nobody else changes the form inside this block."""
        with self._lock:
            yield self.form()

    def contents(self) -> BoxContents:
        if not (saved := self.offered()):
            return BoxContents()
        rules, deck, players = saved.ruleset
        return BoxContents(
            deck if saved.files.deck else None,
            players if saved.files.players else None,
            rules.die if saved.has_a_die else None,
        )

    def save(self, contents: BoxContents) -> None:
        """A part that is left out goes back to the built-in one."""
        deck, players, die = contents
        tables = {
            self.deck: deck and deck_table(deck),
            self.players: players and {"players": list(map(str, players))},
            self.die: die and {"die": list(die)},
        }
        with self._lock, self._writing():
            is_spoilt = self.is_spoilt
            for path, table in tables.items():
                if is_spoilt and path.exists():  # The form could not show it, so it is not replaced.
                    path.rename(unused_name(path, ".old"))
                if table:
                    _write(path, table)
                else:
                    path.unlink(missing_ok=True)
            self._unfinished.unlink(missing_ok=True)

    # Learning from play

    def offer_to_keep(self, night: View, say: Voice) -> str:
        """The question to put, if there is anything to keep."""
        titles = [card_title(card, say) for card in self._lacks(night)]
        question = N_("Keep {cards} in My box, for the next night?")
        return say(question, cards=say.listing(titles)) if titles else ""

    def _lacks(self, night: View) -> list[Card]:
        """The cards that were named at that night's table, and have not been kept."""
        named = [card for card in night.deck if card.is_uncounted]
        deck = named and self.contents().deck
        return [card for card in named if not (deck and card.id in deck)]

    def keep_cards_of(self, night: View, number: int) -> None:
        """Add them to the box's deck or, if it has none yet, to that night's."""
        with self._lock, self._writing():
            cards = [it._replace(copies=1, league_copies=1) for it in self._lacks(night)]
            if not cards:
                return
            had_a_deck, files = self.deck.exists(), OwnFiles.of_night(number, self._archive.notes())
            with located(self.deck):
                deck = deck_from(read_toml(self.deck)) if had_a_deck else night.deck
            whole = Deck([*deck, *cards])
            _write(self.deck, deck_table(whole))
            if self._unfinished.exists():
                form = self.form()
                self.set_form(form.with_cards(deck_table(cards if form.cards else whole) | form.cards))
            if not (had_a_deck and (files.deck or files.rules)):  # So that a rematch has them too.
                self._archive.set_notes(replace(files, deck=str(self.deck)).noted_for(number))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            yield
        except OSError:
            why = N_("My box could not be saved. Check that the disk has room, and that you may write to it.")
            raise NotSaved("box-not-saved", why) from None


def _exists(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # The saves file is in the same folder, and has the message for that.
        return False


def _write(path: Path, table: Mapping[str, Any]) -> None:
    write_whole(path, tomli_w.dumps(table).encode())
