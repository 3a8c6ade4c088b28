snowballs:
  actions: {run: The turn > Run, throw: The turn > Throw, wait: The turn > Wait}
  modifiers: {"*": The turn > Throw}
