import pytest

from tests.hosting.servers import Redis, Site


@pytest.fixture(scope="package")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="package")
def sqlite_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture(scope="package")
def redis_site(tmp_path_factory, redis):
    with Site(tmp_path_factory.mktemp("site"), KLONDIKE_REDIS_URL=redis.url) as site:
        yield site


@pytest.fixture(params=["sqlite_site", "redis_site"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def unwritable_folder(tmp_path):
    """Beneath a file, because permissions would not stop root."""
    (tmp_path / "file").touch()
    return tmp_path / "file" / "data"
