import pytest
from hypothesis import HealthCheck, settings

from webapp.settings import VARIABLES

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(monkeypatch, tmp_path):
    """No test meets the settings or the stored inputs of whoever runs it."""
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("GRIDREPLAY_DATA_DIR", str(folder := tmp_path / "data"))
    return folder
