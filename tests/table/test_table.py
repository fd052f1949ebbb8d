import pytest

from blm.core.problems import NotSaved, Refusal
from blm.game.turns import Passed
from blm.night.log import TakenBack
from blm.night.moves import Result
from blm.table.commands import Accept, Decline, Fix, Wait
from blm.table.revisions import CaughtUp
from blm.table.roles import HOST, ROOM, SCRIPT, in_seat
from blm.table.table import Table
from tests.tables import MemoryStorage, make, move_of, record_of, table_of, view_of

ANN, BOB, CY = map(in_seat, range(3))


def refusal(action, *arguments, **keywords):
    with pytest.raises(Refusal) as refused:
        action(*arguments, **keywords)
    return refused.value.code


def listen(table):
    events = []
    table.subscribe(lambda update: events.extend(update.events))
    return events


def game(ann, bob):
    table = table_of("Ann", "Bob", mode="finals", hands={0: ann, 1: bob})
    make(table, "roll 3 1", "pass Ann", "pass Bob", "game Ann Bob")
    return table


def offer(table, line, actor=ANN):
    table.submit(move_of(table, line), actor)
    return table.snapshot(ROOM).offers[-1].id


@pytest.fixture
def league():
    return table_of("Ann", "Bob", "Cy", hands={0: "breakaway shutout", 1: "hat-trick"}, wins=3)


def test_only_the_host_undoes_everyone_hears_of_it_and_the_dice_fall_the_same():
    table = game("", "")
    make(table, "roll")
    dice, at, events = table.view().live[0].periods[0].dice, table.snapshot(ROOM).revision, listen(table)
    assert refusal(make, table, "undo", actor=ANN) == "host-only"
    make(table, "undo")
    assert isinstance(events[0], TakenBack) and table.snapshot(ROOM).revision == at + 1
    make(table, "roll")
    assert table.view().live[0].periods[0].dice == dice


def test_undo_goes_back_through_the_bots_moves_to_the_last_persons():
    table = table_of("Ann", "Zinc*", mode="finals", hands={0: "breakaway", 1: "hat-trick"})
    make(table, "roll 3 1", "pass Ann", "game Ann Zinc")
    before = view_of(table, 0)
    make(table, "pass Ann")
    assert table.view().cards == (1, 0)
    make(table, "undo")
    assert view_of(table, 0) == before


def test_only_an_empty_hand_is_passed_for_its_coach():
    assert game("great-save great-save", "breakaway").view().live[0].turn == 0
    assert game("", "breakaway").view().live[0].turn == 1


def test_waiting_passes_until_the_opponent_plays():
    table = game("breakaway", "shutout hat-trick")
    table.submit(Wait(0), ANN)
    events = listen(table)
    make(table, "pass Bob", "roll")
    assert events.count(Passed(0)) == 1 and table.view().live[0].turn == 1
    make(table, "play Bob hat-trick")
    assert table.view().live[0].turn == 0


def test_a_phone_starts_only_the_game_that_is_next():
    table = table_of("Ann", "Bob", "Cy", "Dan")
    (home, away), later = table.view().fixtures
    names = table.view().names
    assert refusal(make, table, f"game {names[away]} {names[home]}", actor=in_seat(home)) == "not-next-game"
    assert (
        refusal(make, table, f"game {names[home]} {names[away]}", actor=in_seat(later[0])) == "not-your-game"
    )
    make(table, f"game {names[home]} {names[away]}", actor=in_seat(away))
    assert refusal(make, table, "roll", actor=in_seat(later[0])) == "not-your-game"


def test_any_phone_may_let_two_bots_get_on_with_their_game():
    tables = (table_of("Ann", "Zinc*", "Volt*", seed=seed) for seed in range(20))
    table = next(it for it in tables if 0 not in it.view().fixtures[0])
    home, away = (table.view().names[seat] for seat in table.view().fixtures[0])
    make(table, f"game {home} {away}", actor=ANN)
    assert len(table.view().games) == 1


