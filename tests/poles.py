"""CartPole as a user of `bin_edges` would drive it."""

import gymnasium
import numpy as np


def box_finder(world):
    def box(observation):
        values = zip(observation, world.bin_edges, strict=True)
        return np.ravel_multi_index([np.digitize(*pair) for pair in values], world.bins)

    return box


def steps_in_gymnasium(run, episodes=100):
    """The greedy policy's mean over Gymnasium's own vectorised CartPole-v1."""
    environments, box = gymnasium.make_vec("CartPole-v1", episodes), box_finder(run.world)
    observations = environments.reset(seed=run.seed)[0]
    standing, steps = np.ones(episodes, bool), 0
    while standing.any():
        actions = run.q[box(observations.T)].argmax(axis=1)
        observations, _, fell, timed_out, _ = environments.step(actions)
        steps += standing.sum()
        standing &= ~(fell | timed_out)
    return steps / episodes
