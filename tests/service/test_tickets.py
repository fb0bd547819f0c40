import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.game.round import Move, Round
from bot.engine.game.rules import Kind, Mode, Players, Rules, usual_tries
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.library import HostList, Library
from bot.errors import RefusalError
from bot.look import Look, Style
from bot.service.tickets import Ticket, Tickets
from tests.strategies import finished_rounds

RUSSIAN = Alphabet.of("абвгдеёжзийклмнопрстуфхцчшщъыьэюя")
NAME = "с" * 32
TICKETS = Tickets("key", Library({NAME: HostList(("слово",), (), RUSSIAN, "")}))
WON = Round("voice", Rules(hard=True)).take_hint().guess("voice")
LOOK = Look(Style.PICTURE, True)
VERSION2 = [
    '.eimpGJ_LNA77[["common",5,6,1,0',
    '.,0,"anyone",1,"random",0,"clas',
    '.sic","en","","",0],"voicevoice',
    '.",1,0,0,[["picture",1]],""]',
]
LOOKS = st.builds(Look, st.sampled_from(Style), st.booleans())


def read(parts, tickets=TICKETS):
    return tickets.read(parts[0], parts)


@given(finished_rounds(), LOOKS, st.none() | LOOKS, st.sampled_from([4, 5]))
def test_any_finished_round_reads_back(round_, look, own_look, buttons):
    ticket = Ticket(round_, look, own_look, "race:0123456789ab")
    assert read(TICKETS.write(ticket, buttons)) == ticket


@pytest.mark.parametrize("kind", Kind)
def test_the_longest_game_fits_four_buttons(kind):
    words = [letter * 8 for letter in RUSSIAN.letters]
    mode = Mode.CLASSIC if kind in (Kind.CHALLENGE, Kind.DAILY) else Mode.EIGHT
    tries = usual_tries(8, mode)
    rules = Rules(NAME, 8, tries, players=Players.ANYONE, kind=kind, day=99_999, mode=mode)
    rules = rules._replace(language="", letters=RUSSIAN.letters, capitals=RUSSIAN.capitals)
    moves = tuple(Move(word, 0) for word in words[-tries:])
    starter = 2**63 - 1 if kind is Kind.CHALLENGE else 0
    round_ = Round(words[0], rules, starter, moves, 999, False, tuple(words[1 : mode.boards]))
    ticket = Ticket(round_, LOOK, LOOK)
    if kind is Kind.DAILY:
        ticket = Ticket(round_, LOOK, None, f"daily:99999::{NAME}:{'z' * 32}", 2**63 - 1)
    if kind is Kind.RACE:
        round_ = round_._replace(rules=rules._replace(day=0, match_round=10, match_rounds=10))
        ticket = Ticket(round_, LOOK, None, "race:0123456789ab", 2**63 - 1)
    parts = TICKETS.write(ticket, 4)
    assert max(len(f"wg:review:{part}") for part in parts) <= 100
    assert read(parts) == ticket
    assert read(parts, Tickets("key", Library())).round.turns == round_.turns


def test_tickets_already_in_channels_still_read():
    assert read(["ARkBVgEBAACSpdwEAIJDqkEh1aks8XG0q42P"]) == Ticket(WON, LOOK, version=1)
    assert read(VERSION2) == Ticket(WON, LOOK)


def test_a_live_round_gets_no_ticket():
    with pytest.raises(ValueError, match="live round"):
        TICKETS.write(Ticket(Round("voice"), LOOK), 4)


@given(finished_rounds(), st.integers(0, 999), st.characters())
def test_any_change_to_a_ticket_is_refused(round_, place, character):
    (whole,) = TICKETS.write(Ticket(round_, LOOK), 1)
    place %= len(whole)
    for forged in (whole[:place] + character + whole[place + 1 :], whole[:place]):
        if forged != whole:
            with pytest.raises(RefusalError, match="no longer works"):
                read([forged])


@given(st.text())
def test_any_other_text_is_refused(text):
    with pytest.raises(RefusalError, match="no longer works"):
        read([text])


def test_another_bots_ticket_is_refused():
    with pytest.raises(RefusalError):
        read(Tickets("other", Library()).write(Ticket(WON, LOOK), 4))
