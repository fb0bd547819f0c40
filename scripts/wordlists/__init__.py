"""The steps that turn SCOWL, WordNet and the curation files into the shipped data."""
