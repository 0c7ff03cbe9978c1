"""bettermdptools' own Q-learning and value iteration."""

import math
import time
import warnings
from bisect import bisect

import gymnasium
import numpy as np
from bettermdptools.algorithms.planner import Planner
from bettermdptools.algorithms.rl import RL
from serving import serve


class Counted(gymnasium.Wrapper):
    steps = 0

    def step(self, action):
        self.steps += 1
        return self.env.step(action)


def train(name, edges, rates, seed, episodes=600):
    def box(observation):
        index = 0
        for value, inner in zip(observation.tolist(), edges, strict=True):
            index = index * (len(inner) + 1) + bisect(inner, value)
        return index

    alpha, gamma, epsilon = rates
    options = {"init_alpha": alpha, "min_alpha": alpha, "gamma": gamma}
    options |= {"init_epsilon": epsilon, "min_epsilon": epsilon}
    if edges:
        options |= {"nS": math.prod(len(inner) + 1 for inner in edges), "convert_state_obs": box}
    environment = Counted(gymnasium.make(name))
    np.random.seed(seed)
    began = time.process_time()
    q = RL(environment).q_learning(n_episodes=episodes, seed=seed, **options)[0]
    return environment.steps / (time.process_time() - began), q.tolist()


def solve(rows, gamma, method, dtype, theta):
    table = gymnasium.make("FrozenLake-v1", desc=rows).unwrapped.P
    iterate = getattr(Planner(table), method)
    began = time.process_time()
    values = iterate(gamma, n_iters=5000, theta=theta, dtype=np.dtype(dtype).type)[0]
    return time.process_time() - began, values.tolist()


if __name__ == "__main__":
    warnings.filterwarnings("error", "Max iterations")
    serve(train, solve)
