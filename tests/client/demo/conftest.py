import pytest

from bot.client.demo.simulation import Simulation
from tests.client.demo.sample_bot import SampleBot


@pytest.fixture
async def simulation():
    simulation = Simulation()
    async with simulation.running(SampleBot(simulation.sleep)):
        yield simulation
    simulation.env.raise_errors()


@pytest.fixture
def midnight(simulation):
    async def in_five_hours():
        return simulation.now() + 5 * 3600

    return in_five_hours
