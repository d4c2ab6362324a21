import pytest


@pytest.fixture(autouse=True)
def _on_both_engines(either_database):
    pass
