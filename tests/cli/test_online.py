import pytest
from typer.testing import CliRunner

from koax.cli.app import app


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["join", "ftp://127.0.0.1"], "An address looks like"),
        (["join", "127.0.0.1", "--watch"], "needs a room's code"),
        (["join", "127.0.0.1/ABC", "--name", "x" * 17], "1 to 16"),
        (["serve", "--key", "own.key"], "--certificate"),
        (["serve", "--host", ""], "name an address"),
    ],
)
def test_wrong_usage_is_answered_before_any_socket_is_opened(arguments, complaint):
    result = CliRunner().invoke(app, arguments, env={"COLUMNS": "200", "NO_COLOR": "1"})
    assert result.exit_code == 2 and complaint in result.output


def test_a_missing_certificate_stops_the_server_and_is_named(tmp_path):
    options = ["--port", "0", "--data", str(tmp_path), "--certificate", str(tmp_path / "no.pem")]
    result = CliRunner().invoke(app, ["serve", *options])
    assert result.exit_code == 1 and "certificate" in result.output
