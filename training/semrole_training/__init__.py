"""Trains the network that semrole runs: one encoder with heads for tags, phrases, senses and roles."""
