"""Runs real Flower simulations with the mod: flower_simulation.py FOLDER.

One uses the Message API and one a NumPyClient. Each writes NAME.csv, its run record, and NAME.json, with the samples,
bytes and accuracies that its server saw. Start it in a network namespace of its own, as python_package_test.py does.
"""

import json
import os
import socket
import sys
from pathlib import Path

FOLDER = Path(sys.argv[1])
ROUNDS, CLIENTS, EPOCHS, FEATURES = 3, 4, 2, 500

assert [name for _, name in socket.if_nameindex()] == ["lo"]
os.environ.update(
    HOME=str(FOLDER),
    FLWR_TELEMETRY_ENABLED="0",
    FLWR_DISABLE_UPDATE_CHECK="1",
    RAY_USAGE_STATS_ENABLED="0",
    RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",  # Makes Ray take the loopback address for its own.
)
# Without this file Ray asks the clouds' metadata services where it runs, even with its statistics off.
(FOLDER / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")

import numpy as np  # noqa: E402
from fedprint.flower import record_mod  # noqa: E402
from flwr.app import ArrayRecord, ConfigRecord, Message, MetricRecord, RecordDict  # noqa: E402
from flwr.client import NumPyClient  # noqa: E402
from flwr.clientapp import ClientApp  # noqa: E402
from flwr.common import ndarrays_to_parameters  # noqa: E402
from flwr.server import LegacyContext, ServerConfig, strategy, workflow  # noqa: E402
from flwr.serverapp import ServerApp  # noqa: E402
from flwr.serverapp.strategy import FedAvg  # noqa: E402
from flwr.simulation import run_simulation  # noqa: E402


class Learner(NumPyClient):
    """Logistic regression. The clients differ in size."""

    def __init__(self, context):
        number = context.node_config["partition-id"]
        rows = np.random.default_rng(number).normal(size=(100 + 50 * number, FEATURES))
        self.test_rows, self.rows = np.split(rows, [20 + 10 * number])

    def fit(self, parameters, config):
        weights = parameters[0]
        for _ in range(config["local-epochs"]):
            errors = 1 / (1 + np.exp(-self.rows @ weights)) - (self.rows[:, 0] > 0)
            weights = weights - self.rows.T @ errors / len(errors)
        return [weights], len(self.rows), {"train_loss": float(np.mean(errors**2))}

    def evaluate(self, parameters, config):
        margins = self.test_rows @ parameters[0] * np.sign(self.test_rows[:, 0])
        return float(np.logaddexp(0, -margins).mean()), len(margins), {"accuracy": float(np.mean(margins > 0))}


def message_client(record):
    app = ClientApp(mods=[record_mod(record)])

    @app.train()
    def train(message, context):
        weights, count, metrics = Learner(context).fit(
            message.content["arrays"].to_numpy_ndarrays(), message.content["config"]
        )
        content = {"arrays": ArrayRecord(weights), "metrics": MetricRecord({**metrics, "num-examples": count})}
        return Message(RecordDict(content), reply_to=message)

    @app.evaluate()
    def evaluate(message, context):
        loss, count, metrics = Learner(context).evaluate(message.content["arrays"].to_numpy_ndarrays(), {})
        content = {"metrics": MetricRecord({**metrics, "loss": loss, "num-examples": count})}
        return Message(RecordDict(content), reply_to=message)

    return app


def numpy_client(record):
    return ClientApp(client_fn=lambda context: Learner(context).to_client(), mods=[record_mod(record)])


def message_server(grid, context):
    result = FedAvg(fraction_train=0.75, min_available_nodes=CLIENTS, min_train_nodes=3, min_evaluate_nodes=4).start(
        grid, ArrayRecord([np.zeros(FEATURES)]), ROUNDS, train_config=ConfigRecord({"local-epochs": EPOCHS})
    )
    return [metrics["accuracy"] for metrics in result.evaluate_metrics_clientapp.values()]


def numpy_server(grid, context):
    def mean(results):
        return {"accuracy": sum(n * metrics["accuracy"] for n, metrics in results) / sum(n for n, _ in results)}

    averaging = strategy.FedAvg(
        min_available_clients=CLIENTS,
        min_fit_clients=CLIENTS,
        initial_parameters=ndarrays_to_parameters([np.zeros(FEATURES)]),
        on_fit_config_fn=lambda _: {"local-epochs": EPOCHS},
        evaluate_metrics_aggregation_fn=mean,
    )
    legacy = LegacyContext(context, ServerConfig(ROUNDS), averaging)
    workflow.DefaultWorkflow()(grid, legacy)
    return [value for _, value in legacy.history.metrics_distributed["accuracy"]]


def simulate(name, client, serve):
    counts = {"bytes_down": 0, "bytes_up": 0, "samples": 0}
    server = ServerApp()

    @server.main()
    def main(grid, context):
        exchange = grid.send_and_receive

        def counted(messages, **options):
            messages = list(messages)
            counts["bytes_down"] += sum(record.count_bytes() for one in messages for record in one.content.values())
            replies = list(exchange(messages, **options))
            counts["bytes_up"] += sum(record.count_bytes() for one in replies for record in one.content.values())
            for reply in replies:
                for record in reply.content.metric_records.values() if reply.metadata.message_type == "train" else ():
                    counts["samples"] += EPOCHS * record.get("num-examples", record.get("num_examples"))
            return replies

        grid.send_and_receive = counted
        counts["accuracies"] = serve(grid, context)

    limits = {"init_args": {"num_cpus": 2, "object_store_memory": 80_000_000}, "client_resources": {"num_cpus": 1}}
    run_simulation(server, client(FOLDER / f"{name}.csv"), CLIENTS, backend_config=limits)
    (FOLDER / f"{name}.json").write_text(json.dumps(counts))


simulate("messages", message_client, message_server)
simulate("numpy", numpy_client, numpy_server)
