"""FedAvg in Flower's simulation engine, with one Ray actor for each process."""

import os
import time
from pathlib import Path

import torch
import workload
from flwr.app import ArrayRecord, Context, Message, MetricRecord, RecordDict
from flwr.clientapp import ClientApp
from flwr.serverapp import Grid, ServerApp
from flwr.serverapp.strategy import FedAvg
from flwr.simulation import run_simulation


def main() -> None:
    options = workload.parse_options()
    client_app, server_app = ClientApp(), ServerApp()

    @client_app.train()
    def train(message: Message, context: Context) -> Message:
        # An actor keeps the imported module, and with it the data and the network, from client to client.
        network = workload.kept_network(options)
        network.load_state_dict(message.content.array_records["arrays"].to_torch_state_dict())
        held = workload.train_client(options, network, int(context.node_config["partition-id"]))
        reply = {"arrays": ArrayRecord(network.state_dict()), "metrics": MetricRecord({"num-examples": held})}
        return Message(RecordDict(reply), reply_to=message)

    @server_app.main()
    def serve(grid: Grid, _: Context) -> None:
        network = workload.make_network(options)
        torch.set_num_threads(options.processes * options.threads)  # The clients rest while the server evaluates.

        def evaluate(number: int, arrays: ArrayRecord) -> MetricRecord | None:
            if number == 0 or number % options.eval_every != 0:
                return None
            network.load_state_dict(arrays.to_torch_state_dict())
            return MetricRecord({"accuracy": workload.accuracy_share(options, network)})

        strategy = FedAvg(options.cohort / options.clients, 0.0, options.cohort, min_available_nodes=options.clients)
        started = time.perf_counter()
        result = strategy.start(grid, ArrayRecord(network.state_dict()), options.rounds, evaluate_fn=evaluate)
        workload.report(result.evaluate_metrics_serverapp[options.rounds]["accuracy"], started)

    os.environ["PYTHONPATH"] = str(Path(__file__).resolve().parent)
    resources = {"num_cpus": options.threads, "num_gpus": 0}
    ray = {"num_cpus": options.processes * options.threads, "include_dashboard": False}
    run_simulation(
        server_app, client_app, options.clients, backend_config={"client_resources": resources, "init_args": ray}
    )


if __name__ == "__main__":
    main()
