"""An owner enters their box on a phone, in French, and plays with it after a restart."""

from playwright.sync_api import expect

from blm.table.roles import ROOM
from tests.web.browsing import PHONE, Phone, Screen

FRENCH = PHONE | {"locale": "fr-CA"}
CARDS = {
    "Lancer frappé": {"De combien": "2"},
    "Tir du poignet": {},
    "Trappe": {"Son effet": "block"},
    "Erreur de recrue": {"Son effet": "per-rookie"},
    "Vedette": {"Son effet": "per-superstar"},
    "Élan": {"Son effet": "momentum"},
    "Reprise": {"Son effet": "reroll"},
    "Blanchissage": {"Son effet": "shutout"},
    "Mise en échec": {"Son effet": "injury", "Qui est blessé": "any"},
    "Remontée": {"Quand elle agit": "trailing", "Et aussi": "block"},
    "Mitaine": {"Son effet": "save"},
    "Bagarre": {"Son effet": "manual"},
}
REAL_CARDS = ["Remontée", "Mitaine", "Bagarre"]


def press(page, name):
    """By the keyboard, which is never taken for half of a double tap."""
    page.get_by_role("button", name=name, exact=True).press("Enter")


def enter_the_deck(page):
    for number, (title, choices) in enumerate(CARDS.items(), 1):
        page.get_by_label("Son nom").fill(title)
        page.get_by_label("Combien", exact=True).fill("3")
        if number <= 4:
            page.get_by_label("En ligue").fill("2")
        for label, choice in choices.items():
            page.get_by_label(label).first.select_option(choice)
        if title == "Bagarre":
            page.get_by_label("Le texte de la carte").fill("Chacun lance le dé")
            expect(page.locator(".preview")).to_contain_text("Chacun lance le dé")
            page.reload()
        expect(page.locator(".preview")).to_contain_text(title)
        press(page, "Ajouter cette carte")
        expect(page.locator("[data-key=deck] li")).to_have_count(number)


def lay_or_pass(phone, title):
    phone.open("game")
    if title:
        phone.tap(phone.page.locator(".card", has_text=title))
    phone.move(phone.page.locator(f".thumb [data-move^={'play' if title else 'pass'}]:visible").first)


def play_the_final(served, host, phones):
    """The phones lay the cards. The host settles manual ones, and types the rosters and real dice."""
    real_cards = list(REAL_CARDS)
    for _ in range(300):
        room = served.table.snapshot(ROOM)
        view = room.view
        if view.champion is not None:
            return [it.card.title for period in view.games[0].periods for it in period.played]
        for phone in phones:
            phone.reaches(room.revision)
        line = "roll 3 1" if view.box else "play-on"
        if view.rosters_due:
            line = f"roster {view.names[view.rosters_due[0]]} G9 D9 D8r F10 F9 F8"
        elif view.box and view.live and (turn := view.live[0].turn) is not None:
            lay_or_pass(phones[turn], real_cards.pop(0) if real_cards else None)
            continue
        elif not (view.live and view.live[0].turn is None):
            taps = ((phone, button) for phone in phones if (button := phone.usual_button()))
            if tap := next(taps, None):
                tap[0].move(tap[1])
                continue
        elif not (view.box or room.awaited[0].held):
            phones[0].roll()
            continue
        answer = host.post("/api/host/move", json={"move": line, "at": room.revision, "sure": True})
        assert answer.is_success, (line, answer.text, phones[0].text)
    raise AssertionError("The final went nowhere.")


def test_an_owner_enters_twelve_kinds_and_plays_a_final_with_them(serve, browser, db):
    first = serve(saves=db)
    owner = Screen(browser, first.hosts_link(), **FRENCH)
    owner.page.get_by_role("link", name="Ma boîte").tap()
    enter_the_deck(owner.page)
    owner.sees("36 sur les 36")
    owner.sees("32 sur les 32")
    assert owner.page.evaluate("document.documentElement.scrollWidth") == 360
    press(owner.page, "Enregistrer ma boîte")
    owner.sees("C'est enregistré")
    assert not owner.errors
    owner.context.close()
    first.server.close()

    served = serve(saves=db)
    owner = Screen(browser, served.hosts_link(), **FRENCH)
    owner.sees("Jouer avec le contenu de Ma boîte?")
    host, phones = served.host(), [Phone(browser, served.url, locale="fr-CA") for _ in range(2)]
    for phone, name in zip(phones, ("Ann", "Bob"), strict=True):
        phone.page.get_by_label("Votre nom").fill(name)
        phone.page.keyboard.press("Enter")
        owner.sees(name)
    host.post("/api/host/lobby/mode", json={"mode": "finals"})
    host.post("/api/host/lobby/rule", json={"flag": "series_wins", "value": "1"})
    host.post("/api/host/lobby/rule", json={"flag": "hand", "value": "4"})
    for box in ("no", "yes"):
        host.post("/api/host/lobby/answer", json={"question": "box", "answer": box}).raise_for_status()
        host.post("/api/host/start", json={}).raise_for_status()
        for phone in phones:
            phone.reaches(served.table.snapshot(ROOM).revision)
            phone.hurry()
        assert [card.title for card in served.table.view().deck] == list(CARDS)
        played = play_the_final(served, host, phones)
        assert played and set(played) <= set(CARDS) and (box == "no" or played == REAL_CARDS)
        owner.sees("a gagné la Coupe")
        host.post("/api/host/to-lobby", json={"sure": True}).raise_for_status()
        for phone in phones:
            expect(phone.page.locator("[data-revision]")).to_have_count(0)
    assert not any(it.errors for it in (owner, *phones))
