"""What follows a report's page: the student's answers, and the story of the design."""

from markupsafe import Markup

from workbench.ui.designer.paper.contents import Report
from workbench.ui.designer.paper.document import typed
from workbench.ui.evidence.chapters import basis_note, chapters
from workbench.ui.kit.text import tag


def story_sheet(report: Report) -> Markup:
    """It is left out if there is no more to tell than the page has: one version, and no answers."""
    story, parts = report.story, []
    if given := [one for one in report.answers if one.text]:
        answers = (tag("div", typed(one.question.text, "h3"), typed(one.text)) for one in given)
        parts += [tag("h2", "My answers"), *answers]
    if len(story.versions) > 1 or any(entry.is_brought for entry in story.entries):
        parts += [tag("h2", "The story of this design"), *chapters(story, on_paper=True)]
        parts.append(tag("p.small", basis_note(story)))
    if not parts:
        return Markup()
    whose = filter(None, (report.author, report.design.title if report.design else ""))
    return tag("article.story", tag("p.kind", " · ".join(["Design report", *whose])), *parts)
