"""The middleware, one job to a file. `workbench.middleware` puts it in order."""
