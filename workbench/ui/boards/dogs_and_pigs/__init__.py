"""The board of Dogs & Pigs: its pictures, its table and its layout editor."""
