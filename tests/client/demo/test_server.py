import aiohttp
import pytest
from yarl import URL

from bot.client.demo.server import serve_page
from bot.errors import WordguessError


@pytest.fixture
async def address(simulation, midnight):
    async with serve_page(simulation, midnight) as served:
        yield URL(served)


@pytest.mark.parametrize(
    ("path", "status"),
    [("{key}", 200), ("{key}app.js", 200), ("{key}chat.py", 404), ("/", 403), ("/x/socket", 403)],
)
async def test_only_the_page_is_served_and_only_with_the_key(address, path, status):
    assert address.host == "127.0.0.1"
    url = address.with_path(path.format(key=address.path))
    async with aiohttp.request("GET", url) as response:
        assert response.status == status


async def test_a_port_in_use_is_explained(simulation, midnight, address):
    with pytest.raises(WordguessError, match="cannot be served"):
        async with serve_page(simulation, midnight, address.port):
            pass
