"""Kung Fu Heroes, by Pete Kautz."""
