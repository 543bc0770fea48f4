"""Players that are programs. Each is given a seat and nothing else."""
