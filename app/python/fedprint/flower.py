"""A Flower mod that writes a run record: `ClientApp(mods=[record_mod("run.csv")])`."""

import os
from collections.abc import Callable, Iterable, Mapping

from flwr.app import Context, Message
from flwr.clientapp.typing import ClientAppCallable, Mod

from fedprint.record import Recorder, Turn

_ROUND = ("server-round", "current-round", "round")
_EPOCHS = ("local-epochs", "num-local-epochs", "epochs", "num-epochs")
_SAMPLES = ("num-examples", "num-samples")


def record_mod(
    path: str | os.PathLike[str], *, epochs: float | None = None, meter: Callable[[], float] | None = None
) -> Mod:
    """Records every message that the client handles. Put it first among the mods, so that it counts what is sent.

    The local epochs come from the reply, the message or the run's config, or else from `epochs`. The node's config may
    give a `name` and a `site`. `meter` returns the joules that the machine has used so far.
    """
    recorder = Recorder(path)  # Resolves the path now, since a simulation's workers may run in another folder.

    def mod(message: Message, context: Context, call_next: ClientAppCallable) -> Message:
        phase = message.metadata.message_type.partition(".")[0]
        configs: list[Mapping[str, object]] = [*message.content.config_records.values(), context.run_config]
        site = context.node_config.get("site")
        turn = Turn(
            round=_round_of(message, phase),
            client=str(context.node_config.get("name", f"node-{context.node_id}")),
            phase=phase,
            site=None if site is None else str(site),
            bytes_down=_bytes_of(message),
            bytes_up=0,
        )
        with Recorder(recorder.path, f"run-{context.run_id}", meter).measure(turn):
            reply = call_next(message, context)
            turn.failed = reply.has_error()
            if reply.has_content():
                metrics = _metrics_of(reply)
                samples = _find([metrics], _SAMPLES)
                turn.bytes_up = _bytes_of(reply)
                turn.samples = None if samples is None else int(samples)
                if phase == "train":
                    turn.epochs = _find([metrics, *configs], _EPOCHS) or epochs
                counts = _ROUND + _EPOCHS + _SAMPLES
                turn.metrics = {name: value for name, value in metrics.items() if _spelling(name) not in counts}
        return reply

    return mod


def _bytes_of(message: Message) -> int:
    """As Flower's own `message_size_mod` counts them, without the transport's framing."""
    return sum(int(record.count_bytes()) for record in message.content.values())


def _round_of(message: Message, phase: str) -> int | None:
    if message.metadata.group_id.isdecimal():
        return int(message.metadata.group_id)
    number = _find(message.content.config_records.values(), _ROUND)
    if number is not None:
        return int(number)
    # Queries and the request for the initial weights belong to no round.
    return None if phase in ("train", "evaluate") else 0


def _metrics_of(reply: Message) -> dict[str, float]:
    # A NumPyClient's metrics travel in a config record.
    records: list[Mapping[str, object]] = [*reply.content.metric_records.values()]
    records += [record for name, record in reply.content.config_records.items() if name.endswith("res.metrics")]
    return {name: value for record in records for name, value in record.items() if isinstance(value, int | float)}


def _spelling(name: str) -> str:
    return name.lower().replace("_", "-")


def _find(records: Iterable[Mapping[str, object]], names: tuple[str, ...]) -> float | None:
    """The first number under one of these names, in the first record that has any."""
    for record in records:
        numbers = {_spelling(name): value for name, value in record.items() if isinstance(value, int | float)}
        for name in names:
            if name in numbers:
                return numbers[name]
    return None
