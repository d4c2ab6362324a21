"""The browser's front end: an HTTP API on the service, and the page that plays on it."""
