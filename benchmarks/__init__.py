"""Measurements of speed and memory, each as a ratio to something timed in the same run."""
