"""The middleware, one job to a file. `workbench.server.middleware` puts it in order."""
