"""The lessons, in the order that they are taught."""

from lessons.course.scripts import building, foundations, stock, uncovering

LESSONS = (building.LESSON, uncovering.LESSON, stock.LESSON, foundations.LESSON)
