import re
from pathlib import Path

TESTS = Path(__file__).parent
PAGE = TESTS.parent / "docs" / "faults.md"


def test_every_fault_names_tests_that_exist():
    rows = [line for line in PAGE.read_text("utf-8").splitlines() if line.startswith("| ")]
    faults = [row for row in rows if not row.startswith("| never")]
    assert len(faults) > 25
    for row in faults:
        named = re.findall(r"\[(test_\w+)\]\(\.\./tests/(\S+?)\)", row)
        assert 0 < len(named) == row.count("]("), row
        for name, file in named:
            assert f"def {name}(" in (TESTS / file).read_text("utf-8"), name
