"""Environments for PettingZoo and Gymnasium.

Importing this registers `ConnectFour-v0` with Gymnasium, so that
`gymnasium.make("fourward.envs:ConnectFour-v0")` and `make_vec` need no import at all.
"""

import gymnasium

from ._aec import AECEnv, env
from ._gym import GymEnv
from ._vector import VectorEnv

__all__ = ["AECEnv", "GymEnv", "VectorEnv", "env"]

gymnasium.register(
    "ConnectFour-v0",
    entry_point="fourward.envs:GymEnv",
    vector_entry_point="fourward.envs:VectorEnv",
)
