from django.urls import path

from lessons.guide import views as guide
from lessons.paper import views as paper

app_name = "lessons"

urlpatterns = [
    path("rules/", guide.rules, name="rules"),
    path("print/", paper.print_page, name="print"),
    path("print/reference.pdf", paper.reference_pdf, name="reference_pdf"),
    path("deal/<str:number>/sheet.pdf", paper.deal_sheet, name="deal_sheet"),
]
