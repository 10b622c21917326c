import sys

import pytest

from lessons.paper import pdf, views


@pytest.fixture
def empty_shelves(monkeypatch):
    for name in ("REFERENCES", "SHEETS"):
        monkeypatch.setattr(views, name, pdf.Shelf(getattr(views, name).size))


@pytest.fixture
def no_pango(monkeypatch, tmp_path, empty_shelves):
    """A WeasyPrint that fails to import just as the real one does without Pango."""
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    pdf._weasyprint.cache_clear()
    yield
    pdf._weasyprint.cache_clear()
