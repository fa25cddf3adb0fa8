"""Labels random positions on a Dask cluster. After a stop, the same command goes on.

It needs `pip install 'fourward[dask,parquet]'`.
"""

import argparse

import numpy as np
from distributed import Client

import fourward

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the folder for the Parquet files")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--scheduler", help="a cluster's address; by default, two local workers")
    args = parser.parse_args()

    # Dask's own defaults would open its dashboard to the network.
    local = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with Client(args.scheduler) if args.scheduler else Client(n_workers=2, **local) as client:
        fourward.label(args.count, args.out, format="parquet", batch_size=250, executor=client)

    losses, draws, wins = np.bincount(np.sign(fourward.load_labels(args.out)["score"]) + 1)
    print(f"The side to move wins {wins}, draws {draws} and loses {losses} of the positions.")
