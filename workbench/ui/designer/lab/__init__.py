"""The Simulate page: results, findings and the tools of the lab."""
