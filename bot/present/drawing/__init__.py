"""PNG pictures. Only this package imports Pillow."""
