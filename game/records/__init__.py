"""A browser's wins and streaks, kept in a cookie with no account."""
