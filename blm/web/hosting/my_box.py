"""My box, on the host's page: entering an owner's deck, die and players, and passing them on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, JSONResponse

from blm.boards.explain import explain_on_a_page
from blm.cards.deck import Card, unknown_card
from blm.cards.effects import effect_text
from blm.cards.titles import card_title
from blm.core.limits import MAX_FILE_BYTES
from blm.core.phrases import N_
from blm.core.problems import BadInput, one_of
from blm.core.rules import Mode, Rules
from blm.core.voice import Label, Sentence, Voice
from blm.evening.box_form import BoxForm
from blm.evening.my_box import KEPT
from blm.files.checking import Mistakes
from blm.files.decks import built_in_deck, deck_from, deck_table
from blm.files.players import players_from
from blm.files.reading import read_bytes, read_toml
from blm.game.turns import CardPlayed
from blm.web import streams
from blm.web.drawing import render
from blm.web.guards import Audience, Rejected, read_body
from blm.web.hosting.forms import Form, Posted, attachment, done
from blm.web.streams import Drawn
from blm.web.visitors import Client, Requesting

router = APIRouter(tags=[Audience.HOST])

_IN_THE_BOOK = {Mode.FINALS: 36, Mode.LEAGUE: 32}
_COUNTS = {
    Mode.FINALS: N_("The final alone: {count} of the book's {wanted} cards"),
    Mode.LEAGUE: N_("A league: {count} of the book's {wanted} cards"),
}


@router.get("/host/box")
def page(client: Requesting) -> HTMLResponse:
    return streams.page(client, _draw(client))


def _draw(client: Client) -> Drawn:
    box, say = client.site.evening.my_box, Voice(client.lang, names=("Ann", "Bob"))
    form, spoilt = box.form(), ""
    try:
        box.saved()
    except BadInput as problem:
        spoilt = explain_on_a_page(Mistakes([problem]), say)
    try:
        preview = next(CardPlayed(0, form.preview(say), 1).tell(say, Rules())).text
    except BadInput as problem:
        preview = explain_on_a_page(problem, say)
    cards, saved = form.finished(), box.contents()
    content = render(
        "hosting/my_box.html",
        say=say,
        client=client,
        form=form,
        cards=[(card, card_title(card, say), effect_text(card.effect, say)) for card in cards],
        counts=list(map(say, _counts(cards))),
        preview=preview,
        saved=saved,
        is_saved=form.is_like(BoxForm.of(saved)),
        spoilt=spoilt,
    )
    return Drawn("my_box", "my box", content)


def _counts(cards: list[Card]) -> list[Sentence]:
    return [
        Sentence(_COUNTS[mode], count=sum(card.copies_in(mode) for card in cards), wanted=wanted)
        for mode, wanted in _IN_THE_BOOK.items()
    ]


@router.post("/api/host/box/typing")
def typing(client: Requesting, form: Posted) -> JSONResponse:
    """The answer is marked as an echo, which a page that has typed on since can pass over."""
    with client.site.evening.my_box.editing():
        _with_typing(client, form)
    return done(content=_draw(client).content, echo=True)


@router.post("/api/host/box/add")
def add_card(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, form, lambda it: it.adding(Voice(client.lang)))


@router.post("/api/host/box/cancel")
def cancel_card(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, form, BoxForm.emptied_hand)


@router.post("/api/host/box/edit")
def edit_card(client: Requesting, form: Posted) -> JSONResponse:
    def edit(box: BoxForm) -> BoxForm:
        if box.has_a_card_in_hand:
            form.require_yes(N_("Drop the card that you are entering?"))
        return box.taking_up(_card(box, form.text("card")), Voice(client.lang))

    return _change(client, form, edit)


@router.post("/api/host/box/remove")
def remove_card(client: Requesting, form: Posted) -> JSONResponse:
    def remove(box: BoxForm) -> BoxForm:
        card, say = _card(box, box.editing), Voice(client.lang)
        smaller = box.without(card, say)
        form.require_yes(Sentence(N_("Take “{name}” out of the deck?"), name=card_title(card, say)))
        return smaller

    return _change(client, form, remove)


@router.post("/api/host/box/built-in")
def start_from_ours(client: Requesting, form: Posted) -> JSONResponse:
    return _change(client, form, lambda it: it.with_cards(it.cards or deck_table(built_in_deck())))


@router.post("/api/host/box/save")
def save(client: Requesting, form: Posted) -> JSONResponse:
    evening, say = client.site.evening, Voice(client.lang)
    with evening.my_box.editing(), _naming_the_place():
        contents = _with_typing(client, form).contents(say)
        deck = contents.deck
        is_short = deck and any(len(deck.stock(mode)) != it for mode, it in _IN_THE_BOOK.items())
        if deck and is_short and deck != evening.my_box.contents().deck:
            form.require_yes(N_("That is not the book's number of cards. Save it anyway?"), *_counts([*deck]))
        evening.my_box.save(contents)
    evening.follow_my_box()
    return _redrawn(client, N_("Saved. Set-up offers it for every new night."))


@router.post("/api/host/box/keep")
def keep_named_cards(client: Requesting, form: Posted) -> JSONResponse:
    evening = client.site.evening
    night = evening.require_night()
    evening.my_box.keep_cards_of(night.table.view(), night.number)
    evening.follow_my_box()
    return done(Voice(client.lang)(KEPT))


def _card(box: BoxForm, card_id: str) -> Card:
    cards = {card.id: card for card in box.finished()}
    if card_id not in cards:
        raise unknown_card(card_id, ())
    return cards[card_id]


def _with_typing(client: Client, form: Form) -> BoxForm:
    """What was typed is kept first, so that it outlasts a refusal."""
    box = client.site.evening.my_box
    before = box.form()
    if form.text("form") != before.key:
        raise BadInput("box-has-changed", N_("My box has been changed on another page. Reload this one."))
    typed = before.typed({name: form.text(name) for name in form.fields})
    if typed != before:
        box.set_form(typed)
    return typed


def _change(client: Client, form: Form, change: Callable[[BoxForm], BoxForm]) -> JSONResponse:
    box = client.site.evening.my_box
    with box.editing(), _naming_the_place():
        typed = _with_typing(client, form)
        if (changed := change(typed)) != typed:
            box.set_form(changed)
    return _redrawn(client)


@contextmanager
def _naming_the_place() -> Iterator[None]:
    """A page leaves out the place of a lone problem, as it may be a path. Here it is a card or a field."""
    try:
        yield
    except BadInput as problem:
        raise Mistakes([problem]) from None


def _redrawn(client: Client, message: Label | None = None) -> JSONResponse:
    return done(Voice(client.lang)(message) if message else "", content=_draw(client).content)


# Passing it on


@router.get("/host/box/{name}.toml")
def download(client: Requesting, name: str) -> Response:
    box = client.site.evening.my_box
    paths = {"deck": box.deck, "players": box.players}
    path = paths[one_of(name, paths)]
    return attachment(read_bytes(path), path.name)


@router.post("/api/host/box/upload")
async def upload(request: Request, client: Requesting, replace: bool = False) -> JSONResponse:
    why = N_("This file is over the limit of {limit} MB.")
    too_long = Rejected(
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "file-too-big", why, limit=MAX_FILE_BYTES // 2**20
    )
    data = await read_body(request, "application/octet-stream", MAX_FILE_BYTES, too_long)
    return await run_in_threadpool(_upload, client, data, replace)


def _upload(client: Client, data: bytes, replace: bool) -> JSONResponse:
    """It fills in the form, so that the owner sees it before it is saved."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        path.write_bytes(data)
        table = read_toml(path)
    box = client.site.evening.my_box
    with box.editing() as form, _naming_the_place():
        is_a_deck = isinstance(table.get("players", {}), dict)  # It may have a card of that name.
        if is_a_deck:
            filled = form.with_cards(deck_table(deck_from(table))).emptied_hand()
            overwrites = bool(form.cards) or form.has_a_card_in_hand
        else:
            filled, overwrites = form.with_players(players_from(table)), form.has_players
        if overwrites and not replace:
            return done(question=render("hosting/replace_box.html", say=Voice(client.lang)))
        box.set_form(filled)
    return _redrawn(client, N_("The file has been read. Look it over, then save."))
