import subprocess
import sys
from unittest.mock import Mock

from lessons.paper.pdf import Shelf


def test_a_full_shelf_drops_the_pdf_least_recently_asked_for(rf):
    shelf = Shelf(size=2)
    shelf.make(rf.get("/"), "first", lambda: b"1")
    shelf.make(rf.get("/"), "second", lambda: b"2")
    shelf.get("first")
    shelf.make(rf.get("/"), "third", lambda: b"3")
    assert [shelf.get(key) for key in ("first", "second", "third")] == [b"1", None, b"3"]


def test_a_request_that_queued_for_the_same_pdf_does_not_make_it_again(rf):
    shelf, job = Shelf(size=1), Mock(return_value=b"%PDF")
    assert [shelf.make(rf.get("/"), "same", job) for _ in range(2)] == [b"%PDF"] * 2
    assert job.call_count == 1


def test_the_site_starts_without_importing_weasyprint():
    script = "import django, sys; django.setup(); import lessons.urls; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "lessons.paper.pdf" in loaded
    assert "weasyprint" not in loaded
