import gc

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# With thousands of tests in memory, the usual threshold has Python spend much of a run looking for garbage.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()
