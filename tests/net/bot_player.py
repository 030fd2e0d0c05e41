"""A bot at the far end of a connection, which sees the prediction as a person would."""

from koax.bots.hunt import BEAT
from koax.core.dice import Dice, derive
from koax.net import stand_in_bot
from koax.net.client import Client
from koax.net.protocol import Agree
from koax.net.waiting import HOST, running_hunt


class BotPlayer:
    def __init__(self, client: Client, seed: str) -> None:
        self.client = client
        self._dice = Dice(derive(seed, "bot"))
        self._agreed: tuple[str, int] | None = None

    def update(self) -> None:
        client = self.client
        client.update()
        prediction, seat, roster = client.prediction, client.seat, client.roster
        if prediction is None or seat is None or roster is None:
            return
        game = prediction.predicted
        if self._agreed and self._agreed[0] != prediction.decision:
            self._agreed = None  # A moment at Charon can come round again.
        if running_hunt(game):
            self._agree(prediction.decision)
            if game.tick % BEAT == seat and game.tick and not prediction.awaits_confirmation:
                self._play(seat)
        elif roster.players[seat].awaited and not prediction.input_queue:
            played = self._play(seat)
            if not played and seat != HOST:
                self._agree(prediction.decision)

    def _play(self, seat: int) -> bool:
        assert self.client.prediction is not None
        command = stand_in_bot.command_for(self.client.prediction.predicted, seat, self._dice)
        if command:
            self.client.act(command)
        return command is not None

    def _agree(self, decision: str) -> None:
        if self._agreed != (agreed := (decision, self.client.snapshots)):
            self._agreed = agreed
            self.client.send(Agree(decision))
