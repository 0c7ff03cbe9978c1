import pytest

from tests.endurance.readers import READERS, fuzz


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_file_gives_a_result_or_a_message(name):
    assert all(fuzz(name, range(300)))
