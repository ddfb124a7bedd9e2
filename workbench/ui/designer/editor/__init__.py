"""The Tweak page: settings, story and blocks, and what the changes come to."""
