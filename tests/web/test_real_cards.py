"""Draws, manual cards and named cards, over the wire."""

from tests.table.test_real_cards import boxed, dealt, held_table


def test_a_drawn_card_reaches_its_holder_alone(serve):
    served = serve(dealt("call-up shot", "glove", pile=("blast", "trap")))
    ann, bob = served.phone("Ann"), served.phone("Bob")
    for phone, move in ((ann, "play Ann call-up"), (bob, "pass Bob"), (ann, "pass Ann")):
        served.send(phone, move).raise_for_status()

    def shown(client, page):
        return ["blast" in client.get(path).text.lower() for path in ("/api/view", page)]

    assert shown(ann, "/play") == [True, True]
    assert shown(bob, "/play") + shown(served.room, "/") + shown(served.host(), "/host") == [False] * 6


def test_every_page_says_why_the_roll_waits_and_only_the_hosts_can_make_it(serve):
    served = serve(held_table())
    ann, host = served.phone("Ann"), served.host()
    served.phone("Bob")
    pages = [client.get(path).text for client, path in ((ann, "/play"), (served.room, "/"), (host, "/host"))]
    assert all("The host rolls, once" in page for page in pages)
    assert "roll" not in ann.get("/api/view").json()["moves"]
    assert served.send(ann, "roll").json()["error"] == "host-settles"
    host.post(
        "/api/host/move", json={"move": "play-on", "at": served.room.get("/api/view").json()["revision"]}
    ).raise_for_status()
    assert len(served.table.view().live[0].periods) == 1


def test_a_named_card_is_text_and_is_offered_to_the_opponent(serve):
    served = serve(boxed())
    ann, bob = served.phone("Ann"), served.phone("Bob")
    served.send(ann, 'play Ann named "<b>Icing" -1').raise_for_status()
    page = bob.get("/play").text
    assert "&lt;b&gt;Icing" in page and "<b>Icing" not in page
    assert "play Bob b-icing" in bob.get("/api/view").json()["moves"]