def test_nobody_speaks_for_both_sides_of_a_trade_but_a_script_and_never_for_a_bot():
    table = table_of("Ann", "Bob", "Zinc*")
    events = listen(table)
    make(table, "trade Ann for Bob 100k")
    make(table, "trade Ann for Zinc 100k", actor=SCRIPT)
    assert [type(event).__name__ for event in events] == ["Offered", "Offered", "OfferDeclined", "Offered"]
    make(table, "trade Ann for Bob 100k", actor=SCRIPT)
    assert [gm.money for gm in table.view().gms] == [2700, 2500, 2600]


def test_an_offer_accepted_after_the_deadline_is_refused(league):
    make(league, "result Cy 1 Bob 0")
    made = offer(league, "trade Ann breakaway for Bob 100k")
    make(league, "result Cy 1 Bob 0")
    assert refusal(league.submit, Accept(made, ()), BOB) == "offer-gone"


@pytest.mark.parametrize("gone", ["breakaway", "shutout"])
def test_an_offer_of_a_card_lapses_whichever_card_has_gone(league, gone):
    made = offer(league, "trade Ann breakaway for Bob 100k")
    league.submit(Accept(offer(league, f"trade Ann {gone} for Cy 100k"), ()), CY)
    assert refusal(league.submit, Accept(made, ()), BOB) == "offer-gone"


def test_an_offer_that_can_no_longer_be_paid_lapses(league):
    made = offer(league, "trade Ann 2600k for Bob card")
    make(league, "draft Ann F")
    assert refusal(league.submit, Accept(made, ("hat-trick",)), BOB) == "offer-gone"


def test_an_offer_is_accepted_once_with_cards_that_its_taker_holds(league):
    made = offer(league, "trade Ann 100k for Bob card")
    assert refusal(league.submit, Accept(made, ()), BOB) == "pick-cards"
    assert refusal(league.submit, Accept(made, ("shutout",)), BOB) == "card-not-held"
    league.submit(Accept(made, ("hat-trick",)), BOB)
    assert refusal(league.submit, Accept(made, ("hat-trick",)), BOB) == "offer-gone"


def test_only_its_two_sides_can_turn_an_offer_down(league):
    made = offer(league, "trade Ann 100k for Bob card")
    assert refusal(league.submit, Decline(made), CY) == "not-your-seat"
    league.submit(Decline(made), ANN)
    assert not league.snapshot(ROOM).offers


def test_an_undone_newcomers_phone_does_not_inherit_the_next_newcomers_seat(league):
    make(league, "join Dan")
    token = league.claim(3)
    make(league, "undo", "join Eve")
    assert league.seat_of(token) is None


def test_a_seat_survives_a_restart_and_its_credentials_are_not_stored():
    storage, record = MemoryStorage(), record_of("Ann", "Bob")
    token = Table(record, storage).claim(1)
    assert Table(record, storage).seat_of(token) == 1
    assert len(token) >= 32 and token not in str(storage.digests)


@pytest.mark.parametrize("change", ["move", "undo", "fix"])
def test_a_change_that_could_not_be_saved_is_neither_made_nor_told(change):
    storage = MemoryStorage()
    table = Table(record_of("Ann", "Bob"), storage)
    make(table, "result Ann 2 Bob 1", "draft Bob F")
    before, events = table.snapshot(in_seat(0)), listen(table)

    def full(*_):
        raise NotSaved("disk-full", "The disk is full.")

    storage.append = full
    with pytest.raises(NotSaved):
        if change == "fix":
            table.submit(Fix(1, Result((0, 1), (0, 5))), HOST)
        else:
            make(table, "undo" if change == "undo" else "result Ann 2 Bob 1")
    assert table.snapshot(in_seat(0)) == before and not events


@pytest.mark.parametrize("while_saving", [False, True])
def test_the_later_of_two_programs_is_told_and_catches_up(while_saving):
    storage, record = MemoryStorage(), record_of("Ann", "Bob")
    first, second = Table(record, storage), Table(record, storage)
    events, append = listen(second), storage.append

    def get_there_first(*arguments):
        storage.append = append
        make(first, "result Ann 2 Bob 1")
        return arguments and append(*arguments)

    if while_saving:
        storage.append = get_there_first
    else:
        get_there_first()
    assert refusal(make, second, "result Bob 2 Ann 1") == "another-program"
    assert view_of(second, 0) == view_of(first, 0) and events == [CaughtUp()]
