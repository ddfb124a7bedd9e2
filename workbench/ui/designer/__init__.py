"""A designer's pages: Designs, Tweak, Play, Simulate and Save."""
