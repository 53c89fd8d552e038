import pytest

from games.store import dailies


@pytest.mark.parametrize("day", ["2027-02-29", "2027-13-01", "2027-03-00", "27-01-01", "today"])
def test_a_result_with_no_such_date_is_named(day):
    dailies.add(f"{day}\tklondike\twon")
    warnings = []
    assert not dailies.read(warnings)
    assert "Skipped line 3" in warnings[0]
