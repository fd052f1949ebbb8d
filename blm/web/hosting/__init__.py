"""The pages around a night: the lobby, the host's page, past nights and the records."""
