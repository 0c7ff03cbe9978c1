"""Q-learning over gymnax: one jitted scan over steps, of a vmap over independent agents."""

import math
import time
from functools import cache

import gymnax
import jax
import jax.numpy as jnp
from serving import serve

ENVIRONMENTS = {
    "FrozenLake-v1": ("FrozenLake-misc", {"map_name": "4x4"}),
    "FrozenLake8x8-v1": ("FrozenLake-misc", {"map_name": "8x8"}),
    "CartPole-v1": ("CartPole-v1", {}),
}


@cache
def compiled(name, edges, rates, generator, agents, steps):
    alpha, gamma, epsilon = rates
    their_name, options = ENVIRONMENTS[name]
    environment, rules = gymnax.make(their_name, **options)
    states = math.prod(len(inner) + 1 for inner in edges) if edges else environment.n_states

    def row_of(observation):
        if not edges:
            return observation
        # Plain comparisons fuse with the physics, where a search would be a loop of its own.
        index = 0
        for value, inner in zip(observation, edges, strict=True):
            index = index * (len(inner) + 1) + sum((value >= edge).astype(int) for edge in inner)
        return index

    def step(q, row, state, key, draws):
        values = q[row]
        # One draw picks evenly among the best actions, or among all of them when exploring.
        counts = jnp.cumsum((values == values.max()) | (draws[0] < epsilon))
        action = (counts <= draws[1] * counts[-1]).sum()
        seen, state, reward, terminated, _, info = environment.step(key, state, action, rules)
        ahead = jnp.where(terminated, 0, q[row_of(info["final_observation"])].max())
        q = q.at[row, action].add(alpha * (reward + gamma * ahead - values[action]))
        return q, row_of(seen), state

    def learn(key):
        first, moves, choices = jax.random.split(key, 3)
        seen, state = jax.vmap(environment.reset, (0, None))(jax.random.split(first, agents), rules)
        start = jnp.zeros((agents, states, environment.num_actions)), jax.vmap(row_of)(seen), state
        # Random numbers cost less in bulk than step by step.
        keys = jax.random.split(moves, (steps, agents))
        draws = jax.random.uniform(choices, (steps, agents, 2))
        end, _ = jax.lax.scan(lambda now, x: (jax.vmap(step)(*now, *x), None), start, (keys, draws))
        return end[0]

    jitted = jax.jit(learn)
    jitted(jax.random.key(0, impl=generator)).block_until_ready()
    return jitted


def train(name, edges, rates, seed, generator, agents, steps):
    learn = compiled(name, tuple(map(tuple, edges)), tuple(rates), generator, agents, steps)
    key = jax.random.key(seed, impl=generator)
    began = time.process_time()
    q = learn(key).block_until_ready()
    return agents * steps / (time.process_time() - began), jax.device_get(q).mean(axis=0).tolist()


if __name__ == "__main__":
    serve(train)
