"""A stand-in for Discord on loopback, which drives the real process over HTTP and WebSocket.

The load benchmark uses it too, so all of it but `schema` and its tests is typed.
"""
