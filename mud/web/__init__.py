"""The browser client, the dashboard and the metrics."""
