"""The site: settings, routes, middleware and the command line."""
