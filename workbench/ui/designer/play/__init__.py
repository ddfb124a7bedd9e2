"""The Play page: choosing players, the match at the table, and what comes after a game."""
