"""What builders write: definitions, the YAML and Circle loaders, and checks."""
