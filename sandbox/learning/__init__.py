"""How the agent learns, and how the exact solver grades it."""
