"""The benchmark of docs/performance.md: .venv-run/bin/python -m scripts.benchmark"""
