import re
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "client.md"


def test_the_example_scene_passes_the_example_test(launch, device):
    names = {}
    for block in re.findall(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL):
        exec(block, names)
    names["test_two_throws_are_enough"](launch, device)
