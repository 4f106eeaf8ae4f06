"""Prints epsilons.csv: what Google's dp-accounting (from PyPI) gives for the tested settings,
with sampling or without, whichever is less.
"""

import dp_accounting

# Clients, cohort, noise multiplier, rounds, delta.
SETTINGS: list[tuple[int, int, float, int, float]] = [
    (10, 5, 1.0, 10, 1e-5),
    (10, 5, 4.0, 26, 1e-5),
    (10, 1, 0.8, 100, 1e-3),
    (10, 9, 2.0, 5, 1e-5),
    (10, 10, 3.0, 10, 1e-5),
    (10, 3, 0.3, 10, 1e-5),
    (20, 4, 10.0, 50, 1e-5),
    (100, 10, 1.1, 200, 1e-5),
    (100, 100, 25.0, 30, 1e-6),
    (1000, 50, 0.7, 100, 1e-4),
    (1000, 100, 2.5, 1000, 1e-6),
    (3550, 355, 6.0, 300, 1e-5),
    (10000, 100, 1.0, 1, 1e-5),
    (1000000, 5000, 1.5, 10000, 1e-8),
    (1000000, 100, 0.5, 2000, 1e-7),
    (1000, 10, 5.0, 20, 1e-5),
]


def epsilon(clients: int, cohort: int, noise: float, rounds: int, delta: float) -> float:
    accountant = dp_accounting.rdp.RdpAccountant(neighboring_relation=dp_accounting.NeighboringRelation.REPLACE_ONE)
    event = dp_accounting.SampledWithoutReplacementDpEvent(clients, cohort, dp_accounting.GaussianDpEvent(noise))
    return float(accountant.compose(event, rounds).get_epsilon(delta))


if __name__ == "__main__":
    print("clients,cohort,noise_multiplier,rounds,delta,epsilon")
    for setting in SETTINGS:
        print(*setting, f"{min(epsilon(*setting), epsilon(setting[0], setting[0], *setting[2:])):.9g}", sep=",")
