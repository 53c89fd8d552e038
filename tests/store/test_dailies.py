from datetime import date

import pytest

from games.store import dailies


def test_days_are_numbered_as_the_library_numbers_them():
    for year in 1, 1899, 1999, 2027, 9997:  # With the years after them, each kind of leap year.
        first = date(year, 1, 1).toordinal()
        for number in range(first, first + 800):
            assert dailies.day_number(date.fromordinal(number).isoformat()) == number


@pytest.mark.parametrize("day", ["2027-02-29", "2027-13-01", "2027-03-00", "27-01-01", "today"])
def test_a_result_with_no_such_date_is_named(day):
    dailies.add(f"{day}\tklondike\twon")
    warnings = []
    assert not dailies.read(warnings)
    assert "Skipped line 3" in warnings[0]
