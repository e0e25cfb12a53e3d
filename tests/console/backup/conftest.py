import os

import pytest


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """These tests make thousands of steps, and none outlives the machine."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
