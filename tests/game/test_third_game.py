"""A game that the shipped code has never heard of, through the room, storage and the network."""

from contextlib import closing

from game.career.career import Career
from game.games import GAMES
from game.net import protocol as p
from game.net.guest import Guest
from game.net.remote_room import RemoteRoom
from game.net.tickets import Ticket
from game.players import Player
from game.rooms import messages as m
from game.rooms.client import TableClient
from game.rooms.pace import Pace
from game.rooms.room import Room
from game.rooms.saving import Saver
from game.rooms.thinking import Thinker
from game.settings import Settings
from game.storage.match_index import Filter
from tests.support.high_card import HIGH_CARD, HighCardSetup, Show
from tests.support.memory_transport import ADDRESS, MemoryTransport
from tests.support.online import run_until

THREE_GAMES = {**GAMES, HIGH_CARD.name: HIGH_CARD}


def sit(career, saved):
    room = Room(saved, Pace(Settings()), Saver(career.store.save, threaded=False), Thinker(threaded=False), 1)
    return room, TableClient(room)


def play_best_card(room, client):
    client.act(Show(0, max(client.view.hand)))
    room.tick(1)
    room.tick(1)
    client.receive()


def test_it_is_played_saved_and_resumed(tmp_path):
    with closing(Career(tmp_path, THREE_GAMES, threaded=False)) as career:
        room, client = sit(career, HIGH_CARD.new_match(HighCardSetup()))
        client.act(Show(0, "AH"))
        assert client.receive() == [m.Refused("not_held")]
        play_best_card(room, client)
        assert (
            client.view.winner
            == room.saved.deals[0].shuffle.deck.index(max(room.saved.deals[0].shuffle.deck[:6])) // 2
        )
        client.send(m.NextDeal())
        client.receive()
        left_at = client.view
        room.close()
    with closing(Career(tmp_path, THREE_GAMES, threaded=False)) as career:
        (listed,) = career.store.page(Filter(open_only=True), 0, 5)
        room, client = sit(career, career.store.load(listed.file))
        assert (listed.summary.game, client.view) == ("high-card", left_at) and left_at.deal_number == 2
        play_best_card(room, client)
        room.close()
        career.maintain()
        assert room.saved.is_over and career.store.count(Filter(open_only=True)) == 0
        assert career.store.count(Filter()) == 1


def test_people_at_one_screen_are_kept_from_each_others_cards(tmp_path):
    with closing(Career(tmp_path, THREE_GAMES, threaded=False)) as career:
        _room, client = sit(career, HIGH_CARD.new_match(HighCardSetup(players=(Player("person"),) * 2)))
        for seat in (0, 1):
            assert client.covered and not client.view.hand
            client.hand_over()
            client.act(Show(seat, client.view.hand[0]))
            client.receive()
        assert client.view.is_over


def test_it_is_hosted_through_a_restart_and_verified(tmp_path):
    transport, guests = MemoryTransport(tmp_path, THREE_GAMES), []
    transport.host()

    def arrive(request):
        ticket = Ticket("", ADDRESS, f"guest{len(guests)}")
        guests.append(guest := Guest(transport.dial, THREE_GAMES, ticket, request, list, lambda saved: None))
        transport.others.append(guest.advance)
        run_until(transport, lambda: guest.roster)
        return guest

    host = arrive(p.Open(p.Terms(HIGH_CARD, HighCardSetup(players=(Player(),) * 3))))
    arrive(p.Join(host.ticket.code))
    for guest in guests:
        guest.send(p.Ready())
    run_until(transport, lambda: all(guest.view for guest in guests))
    for guest in sorted(guests, key=lambda it: it.roster.seat):
        client = TableClient(RemoteRoom(guest, guest.roster.seat))
        transport.close()
        transport.host()
        transport.advance(0)
        run_until(transport, lambda: all(guest.connected for guest in guests))
        run_until(transport, lambda client=client: client.receive() is None or client.my_turn)
        client.act(Show(client.shown, client.view.hand[0]))
        transport.advance(1)
    run_until(transport, lambda: all(guest.verdicts for guest in guests))
    assert [guest.verdicts for guest in guests] == [{1: "verified"}] * 2
    assert guests[0].view.shown == guests[1].view.shown and not set(guests[0].view.hand) & set(
        guests[1].view.hand
    )
