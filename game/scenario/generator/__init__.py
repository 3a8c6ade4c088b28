"""New scenarios from a seed: docs/quick-battles.md. Start at `assembly.generate`."""
