"""Design reports as documents: one's own, and a class's."""

from functools import partial
from itertools import chain, islice

from markupsafe import Markup

from workbench.analysis.jobs import JobQueue
from workbench.classroom import Who, export
from workbench.classroom.class_work import Work, class_work
from workbench.errors import WorkbenchError
from workbench.ui.designer.paper import contents
from workbench.ui.designer.paper.contents import Report
from workbench.ui.designer.paper.document import document
from workbench.ui.designer.paper.lab_results import results_for
from workbench.ui.designer.paper.report import report_page
from workbench.ui.kit.text import tag


def own_report(queue: JobQueue, who: Who) -> str:
    return _document("Design report", _pages(queue, who, [contents.own_report(who)]))


def all_reports(queue: JobQueue, who: Who, class_id: int, assignment_id: int | None = None) -> str:
    """A page for each student."""
    if not (works := [one.work for one in class_work(who, class_id, assignment_id).portfolios]):
        raise WorkbenchError("Nobody has joined this class yet, so there are no reports.")
    return _document("Design reports", _pages(queue, who, contents.class_reports(who, class_id, works)))


def zip_with_reports(
    queue: JobQueue, who: Who, class_id: int, assignment_id: int | None = None, *, with_notes: bool = False
) -> bytes:
    papers = partial(_papers, queue, who, class_id)
    return export.class_zip(who, class_id, assignment_id, with_notes=with_notes, papers=papers)


def unit_zip_with_reports(queue: JobQueue, who: Who, class_id: int, *, with_notes: bool = False) -> bytes:
    papers = partial(_papers, queue, who, class_id)
    return export.unit_zip(who, class_id, with_notes=with_notes, papers=papers)


def _papers(queue: JobQueue, who: Who, class_id: int, assignments: list[list[Work]]) -> list[export.Papers]:
    """The summary's verdict on the goal is the one in the report."""
    reports = contents.class_reports(who, class_id, list(chain(*assignments)))
    found = zip(reports, results_for(queue, who, reports), strict=True)
    papers = []
    for works in assignments:
        files, pages, met = {}, [], {}
        for work, (report, results) in zip(works, islice(found, len(works)), strict=True):
            pages.append(report_page(report, results))
            title = f"{work.student.name}: design report"
            files[f"reports/{work.student.stem}.html"] = _document(title, pages[-1:])
            if results.goal:
                met[work.student.id] = results.goal.met
        if pages:
            files["all-reports.html"] = _document("Design reports", pages)
        papers.append(export.Papers(files, met))
    return papers


def _pages(queue: JobQueue, who: Who, found: list[Report]) -> list[Markup]:
    return list(map(report_page, found, results_for(queue, who, found)))


def _document(title: str, pages: list[Markup]) -> str:
    return document(title, tag("main", *pages))
