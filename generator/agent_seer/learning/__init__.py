"""Rules from recorded traffic, and traffic from a sandbox server."""
