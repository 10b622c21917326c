"""The production servers: gunicorn, or waitress on Windows, where gunicorn cannot run."""

# Requests that wait for a search or a PDF hold a thread each. This leaves plenty for moves.
THREADS = 32
# Longer than a proxy keeps an idle connection, so that it never reuses one we have just closed.
IDLE_SECONDS = 130
