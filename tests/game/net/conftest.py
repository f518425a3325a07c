import pytest

from tests.support.phone_tour import Party, same_cards, shengji_terms


@pytest.fixture
def party(transport):
    with same_cards():
        yield Party(transport, shengji_terms("one-deck"))
