"""Processes, ports, time and stored releases."""
