"""What every game shares: scenarios, units, missions, deployment and roll-offs."""
