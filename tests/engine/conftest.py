import pytest

from tests.engine.workbench import Workbench


@pytest.fixture(params=[True, False], ids=["finger", "mouse"])
def touch(request):
    return request.param


@pytest.fixture
def open_bench(play):
    """Returns a player at the workbench, and the workbench."""

    def open_bench(**options):
        benches = []

        def build(stage):
            benches.append(Workbench(stage))
            return benches[-1]

        return play(routes={"": build}, **options), benches[-1]

    return open_bench
