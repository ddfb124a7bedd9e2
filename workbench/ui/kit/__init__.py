"""What every page is made of: literal text, boxes, charts, downloads, and what a tab knows."""
