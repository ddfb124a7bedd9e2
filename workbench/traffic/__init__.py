"""Middleware that keeps one visitor from taking the server away from a class."""
