"""Drawing, input and widgets. Knows pygame, and nothing of reinforcement learning."""
